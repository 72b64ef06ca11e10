//! Every behavior of every table starts somewhere: in a built-in scene, in one of `tests/scenes`, or in a raid.

use std::collections::BTreeSet;
use std::fs;

use brain_core::vanilla::memories::{HOME, MEETING_POINT};
use brain_core::{Observation, Observe, Outline};
use brain_host::{BlockPos, EntityKey, Key, Profession, RaidStage};
use brain_mobs::Variant;
use brain_testkit::{Crowd, TestEntity, TestWorld, blocks};
use brain_world::{Change, Store, World};
use rayon::prelude::*;

use super::play::SIMULATOR;
use crate::Simulator;
use crate::record::Recorder;
use crate::scene::{Command, Scene};
use crate::simulation::Simulation;

/// A mob, an activity, and the name of a behavior in it, at any depth.
type Entry = (&'static str, &'static str, &'static str);

/// These cannot start in the game either.
const UNREACHABLE: &[Entry] = &[
    // Nothing in its brain writes `look_target`.
    ("breeze", "core", "LookAtTargetSink"),
    // It waits for a zombie to come near, but by then `StopAttackingIfTargetInvalid` has dropped the target.
    ("piglin", "fight", "EraseMemoryIf"),
];

/// More seeds are tried only while something is missing, so that no scene depends on the luck of one.
const SEEDS: u64 = 6;

#[test]
fn every_behavior_of_every_table_starts() {
    let mut never = all_entries();
    let scenes = scenes();
    for seed in 1..=SEEDS {
        let needed = |scene: &&Scene| seed == 1 || has_any_mob_of(scene, &never);
        let mut started: Vec<_> = scenes.par_iter().filter(needed).flat_map_iter(|scene| play(scene, seed)).collect();
        started.extend(raid());
        started.iter().for_each(|entry| _ = never.remove(entry));
        if never.iter().all(|entry| UNREACHABLE.contains(entry)) {
            break;
        }
    }
    assert_eq!(never, UNREACHABLE.iter().copied().collect(), "left: those that never started");
}

/// The camel husk has the camel's table.
fn table_of(mob: &'static str) -> &'static str {
    if mob == "camel_husk" { "camel" } else { mob }
}

fn all_entries() -> BTreeSet<Entry> {
    let ages = |&profession| [Variant::ADULT, Variant::BABY].map(|age| age.with_profession(profession));
    let mut entries = BTreeSet::new();
    for kind in SIMULATOR.mobs.iter() {
        for variant in Profession::ALL.iter().flat_map(ages) {
            let behaviors = kind.blueprint(variant).outline().behaviors().into_iter();
            entries.extend(behaviors.map(|(activity, behavior)| (table_of(kind.id()), activity.name(), behavior.name)));
        }
    }
    entries
}

fn scenes() -> Vec<Scene> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/scenes")).unwrap();
    let files = files.map(|file| SIMULATOR.load(&file.unwrap().path()).unwrap());
    Simulator::built_in_names().filter_map(|name| SIMULATOR.built_in(name)).chain(files).collect()
}

fn has_any_mob_of(scene: &Scene, entries: &BTreeSet<Entry>) -> bool {
    let mut summoned = scene.steps.iter().flat_map(|step| step.command.entities());
    summoned.any(|entity| entries.iter().any(|entry| entry.0 == SIMULATOR.catalog.entities[entity.kind].name))
}

fn play(scene: &Scene, seed: u64) -> BTreeSet<Entry> {
    let mut simulation = Simulation::new(&SIMULATOR, seed, Recorder::for_dump(0));
    simulation.world.level_mut().reports_effects = true;
    let (mut started, mut known) = (BTreeSet::new(), rustc_hash::FxHashSet::default());
    for step in &scene.steps {
        let Command::Tick(ticks) = step.command else {
            simulation.execute(step, &|_| {});
            check_effects(&mut simulation.world);
            continue;
        };
        for _ in 0..ticks {
            // A rebuild changes the meaning of ids, so each is read by the blueprint that the tick began with.
            let mut watched = Vec::new();
            for (id, mob) in Vec::from_iter(simulation.world.entities().map(|(id, body)| (id, body.record.name))) {
                if let Some(mind) = simulation.world.mind_mut(id) {
                    mind.brain_mut().observe(Observe::Events);
                    watched.push((id, mob, mind.brain().blueprint().clone()));
                }
            }
            simulation.tick();
            check_effects(&mut simulation.world);
            for (id, mob, blueprint) in watched {
                let Some(mind) = simulation.world.mind_mut(id) else { continue };
                let outline = blueprint.outline();
                let before_rebuild =
                    mind.brain_mut().drain_observations().take_while(|&seen| seen != Observation::Rebuilt);
                let is_new = |seen: &Observation| matches!(seen, Observation::Started(behavior) if known.insert((std::ptr::from_ref(outline), behavior.id)));
                started.extend(before_rebuild.filter(is_new).filter_map(|seen| entry(mob, outline, seen)));
            }
        }
    }
    started
}

/// Each effect that a mind has applied since the last call is one that its kind declares.
fn check_effects(world: &mut World) {
    for change in Vec::from_iter(world.drain_changes()) {
        if let Change::Effect(id, effect) = change {
            let (mob, kind) = (world.body(id).record.name, effect.kind());
            let is_declared = kind.is_cosmetic() || SIMULATOR.mobs.get(mob).unwrap().needed_effects().contains(kind);
            assert!(is_declared, "the {mob}'s `needed_effects` leaves out {kind:?}");
        }
    }
}

fn entry(mob: &'static str, outline: &Outline, seen: Observation) -> Option<Entry> {
    let Observation::Started(started) = seen else { return None };
    let (activity, _) = outline.behaviors().into_iter().find(|(_, behavior)| behavior.id == started.id)?;
    Some((table_of(mob), activity.name(), started.name))
}

/// The simulator has no raids. Two villagers live through one in the test world, one indoors and one out.
fn raid() -> Vec<Entry> {
    let (bell, bed) = (BlockPos::new(1, 64, 0), BlockPos::new(6, 64, 0));
    let mut crowd = Crowd::new(TestWorld::new());
    crowd.world.set_block(bell, blocks::bell());
    crowd.world.set_block(BlockPos::new(0, 67, 2), blocks::stone());
    let sites = [(MEETING_POINT, crowd.world.here(bell)), (HOME, crowd.world.here(bed))];
    let villagers = [0.5, 2.5].map(|z| crowd.spawn(TestEntity::of(EntityKey::Villager).at(0.5, 64.0, z)));
    let mut observations = Vec::new();
    for stage in [RaidStage::Gathering, RaidStage::Fighting, RaidStage::Won] {
        crowd.world.set_raid(bell, stage);
        for _ in 0..1500 {
            for (villager, (memory, site)) in
                villagers.into_iter().flat_map(|villager| sites.map(|site| (villager, site)))
            {
                crowd.set(villager, memory, site);
            }
            observations.extend(crowd.tick().observations);
        }
    }
    let outline = crowd.mind(villagers[0]).brain().blueprint().outline();
    let mut known = BTreeSet::new();
    observations.retain(|seen| matches!(seen, Observation::Started(behavior) if known.insert(behavior.id)));
    observations.into_iter().filter_map(|seen| entry("villager", outline, seen)).collect()
}
