//! Spreading water and lava, bubble columns and falling blocks.

use brain_body::{BlockGetter, Change, DrawKind, Store};
use brain_data::{FluidKind, blocks, entity_types};
use brain_host::Dimension;
use brain_world::{ChunkPos, Region};

use crate::bench::{Bench, at, state};
use crate::yard::all_of;

fn plain() -> Bench {
    let mut bench = Bench::new();
    bench.fill([-12, -1, -12], [12, -1, 12], "stone");
    bench
}

fn wet_cells(bench: &Bench, kind: FluidKind) -> usize {
    let layer = Region::between(at([-12, 0, -12]), at([12, 0, 12]));
    layer.positions().filter(|&pos| bench.0.blocks().info(pos).holds(kind)).count()
}

fn wet_neighbors(bench: &Bench, y: i32) -> [bool; 4] {
    [[1, y, 0], [-1, y, 0], [0, y, 1], [0, y, -1]].map(|cell| bench.get(cell).block() == blocks::WATER)
}

#[test]
fn water_gains_a_cell_every_five_ticks_for_seven_cells() {
    let mut bench = plain();
    bench.set([0, 0, 0], "water");
    for steps in 1..=7 {
        assert_eq!(bench.changes_until(5 * i64::from(steps), [steps, 0, 0]), [5 * i64::from(steps)]);
        assert_eq!(bench.get([steps, 0, 0]), state(&format!("water[level={steps}]")));
    }
    bench.run_to(100);
    assert_eq!(wet_cells(&bench, FluidKind::Water), 113);
    assert_eq!(bench.0.scheduled_fluid_ticks().count(), 0);
}

#[test]
fn lava_runs_three_cells_slowly_and_seven_in_the_nether() {
    for (dimension, arrival, level, cells) in [(Dimension::OVERWORLD, 90, 6, 25), (Dimension::NETHER, 30, 3, 113)] {
        let mut bench = plain();
        bench.0.info_mut().dimension = dimension;
        bench.set([0, 0, 0], "lava");
        assert_eq!(bench.changes_until(200, [3, 0, 0]), [arrival]);
        assert_eq!(bench.get([3, 0, 0]), state(&format!("lava[level={level}]")));
        assert_eq!(wet_cells(&bench, FluidKind::Lava), cells);
    }
}

#[test]
fn water_heads_for_a_hole_up_to_five_cells_away() {
    for (distance, wet) in [(5, [true, false, false, false]), (6, [true; 4])] {
        let mut bench = plain();
        bench.set([distance, -1, 0], "air");
        bench.set([0, 0, 0], "water");
        bench.run_to(5);
        assert_eq!(wet_neighbors(&bench, 0), wet);
    }
}

#[test]
fn a_source_in_the_air_falls_first_and_then_widens() {
    let mut bench = plain();
    bench.set([0, 9, 0], "water");
    assert_eq!(bench.changes_until(9, [0, 8, 0]), [5]);
    assert_eq!(wet_neighbors(&bench, 9), [false; 4]);
    bench.run_to(10);
    assert_eq!(wet_neighbors(&bench, 9), [true; 4]);
}

#[test]
fn the_gap_between_two_sources_becomes_one_unless_the_rule_forbids_it() {
    for (gap, converts, result) in
        [("air", true, "water"), ("oak_sign", true, "oak_sign[waterlogged=true]"), ("air", false, "water[level=1]")]
    {
        let mut bench = plain();
        bench.0.rules_mut().water_source_conversion = converts;
        bench.fill([-2, 0, -1], [2, 0, 1], "glass");
        bench.set([0, 0, 0], gap);
        bench.set([-1, 0, 0], "water");
        bench.set([1, 0, 0], "water");
        assert_eq!(bench.changes_until(20, [0, 0, 0]), [5]);
        assert_eq!(bench.get([0, 0, 0]), state(result));
    }
}

#[test]
fn a_sign_holds_lava_up() {
    let mut bench = plain();
    bench.fill([-1, 0, -1], [1, 1, 1], "glass");
    bench.set([0, 0, 0], "oak_sign");
    bench.set([0, 1, 0], "lava");
    bench.run_to(100);
    assert_eq!([bench.get([0, 0, 0]), bench.get([0, 1, 0])], [state("oak_sign"), state("lava")]);
}

#[test]
fn lava_between_soul_soil_and_blue_ice_becomes_basalt() {
    let mut bench = plain();
    bench.set([0, -1, 0], "soul_soil");
    bench.set([0, 1, 0], "blue_ice");
    bench.set([0, 0, 0], "lava");
    assert_eq!(bench.get([0, 0, 0]), state("basalt"));
}

#[test]
fn lava_lights_wood_only_near_a_player() {
    let mut bench = plain();
    bench.fill([-1, 0, -1], [1, 0, 1], "oak_planks");
    bench.set([0, 0, 0], "lava");
    let lights = |bench: &mut Bench| {
        (0..20).for_each(|_| bench.0.random_tick(at([0, 0, 0])));
        Region::between(at([-1, 1, -1]), at([1, 1, 1]))
            .positions()
            .any(|pos| bench.0.block(pos).block() == blocks::FIRE)
    };
    assert!(!lights(&mut bench));
    bench.0.add_player("Alex", at([9, 0, 9]).bottom_center());
    assert!(lights(&mut bench));
}

#[test]
fn a_flood_stops_at_the_limit_which_is_reported_once() {
    let mut bench = Bench::new();
    bench.0.rules_mut().max_opened_sections = 1;
    bench.set([8, 100, 8], "water");
    let mut reports = 0;
    for _ in 0..400 {
        bench.0.step();
        reports += bench.0.drain_changes().filter(|change| matches!(change, Change::FrontierReached(_))).count();
    }
    assert_eq!([bench.get([8, 80, 8]).block(), bench.get([8, 79, 8]).block()], [blocks::WATER, blocks::AIR]);
    assert_eq!((reports, bench.0.scheduled_fluid_ticks().count()), (1, 0));
}

