//! Moving to another version of the game.

use serde_json::json;

use crate::checkout::{Checkout, GENERATED};
use crate::jar::{ACTIVITIES, CAMEL, FIXTURE, MEMORIES, TIMELINE, WOODEN_DOORS, Zip, memory_of};

/// A checkout with the fixture's facts, and a jar that differs from them in every way.
fn before_the_move() -> Checkout {
    let timeline = r#"{"period_ticks": 2000, "tracks": {
        "gameplay/villager_activity": {"keyframes": [{"ticks": 5, "value": "idle"}]}}}"#;
    let game = Zip::next_game()
        .respelled(MEMORIES, "home", "nest")
        .respelled(MEMORIES, "HOME", "NEST")
        .respelled(MEMORIES, "A_INTEGER", "A_NUMBER")
        .respelled(MEMORIES, &memory_of("Ljava/lang/Integer;"), &memory_of("Ljava/lang/Long;"))
        .respelled(ACTIVITIES, "play", "romp")
        .respelled(ACTIVITIES, "PLAY", "ROMP")
        .respelled(CAMEL, "HURT_BY", "SCARE")
        .without("net/minecraft/world/entity/monster/hoglin/Hoglin.class")
        .without("net/minecraft/world/entity/animal/camel/CamelHusk.class")
        .without("data/minecraft/tags/item/doors.json")
        .with(WOODEN_DOORS, r#"{"values": ["oak_door", "ash_door"]}"#)
        .without("data/minecraft/tags/block/empty.json")
        .with("data/minecraft/tags/block/logs.json", r#"{"values": ["ash_log"]}"#)
        .with("data/minecraft/tags/block/mineable/axe.json", r##"{"values": ["bamboo_door", "#wooden_doors"]}"##)
        .with(TIMELINE, timeline);
    let checkout = Checkout::filled();
    checkout.set_jar(&game.bundled());
    checkout
}

#[test]
fn every_change_is_printed() {
    let checkout = before_the_move();
    checkout.edit_data("memories", "/entries/0/saved", true);
    let mut sensors = checkout.data("sensors");
    sensors["entries"].as_array_mut().unwrap().swap(1, 2);
    checkout.set_data("sensors", &sensors);
    insta::assert_snapshot!(checkout.succeeds("--jar server.jar --unpinned"));
}

#[test]
fn a_check_against_a_jar_that_differs_fails_with_the_changes() {
    before_the_move().refuses("--jar server.jar --unpinned --check", "removed   memory home");
}

#[test]
fn dropped_keys_stay_deprecated_and_out_of_the_numbering() {
    let checkout = before_the_move();
    checkout.succeeds("--jar server.jar --unpinned");
    checkout.succeeds("--check");
    let source = |name| checkout.read(&format!("{GENERATED}/{name}.rs"));
    insta::assert_snapshot!(source("activities") + "\n" + &source("schedules"));

    let memories = source("memories");
    let dropped = "#[deprecated = \"Java Edition 2.0 dropped it\"]\n\
        pub const HOME: Memory<GlobalPos> = Memory::saved(\"home\");";
    let renamed = "#[deprecated = \"it is now called `A_NUMBER`\"]\n\
        pub const A_INTEGER: Memory<i64> = Memory::saved(\"a_integer\");";
    assert!(memories.contains(dropped) && memories.contains(renamed), "{memories}");
    assert!(!memories.contains("HOME.any()") && !memories.contains("A_INTEGER.any()"), "{memories}");
}

#[test]
fn a_dropped_key_keeps_its_version_until_the_game_has_it_again() {
    let checkout = Checkout::filled();
    let activities_after = |jar: &[u8]| {
        checkout.set_jar(jar);
        checkout.succeeds("--jar server.jar --unpinned");
        checkout.data("activities")["entries"].take()
    };
    let original = activities_after(FIXTURE);
    let game = Zip::next_game().respelled(ACTIVITIES, "core", "base").respelled(ACTIVITIES, "CORE", "BASE");
    let dropped = json!({"id": "core", "field": "CORE", "dropped": "2.0"});
    assert_eq!(activities_after(&game.bundled())[5], dropped);
    let later = game.with("version.json", r#"{"id": "3.0", "java_version": 26}"#);
    assert_eq!(activities_after(&later.bundled())[5], dropped);
    assert_eq!(activities_after(FIXTURE).as_array().unwrap()[..5], original.as_array().unwrap()[..]);
}
