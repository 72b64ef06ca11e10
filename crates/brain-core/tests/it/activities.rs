use std::collections::BTreeMap;

use brain_core::vanilla::activities::{self, CORE, FIGHT, IDLE, PANIC, REST, WORK};
use brain_core::vanilla::memories::{ATTACK_TARGET, JOB_SITE};
use brain_core::vanilla::{EntityId, activity_rank};
use brain_core::*;

use crate::lab::*;

#[test]
fn every_mobs_activities_start_in_the_games_order() {
    #[derive(serde::Deserialize)]
    struct Recorded {
        tables: Vec<(String, String, BTreeMap<i32, String>)>,
    }
    let named = |name: &str| *activities::ALL.iter().find(|activity| activity.name() == name).unwrap();
    let recorded: Recorded = serde_json::from_str(include_str!("../recorded/activity_order.json")).unwrap();
    assert_eq!(recorded.tables.len(), 22);
    for (mob, added, orders) in recorded.tables {
        // All are made core activities, so that one tick starts the whole table.
        let mut table = Table::new().rank_activities_by(activity_rank);
        for activity in added.split(' ').map(named) {
            let priorities = orders.iter().filter(|(_, order)| order.split(' ').any(|name| name == activity.name()));
            let add = |entry: ActivityTable<Lab>, (&priority, _)| entry.at(priority, succeeding(activity.name()));
            table = table.activity(priorities.fold(ActivityTable::new(activity), add)).core_activity(activity);
        }
        assert_eq!(Trial::new(table).tick().join(" "), Vec::from_iter(orders.into_values()).join(" "), "{mob}");
    }
}

#[test]
fn a_namespace_plays_no_part_in_the_games_order() {
    assert_eq!(activity_rank(Activity::new("cats:rest"), 3), activity_rank(REST, 3));
}

#[test]
fn rest_goes_before_core_only_in_the_games_order() {
    let entry = |activity: Activity| ActivityTable::new(activity).at(5, succeeding(activity.name()));
    let table = || [CORE, REST, IDLE].map(entry).into_iter().fold(Table::new(), Table::activity);
    for (table, resting) in [(table().rank_activities_by(activity_rank), ["rest", "core"]), (table(), ["core", "rest"])]
    {
        let mut trial = Trial::new(table);
        assert_eq!(trial.tick(), ["core", "idle"]);
        trial.with(|cx| cx.switch_if_possible(REST));
        assert_eq!(trial.tick(), resting);
    }
}

fn switching_to(activity: Activity) -> Task<Lab> {
    succeeding("switch").on_start(move |cx| cx.switch_if_possible(activity))
}

#[test]
fn after_a_switch_the_new_activitys_later_groups_start_in_the_same_tick() {
    let core = ActivityTable::new(CORE).at(1, switching_to(PANIC));
    let panic = ActivityTable::new(PANIC).numbered_from(0, ["0", "1", "2"].map(succeeding));
    let mut trial = Trial::new(Table::new().activity(core).activity(panic).rank_activities_by(activity_rank));
    assert_eq!(trial.tick(), ["switch", "1", "2"]);
    assert_eq!(trial.tick(), ["0", "switch", "1", "2"]);
}

#[test]
fn after_a_switch_the_present_group_is_finished_and_the_old_activitys_others_are_skipped() {
    let idle = ActivityTable::new(IDLE).at(0, switching_to(PANIC)).at(0, succeeding("same")).at(1, succeeding("later"));
    assert_eq!(Trial::new(Table::new().activity(idle).activity(ActivityTable::new(PANIC))).tick(), ["switch", "same"]);
}

/// In `fight`, which needs its target, beside `work`, which is not possible.
fn fighting() -> Trial {
    let table = idle([lasting("Graze", 9..=9)]).memory(ATTACK_TARGET).memory(JOB_SITE).memory(FLAG);
    let table = table.activity(ActivityTable::new(CORE).erasing(FLAG));
    let table = table.activity(ActivityTable::new(FIGHT).gated_by(ATTACK_TARGET));
    let mut trial = Trial::new(table.activity(ActivityTable::new(WORK).when([JOB_SITE.present(), FLAG.registered()])));
    trial.tick();
    trial.memories().set(ATTACK_TARGET, EntityId(1));
    assert_eq!(trial.with(|cx| cx.switch_to_first_possible(&[REST, WORK, FIGHT, IDLE])), FIGHT);
    trial.memories().set(FLAG, true);
    trial
}

#[test]
fn a_running_behavior_outlives_its_activity() {
    assert_eq!(fighting().tick(), ["tick Graze"]);
}

#[test]
fn only_leaving_an_activity_erases_its_memories_and_those_of_core() {
    let mut trial = fighting();
    for (activity, is_kept) in [(FIGHT, true), (CORE, true), (IDLE, false)] {
        trial.with(|cx| cx.switch_if_possible(activity));
        assert_eq!([trial.memories().has(ATTACK_TARGET), trial.memories().has(FLAG)], [is_kept; 2], "{activity}");
    }
}

#[test]
fn an_impossible_activity_changes_nothing_in_a_list_but_alone_gives_the_default() {
    let mut trial = fighting();
    assert_eq!(trial.with(|cx| cx.switch_to_first_possible(&[WORK])), FIGHT);
    assert_eq!(Vec::from_iter(trial.brain.unmet_conditions(WORK)), [JOB_SITE.present()]);
    assert_eq!(trial.with(|cx| cx.switch_if_possible(WORK)), IDLE);
}

#[test]
fn an_activity_whose_conditions_lapse_stays_until_it_is_asked_for() {
    let mut trial = fighting();
    trial.memories().erase(ATTACK_TARGET);
    trial.tick();
    assert_eq!(trial.brain.activity(), FIGHT);
    assert_eq!(trial.with(|cx| cx.switch_if_possible(FIGHT)), IDLE);
}

#[test]
fn the_default_is_taken_without_a_test() {
    let mut trial = fighting();
    assert_eq!(trial.with(|cx| cx.set_default_activity(WORK)), FIGHT);
    assert_eq!(trial.with(|cx| cx.switch_to_default()), WORK);
}

#[test]
fn adding_an_activity_again_appends_behaviors_and_replaces_conditions() {
    const NAP: Activity = Activity::new("cats:nap");
    let table = Table::new().memory(FLAG).activity(ActivityTable::new(NAP).gated_by(FLAG).at(0, succeeding("A")));
    let mut trial = Trial::new(table.activity(ActivityTable::new(NAP).at(0, succeeding("B"))));
    assert_eq!(trial.with(|cx| cx.switch_if_possible(NAP)), NAP);
    assert_eq!(trial.tick(), ["A", "B"]);
    trial.memories().set(FLAG, true);
    trial.with(|cx| cx.switch_to_default());
    assert!(!trial.memories().has(FLAG), "an empty list of memories to erase replaces nothing");
}
