//! Structures, and builds that resume as they were saved.

use brain_core::{Compound, Tag};
use brain_data::property::{EAST, POWERED, WATERLOGGED};
use brain_data::{BlockState, blocks};
use brain_host::Direction;
use brain_world::{SavedTick, Structure, Updates};

use super::{Bench, Cell, at, state};

fn structure(blocks: &[(Cell, &str)]) -> Structure {
    let mut structure = Structure::default();
    structure.blocks.extend(blocks.iter().map(|&(cell, block)| (at(cell), state(block))));
    structure
}

#[test]
fn an_observer_pulses_once_unless_it_is_placed_strictly() {
    for (updates, changes) in [(Updates::Neighbors, &[2, 4][..]), (Updates::Strict, &[])] {
        let mut bench = Bench::new();
        bench.0.place_structure(&structure(&[([0, 0, 0], "observer")]), updates);
        assert_eq!(bench.changes_until(10, [0, 0, 0]), changes);
    }
}

#[test]
fn a_circuit_resumes_with_its_ticks_and_its_data() {
    for updates in [Updates::Neighbors, Updates::Strict] {
        let mut build = structure(&[
            ([-1, 0, 0], "redstone_block"),
            ([-1, 0, 2], "redstone_block"),
            ([0, 0, 0], "repeater[facing=west,delay=4]"),
            ([0, 0, 2], "comparator[facing=west,powered=true]"),
        ]);
        build.ticks.push(SavedTick { pos: at([0, 0, 0]), block: blocks::REPEATER, delay: 3, priority: -1 });
        build.block_entities.push((at([0, 0, 2]), Compound::from([("OutputSignal".into(), Tag::Int(15))])));
        let mut bench = Bench::new();
        bench.run_to(50);
        bench.0.place_structure(&build, updates);
        assert_eq!(bench.0.signal(at([0, 0, 2]), Direction::East), 15);
        assert_eq!(bench.changes_until(70, [0, 0, 0]), [53]);
        assert!(bench.get([0, 0, 0]).is(POWERED));
    }
}

#[test]
fn what_loses_its_support_at_the_edge_vanishes_and_the_rest_joins_up() {
    let mut bench = Bench::new();
    bench.set([-1, 0, 0], "oak_fence");
    bench.0.place_structure(&structure(&[([0, 0, 0], "oak_fence"), ([0, 5, 0], "torch")]), Updates::Neighbors);
    assert!(bench.get([-1, 0, 0]).is(EAST));
    assert_eq!((bench.get([0, 5, 0]), bench.0.entities().count()), (BlockState::AIR, 0));
}

#[test]
fn dry_blocks_take_water_that_the_structure_did_not_bring() {
    let mut bench = Bench::new();
    bench.set_strictly([3, 0, 0], "water");
    let slabs = [[1, 0, 0], [2, 0, 0], [2, 0, 4]];
    let mut build = structure(&slabs.map(|cell| (cell, "oak_slab")));
    build.blocks.push((at([3, 0, 4]), blocks::WATER.into()));
    bench.0.place_structure(&build, Updates::Neighbors);
    assert_eq!(slabs.map(|cell| bench.get(cell).is(WATERLOGGED)), [true, true, false]);
}
