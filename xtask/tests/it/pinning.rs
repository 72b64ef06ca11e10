//! Which jars are accepted, and what `data/` then says of its origin.

use serde_json::json;

use crate::checkout::Checkout;
use crate::jar::{self, FIXTURE, Zip};

#[test]
fn another_jar_is_refused() {
    let checkout = Checkout::empty();
    checkout.set_jar(&Zip::next_game().bundled());
    checkout.refuses("--jar server.jar", "it is not the pinned jar (--unpinned accepts another)");

    let mut altered = FIXTURE.to_vec();
    altered[100] ^= 1;
    checkout.set_jar(&altered);
    let cause = format!("the SHA-1 is {}, and should be {}", jar::sha1(&altered), jar::sha1(FIXTURE));
    checkout.refuses("--jar server.jar", &cause);
}

#[test]
fn every_pinned_fact_is_held_against_the_jar() {
    for (pointer, value, cause) in [
        ("/size", json!(7), "has 7"),
        ("/version", json!("1.1"), "the version is 1.0-test, and should be 1.1"),
        ("/java", json!(21), "the Java release is 25, and should be 21"),
        ("/game_jar/path", json!("elsewhere"), "the game jar's path is"),
        ("/game_jar/sha256", json!("00"), "the game jar's SHA-256 is"),
    ] {
        let checkout = Checkout::empty();
        checkout.edit_data("pin", pointer, value);
        checkout.refuses("--jar server.jar", cause);
    }
}

#[test]
fn facts_from_an_unpinned_jar_say_so_and_the_pin_stays() {
    let checkout = Checkout::filled();
    let (pin, next) = (checkout.read("data/pin.json"), Zip::next_game().bundled());
    checkout.set_jar(&next);
    checkout.succeeds("--jar server.jar --unpinned");
    let source =
        format!("Read from a jar of 2.0 with SHA-1 {}. Not confirmed against the pinned server jar.", jar::sha1(&next));
    for name in ["memories", "sensors", "activities", "schedules", "mobs"] {
        assert_eq!(checkout.data(name)["source"], source);
        assert_eq!(checkout.data(name)["game_version"], "2.0");
    }
    assert_eq!(checkout.data("tags")["source"][0], source);
    assert_eq!(checkout.read("data/pin.json"), pin);
}

#[test]
fn facts_of_another_origin_pass_the_check_if_they_are_right() {
    let checkout = Checkout::filled();
    checkout.edit_data("memories", "/source", "Hearsay");
    checkout.succeeds("--jar server.jar --check");
    assert_eq!(checkout.data("memories")["source"], "Hearsay");
}

#[test]
fn flags_that_make_no_sense_together_are_refused() {
    let checkout = Checkout::empty();
    checkout.refuses("--unpinned", "required");
    for flags in ["--jar server.jar --download", "--jar server.jar --repin", "--download --repin --check"] {
        checkout.refuses(flags, "cannot be used with");
    }
}
