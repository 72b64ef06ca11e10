use brain_behaviors::*;
use brain_core::vanilla::memories::*;
use brain_host::state::PATHS_BELOW_SURFACE;
use brain_host::{Aim, Difficulty, Effect, MobContext, Tracker, Vec3, WalkTarget};

use crate::stage::*;

const APPROACH: Approach = Approach { speed: 0.5, close_enough: 2 };

#[test]
fn a_baby_follows_an_adult_that_is_neither_too_near_nor_too_far() {
    for (south, follows) in [(4.99, false), (5.0, true), (16.99, true), (17.0, false)] {
        let mut rig = doing(BabyFollowAdult::at(1.25));
        let adult = spawn(&mut rig, "villager", south);
        assert!(!rig.set(NEAREST_VISIBLE_ADULT, adult).tick().started(), "it is grown up");
        rig.me_mut().set_age(-1);
        assert_eq!(rig.tick().started(), follows);
        assert_eq!(rig.get(WALK_TARGET), follows.then_some(WalkTarget::new(Tracker::feet(adult), 1.25).within(4)));
        assert_eq!(rig.get(LOOK_TARGET), follows.then_some(Tracker::eyes(adult)));
    }
}

#[test]
fn a_flying_baby_makes_for_the_head_at_a_speed_of_its_own() {
    let speed = ByBody(|cx| cx.position().y as f32);
    let mut rig = doing(BabyFollowAdult { adult: NEAREST_VISIBLE_PLAYER, range: 3..=16, speed, aim: Aim::Head });
    let player = spawn(&mut rig, "player", 3.0);
    rig.me_mut().set_age(-1);
    rig.set(NEAREST_VISIBLE_PLAYER, player).tick();
    let head = Tracker::Entity(player, Aim::Head);
    assert_eq!((rig.get(LOOK_TARGET), rig.get(WALK_TARGET)), (Some(head), Some(WalkTarget::new(head, 64.0).within(2))));
}

#[test]
fn a_tempted_mob_stops_short_and_cools_down_when_the_player_goes() {
    let mut rig = doing(FollowTemptation::at(1.25));
    let player = spawn(&mut rig, "player", 2.5);
    assert!(!rig.set(TEMPTING_PLAYER, player).tick_through(100).stopped());
    assert_eq!(rig.get(WALK_TARGET), Some(WalkTarget::new(Tracker::feet(player), 1.25).within(2)));
    rig.world[player].move_to(0.5, 64.0, 2.99);
    rig.tick();
    assert_eq!((rig.get(WALK_TARGET), rig.get(LOOK_TARGET)), (None, Some(Tracker::eyes(player))));
    rig.erase(TEMPTING_PLAYER).tick();
    assert_eq!((rig.get(TEMPTATION_COOLDOWN_TICKS), rig.get(LOOK_TARGET)), (Some(100), None));
}

#[test]
fn a_mob_returns_to_what_it_stays_close_to() {
    for (south, is_busy, returns) in [(15.99, false, false), (16.0, false, true), (16.0, true, false)] {
        let mut rig = doing(StayCloseToTarget {
            finder: |cx| cx.get(RAM_TARGET).map(Tracker::Point),
            test: |cx| !cx.has(IS_PANICKING),
            too_far: 16.0,
            approach: APPROACH,
        });
        let point = Vec3::new(0.5, 64.0, 0.5 + south);
        rig.brain.memories_mut().set_or_erase(IS_PANICKING, is_busy.then_some(true));
        assert_eq!(rig.set(RAM_TARGET, point).tick().started(), returns);
        assert_eq!(rig.get(WALK_TARGET), returns.then_some(APPROACH.to(Tracker::Point(point))));
    }
}

#[test]
fn a_location_is_approached_with_a_drawn_shift_unless_it_is_near() {
    for (location, expected) in [(block(10, 0, 10), Some(block(9, 0, 11))), (block(1, 1, 1), None)] {
        let mut rig = doing(GoToTargetLocation { location: CELEBRATE_LOCATION, approach: APPROACH });
        rig.world.random.ints([0, 2]);
        assert!(rig.set(CELEBRATE_LOCATION, location).tick().started());
        assert_eq!(rig.get(LOOK_TARGET), expected.map(Tracker::Block));
        assert_eq!(rig.get(WALK_TARGET), expected.map(|block| APPROACH.to(block)));
    }
}

#[test]
fn a_sinks_hook_runs_whenever_it_sets_off() {
    let mut rig = doing(MoveToTargetSink::USUAL.on_setting_off(|cx| cx.host.apply(Effect::Jump)));
    for (east, times) in [(9, 1), (10, 1), (12, 2)] {
        rig.set(WALK_TARGET, WalkTarget::new(block(east, 0, 0), 1.0)).tick();
        assert_eq!(rig.me().effects.len(), times);
    }
}

#[test]
fn a_path_drops_farther_for_a_healthy_mob_with_a_target() {
    use Difficulty::*;
    for (foe, health, difficulty, expected) in [
        ("zombie", 20.0, Hard, 16),
        ("zombie", 20.0, Normal, 12),
        ("zombie", 12.0, Easy, 3),
        ("zombie", 1.0, Hard, 3),
        ("ghast", 20.0, Hard, 3),
    ] {
        let mut rig = doing(MoveToTargetSink::USUAL);
        let foe = spawn(&mut rig, foe, 9.0);
        (rig.me_mut().detail.health, rig.world.info.difficulty) = (health, difficulty);
        rig.set(ATTACK_TARGET, foe).set(WALK_TARGET, WalkTarget::new(block(9, 0, 0), 1.0)).tick();
        assert_eq!(rig.me().navigation.requests[0].largest_drop, expected);
    }
}

#[test]
fn a_path_may_be_asked_to_a_block_as_it_is() {
    let mut rig = idle();
    let snaps = |rig: &mut brain_testkit::Rig| rig.with(|cx| cx.path_request(&block(1, 0, 0), 0).snaps_target);
    assert!(snaps(&mut rig) && !snaps(rig.set(PATHS_BELOW_SURFACE, ())));
}

#[test]
fn stopping_on_the_level_keeps_the_fall() {
    let mut rig = idle();
    (rig.me_mut().body.velocity, rig.me_mut().body.speed) = (Vec3::new(1.0, -2.0, 3.0), 0.3);
    assert!(rig.with(|cx| cx.navigate_to(block(9, 0, 0).center(), 1.0)));
    rig.with(|cx| cx.stop_horizontally());
    assert_eq!((rig.me().body.velocity, rig.me().body.speed), (Vec3::ZERO.up(-2.0), 0.0));
    assert!(rig.me().navigation.state().is_done());
    rig.with(|cx| cx.stop_in_place());
    assert_eq!(rig.me().body.velocity, Vec3::ZERO);
}
