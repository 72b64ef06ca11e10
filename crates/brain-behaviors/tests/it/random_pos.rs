use brain_behaviors::random_pos::*;
use brain_host::{BlockPos, Cx, Footing, Habits, Home, Reach, Vec3};
use brain_testkit::{Rig, ScriptedRandom, blocks};

use crate::stage::*;

const REACH: Reach = Reach { horizontal: 10, vertical: 7 };
const EAST: Vec3 = Vec3::new(1.0, 0.0, 0.0);
const SOUTH: Vec3 = Vec3::new(0.0, 0.0, 1.0);

type AnyDraw<'a> = &'a dyn Fn(&mut Cx) -> Option<Vec3>;

/// The block of a draw's result, and how many numbers it took.
#[track_caller]
fn draw(rig: &mut Rig, draw: impl FnOnce(&mut Cx) -> Option<Vec3>) -> (Option<BlockPos>, usize) {
    rig.world.clear_records();
    let point = rig.with(draw);
    assert!(point.is_none_or(|point| point == point.block().bottom_center()) && rig.world.random.draws.is_empty());
    (point.map(Vec3::block), rig.me().random.draws.len())
}

/// Makes the next ten attempts in a box fall at these offsets, over and over.
fn falling_at(offsets: &[[i32; 3]]) -> Rig {
    let mut rig = idle();
    rig.me_mut().random.ints(offsets.iter().cycle().take(10).flat_map(|[x, y, z]| [x + 10, y + 7, z + 10]));
    rig
}

fn drawing(float: f32, double: f64, int: i32) -> Rig {
    let mut rig = idle();
    rig.me_mut().random.always_float(float).always_double(double).always_int(int);
    rig
}

fn straight_ahead() -> Rig {
    drawing(0.5, 0.25, 7)
}

#[test]
fn a_box_is_drawn_as_x_y_z() {
    let mut rig = falling_at(&[[-10, 7, 10]]);
    rig.world.set_block(block(-10, 6, 10), blocks::stone());
    assert_eq!(draw(&mut rig, |cx| default_around(cx, REACH)), (Some(block(-10, 7, 10)), 30));
}

#[test]
fn a_cone_keeps_the_games_rounding() {
    let east = block(7, 0, -1);
    for (heading, expected) in [(SOUTH, block(0, 0, 7)), (EAST, east), (Vec3::ZERO, east), (-EAST, block(-8, 0, 0))] {
        assert_eq!(draw(&mut straight_ahead(), |cx| air(cx, REACH, Cone::along(heading))), (Some(expected), 30));
    }
}

#[test]
fn an_attempt_that_overshoots_the_box_draws_no_height() {
    assert_eq!(draw(&mut drawing(0.5, 0.64, 7), |cx| air(cx, REACH, Cone::along(EAST))), (None, 20));
}

#[test]
fn a_cone_has_a_lift_and_a_spread() {
    let mut rig = drawing(0.75, 0.81, 0);
    rig.world.floor = None;
    assert_eq!(
        draw(&mut rig, |cx| air_or_water(cx, REACH, Cone { lift: -2, ..Cone::along(EAST) })).0,
        Some(block(9, -9, 8))
    );
    let ahead = block(0, 0, 5).bottom_center();
    assert_eq!(draw(&mut drawing(0.0, 0.25, 7), |cx| default_towards(cx, REACH, ahead, 0.0)).0, Some(block(0, 0, 7)));
}

#[test]
fn towards_and_away_lead_opposite_ways() {
    let [south, north] = [5, -5].map(|z| block(0, 0, z).bottom_center());
    let draws: [AnyDraw; 4] = [
        &|cx| default_towards(cx, REACH, south, QUARTER_TURN),
        &|cx| land_towards(cx, REACH, south),
        &|cx| default_away(cx, REACH, north),
        &|cx| land_away(cx, REACH, north),
    ];
    assert_eq!(draws.map(|each| draw(&mut straight_ahead(), each).0), [Some(block(0, 0, 7)); 4]);
}

