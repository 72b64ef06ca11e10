//! Dust, torches, diodes, observers, and what they drive.

use brain_core::{Compound, Tag};
use brain_data::entity_types;
use brain_data::property::{INSTRUMENT, Instrument, LIT, LOCKED, OPEN, POWERED};
use brain_host::Vec3;
use brain_world::Store;

use super::{Bench, at, one_apple, state};

#[test]
fn dust_loses_one_level_a_block_with_no_delay() {
    let mut bench = Bench::new();
    bench.fill([0, 0, 0], [15, 0, 0], "redstone_wire");
    bench.set([-1, 0, 0], "lever[face=floor]");
    bench.click([-1, 0, 0]);
    assert!((0..16).all(|x| i32::from(bench.power([x, 0, 0])) == 15 - x));
    bench.click([-1, 0, 0]);
    assert!((0..16).all(|x| bench.power([x, 0, 0]) == 0));
}

#[test]
fn a_block_that_dust_powers_lights_a_lamp_but_feeds_no_dust() {
    let mut bench = Bench::new();
    for (cell, block) in [([1, 0, 0], "stone"), ([2, 0, 0], "redstone_wire"), ([1, 0, 1], "redstone_lamp")] {
        bench.set(cell, block);
    }
    bench.set([0, 0, 0], "redstone_wire");
    bench.set([-1, 0, 0], "redstone_block");
    assert!(bench.get([1, 0, 1]).is(LIT));
    assert_eq!(bench.power([2, 0, 0]), 0);
}

#[test]
fn a_repeater_lengthens_a_short_pulse() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], "repeater[facing=west,delay=4]");
    bench.run_to(10);
    bench.set([-1, 0, 0], "redstone_block");
    bench.run_to(12);
    bench.set([-1, 0, 0], "air");
    assert_eq!(bench.changes_until(40, [0, 0, 0]), [18, 26]);
}

#[test]
fn a_repeater_from_the_side_locks_another() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], "repeater[facing=west]");
    bench.set([0, 0, 1], "repeater[facing=south]");
    bench.set([0, 0, 2], "redstone_block");
    bench.run_to(2);
    bench.set([-1, 0, 0], "redstone_block");
    assert!(bench.changes_until(10, [0, 0, 0]).is_empty() && bench.get([0, 0, 0]).is(LOCKED));
}

#[test]
fn a_comparator_compares_and_subtracts() {
    for (mode, expected) in [("compare", [9, 9, 0]), ("subtract", [5, 0, 0])] {
        let outputs = [4, 9, 10].map(|side| {
            let mut bench = Bench::new();
            bench.set([0, 0, 0], &format!("comparator[facing=west,mode={mode}]"));
            bench.fill([-7, 0, 0], [-1, 0, 0], "redstone_wire");
            bench.fill([0, 0, side - 16], [0, 0, -1], "redstone_wire");
            bench.set([1, 0, 0], "redstone_wire");
            bench.set([-8, 0, 0], "redstone_block");
            bench.set([0, 0, side - 17], "redstone_block");
            bench.run_to(2);
            bench.power([1, 0, 0])
        });
        assert_eq!(outputs, expected, "{mode}");
    }
}

#[test]
fn a_comparator_reads_an_item_frame_through_a_block_and_saves_its_level() {
    let mut bench = Bench::new();
    let item = Tag::compound([("id", Tag::String("stick".into()))]);
    let frame = [("Facing", Tag::Byte(4)), ("ItemRotation", Tag::Byte(5)), ("Item", item)];
    let frame = Compound::from(frame.map(|(key, value)| (key.to_owned(), value)));
    bench.0.spawn_with(entity_types::ITEM_FRAME, Vec3::new(-1.03, 0.5, 0.5), &frame);
    bench.set([0, 0, 0], "comparator[facing=west]");
    bench.set([-1, 0, 0], "stone");
    bench.run_to(2);
    assert_eq!(bench.0.save_block_entity(at([0, 0, 0])).unwrap()["OutputSignal"], Tag::Int(6));
}

