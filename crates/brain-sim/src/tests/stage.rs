//! Building blocks from commands, for the tests of scenes and terrain.

use std::sync::{Arc, LazyLock};

use brain_data::Catalog;
use brain_host::BlockPos;
use brain_world::Terrain;
use proptest::test_runner::{Config, RngSeed};

use crate::scene::{Command, Scene};

pub(crate) static CATALOG: LazyLock<Arc<Catalog>> = LazyLock::new(Catalog::vanilla);

pub(crate) fn at(x: i32, y: i32, z: i32) -> BlockPos {
    BlockPos::new(x, y, z)
}

#[track_caller]
pub(crate) fn parse(text: &str) -> Scene {
    Scene::parse("test", text, &[], &CATALOG).unwrap_or_else(|error| panic!("{error}"))
}

/// A terrain after these block commands, which may be separated by `; `.
#[track_caller]
pub(crate) fn build(commands: &str) -> Terrain {
    let mut terrain = Terrain::new(Arc::clone(&CATALOG));
    edit(&mut terrain, commands);
    terrain.take_changes(&mut Vec::new());
    terrain
}

#[track_caller]
pub(crate) fn edit(terrain: &mut Terrain, commands: &str) {
    apply(terrain, &parse(&commands.replace("; ", "\n")));
}

pub(crate) fn apply(terrain: &mut Terrain, scene: &Scene) {
    for step in &scene.steps {
        match &step.command {
            Command::Fill { fill, .. } => terrain.fill(fill, |_| {}),
            Command::Place(placement) => terrain.place(&placement.blocks, placement.updates),
            other => panic!("not a block command: {other:?}"),
        }
    }
}

/// Properties that `expected` leaves out must have their default values.
#[track_caller]
pub(crate) fn assert_block(terrain: &Terrain, pos: BlockPos, expected: &str) {
    let blocks = &CATALOG.blocks;
    assert_eq!(blocks.describe(terrain.get(pos)), blocks.describe(blocks.parse(expected).unwrap().state), "at {pos}");
}

/// Property tests that try the same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