#[test]
fn a_flight_can_have_a_least_distance_and_a_negative_one_finds_nothing() {
    let (mut rig, threat) = (drawing(0.75, 0.25, 7), block(-3, 0, 0).bottom_center());
    assert_eq!(draw(&mut rig, |cx| land_away_between(cx, 4.0..=5.0, 7, threat)), (Some(block(4, 0, 4)), 30));
    assert_eq!(draw(&mut rig, |cx| land_away_between(cx, -4.0..=-3.0, 7, threat)), (None, 20));
}

#[test]
fn only_on_land_is_a_heading_drawn_for_a_threat_at_the_feet() {
    let (mut rig, feet) = (straight_ahead(), block(0, 0, 0).bottom_center());
    assert_eq!(draw(&mut rig, |cx| default_away(cx, REACH, feet)), (Some(block(7, 0, -1)), 30));
    rig.me_mut().random.doubles([0.5, 0.9]);
    assert_eq!(draw(&mut rig, |cx| land_away(cx, REACH, feet)), (Some(block(0, 0, 7)), 32));
}

fn with_home(mut rig: Rig, radius: u32) -> Rig {
    rig.me_mut().body.home = Some(Home { center: block(0, 0, 0), radius });
    rig
}

#[test]
fn a_home_pulls_each_attempt_towards_it_unless_the_reach_is_one() {
    let mut rig = with_home(falling_at(&[[2, 0, 2]]), 50);
    rig.me_mut().move_to(10.5, 64.0, -3.5);
    rig.me_mut().random.always_double(0.5);
    assert_eq!(draw(&mut rig, |cx| default_around(cx, REACH)).0, Some(block(10, 0, 1)));
    assert_eq!([1, 2].map(|reach| draw(&mut rig, |cx| default_around(cx, Reach::cube(reach))).1), [30, 50]);
}

#[test]
fn a_home_confines_only_a_body_that_is_near_it() {
    for (x, is_confined) in [(16.4, true), (16.5, false)] {
        let mut rig = with_home(falling_at(&[[5, 0, 0]]), 5);
        rig.me_mut().move_to(x, 64.5, 0.5);
        assert_eq!(rig.with(|cx| confinement(cx, 10.0)).is_some(), is_confined);
        assert_eq!(draw(&mut rig, |cx| land_around(cx, REACH)).0.is_none(), is_confined);
    }
    let mut rig = with_home(falling_at(&[[3, 0, 4], [3, 0, 3]]), 5);
    rig.me_mut().random.always_double(0.0);
    assert_eq!(draw(&mut rig, |cx| land_around(cx, REACH)).0, Some(block(3, 0, 3)));
}

#[test]
fn only_a_land_draw_climbs_out_of_the_ground_and_none_comes_down() {
    for (y, on_land) in [(-5, Some(block(3, 0, 2))), (1, None)] {
        assert_eq!(draw(&mut falling_at(&[[3, y, 2]]), |cx| land_around(cx, REACH)).0, on_land);
        assert_eq!(draw(&mut falling_at(&[[3, y, 2]]), |cx| default_around(cx, REACH)).0, None);
    }
}

#[test]
fn the_games_generator_gives_the_games_places() {
    for (seed, land, default) in [(42, block(-2, 0, -4), block(0, 0, 2)), (0, block(-8, 0, 4), block(4, 0, 1))] {
        let mut rig = idle();
        rig.me_mut().random = ScriptedRandom::legacy(seed);
        assert_eq!(draw(&mut rig.clone(), |cx| land_around(cx, REACH)), (Some(land), 30));
        assert_eq!(draw(&mut rig, |cx| default_around(cx, REACH)), (Some(default), 30));
    }
}

