use brain_behaviors::*;
use brain_core::vanilla::memories::*;
use brain_host::{
    Block, BlockPos, BodyFlag, Damage, DamageKey, EntityFlag, FluidKey, Home, Light, Reach, Tracker, WalkTarget,
};
use brain_testkit::{Rig, blocks};

use crate::stage::*;

fn goal(rig: &Rig) -> Option<BlockPos> {
    rig.get(WALK_TARGET).map(|walk| if let Tracker::Block(block) = walk.tracker { block } else { panic!("{walk:?}") })
}

fn in_water(mut rig: Rig) -> Rig {
    rig.me_mut().facts.flags.set(EntityFlag::InWater, true);
    rig.world.set_block(block(0, 0, 0), blocks::water());
    rig
}

#[test]
fn a_stroll_succeeds_whether_or_not_it_finds_a_place() {
    let short = RandomStroll { speed: 0.5, medium: Medium::Land(Reach { horizontal: 2, vertical: 1 }) };
    for (stroll, draw, expected) in
        [(RandomStroll::stroll(0.5), 3, Some(block(-7, 0, -7))), (short, 0, Some(block(-2, 0, -2))), (short, 9, None)]
    {
        let mut rig = doing(stroll);
        rig.me_mut().random.always_int(draw);
        assert!(rig.tick().started());
        assert_eq!(rig.get(WALK_TARGET), expected.map(|block| WalkTarget::new(block, 0.5)));
    }
}

#[test]
fn some_strolls_need_the_body_in_or_out_of_water() {
    let dry = RandomStroll { speed: 1.0, medium: Medium::DryLand };
    for (stroll, expected) in
        [(RandomStroll::stroll(1.0), [true, true]), (dry, [true, false]), (RandomStroll::swim(1.0), [false, true])]
    {
        assert_eq!([doing(stroll), in_water(doing(stroll))].map(|mut rig| rig.tick().started()), expected);
    }
}

#[test]
fn a_flight_goes_the_way_of_the_last_view_and_two_blocks_lower() {
    let mut rig = doing(RandomStroll::fly(1.0));
    rig.me_mut().move_to(0.5, 80.0, 0.5);
    rig.me_mut().body.previous_head_yaw = 45.0;
    rig.me_mut().random.always_float(0.5).always_double(0.2).always_int(7);
    rig.tick();
    assert_eq!(goal(&rig), Some(BlockPos::new(-5, 78, 4)));
}

#[test]
fn a_swim_stretches_one_step_as_far_as_the_water_and_the_home_go() {
    for (water_to, home_radius, expected) in [(20, None, 10), (6, None, 6), (2, None, 1), (20, Some(4), 3)] {
        let mut rig = in_water(doing(RandomStroll::swim(1.0)));
        rig.world.fill(block(0, 0, 0), block(water_to, 0, 0), blocks::water());
        let me = rig.me_mut();
        me.body.home = home_radius.map(|radius| Home { center: block(0, 0, 0), radius });
        me.navigation.footings.insert(block(1, 0, 0), brain_host::Footing::new(0.0));
        me.random.ints([2, 1, 1]).always_int(0);
        rig.tick();
        assert_eq!(goal(&rig), Some(block(expected, 0, 0)));
    }
}

#[test]
fn a_place_to_swim_is_drawn_eleven_times_at_most() {
    let mut rig = idle();
    rig.me_mut().random.always_int(1);
    assert_eq!(rig.with(|cx| random_pos::swimmable_around(cx, Reach::cube(1))), Some(block(0, 0, 0).bottom_center()));
    assert_eq!(rig.me().random.draws.len(), 11 * 30);
}

fn hurt(panic: AnimalPanic, by: DamageKey) -> Rig {
    let mut rig = doing(panic);
    rig.set(HURT_BY, Damage::new(by.into(), 1.0));
    rig
}

#[test]
fn a_panic_drops_the_walk_flees_and_lasts_its_drawn_time() {
    let mut rig = hurt(AnimalPanic::at(2.0), DamageKey::PanicCauses);
    rig.world.random.always_int(0);
    rig.me_mut().random.always_int(0);
    rig.set(WALK_TARGET, WalkTarget::new(block(9, 0, 9), 1.0)).tick_at(100);
    assert_eq!((rig.get(WALK_TARGET), rig.me().navigation.stops), (Some(WalkTarget::new(block(-5, 0, -5), 2.0)), 1));
    rig.erase(HURT_BY).tick_through(200);
    assert!(rig.has(IS_PANICKING));
    rig.tick();
    assert!(!rig.has(IS_PANICKING) && rig.has(WALK_TARGET));
}

#[test]
fn only_the_given_causes_or_a_saved_panic_start_one() {
    let panic = AnimalPanic { causes: DamageKey::PanicEnvironmentalCauses, ..AnimalPanic::at(2.0) };
    assert!(hurt(panic, DamageKey::PanicEnvironmentalCauses).tick().started());
    let mut rig = hurt(panic, DamageKey::PanicCauses);
    assert!(!rig.tick().started() && rig.set(IS_PANICKING, true).tick().started());
}