#[test]
fn water_goes_on_after_its_chunk_was_away() {
    let mut bench = plain();
    bench.set([4, 0, 4], "water");
    bench.run_to(3);
    let saved = bench.0.unload_chunk(ChunkPos { x: 0, z: 0 }).unwrap();
    bench.run_to(50);
    bench.0.load_chunk(&saved);
    assert_eq!(bench.changes_until(60, [5, 0, 4]), [52]);
}

#[test]
fn a_column_forms_all_at_once_and_fades_without_its_base() {
    let mut bench = plain();
    bench.fill([-1, 0, -1], [1, 9, 1], "glass");
    bench.set([0, -1, 0], "soul_sand");
    bench.fill([0, 0, 0], [0, 9, 0], "water");
    assert_eq!(bench.changes_until(30, [0, 9, 0]), [20]);
    assert!((0..10).all(|y| bench.get([0, y, 0]) == state("bubble_column[drag=false]")));
    bench.set([0, -1, 0], "stone");
    assert_eq!(bench.changes_until(60, [0, 9, 0]), [35]);
    assert_eq!(bench.get([0, 9, 0]), state("water"));
}

#[test]
fn sand_falls_two_ticks_after_its_support_goes() {
    let mut bench = plain();
    bench.set([0, 0, 0], "stone");
    bench.set([0, 1, 0], "sand");
    bench.run_to(10);
    bench.set([0, 0, 0], "air");
    let mut height = 1.0;
    for (tick, fall) in [(12, 0.04), (13, 0.0792), (14, 0.117_616)] {
        bench.run_to(tick);
        height -= fall;
        let [sand] = all_of(&bench.0, entity_types::FALLING_BLOCK)[..] else { panic!("no sand falls") };
        assert!((bench.0.facts(sand).position.y - height).abs() < 1e-5);
    }
    assert_eq!(bench.changes_until(30, [0, 0, 0]), [18]);
    assert_eq!(bench.get([0, 0, 0]), state("sand"));
}

#[test]
fn a_stream_pushes_an_item_twice_in_each_tick() {
    let mut bench = crate::vehicles::stream();
    let item = bench.summon(entity_types::ITEM, [1.5, 0.3, 0.5], r#"{Item:{id:"wheat"}}"#);
    bench.assert_moves(item, &[0.013_86, 0.041_167, 0.067_66]);
}

#[test]
fn water_washes_ripe_wheat_away_with_six_draws_for_its_drops() {
    let mut bench = plain();
    bench.set([1, -1, 0], "farmland");
    bench.set([1, 0, 0], "wheat[age=7]");
    bench.set([0, 0, 0], "water");
    bench.0.level_mut().log_draws();
    bench.run_to(5);
    assert_eq!((bench.level_draws(), bench.lying().len()), (vec![DrawKind::Double; 6], 2));
}

#[test]
fn fire_draws_the_delay_of_each_of_its_ticks() {
    let mut bench = plain();
    bench.0.level_mut().log_draws();
    bench.set([0, 0, 0], "fire");
    for (tick, draws) in [(29, 1), (39, 1), (59, 0)] {
        bench.run_to(tick);
        assert_eq!(bench.level_draws(), vec![DrawKind::Int(10); draws]);
    }
}

#[test]
fn powder_hardens_in_a_layer_of_water_that_it_falls_through_in_one_tick() {
    let mut bench = plain();
    bench.0.set_block_with(at([0, 5, 0]), state("water"), brain_world::UpdateFlags::STRICT);
    let powder = r#"{BlockState:{Name:"red_concrete_powder"},Motion:[0d,-1.5d,0d]}"#;
    bench.summon(entity_types::FALLING_BLOCK, [0.5, 6.2, 0.5], powder);
    bench.run_to(1);
    assert_eq!(bench.get([0, 5, 0]), state("red_concrete"));
}

#[test]
fn sand_replaces_one_layer_of_snow_and_breaks_on_more() {
    for (snow, after) in [("snow[layers=1]", "sand"), ("snow[layers=2]", "snow[layers=2]")] {
        let mut bench = plain();
        bench.set([0, 0, 0], snow);
        bench.set([0, 3, 0], "sand");
        bench.run_to(30);
        assert_eq!((bench.get([0, 0, 0]), bench.lying().len()), (state(after), usize::from(snow == after)));
    }
}

#[test]
fn an_anvil_hurts_by_the_height_of_its_fall_and_a_long_one_chips_it() {
    let helmet = r#"{NoAI:1b,equipment:{head:{id:"carved_pumpkin"}}}"#;
    for (height, data, harm) in [(2.5, "{NoAI:1b}", 4.0), (2.5, helmet, 3.0), (30.0, "{NoAI:1b}", 40.0)] {
        let mut bench = plain();
        let golem = bench.summon(entity_types::IRON_GOLEM, [0.5, 0.0, 0.5], data);
        let anvil = r#"{BlockState:{Name:"anvil"},FallHurtAmount:2f}"#;
        bench.summon(entity_types::FALLING_BLOCK, [0.5, height, 0.5], anvil);
        bench.run_to(60);
        assert_eq!(bench.0.body(golem).health(), 100.0 - harm);
    }
    let mut bench = plain();
    bench.set([0, 30, 0], "anvil[facing=east]");
    bench.run_to(60);
    assert_eq!(bench.get([0, 0, 0]), state("chipped_anvil[facing=east]"));
}