#[test]
fn the_earliest_of_the_highest_scores_wins() {
    for (scores, winner) in [
        ([-0.5, 10.0, 10.0], Some(1)),
        ([f64::NAN, f64::NEG_INFINITY, -9.0], Some(2)),
        ([f64::NAN, f64::NEG_INFINITY, f64::NAN], None),
    ] {
        let mut rig = falling_at(&[[0, 0, 0], [1, 0, 0], [2, 0, 0]]);
        let found = draw(&mut rig, |cx| land_around_by(cx, REACH, |_, pos| scores[pos.x as usize]));
        assert_eq!(found, (winner.map(|x| block(x, 0, 0)), 30));
    }
}

#[test]
fn the_mobs_own_score_judges_the_block_after_the_climb() {
    static HEIGHTS: Habits = {
        let mut habits = Habits::PLAIN;
        habits.place_score = |_, pos| pos.y.into();
        habits
    };
    let mut rig = falling_at(&[[1, 0, 0], [2, -3, 0]]);
    rig.brain.cache_mut().set_habits(HEIGHTS);
    rig.world.set_block(block(2, 0, 0), blocks::stone());
    assert_eq!(draw(&mut rig, |cx| land_around(cx, REACH)).0, Some(block(2, 1, 0)));
}

#[test]
fn hovering_rises_from_a_solid_block_as_far_as_there_is_room() {
    for (lift, ceiling, expected) in [(-4, 20, 3), (-4, 2, 1), (6, 5, 6)] {
        let mut rig = straight_ahead();
        rig.world.set_block(block(0, ceiling, 7), blocks::stone());
        let found = draw(&mut rig, |cx| hover(cx, REACH, Cone { lift, ..Cone::along(SOUTH) }, 3..=3));
        assert_eq!(found, (Some(block(0, expected, 7)), 40));
    }
    let unstable = Cone { lift: 6, ..Cone::along(SOUTH) };
    assert_eq!(draw(&mut straight_ahead(), |cx| hover(cx, REACH, unstable, 3..=3)), (None, 30));
}

#[test]
fn a_climb_may_end_just_above_the_world_but_no_attempt_falls_outside_it() {
    let mut rig = straight_ahead();
    rig.world.floor.as_mut().unwrap().top = 319;
    for (lift, expected) in [(0, Some(320)), (255, Some(320)), (256, None), (-129, None)] {
        let found = draw(&mut rig, |cx| air(cx, REACH, Cone { lift, ..Cone::along(SOUTH) }));
        assert_eq!(found.0.map(|pos| pos.y), expected, "lift {lift}");
    }
}

#[test]
fn a_block_with_any_path_penalty_is_refused() {
    let mut rig = falling_at(&[[3, 0, 0], [2, 0, 0]]);
    rig.world.set_block(block(4, -1, 0), blocks::water());
    assert_eq!(draw(&mut rig, |cx| land_around(cx, REACH)).0, Some(block(2, 0, 0)));
}

#[test]
fn water_that_costs_nothing_suits_only_the_draws_that_allow_water() {
    let (mut rig, pool, cone) = (straight_ahead(), block(0, 0, 7), Cone::along(SOUTH));
    rig.world.set_block(pool, blocks::water());
    rig.me_mut().navigation.footings.insert(pool, Footing::new(0.0));
    let draws: [AnyDraw; 5] = [
        &|cx| default_towards(cx, REACH, pool.center(), QUARTER_TURN),
        &|cx| air_or_water(cx, REACH, cone),
        &|cx| land_towards(cx, REACH, pool.center()),
        &|cx| air(cx, REACH, cone),
        &|cx| hover(cx, REACH, cone, 0..=0),
    ];
    assert_eq!(draws.map(|each| draw(&mut rig, each).0), [Some(pool), Some(pool), None, None, None]);
}

#[test]
fn a_climb_ends_even_in_a_world_with_no_top() {
    let mut rig = straight_ahead();
    rig.world.info.max_y = i32::MAX;
    rig.world.floor.as_mut().unwrap().top = i32::MAX;
    assert_eq!(draw(&mut rig, |cx| hover(cx, REACH, Cone::along(SOUTH), 0..=i32::MAX)).0, None);
}