#[test]
fn a_torch_burns_out_the_eighth_time() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], "stone");
    bench.set([0, 1, 0], "redstone_torch");
    bench.set([-1, 0, 0], "lever[facing=west]");
    const FIRST: i64 = 10;
    for goes_out in (FIRST..=FIRST + 56).step_by(8) {
        bench.run_to(goes_out - 2);
        bench.click([-1, 0, 0]);
        assert_eq!(bench.changes_until(goes_out + 2, [0, 1, 0]), [goes_out]);
        bench.click([-1, 0, 0]);
    }
    assert_eq!(bench.changes_until(300, [0, 1, 0]), [FIRST + 216]);
}

#[test]
fn an_observer_pulses_when_a_crop_grows() {
    let mut bench = Bench::new();
    bench.set([-1, -1, 0], "farmland");
    bench.set([-1, 0, 0], "wheat");
    bench.set([0, 0, 0], "observer[facing=west]");
    assert_eq!(bench.changes_until(100, [0, 0, 0]), [2, 4], "being set looks like a change");
    bench.set([-1, 0, 0], "wheat[age=1]");
    assert_eq!(bench.changes_until(120, [0, 0, 0]), [102, 104]);
}

#[test]
fn a_door_follows_power_at_either_half() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], "iron_door");
    bench.set([0, 1, 0], "iron_door[half=upper]");
    for (source, is_open) in [("redstone_block", true), ("air", false)] {
        bench.set([1, 1, 0], source);
        assert_eq!([0, 1].map(|y| bench.get([0, y, 0]).is(OPEN)), [is_open; 2]);
    }
}

#[test]
fn a_bulb_toggles_on_each_rise_and_a_comparator_reads_it() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], "copper_bulb");
    bench.set([1, 0, 0], "comparator[facing=west]");
    for (source, is_lit) in [("redstone_block", true), ("air", true), ("redstone_block", false)] {
        bench.set([-1, 0, 0], source);
        bench.run_to(bench.now() + 2);
        assert_eq!((bench.get([0, 0, 0]).is(LIT), bench.get([1, 0, 0]).is(POWERED)), (is_lit, is_lit));
    }
}

#[test]
fn a_head_above_a_note_block_outranks_the_block_below() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], "note_block");
    assert_eq!(bench.get([0, 0, 0]).get(INSTRUMENT), Some(Instrument::Basedrum));
    bench.set([0, 1, 0], "zombie_head");
    assert_eq!(bench.get([0, 0, 0]).get(INSTRUMENT), Some(Instrument::Zombie));
}

#[test]
fn a_lectern_reads_by_its_page() {
    for (pages, page, reading) in [(1, 0, 15), (15, 0, 1), (15, 6, 7), (3, 9, 15)] {
        let content = Tag::compound([("pages", Tag::List(vec![Tag::String(String::new()); pages]))]);
        let components = Tag::compound([("minecraft:writable_book_content", content)]);
        let book = Tag::compound([("id", Tag::String("writable_book".into())), ("components", components)]);
        let mut bench = Bench::new();
        bench.set([0, 0, 0], "lectern[has_book=true]");
        bench.0.load_block_entity(
            at([0, 0, 0]),
            &Compound::from([("Book".into(), book), ("Page".into(), Tag::Int(page))]),
        );
        assert_eq!(bench.0.comparator_reading(at([0, 0, 0])), Some(reading));
    }
}

#[test]
fn a_click_turns_lone_dust_into_a_dot_that_powers_no_neighbor() {
    let mut bench = Bench::new();
    bench.set([0, -1, 0], "redstone_block");
    bench.set([1, 0, 0], "stone");
    bench.set([2, 0, 0], "iron_trapdoor");
    bench.set([0, 0, 0], "redstone_wire[north=side,east=side,south=side,west=side]");
    for is_open in [true, false, true] {
        assert_eq!(bench.get([2, 0, 0]).is(OPEN), is_open);
        bench.click([0, 0, 0]);
    }
}

