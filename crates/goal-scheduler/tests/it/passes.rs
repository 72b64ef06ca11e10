//! Who starts, stops and ticks.

use goal_scheduler::Flag::{Jump, Look, Move, Target};
use goal_scheduler::Pass::{Full, Light};
use goal_scheduler::{Flags, Goal, GoalScheduler, Order, Pace, Pass, ScheduledGoal};

use crate::stage::{Stage, goal};

const ORDERS: [Order; 2] = [Order::Priority, Order::Added];

#[test]
fn a_goal_behind_an_equal_or_stronger_one_is_never_asked() {
    for (order, priority) in ORDERS.into_iter().flat_map(|order| [(order, 1), (order, 5)]) {
        let mut stage = Stage::new(order, [goal('A', 1, Move), goal('B', priority, Move)]);
        stage.check(Full, "A?, A starts, A ticks");
        stage.check(Full, "A more?, A ticks");
    }
}

#[test]
fn only_in_added_order_does_a_weaker_goal_start_and_stop_in_one_pass() {
    let goals = || [goal('B', 5, Move), goal('A', 1, Move)];
    Stage::new(Order::Added, goals()).check(Full, "B?, B starts, A?, B stops, A starts, A ticks");
    Stage::new(Order::default(), goals()).check(Full, "A?, A starts, A ticks");
}

#[test]
fn an_uninterruptible_goal_keeps_its_flags_until_it_ends() {
    for order in ORDERS {
        let mut stage = Stage::new(order, [goal('B', 5, Move)]);
        stage.script.stubborn.push('B');
        stage.check(Full, "B?, B starts, B ticks");
        stage.add(goal('A', 1, Move));
        stage.check(Full, "B more?, B ticks");
        stage.script.finished.push('B');
        stage.script.unusable.push('B');
        stage.goals.tick(&mut stage.script, Full);
        assert!(stage.goals.running().eq(["A"]));
    }
}

#[test]
fn an_interrupted_goals_other_flags_wait_a_pass_only_in_added_order() {
    let interrupted = |order| {
        let mut stage = Stage::new(order, [goal('A', 1, Move), goal('B', 2, [Move, Look]), goal('C', 3, Look)]);
        stage.script.unusable.push('A');
        stage.check(Full, "A?, B?, B starts, B ticks");
        stage.script.unusable.clear();
        stage
    };
    let mut java = interrupted(Order::Added);
    java.check(Full, "B more?, A?, B stops, A starts, A ticks");
    assert_eq!(java.goals.holder_of(Look), None);
    java.check(Full, "A more?, C?, C starts, A ticks, C ticks");
    interrupted(Order::Priority).check(Full, "B more?, A?, B stops, A starts, C?, C starts, A ticks, C ticks");
}

#[test]
fn holders_stop_once_each_in_the_order_of_the_flags() {
    let mut stage = Stage::new(Order::Added, [goal('T', 5, [Jump, Target]), goal('M', 5, [Move, Look])]);
    stage.check(Full, "T?, T starts, M?, M starts, T ticks, M ticks");
    stage.add(goal('A', 0, [Target, Jump, Look, Move]));
    stage.check(Full, "T more?, M more?, A?, M stops, T stops, A starts, A ticks");
    assert_eq!(stage.goals.holder_of(Target), Some("A"));
}

#[test]
fn a_goal_without_flags_runs_beside_the_others() {
    for order in ORDERS {
        let mut stage = Stage::new(order, [goal('A', 1, Move), goal('N', 9, Flags::EMPTY)]);
        stage.check(Full, "A?, A starts, N?, N starts, A ticks, N ticks");
    }
}

#[test]
fn a_disabled_flag_stops_its_holder_unasked_in_the_next_full_pass() {
    let mut stage = Stage::new(Order::Added, [goal('A', 1, Move).every_tick()]);
    stage.check(Full, "A?, A starts, A ticks");
    stage.goals.set_disabled(Move);
    stage.check(Light, "A ticks");
    stage.check(Full, "A stops");
    stage.goals.set_disabled(Flags::EMPTY);
    stage.check(Full, "A?, A starts, A ticks");
}

#[test]
fn a_goal_that_cannot_continue_starts_again_in_the_same_pass() {
    let mut stage = Stage::new(Order::Added, [goal('A', 1, Move)]);
    stage.script.finished.push('A');
    stage.check(Full, "A?, A starts, A ticks");
    stage.check(Full, "A more?, A stops, A?, A starts, A ticks");
}

#[test]
fn a_light_pass_only_ticks_the_goals_that_want_every_tick() {
    let mut stage = Stage::new(Order::Priority, [goal('A', 1, Move), goal('B', 2, Look).every_tick()]);
    stage.check(Light, "");
    stage.check(Full, "A?, A starts, B?, B starts, A ticks, B ticks");
    stage.script.finished.push_str("AB");
    stage.check(Light, "B ticks");
}

#[test]
fn by_default_a_goal_continues_while_it_could_start() {
    struct WhileSet;
    impl Goal<[bool]> for WhileSet {
        fn can_start(&mut self, switches: &mut [bool]) -> bool {
            switches[0]
        }
    }
    let mut goals = GoalScheduler::from_iter([ScheduledGoal::new("lit", 0, WhileSet)]);
    for is_set in [true, true, false, true] {
        goals.tick(&mut [is_set][..], Full);
        assert_eq!(goals.is_running("lit"), is_set);
    }
}

#[test]
fn full_passes_alternate_by_the_entitys_number() {
    let full = |number| (1..=6).filter(|&tick| Pass::alternating(tick, number) == Full).collect::<Vec<_>>();
    assert_eq!(full(7), [1, 3, 5]);
    assert_eq!(full(8), [1, 2, 4, 6]);
    assert_eq!(full(i32::MAX), [1, 3, 5]);
}

#[test]
fn delays_are_halved_upward_unless_a_goal_gets_every_tick() {
    assert_eq!([100, 5, 1, 0].map(|ticks| Pace::FullPasses.delay(ticks)), [50, 3, 1, 0]);
    assert_eq!(Pace::EveryTick.delay(5), 5);
}
