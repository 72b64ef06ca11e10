use brain_behaviors::*;
use brain_core::vanilla::memories::{CANT_REACH_WALK_TARGET_SINCE as STAMP, PATH, WALK_TARGET};
use brain_host::{BlockPos, Capability, EntityFlag, MobContext, PathRequest, Tracker, WalkTarget};
use brain_testkit::{PathAnswer, Rig};

use crate::stage::*;

const GOAL: BlockPos = block(0, 0, 20);

fn heading_for(goal: impl Into<Tracker>) -> Rig {
    let mut rig = doing(MoveToTargetSink::USUAL);
    rig.set(WALK_TARGET, WalkTarget::new(goal, 0.5));
    rig
}

fn under_way() -> Rig {
    let mut rig = heading_for(GOAL);
    assert!(rig.tick().started());
    rig
}

fn goals_asked_for(rig: &Rig) -> Vec<BlockPos> {
    rig.me().navigation.requests.iter().map(|asked| asked.targets[0]).collect()
}

#[track_caller]
fn assert_at_rest(rig: &Rig) {
    assert!(!rig.is_running() && !rig.has(WALK_TARGET) && !rig.has(PATH), "{:?}", rig.brain);
    assert_eq!(rig.me().navigation.nodes(), []);
}

#[test]
fn it_walks_until_it_is_close_enough_and_the_path_memory_keeps_up() {
    let mut rig = heading_for(GOAL);
    rig.me_mut().navigation.walks = true;
    rig.set(WALK_TARGET, WalkTarget::new(GOAL, 0.5).within(2)).set(STAMP, 0).tick();
    let navigation = &rig.me().navigation;
    assert_eq!((navigation.requests[0].reach, navigation.requests[0].snaps_target), (0, true));
    assert_eq!((&navigation.follows[..], rig.get(STAMP), rig.world.random.bounds()), (&[0.5][..], None, vec![101]));
    for south in 0..=18 {
        rig.with(advance_navigation);
        assert_eq!(rig.get(PATH).unwrap().between(), Some([block(0, 0, south), block(0, 0, south + 1)]));
        rig.tick();
    }
    assert_at_rest(&rig);
}

#[test]
fn having_arrived_it_asks_for_no_path_and_draws_nothing() {
    let mut rig = heading_for(GOAL);
    assert!(!rig.set(WALK_TARGET, WalkTarget::new(block(1, 0, 1), 1.0).within(2)).set(STAMP, 0).tick().started());
    assert!(!rig.has(STAMP) && goals_asked_for(&rig).is_empty() && rig.world.random.draws.is_empty());
    assert_at_rest(&rig);
}

#[test]
fn a_partial_path_is_followed_and_the_oldest_stamp_is_kept() {
    for (before, after) in [(None, 500), (Some(450), 450)] {
        let mut rig = heading_for(GOAL);
        rig.me_mut().navigation.answer = PathAnswer::Partial;
        rig.brain.memories_mut().set_or_erase(STAMP, before);
        assert!(rig.tick_at(500).started());
        rig.me_mut().navigation.finish();
        rig.tick();
        assert_at_rest(&rig);
        assert_eq!(rig.get(STAMP), Some(after));
    }
}

#[test]
fn with_no_path_it_tries_a_step_towards_the_goal() {
    for step in [PathAnswer::Reaches, PathAnswer::NoPath] {
        let mut rig = heading_for(GOAL);
        draw_straight_ahead(&mut rig);
        rig.me_mut().navigation.answer = step;
        rig.me_mut().navigation.answers.insert(GOAL, PathAnswer::NoPath);
        let walks = step == PathAnswer::Reaches;
        assert_eq!((rig.tick().started(), rig.has(WALK_TARGET)), (walks, walks));
        assert_eq!((goals_asked_for(&rig), rig.get(STAMP)), (vec![GOAL, block(0, 0, 7)], Some(1)));
    }
}

#[test]
fn it_plans_again_only_when_the_goal_has_moved_more_than_two_blocks() {
    let mut rig = under_way();
    for moved in [GOAL.offset(2, 0, 0), GOAL.offset(2, 0, 1), GOAL.offset(4, 0, 1)] {
        rig.set(WALK_TARGET, WalkTarget::new(moved, 2.0)).tick();
    }
    assert_eq!(goals_asked_for(&rig), [GOAL, GOAL.offset(2, 0, 1)]);
    assert_eq!((&rig.me().navigation.follows[..], rig.world.random.draws.len()), (&[0.5, 2.0][..], 1));
    assert_eq!(rig.get(PATH), rig.me().navigation.state().progress());
}

#[test]
fn a_failed_plan_ends_the_walk_in_the_next_tick() {
    let mut rig = under_way();
    rig.me_mut().navigation.answer = PathAnswer::NoPath;
    assert!(!rig.set(WALK_TARGET, WalkTarget::new(block(20, 0, 0), 1.0)).tick().stopped());
    rig.tick();
    assert_at_rest(&rig);
}

#[test]
fn it_adopts_a_path_that_the_navigation_has_taken_up() {
    let mut rig = under_way();
    let old = rig.get(PATH);
    rig.with(|cx| {
        cx.find_path(&PathRequest::to(&GOAL, 1));
        cx.host.navigation().unwrap().follow(1.0);
        advance_navigation(cx);
    });
    assert_eq!(rig.get(PATH), old);
    rig.tick();
    assert!(rig.get(PATH) != old && rig.get(PATH) == rig.me().navigation.state().progress());
}

#[test]
fn after_getting_stuck_it_sits_out_some_tries() {
    let mut rig = under_way();
    rig.world.random.ints_below(40, [3]);
    rig.me_mut().navigation.is_stuck = true;
    rig.me_mut().navigation.finish();
    rig.tick_through(10);
    rig.set(WALK_TARGET, WalkTarget::new(GOAL, 1.0));
    assert_eq!([(); 4].map(|()| rig.tick().started()), [false, false, false, true]);
}

#[test]
fn it_gives_up_when_its_time_is_out_or_its_target_is_erased() {
    let mut rig = under_way();
    rig.tick_at(252);
    assert_at_rest(&rig);
    let mut rig = under_way();
    rig.erase(WALK_TARGET).tick();
    assert_at_rest(&rig);
}

#[test]
fn it_keeps_after_an_entity_that_vanishes_but_not_after_a_spectator() {
    for is_spectator in [false, true] {
        let mut rig = heading_for(GOAL);
        let player = spawn(&mut rig, "player", 20.0);
        rig.set(WALK_TARGET, WalkTarget::new(Tracker::eyes(player), 1.0)).tick();
        rig.world[player].facts.flags.set(EntityFlag::Spectator, is_spectator);
        rig.world[player].is_removed = !is_spectator;
        assert_eq!((rig.tick().stopped(), goals_asked_for(&rig)), (is_spectator, vec![GOAL]));
    }
}

#[test]
fn without_a_navigation_or_a_sane_position_it_gives_up() {
    let mut rig = heading_for(GOAL);
    rig.world.withheld = Capability::Navigation.into();
    rig.with(advance_navigation);
    rig.tick();
    assert_at_rest(&rig);

    let mut rig = heading_for(BlockPos::new(i32::MIN, i32::MAX, 0));
    rig.me_mut().move_to(f64::INFINITY, f64::NAN, -1e300);
    rig.me_mut().navigation.answer = PathAnswer::NoPath;
    rig.tick();
    assert_at_rest(&rig);
}