#[test]
fn dust_climbs_glass_but_does_not_come_down_it() {
    for (source, far, expected) in [([-1, 0, 0], [1, 1, 0], 14), ([2, 1, 0], [0, 0, 0], 0)] {
        let mut bench = Bench::new();
        bench.set([1, 0, 0], "glass");
        bench.set([0, 0, 0], "redstone_wire");
        bench.set([1, 1, 0], "redstone_wire");
        bench.set(source, "redstone_block");
        assert_eq!(bench.power(far), expected);
    }
}

#[test]
fn a_diode_asks_for_its_tick_by_what_it_feeds_and_whether_it_is_on() {
    let cases = [
        ("repeater[facing=west]", "air", -1),
        ("repeater[facing=west,powered=true]", "air", -2),
        ("repeater[facing=west]", "repeater[facing=north]", -3),
        ("repeater[facing=west]", "repeater[facing=east]", -1),
        ("comparator[facing=west]", "air", 0),
        ("comparator[facing=west]", "repeater[facing=west]", -1),
    ];
    for (diode, fed, priority) in cases {
        let mut bench = Bench::new();
        bench.set_strictly([0, 0, 0], diode);
        bench.set_strictly([1, 0, 0], fed);
        bench.set([-1, 0, 0], if state(diode).is(POWERED) { "stone" } else { "redstone_block" });
        let priorities: Vec<_> = bench.0.scheduled_ticks().map(|tick| tick.priority).collect();
        assert_eq!(priorities, [priority], "{diode} into {fed}");
    }
}

#[test]
fn a_comparator_behind_a_block_hears_that_a_container_is_gone_but_not_a_cauldron() {
    for (read, stays_on) in [("barrel", false), ("water_cauldron", true), ("composter[level=3]", true)] {
        let mut bench = Bench::new();
        bench.set([0, 0, 0], "comparator[facing=west]");
        bench.set([-1, 0, 0], "stone");
        bench.set([-2, 0, 0], read);
        bench.0.merge_block_entity(at([-2, 0, 0]), &one_apple());
        assert_eq!(bench.changes_until(5, [0, 0, 0]), [2], "{read}");
        bench.set([-2, 0, 0], "air");
        bench.run_to(10);
        assert_eq!(bench.get([0, 0, 0]).is(POWERED), stays_on, "{read}");
    }
}

#[test]
fn a_trapdoor_that_moves_lets_its_water_run() {
    let by_hand: fn(&mut Bench) = |bench| bench.click([0, 0, 0]);
    let by_power: fn(&mut Bench) = |bench| bench.set([-1, 0, -2], "redstone_block");
    for (open, wet_at) in [(by_hand, 5), (by_power, 7)] {
        let mut bench = Bench::new();
        bench.set_strictly([0, 0, 0], "oak_trapdoor[waterlogged=true]");
        // The power comes through a conductor, so that no shape update reaches the trapdoor.
        bench.set_strictly([-1, 0, 0], "stone");
        bench.set_strictly([-1, 0, -1], "repeater[facing=north]");
        open(&mut bench);
        assert_eq!(bench.changes_until(wet_at, [1, 0, 0]), [wet_at]);
    }
}

#[test]
fn a_mob_head_shows_its_power() {
    let mut bench = Bench::new();
    bench.set([0, 0, 0], "dragon_head");
    for (source, is_powered) in [("redstone_block", true), ("air", false)] {
        bench.set([1, 0, 0], source);
        assert_eq!(bench.get([0, 0, 0]).is(POWERED), is_powered);
    }
}

#[test]
fn a_note_draws_its_seed_only_if_it_sounds() {
    for (above, draws) in [("air", true), ("stone", false), ("zombie_head", true), ("player_head", false)] {
        let mut bench = Bench::new();
        bench.set([0, 0, 0], "note_block");
        bench.set([0, 1, 0], above);
        let before = bench.0.level().random.state();
        bench.set([1, 0, 0], "redstone_block");
        bench.run_to(1);
        assert_eq!(bench.0.level().random.state() != before, draws, "under {above}");
    }
}
