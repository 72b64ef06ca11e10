//! A jar that cannot be read is refused with its cause, and changes no file.

use std::fs::File;

use zip::CompressionMethod;

use crate::checkout::Checkout;
use crate::jar::{
    ACTIVITIES, CAMEL, FIXTURE, MEMORIES, NESTED_PATH, SENSORS, TIMELINE, VERSIONS_LIST, WOODEN_DOORS, Zip, memory_of,
};

const UNPINNED: &str = "--jar server.jar --unpinned";

#[track_caller]
fn refused(jar: &[u8], cause: &str) {
    let checkout = Checkout::empty();
    checkout.set_jar(jar);
    checkout.refuses(UNPINNED, cause);
}

#[test]
fn a_file_that_is_no_jar() {
    for bytes in [&b""[..], b"<html>Not found</html>", &FIXTURE[..FIXTURE.len() / 2], &FIXTURE[..FIXTURE.len() - 30]] {
        refused(bytes, "cannot use server.jar: it is cut short, or is no zip file");
    }
    refused(&Zip::game().without("version.json").stored(), "cannot read version.json: the jar has no such file");
    Checkout::empty().refuses("--jar absent.jar", "cannot use absent.jar");
    Checkout::empty().refuses("--jar data --unpinned", "cannot use data");
}

#[test]
fn a_broken_bundler() {
    let listing = |list: &str| Zip::bundler().with(VERSIONS_LIST, list).stored();
    refused(&listing("\n"), "should list one game jar, and lists 0");
    refused(&listing("a\tb\tc\nd\te\tf"), "should list one game jar, and lists 2");
    refused(&listing("a b c"), "with tabs between them");
    refused(&listing("a\tb\tc"), "cannot unpack META-INF/versions/c: the jar has no such file");
    refused(&Zip::bundler().with(NESTED_PATH, Zip::next_game().stored()).stored(), "lists: the SHA-256 is");
    refused(&Zip::bundler().with(NESTED_PATH, "PK").stored(), "server-1.0-test.jar: it is cut short");

    let mut flipped = Zip::bundler().stored();
    flipped[5000] ^= 1;
    refused(&flipped, "checksum");
}

#[test]
fn sizes_beyond_the_limits() {
    /// Rewrites an entry's size in the central directory, where it lies 22 bytes before the name.
    fn declaring(mut zip: Vec<u8>, name: &str, size: u32) -> Vec<u8> {
        let at = zip.windows(name.len()).rposition(|window| window == name.as_bytes()).unwrap() - 22;
        zip[at..at + 4].copy_from_slice(&size.to_le_bytes());
        zip
    }
    let bomb = Zip::bundler().with(NESTED_PATH, vec![0; 1 << 18]).packed(CompressionMethod::Deflated);
    refused(&bomb, "as a compression bomb does");
    refused(&declaring(bomb, NESTED_PATH, 100), "it does not have the 100 bytes that it declares");
    refused(&declaring(FIXTURE.into(), NESTED_PATH, 4_000_000_000), "it declares 4000000000 bytes, and the limit is");
    refused(&declaring(Zip::game().stored(), MEMORIES, 5_000_000), "it declares 5000000 bytes, and the limit is");

    let checkout = Checkout::empty();
    let huge = tempfile::NamedTempFile::new_in(checkout.path("")).unwrap();
    File::set_len(huge.as_file(), 600_000_000).unwrap();
    let (code, printed) = checkout.codegen(&format!("--unpinned --jar {}", huge.path().file_name().unwrap().display()));
    assert!(code == Some(1) && printed.contains("it has 600000000 bytes, and the limit is"), "{printed}");
}

#[test]
fn an_unknown_value_type() {
    for unknown in [
        "Ljava/lang/Float;",
        "Ljava/util/Set<Ljava/util/UUID;>;",
        "Ljava/util/List<Ljava/util/List<Lnet/minecraft/core/GlobalPos;>;>;",
        "*",
    ] {
        let game = Zip::game().respelled(MEMORIES, &memory_of("Ljava/lang/Integer;"), &memory_of(unknown));
        refused(&game.stored(), &format!("at the entry a_integer: it has the unknown value type {unknown}"));
    }
}

