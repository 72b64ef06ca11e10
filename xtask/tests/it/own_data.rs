//! This repository's `data/`.

use std::collections::BTreeMap;
use std::process::Command;

use brain_mobs::{MobRegistry, Variant};
use serde::Deserialize;

#[test]
fn the_generated_files_are_up_to_date() {
    let output = Command::new(env!("CARGO_BIN_EXE_xtask")).args(["codegen", "--check"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn our_mobs_are_the_games_and_run_its_sensors_in_its_order() {
    #[derive(Deserialize)]
    #[serde(bound(deserialize = "'de: 'static"))]
    struct Mobs {
        entries: Vec<Mob>,
    }
    #[derive(Deserialize)]
    struct Mob {
        id: &'static str,
        sensors: Vec<&'static str>,
        #[serde(default)]
        heirs: Vec<&'static str>,
    }

    let Mobs { entries } = serde_json::from_str(include_str!("../../../data/mobs.json")).unwrap();
    let listed: BTreeMap<_, _> =
        entries.iter().flat_map(|mob| mob.heirs.iter().chain([&mob.id]).map(|&id| (id, mob.sensors.clone()))).collect();
    let registry = MobRegistry::vanilla();
    for variant in [Variant::ADULT, Variant::BABY] {
        let ours = registry.brain_mobs().map(|kind| {
            (kind.id(), kind.blueprint(variant).outline().sensors.iter().map(|sensor| sensor.kind.name()).collect())
        });
        assert_eq!(ours.collect::<BTreeMap<_, Vec<_>>>(), listed);
    }
}
