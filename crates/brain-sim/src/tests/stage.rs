//! Building blocks from commands, for the tests of scenes and blocks.

use std::sync::{Arc, LazyLock};

use brain_data::Catalog;
use brain_host::BlockPos;
use brain_world::World;
use proptest::test_runner::{Config, RngSeed};

use super::play::SIMULATOR;
use crate::scene::{Command, Frame, Scene};

pub(crate) static CATALOG: LazyLock<Arc<Catalog>> = LazyLock::new(Catalog::vanilla);

pub(crate) fn at(x: i32, y: i32, z: i32) -> BlockPos {
    BlockPos::new(x, y, z)
}

#[track_caller]
pub(crate) fn parse(text: &str) -> Scene {
    Scene::parse("test", text, &[], &CATALOG).unwrap_or_else(|error| panic!("{error}"))
}

/// A world after these block commands, which may be separated by `; `.
#[track_caller]
pub(crate) fn build(commands: &str) -> World {
    let mut world = World::with(Arc::clone(&CATALOG), Arc::clone(&SIMULATOR.mobs), 1);
    edit(&mut world, commands);
    world.drain_changes().for_each(drop);
    world
}

#[track_caller]
pub(crate) fn edit(world: &mut World, commands: &str) {
    apply(world, &parse(&commands.replace("; ", "\n")));
}

pub(crate) fn apply(world: &mut World, scene: &Scene) {
    for step in &scene.steps {
        match &step.command {
            Command::Fill(filling) => world.fill(&filling.at(Frame::default()).unwrap()),
            Command::Place(placement) => world.place_structure(&placement.structure, placement.updates),
            other => panic!("not a block command: {other:?}"),
        }
    }
}

/// Properties that `expected` leaves out must have their default values.
#[track_caller]
pub(crate) fn assert_block(world: &World, pos: BlockPos, expected: &str) {
    assert_eq!(world.block(pos), expected.parse().unwrap(), "at {pos}");
}

/// Property tests that try the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
