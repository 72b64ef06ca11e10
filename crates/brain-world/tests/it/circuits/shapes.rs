//! What blocks that are no part of a circuit do when a neighbor changes.

use brain_data::property::{DISTANCE, SNOWY};
use brain_data::{BlockState, blocks};
use brain_host::Direction::{self, Down, South, Up};

use super::{Bench, Cell, state};

const ALOFT: Cell = [0, 5, 0];

#[test]
fn a_block_breaks_when_its_support_turns_into_one_that_cannot_hold_it() {
    let cases: [(&str, Direction, &str, &str); 13] = [
        ("oak_sign", Down, "birch_sign", "torch"),
        ("oak_wall_sign[facing=north]", South, "oak_slab", "air"),
        ("white_banner", Down, "glass", "air"),
        ("cake", Down, "oak_slab", "air"),
        ("lantern", Down, "oak_fence", "oak_slab"),
        ("lantern[hanging=true]", Up, "iron_chain", "oak_fence_gate"),
        ("bell", Down, "stone", "oak_fence"),
        ("bell[attachment=single_wall,facing=south]", South, "stone", "air"),
        ("snow", Down, "soul_sand", "ice"),
        ("lily_pad", Down, "ice", "stone"),
        ("wither_rose", Down, "netherrack", "stone"),
        ("nether_wart", Down, "soul_sand", "soul_soil"),
        ("dead_bush", Down, "terracotta", "stone"),
    ];
    for (block, side, firm, weak) in cases {
        let mut bench = Bench::new();
        let support = side.step(super::at(ALOFT), 1);
        bench.set_strictly(ALOFT, block);
        for (neighbor, expected) in [(firm, state(block)), (weak, BlockState::AIR)] {
            bench.set([support.x, support.y, support.z], neighbor);
            assert_eq!(bench.get(ALOFT), expected, "{block} by {neighbor}");
        }
    }
}

#[test]
fn a_bell_between_two_walls_keeps_to_the_one_that_is_left() {
    let mut bench = Bench::new();
    bench.set([1, 5, 0], "stone");
    bench.set(ALOFT, "bell[attachment=single_wall,facing=east]");
    bench.set([-1, 5, 0], "stone");
    assert_eq!(bench.get(ALOFT), state("bell[attachment=double_wall,facing=east]"));
    bench.set([1, 5, 0], "air");
    assert_eq!(bench.get(ALOFT), state("bell[attachment=single_wall,facing=west]"));
}

#[test]
fn a_cactus_breaks_a_tick_after_something_solid_comes_beside_it() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], "sand");
    bench.set([0, 1, 0], "cactus");
    assert!(bench.changes_until(5, [0, 1, 0]).is_empty());
    bench.set([1, 1, 0], "oak_fence");
    assert_eq!(bench.changes_until(10, [0, 1, 0]), [6]);
}

#[test]
fn leaves_learn_their_distance_from_a_log_one_block_a_tick() {
    let mut bench = Bench::new();
    bench.fill([1, 0, 0], [3, 0, 0], "oak_leaves[persistent=true]");
    bench.run_to(10);
    bench.set([0, 0, 0], "oak_log");
    assert_eq!(bench.changes_until(20, [3, 0, 0]), [13]);
    assert_eq!([1, 2, 3].map(|x| bench.get([x, 0, 0]).get(DISTANCE)), [1, 2, 3].map(Some));
}

#[test]
fn grass_is_snowy_under_snow() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], "grass_block");
    for (cover, is_snowy) in [("snow", true), ("air", false)] {
        bench.set([0, 1, 0], cover);
        assert_eq!(bench.get([0, 0, 0]).is(SNOWY), is_snowy);
    }
}

#[test]
fn a_cover_that_is_gone_at_once_spares_farmland_but_no_path() {
    for (soil, left) in [("farmland", blocks::FARMLAND), ("dirt_path", blocks::DIRT)] {
        let mut bench = Bench::new();
        bench.set([0, 0, 0], soil);
        bench.set([0, 1, 0], "stone");
        bench.set([0, 1, 0], "air");
        bench.run_to(1);
        assert_eq!(bench.get([0, 0, 0]).block(), left);
    }
}
