//! Pistons, and what they do to blocks and bodies.

use brain_body::{pistons, stacks};
use brain_data::property::EXTENDED;
use brain_data::{BlockState, ItemStack, blocks, entity_types, items};
use brain_host::{BlockPos, Direction, Vec3};
use brain_world::{Change, ChunkPos, Store};

use super::{Bench, at, state};
use crate::yard::all_of;

const PISTON: &str = "piston[facing=east]";
const STICKY_PISTON: &str = "sticky_piston[facing=east]";

#[test]
fn a_repeater_moves_a_piston_in_its_own_tick_and_a_plate_in_the_next() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], PISTON);
    bench.set([-1, 0, 0], "repeater[facing=west]");
    bench.run_to(8);
    bench.set([-2, 0, 0], "redstone_block");
    assert_eq!(bench.changes_until(20, [0, 0, 0]), [10]);

    let mut bench = Bench::new();
    bench.set([0, 0, 0], PISTON);
    bench.set([-1, 0, 0], "stone_pressure_plate");
    bench.run_to(9);
    bench.add_statue(Vec3::new(-0.5, 0.0, 0.5));
    assert_eq!(bench.changes_until(20, [0, 0, 0]), [11]);
}

#[test]
fn blocks_land_in_the_reverse_of_their_order_and_then_the_head() {
    let mut bench = Bench::new();
    bench.set([0, 5, 0], PISTON);
    bench.set([1, 5, 0], "slime_block");
    [[2, 5, 0], [1, 6, 0], [1, 5, 1]].into_iter().for_each(|cell| bench.set(cell, "stone"));
    bench.set([-1, 5, 0], "redstone_block");
    bench.run_to(3);
    let landing = |change| match change {
        Change::Block { pos, old, .. } if old.block() == blocks::MOVING_PISTON => Some(pos),
        _ => None,
    };
    let landed: Vec<_> = bench.0.drain_changes().filter_map(landing).collect();
    assert_eq!(landed, [[2, 5, 1], [2, 6, 0], [3, 5, 0], [2, 5, 0], [1, 5, 0]].map(at));
}

#[test]
fn a_piston_pushes_twelve_blocks_and_breaks_what_is_fragile() {
    let cases =
        [(12, "air", true), (13, "air", false), (12, "cobweb", true), (1, "obsidian", false), (1, "chest", false)];
    for (length, end, moves) in cases {
        let mut bench = Bench::new();
        bench.set([0, 0, 0], PISTON);
        bench.fill([1, 0, 0], [length, 0, 0], "stone");
        bench.set([length + 1, 0, 0], end);
        bench.set([-1, 0, 0], "redstone_block");
        bench.run_to(3);
        assert_eq!(bench.get([length + 1, 0, 0]).block() == blocks::STONE, moves, "{length} blocks before {end}");
    }
}

#[test]
fn power_for_the_cell_above_counts_once_the_piston_is_notified() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], PISTON);
    bench.set([0, 2, 0], "redstone_block");
    assert!(bench.changes_until(10, [0, 0, 0]).is_empty());
    bench.set([0, 0, 1], "stone");
    assert_eq!(bench.changes_until(20, [0, 0, 0]), [11]);
}

#[test]
fn a_sticky_piston_leaves_its_block_after_an_observers_pulse() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], STICKY_PISTON);
    bench.set([1, 0, 0], "stone");
    bench.run_to(8);
    bench.set([-1, 0, 0], "observer[facing=west]");
    assert_eq!(bench.changes_until(12, [2, 0, 0]), [10, 12]);
    assert_eq!(bench.changes_until(20, [0, 0, 0]), [14]);
    assert_eq!([0, 1, 2].map(|x| bench.get([x, 0, 0])), [STICKY_PISTON, "air", "stone"].map(state));
}

#[test]
fn a_head_and_its_base_break_together() {
    for (broken, other) in [(0, 1), (1, 0)] {
        let mut bench = Bench::new();
        bench.set([0, 0, 0], PISTON);
        bench.set([-1, 0, 0], "redstone_block");
        bench.run_to(5);
        assert!(bench.get([0, 0, 0]).is(EXTENDED));
        bench.set([broken, 0, 0], "air");
        assert_eq!(bench.get([other, 0, 0]), BlockState::AIR);
    }
}

#[test]
fn a_mob_is_pushed_a_little_ahead_of_the_block() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], PISTON);
    bench.set([1, 0, 0], "stone");
    let mob = bench.add_statue(Vec3::new(2.3, 0.0, 0.5));
    bench.run_to(9);
    bench.set([-1, 0, 0], "redstone_block");
    for (tick, x) in [(10, 2.81), (11, 3.31), (12, 3.31)] {
        bench.run_to(tick);
        assert!((bench.0.facts(mob).position.x - x).abs() < 1e-6, "tick {tick}");
    }
}

#[test]
fn a_mob_rides_up_on_a_rising_block() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], "piston[facing=up]");
    bench.set([0, 1, 0], "stone");
    let stand = bench.0.spawn(entity_types::ARMOR_STAND, Vec3::new(0.5, 2.0, 0.5));
    bench.set([-1, 0, 0], "redstone_block");
    bench.run_to(10);
    assert_eq!(bench.0.facts(stand).position.y, 3.0);
}

#[test]
fn a_block_on_its_way_is_saved_with_its_chunk() {
    let mut bench = Bench::new();
    bench.set([1, 0, 0], PISTON);
    bench.set([2, 0, 0], "oak_log[axis=z]");
    bench.set([0, 0, 0], "redstone_block");
    bench.run_to(2);
    let saved = bench.0.unload_chunk(ChunkPos::default()).unwrap();
    assert!(bench.0.load_chunk(&saved).is_empty());
    bench.run_to(5);
    assert_eq!([2, 3].map(|x| bench.get([x, 0, 0])), ["piston_head[facing=east]", "oak_log[axis=z]"].map(state));
}

