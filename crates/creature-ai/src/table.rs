//! The table that every creature shares. Its file supplies the numbers, and says which rules apply.

use brain_behaviors::TriggerGate;
use brain_core::{Activity, ActivityTable, IntoTask, Order, Policy, Table};

use self::activities::*;
use crate::memories::{ALL, ESCAPE, LEADER, MEAL, NEXT_SKILL, TARGET_CHECK_WAIT, WANDER_SPOT};
use crate::rules::{aggro, eating, fighting, fleeing, roaming, sensors, skills, structures, targeting};
use crate::scene::{Creatures, Cx, Rule};
use crate::situation::Situation;

/// The five things that a creature can be doing. In each tick it takes the first that is possible.
pub mod activities {
    use brain_core::Activity;

    /// It has a reason to flee.
    pub const FLEE: Activity = Activity::new("flee");
    /// It has found food.
    pub const EAT: Activity = Activity::new("eat");
    /// It has a target, and a skill to use.
    pub const FIGHT: Activity = Activity::new("fight");
    /// It is tame, and was told to follow.
    pub const FOLLOW: Activity = Activity::new("follow");
    /// It has nothing else to do.
    pub const IDLE: Activity = Activity::IDLE;
}

/// After all of the core, so that an action begins in the tick in which it is chosen.
const ACT: i32 = 100;

pub(crate) fn table() -> Table<Creatures> {
    let table = Table::new()
        .sensors([sensors::hunt(), sensors::targets(), sensors::hazards(), sensors::meal(), sensors::leader()])
        .activity(core())
        .activity(ActivityTable::new(FLEE).when([ESCAPE.present()]).at(ACT, fleeing::escape()))
        .activity(ActivityTable::new(EAT).when([MEAL.present()]).at(ACT, eat()))
        .activity(ActivityTable::new(FIGHT).when([NEXT_SKILL.present()]).at(ACT, fight()).erasing(WANDER_SPOT))
        .activity(ActivityTable::new(FOLLOW).when([LEADER.present()]).at(ACT, roaming::follow_leader()))
        .activity(ActivityTable::new(IDLE).at(ACT, roaming::wander()).erasing(WANDER_SPOT));
    ALL.iter().fold(table, |table, &memory| table.memory(memory))
}

#[rustfmt::skip]
fn core() -> ActivityTable<Creatures> {
    ActivityTable::new(Activity::CORE)
        .then(first_of("CheckAggro", [
            aggro::target_is_gone(),
            aggro::lost_track(),
            aggro::tired_of_trying(),
            aggro::chased_too_far(),
        ]))
        .then(aggro::stay_alert())
        .then(aggro::become_unable_to_attack())
        .then(targeting::retaliate())
        .then(all_of("CheckTargets", [
            first_of("CheckCreatures", [targeting::target_nearest_enemy(), targeting::hunt_nearest_player()]),
            structures::leave_structure(),
            structures::target_priority_structure(),
            structures::target_any_structure(),
            targeting::schedule_next_check(),
        ]).when([TARGET_CHECK_WAIT.absent()]))
        .then(first_of("CheckReasonsToFlee", [
            fleeing::return_to_water(),
            fleeing::despawn(),
            fleeing::avoid_conflict(),
            fleeing::flee_at_low_health(),
            fleeing::flee_fire(),
            fleeing::flee_no_monster_zone(),
            fleeing::flee_unreachable_target(),
        ]))
        .then(eating::forget_food())
        .then(eating::look_for_food())
        .then(aggro::track_target())
        .then(aggro::become_alerted())
        .then(skills::choose_skill())
        .then(Rule::one_shot("ChooseAction", choose_action))
}

fn choose_action(cx: &mut Cx) -> bool {
    cx.switch_to_first_possible(&[FLEE, EAT, FIGHT, FOLLOW, IDLE]);
    let action = cx.activity();
    cx.succeed(|| format!("{action} is the first that is possible"))
}

fn eat() -> Rule {
    first_of("Feed", [eating::go_to_food(), eating::eat()])
}

#[rustfmt::skip]
fn fight() -> Rule {
    first_of("Fight", [
        fighting::circle_periodically(),
        fighting::circle_on_cooldown(),
        fighting::heal(),
        fighting::support(),
        fighting::go_to_last_known_location(),
        fighting::search(),
        fighting::close_in(),
        fighting::wait_for_skill(),
        fighting::attack(),
    ])
}

/// Tries the rules in order, until one succeeds.
fn first_of(name: &'static str, rules: impl IntoIterator<Item = Rule>) -> Rule {
    in_order(Policy::RunOne, rules).named(name)
}

/// Tries every rule, in order.
fn all_of(name: &'static str, rules: impl IntoIterator<Item = Rule>) -> Rule {
    in_order(Policy::TryAll, rules).named(name)
}

fn in_order(policy: Policy, rules: impl IntoIterator<Item = Rule>) -> Rule {
    rules.into_iter().fold(TriggerGate::new(Order::Ordered, policy), |gate, rule| gate.or(1, rule)).into_task()
}
