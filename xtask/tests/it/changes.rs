//! Moving to another version of the game.

use crate::checkout::{Checkout, GENERATED};
use crate::jar::{ACTIVITIES, CAMEL, MEMORIES, TIMELINE, WOODEN_DOORS, Zip, memory_of};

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
fn a_key_that_the_game_dropped_or_renamed_loses_its_constant() {
    let checkout = before_the_move();
    checkout.succeeds("--jar server.jar --unpinned");
    checkout.succeeds("--check");
    let memories = checkout.read(&format!("{GENERATED}/memories.rs"));
    assert!(memories.contains("pub const NEST:") && memories.contains("pub const A_NUMBER:"), "{memories}");
    assert!(!memories.contains("HOME") && !memories.contains("A_INTEGER"), "{memories}");
}