#[test]
fn a_burning_mob_runs_to_the_first_water_that_is_wide_enough() {
    for (width, expected) in [(0.9, block(0, 0, -1)), (1.4, block(-4, 0, 0))] {
        let mut rig = hurt(AnimalPanic::at(2.0), DamageKey::PanicCauses);
        rig.me_mut().body.flags.set(BodyFlag::OnFire, true);
        rig.me_mut().facts.size.width = width;
        rig.world.blocks.extend([block(1, 0, 0), block(0, 0, -1)].map(|pos| (pos, blocks::water())));
        rig.world.fill(block(-4, 0, 0), block(-3, 0, 1), blocks::water());
        rig.tick();
        assert_eq!((rig.get(WALK_TARGET), rig.me().random.draws.len()), (Some(WalkTarget::new(expected, 2.0)), 0));
    }
}

#[test]
fn a_flier_panics_through_the_air() {
    let mut rig = hurt(AnimalPanic { refuge: Refuge::Air { lift: 3 }, ..AnimalPanic::at(2.0) }, DamageKey::PanicCauses);
    rig.me_mut().random.always_float(0.5).always_double(0.25).always_int(4);
    rig.tick();
    assert_eq!(goal(&rig), Some(block(0, 3, 3)));
}

#[test]
fn each_try_during_the_pause_puts_off_the_next_search_for_land() {
    let mut rig = in_water(doing(TryFindLand { range: 2, speed: 1.0 }));
    rig.world.fill(block(-2, 0, -2), block(2, 0, 2), blocks::water());
    assert!(rig.tick_at(100).started());
    rig.world.set_block(block(2, 0, 1), Block::air());
    for time in [159, 218] {
        assert!(rig.tick_at(time).started() && !rig.has(WALK_TARGET));
    }
    rig.tick_at(278);
    assert_eq!(rig.get(WALK_TARGET), Some(WalkTarget::new(block(2, 0, 1), 1.0).within(1)));
    assert_eq!(rig.get(LOOK_TARGET), Some(block(2, 0, 1).into()));
    assert!(!doing(TryFindLand { range: 2, speed: 1.0 }).tick().started(), "on land");
}

#[test]
fn a_search_for_liquid_minds_the_tag_and_prefers_a_surface() {
    let find = TryFindLiquid { range: 6, speed: 0.15, fluid: FluidKey::AxolotlTriesToFind };
    let mut rig = doing(find);
    rig.world.set_block(block(1, -1, 0), blocks::flowing_water());
    rig.world.blocks.extend([block(3, -1, 0), block(1, -2, 0)].map(|pos| (pos, blocks::water())));
    rig.tick();
    assert_eq!(goal(&rig), Some(block(3, -1, 0)));

    rig.world.set_block(block(3, 0, 0), blocks::stone());
    rig.erase(WALK_TARGET).tick_at(40);
    assert!(rig.tick_at(61).started() && goal(&rig).is_none(), "each early try costs 22 ticks");
    rig.tick_at(83);
    assert_eq!(goal(&rig), Some(block(1, -2, 0)));
    assert!(!in_water(doing(find)).tick().started());
}

#[test]
fn a_search_for_a_bank_ends_beside_the_water() {
    let mut rig = doing(TryFindLandNearLiquid { range: 8, speed: 1.0, fluid: FluidKey::FrogTriesToFindLandNear });
    rig.world.fill(block(5, -1, -8), block(8, -1, 8), blocks::water());
    rig.tick();
    assert_eq!(rig.get(WALK_TARGET), Some(WalkTarget::new(block(4, 0, 0), 1.0)));
}

#[test]
fn the_light_value_follows_the_games_curve() {
    for (ambient, brightness, expected) in [(0.0, 0, -0.5), (0.0, 7, -0.320_512_8), (0.0, 15, 0.5), (0.1, 0, -0.4)] {
        let mut rig = idle();
        let mut light = Light::daylight(64);
        (light.brightness, rig.world.info.ambient_light) = (brightness, ambient);
        rig.world.light.insert(block(0, 0, 0), light);
        assert!((rig.with(|cx| place_score::light_value(cx, block(0, 0, 0))) - expected).abs() < 1e-6);
    }
}

#[test]
fn animals_like_grass_and_light_and_monsters_the_dark() {
    let mut rig = idle();
    rig.world.set_block(block(1, -1, 0), blocks::grass());
    let scores = [place_score::animal, place_score::monster];
    let scores = scores.map(|score| [1, 0].map(|x| rig.with(|cx| score(cx, block(x, 0, 0)))));
    assert_eq!(scores, [[10.0, 0.5], [-0.5, -0.5]]);
}
