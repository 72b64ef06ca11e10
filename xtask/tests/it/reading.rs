//! What is read from the fixture.

use std::collections::HashSet;

use cafebabe::attributes::AttributeData;
use cafebabe::bytecode::Opcode;
use serde_json::json;

use crate::checkout::Checkout;
use crate::jar::{self, FIXTURE, MEMORIES, Zip};

#[test]
fn the_fixture_has_the_awkward_instructions() {
    let game = Zip::game();
    let initializer = |path: &str| {
        let class = cafebabe::parse_class(&game.0[path]).unwrap();
        assert_eq!(class.major_version, 69);
        let method = class.methods.into_iter().find(|method| method.name == "<clinit>").unwrap();
        let AttributeData::Code(code) = method.attributes.into_iter().next().unwrap().data else { panic!("no code") };
        code.bytecode.unwrap().opcodes.into_iter().map(|(_, opcode)| opcode)
    };
    let opcodes: Vec<Opcode> =
        initializer(MEMORIES).chain(initializer("net/minecraft/world/entity/monster/hoglin/Hoglin.class")).collect();
    let found = format!("{opcodes:?}");
    for name in ["Ldc(", "LdcW(", "Ldc2W(", "Invokeinterface(", "Invokedynamic(", "Tableswitch(", "Lookupswitch("] {
        assert!(found.contains(name), "{name}");
    }
    assert!(opcodes.iter().any(|opcode| matches!(opcode, Opcode::Iinc(_, 0x12B2))), "wide");
}

#[test]
fn memories_have_their_order_ids_fields_and_types() {
    let checkout = Checkout::filled();
    insta::assert_snapshot!(checkout.read("data/memories.json").replace(&jar::sha1(FIXTURE), "[hash]"));
    let memories = checkout.data("memories");
    let types: HashSet<_> = memories["entries"].as_array().unwrap().iter().map(|entry| &entry["value"]).collect();
    assert_eq!(types.len(), 30);
}

#[test]
fn sensors_and_activities_are_in_the_games_order() {
    let checkout = Checkout::filled();
    let sensors = json!([
        {"id": "dummy", "field": "DUMMY"},
        {"id": "nearest_players", "field": "NEAREST_PLAYERS"},
        {"id": "hurt_by", "field": "HURT_BY"},
        {"id": "scare_detected", "field": "SCARE"},
    ]);
    assert_eq!(checkout.data("sensors")["entries"], sensors);
    let activities = ["core", "idle", "work", "play", "rest"].map(|id| json!({"id": id, "field": id.to_uppercase()}));
    assert_eq!(checkout.data("activities")["entries"], json!(activities));
}

#[test]
fn mobs_have_their_sensors_and_heirs() {
    let mobs = json!([
        {"id": "camel", "sensors": ["hurt_by"], "heirs": ["camel_husk"]},
        {"id": "hoglin", "sensors": ["scare_detected", "nearest_players"]},
        {"id": "piglin_brute", "sensors": ["nearest_players", "hurt_by"]},
    ]);
    assert_eq!(Checkout::filled().data("mobs")["entries"], mobs);
}

#[test]
fn schedules_are_the_tracks_of_activities() {
    let schedules = json!([
        {"id": "gameplay/baby_villager_activity", "field": "BABY_VILLAGER", "period": 1000, "keyframes": [[0, "play"]]},
        {"id": "gameplay/villager_activity", "field": "VILLAGER", "period": 1000, "keyframes": [[5, "work"], [600, "rest"]]},
    ]);
    assert_eq!(Checkout::filled().data("schedules")["entries"], schedules);
}

#[test]
fn every_tag_keeps_its_nesting_and_order_and_reaches_the_simulator() {
    let checkout = Checkout::filled();
    let block = json!({
        "doors": ["#wooden_doors", "iron_door", "#mineable/axe", "oak_door"],
        "empty": [],
        "mineable/axe": ["#wooden_doors", "bamboo_door"],
        "no_file": [],
        "wooden_doors": ["oak_door", "birch_door"],
    });
    assert_eq!(checkout.data("tags")["block"], block);
    assert_eq!(checkout.data("tags")["item"], json!({"doors": ["copper_door"]}));
    assert_eq!(checkout.read("crates/brain-data/generated/tags.json"), checkout.read("data/tags.json"));
}

#[test]
fn the_game_jar_gives_the_same_facts_without_its_bundler() {
    let checkout = Checkout::filled();
    checkout.set_jar(&Zip::game().stored());
    assert!(checkout.succeeds("--jar server.jar --unpinned --check").contains("the same facts"));
}

#[test]
fn a_second_reading_writes_nothing() {
    let printed = Checkout::filled().succeeds("--jar server.jar");
    assert_eq!(printed, "The jar has the same facts as data/.\nEvery file is up to date.\n");
}