#[test]
fn a_flying_machine_stops_at_the_limit_and_loses_nothing() {
    let mut bench = Bench::new();
    bench.0.rules_mut().max_opened_sections = 2;
    let parts = [
        ([1, 70, 4], "observer[facing=north]"),
        ([1, 70, 5], "slime_block"),
        ([1, 70, 6], STICKY_PISTON),
        ([2, 70, 5], "sticky_piston[facing=west]"),
        ([2, 70, 6], "slime_block"),
        ([2, 70, 7], "observer[facing=south]"),
    ];
    parts.into_iter().for_each(|(cell, block)| bench.set_strictly(cell, block));
    bench.set([1, 70, 3], "stone");
    let mut refusals = Vec::new();
    for _ in 0..700 {
        bench.0.step();
        refusals.extend(bench.0.drain_changes().filter(|change| matches!(change, Change::FrontierReached(_))));
    }
    assert!(matches!(refusals[..], [Change::FrontierReached(BlockPos { x: 48, .. })]), "{refusals:?}");
    let is_part = |&cell: &[i32; 3]| ![blocks::AIR, blocks::PISTON_HEAD].contains(&bench.get(cell).block());
    assert_eq!((40..50).flat_map(|x| (4..8).map(move |z| [x, 70, z])).filter(is_part).count(), parts.len());
}

#[test]
fn slime_lists_what_is_ahead_before_what_it_drags_and_the_last_listed_moves_first() {
    let mut bench = Bench::new();
    bench.fill([0, -1, 0], [2, -1, 1], "air");
    let listed = [[1, 0, 0], [2, 0, 0], [1, 1, 0], [1, 0, 1]];
    listed.into_iter().for_each(|cell| bench.set(cell, "stone"));
    bench.set(listed[0], "slime_block");
    bench.set([0, 0, 0], PISTON);
    bench.set([-1, 0, 0], "redstone_block");
    bench.run_to(1);
    let arrivals = bench.0.drain_changes().filter_map(|change| match change {
        Change::Block { pos, new, .. } if new.block() == blocks::MOVING_PISTON => Some(pos),
        _ => None,
    });
    let expected = listed.into_iter().rev().chain([[0, 0, 0]]).map(|cell| at(cell).offset(1, 0, 0));
    assert_eq!(Vec::from_iter(arrivals), Vec::from_iter(expected));
}

#[test]
fn a_pulse_that_ends_before_the_event_moves_nothing() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], PISTON);
    bench.set([-1, 0, 0], "redstone_block");
    bench.set([-1, 0, 0], "air");
    assert!(bench.changes_until(10, [0, 0, 0]).is_empty());
}

#[test]
fn a_block_crosses_in_no_time_if_the_power_goes_among_the_same_events() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], STICKY_PISTON);
    bench.set([1, 0, 0], "stone");
    bench.set([-1, 0, -1], "piston[facing=south]");
    bench.set([-1, 0, 0], "redstone_block");
    // The second piston's event comes later, and pushes the first one's source away.
    bench.set([-1, 0, -2], "redstone_block");
    bench.run_to(1);
    assert_eq!(bench.get([2, 0, 0]), state("stone"));
}

#[test]
fn a_block_that_lands_loses_its_water_and_one_without_support_breaks() {
    let mut bench = Bench::new();
    bench.set([2, -1, 2], "air");
    for (z, block) in [(0, "oak_slab[waterlogged=true]"), (2, "white_carpet")] {
        bench.set([0, 0, z], PISTON);
        bench.set_strictly([1, 0, z], block);
        bench.set([-1, 0, z], "redstone_block");
    }
    bench.run_to(3);
    assert_eq!([0, 2].map(|z| bench.get([2, 0, z])), ["oak_slab", "air"].map(state));
    assert_eq!(all_of(&bench.0, entity_types::ITEM).len(), 1);
}

#[test]
fn blocks_act_on_a_body_for_each_push_even_one_that_the_limit_cancels() {
    let rise_after = |pushes| {
        let mut bench = Bench::new();
        bench.set_strictly([0, 0, 0], "bubble_column[drag=false]");
        bench.set_strictly([0, 1, 0], "stone");
        let item = stacks::drop_item(&mut bench.0, Vec3::new(0.2, 0.2, 0.5), ItemStack::new(items::APPLE, 1));
        bench.0.body_mut(item).steering.velocity = Vec3::ZERO;
        (0..pushes).for_each(|_| pistons::shove(&mut bench.0, item, Vec3::new(0.51, 0.0, 0.0), Direction::East));
        assert!((bench.0.facts(item).position.x - 0.71).abs() < 1e-9);
        bench.0.body(item).steering.velocity.y
    };
    assert_eq!([1, 2].map(rise_after), [0.06, 0.12]);
}

#[test]
fn an_item_that_is_caught_in_a_moving_block_is_pushed_through_a_wall() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], PISTON);
    bench.set([1, 0, 0], "stone");
    bench.set([3, 0, 0], "obsidian");
    let item = stacks::drop_item(&mut bench.0, Vec3::new(2.4, 0.0, 0.5), ItemStack::new(items::APPLE, 1));
    bench.0.body_mut(item).steering.velocity = Vec3::ZERO;
    bench.set([-1, 0, 0], "redstone_block");
    bench.run_to(1);
    // It is put back into the block, which is halfway.
    bench.0.place(item, Vec3::new(2.55, 0.0, 0.5));
    bench.run_to(2);
    assert!((bench.0.facts(item).position.x - 3.06).abs() < 1e-9);
}