#[test]
fn classes_that_are_not_as_expected() {
    let respelled = |class, old, new| Zip::game().respelled(class, old, new).stored();
    refused(&Zip::game().without(SENSORS).stored(), "SensorType.class: the jar has no such file");
    refused(&respelled(ACTIVITIES, "register", "create"), "CORE is not set by one call of `register`");
    refused(&respelled(ACTIVITIES, "<clinit>", "other"), "nothing is registered");
    refused(&respelled(ACTIVITIES, "core", "idle"), "the id idle occurs twice");
    refused(&respelled(ACTIVITIES, "core", "a\"b"), "is not an id");
    refused(&respelled(ACTIVITIES, "CORE", "ALL"), "cannot name the constant for core");
    refused(&respelled(MEMORIES, "Signature", "Other"), "it declares no value type");
    refused(&respelled(CAMEL, "HURT_BY", "SMELL"), "Camel.class: it has the unknown sensor SMELL");
    refused(&respelled(CAMEL, "BRAIN_PROVIDER", "OTHER"), "only one of a call of Brain.provider and a field");
}

#[test]
fn a_damaged_class() {
    let class = &Zip::game().0[SENSORS];
    let mut unknown_constant = class.clone();
    unknown_constant[10] = 99;
    for bytes in [&class[..0], &class[..9], &class[..class.len() - 1], &class[1..], &unknown_constant] {
        refused(&Zip::game().with(SENSORS, bytes).stored(), "SensorType.class is no valid class");
    }
}

#[test]
fn an_entity_class_that_does_not_parse_is_passed_over_unless_it_may_have_a_brain() {
    let with = |bytes: &str| Zip::game().with("net/minecraft/world/entity/Odd.class", bytes).stored();
    refused(&with("BRAIN_PROVIDER"), "Odd.class is no valid class");
    let checkout = Checkout::empty();
    checkout.set_jar(&with("other"));
    assert!(checkout.succeeds(UNPINNED).contains("warning: net/minecraft/world/entity/Odd.class is no valid class"));
}

#[test]
fn bad_tags() {
    let tag = |values: &str| Zip::game().with(WOODEN_DOORS, format!(r#"{{"values": [{values}]}}"#)).stored();
    refused(&tag(r##""#minecraft:doors""##), "in the block tag doors: #doors contains itself");
    refused(&tag(r##""#absent""##), "#absent is required, and does not exist");
    refused(&tag(r#"{"id": "some_mod:gate"}"#), "some_mod:gate is required, and does not exist");
    refused(&tag("7"), "a value is neither an id nor an object with one");
    refused(&tag(&"[".repeat(10_000)), "recursion limit");
}

#[test]
fn bad_schedules() {
    let timeline = |keyframes: &[(i32, &str)]| {
        let keyframes: Vec<_> =
            keyframes.iter().map(|(ticks, value)| serde_json::json!({"ticks": ticks, "value": value})).collect();
        let tracks = serde_json::json!({"gameplay/villager_activity": {"keyframes": keyframes}});
        Zip::game().with(TIMELINE, format!(r#"{{"period_ticks": 10, "tracks": {tracks}}}"#)).stored()
    };
    refused(&timeline(&[]), "there are no keyframes");
    refused(&timeline(&[(2, "idle"), (1, "rest")]), "the keyframes are out of order");
    refused(&timeline(&[(11, "idle")]), "beyond the period of 10");
    refused(&timeline(&[(-1, "idle")]), "has the bad track gameplay/villager_activity");
    refused(&timeline(&[(1, "dance")]), "has the unknown activity dance");
    refused(&Zip::game().with(TIMELINE, r#"{"tracks": {}}"#).stored(), "has no track of activities");
}
