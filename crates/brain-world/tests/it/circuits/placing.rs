//! Commands and structures, and builds that resume as they were saved.

use brain_core::{Compound, Tag};
use brain_data::property::{EAST, POWERED, WATERLOGGED};
use brain_data::{BlockState, blocks};
use brain_host::Direction;
use brain_world::{Change, Fill, Region, SavedTick, Structure, Updates};

use super::{Bench, Cell, at, one_apple, state};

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

#[test]
fn filled_hoppers_tick_with_x_fastest() {
    let mut bench = Bench::new();
    bench.fill([0, 0, 0], [1, 0, 1], "hopper");
    bench.fill([0, 1, 0], [1, 1, 1], "composter[level=8]");
    bench.0.drain_changes().for_each(drop);
    bench.run_to(1);
    let emptied = bench.0.drain_changes().filter_map(|change| match change {
        Change::Block { pos, .. } => Some((pos.x, pos.z)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(emptied), [(0, 0), (1, 0), (0, 1), (1, 1)]);
}

#[test]
fn a_comparator_hears_of_the_data_that_even_a_strict_command_gives() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], "comparator[facing=west]");
    let mut barrel = Fill::new(Region::between(at([-1, 0, 0]), at([-1, 0, 0])), blocks::BARREL);
    (barrel.data, barrel.updates) = (Some(one_apple()), Updates::Strict);
    bench.0.fill(&barrel);
    assert_eq!(bench.changes_until(5, [0, 0, 0]), [2]);
}

#[test]
fn only_a_copper_chest_hands_its_contents_on_to_the_next() {
    for (old, new, keeps) in [("copper_chest", "waxed_exposed_copper_chest", true), ("chest", "trapped_chest", false)] {
        let mut bench = Bench::new();
        bench.set([0, 0, 0], old);
        bench.0.load_block_entity(at([0, 0, 0]), &one_apple());
        bench.set([0, 0, 0], new);
        assert_eq!(bench.0.container(at([0, 0, 0])).unwrap()[0].is_some(), keeps, "{old}");
    }
}
