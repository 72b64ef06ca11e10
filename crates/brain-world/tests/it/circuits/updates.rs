//! The order of updates. A torch that is out for no reason asks for a tick when it is notified, which shows that order.

use brain_data::blocks;
use brain_data::property::{LIT, POWERED};

use super::{Bench, at};

const PROBE: &str = "redstone_torch[lit=false]";
/// Being notified makes it notify around.
const RELAY: &str = "note_block[powered=true]";

#[test]
fn notifications_are_delivered_depth_first() {
    let mut bench = Bench::new();
    let around_the_relay = [[-2, 5, 0], [-1, 4, 0], [-1, 6, 0], [-1, 5, -1], [-1, 5, 1]];
    let remaining_sides = [[1, 5, 0], [0, 4, 0], [0, 6, 0], [0, 5, -1], [0, 5, 1]];
    let probes = [around_the_relay, remaining_sides].concat();
    probes.iter().for_each(|&cell| bench.set_strictly(cell, PROBE));
    bench.set_strictly([-1, 5, 0], RELAY);
    bench.0.set_block(at([0, 5, 0]), blocks::STONE);
    assert_eq!(bench.waiting_cells(), probes.into_iter().map(at).collect::<Vec<_>>());
}

#[test]
fn a_request_plays_out_before_the_next_one_of_the_same_hook() {
    let mut bench = Bench::new();
    let (notified, notified_in_turn, shape_updated) = ([0, 5, -1], [0, 5, 2], [-1, 5, 0]);
    bench.set_strictly([0, 5, 0], RELAY);
    bench.set_strictly([0, 5, 1], RELAY);
    bench.set_strictly(notified, PROBE);
    bench.set_strictly(notified_in_turn, PROBE);
    bench.set_strictly(shape_updated, "observer[facing=east]");
    bench.0.set_block(at([1, 5, 0]), blocks::STONE);
    assert_eq!(bench.waiting_cells(), [notified, notified_in_turn, shape_updated].map(at));
}

#[test]
fn a_delay_counts_from_the_tick_before_a_command() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], "repeater[facing=west]");
    bench.run_to(100);
    bench.set([-1, 0, 0], "redstone_block");
    assert_eq!(bench.changes_until(110, [0, 0, 0]), [102]);
}

#[test]
fn a_long_chain_of_updates_needs_no_stack_and_is_cut_off() {
    // Each note block makes seven requests, of the million that one run accepts.
    const LENGTH: i32 = 150_000;
    let mut bench = Bench::new();
    let winding = |index: i32| {
        let (row, along) = (index / 301, (index % 301).min(299));
        [if row % 2 == 0 { along } else { 299 - along }, 20, 2 * row + i32::from(index % 301 == 300)]
    };
    let relay = super::state(RELAY);
    (0..LENGTH)
        .for_each(|index| _ = bench.0.set_block_with(at(winding(index)), relay, brain_world::UpdateFlags::STRICT));
    bench.0.set_block(at([-1, 20, 0]), blocks::STONE);
    let reached = (0..LENGTH).take_while(|&index| !bench.get(winding(index)).is(POWERED)).count();
    assert_eq!(reached, 1_000_000_usize.div_ceil(7));

    bench.set([0, 0, 0], "redstone_lamp");
    bench.set([1, 0, 0], "redstone_block");
    assert!(bench.get([0, 0, 0]).is(LIT), "the next run starts afresh");
}

#[test]
fn each_part_needs_its_own_kind_of_support() {
    let parts =
        ["redstone_wire", "repeater", "comparator", "redstone_torch", "oak_pressure_plate", "lever[face=floor]"];
    let floors = [
        ("glass", [true; 6]),
        ("hopper", [true, true, true, false, true, false]),
        ("oak_fence", [false, false, false, true, true, false]),
        ("oak_slab", [false; 6]),
    ];
    for (floor, expected) in floors {
        let stays = parts.map(|part| {
            let mut bench = Bench::new();
            bench.set([0, 0, 0], part);
            bench.set([0, -1, 0], floor);
            bench.get([0, 0, 0]).block() != blocks::AIR
        });
        assert_eq!(stays, expected, "on {floor}");
    }
}

#[test]
fn sugar_cane_breaks_from_the_bottom_up_without_water() {
    let mut bench = Bench::new();
    bench.set([0, -1, 0], "sand");
    bench.set([0, -2, 0], "stone");
    bench.set_strictly([1, -1, 0], "water");
    bench.fill([0, 0, 0], [0, 1, 0], "sugar_cane");
    assert!(bench.changes_until(5, [0, 1, 0]).is_empty());
    bench.set([1, -1, 0], "stone");
    bench.set([1, 0, 0], "stone");
    assert_eq!(bench.changes_until(10, [0, 1, 0]), [7]);
}

#[test]
fn a_crop_in_the_dark_breaks_when_a_neighbor_changes() {
    for (wall, stays) in [("glowstone", true), ("stone", false)] {
        let mut bench = Bench::new();
        bench.fill([-2, 0, -1], [1, 1, 1], "stone");
        bench.set([0, -1, 0], "farmland");
        bench.set([0, 0, 0], "wheat");
        bench.set([1, 0, 0], wall);
        bench.set([-1, 0, 0], "observer[facing=west]");
        bench.run_to(2);
        assert_eq!(bench.get([0, 0, 0]).block() == blocks::WHEAT, stays, "beside {wall}");
    }
}
