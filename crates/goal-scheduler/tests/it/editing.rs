//! Adding, replacing, removing and listing goals.

use goal_scheduler::Flag::{Jump, Look, Move};
use goal_scheduler::Order;
use goal_scheduler::Pass::Full;

use crate::stage::{Stage, goal};

fn running_a() -> Stage {
    let mut stage = Stage::new(Order::Added, [goal('A', 1, [Move, Look])]);
    stage.check(Full, "A?, A starts, A ticks");
    stage
}

#[test]
fn goals_are_listed_by_priority_in_either_order() {
    for order in [Order::Priority, Order::Added] {
        let mut stage =
            Stage::new(order, [goal('C', 7, Look), goal('B', 3, Jump), goal('D', 7, Look), goal('A', -1, Move)]);
        stage.goals.tick(&mut stage.script, Full);
        assert!(stage.goals.names().eq(["A", "B", "C", "D"]));
        assert!(stage.goals.running().eq(["A", "B", "C"]));
        assert_eq!([Move, Look, Jump].map(|flag| stage.goals.holder_of(flag)), [Some("A"), Some("C"), Some("B")]);
    }
}

#[test]
fn a_replaced_goal_is_stopped_and_hands_on_its_place() {
    let mut stage = running_a();
    stage.add(goal('B', 2, Move));
    assert_eq!(stage.add(goal('A', 2, Move)).map(|old| old.priority), Some(1));
    assert_eq!(stage.goals.holder_of(Move), None);
    stage.check(Full, "A stops, A?, A starts, A ticks");
    assert!(stage.goals.names().eq(["A", "B"]));
}

#[test]
fn a_removed_goal_is_stopped_and_frees_its_flags() {
    let mut stage = running_a();
    stage.add(goal('B', 1, Move));
    assert!(stage.goals.remove(&mut stage.script, "A").is_some());
    assert!(stage.goals.remove(&mut stage.script, "A").is_none());
    stage.check(Full, "A stops, B?, B starts, B ticks");
}

#[test]
fn an_abandoned_goal_keeps_its_flags_until_a_stronger_one_takes_them() {
    let mut stage = running_a();
    stage.goals.abandon(|_| true);
    stage.add(goal('B', 1, Look));
    stage.check(Full, "");
    assert!(stage.goals.names().eq(["B"]));
    assert_eq!(stage.goals.holder_of(Look), Some("A"));

    stage.add(goal('C', 0, Move));
    stage.check(Full, "C?, A stops, C starts, C ticks");
    stage.check(Full, "C more?, B?, B starts, B ticks, C ticks");
}

#[test]
fn a_goals_state_can_be_changed_by_name() {
    let mut stage = running_a();
    stage.goals.goal_mut("A").unwrap().0 = 'Z';
    stage.check(Full, "Z more?, Z ticks");
}
