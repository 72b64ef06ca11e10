use std::ops::RangeInclusive;

use brain_core::vanilla::activities::{CORE, FIGHT, IDLE};
use brain_core::*;

use crate::lab::*;

#[track_caller]
fn refused(table: Table<Lab>, message: &str) {
    assert_eq!(Blueprint::new(table).unwrap_err().to_string(), message);
}

fn eyes() -> Sensor<Lab> {
    Sensor::new(SensorType::new("eyes"), |_| {})
}

#[test]
fn two_keys_of_one_name_must_agree_wherever_they_are_named() {
    let message = "the memory `count` is declared twice, with different types or ways of saving";
    let other = Memory::<bool>::saved("count");
    let counting = |task: Task<Lab>| idle([task]).memory(COUNT);
    refused(Table::new().memory(COUNT).memory(Memory::<i32>::new("count")), message);
    refused(Table::new().memory(COUNT).memory(Memory::<i32>::saved_state("count")), message);
    refused(Table::new().memory(COUNT).sensors([eyes().registers(other)]), message);
    refused(counting(gate(FIRST, [succeeding("A").when([other.absent()])])), message);
    refused(counting(gate(TRIGGER, [succeeding("A").when([other.absent()])])), message);
    refused(counting(succeeding("A").after(succeeding("B").when([other.absent()]))), message);
    refused(Table::new().memory(COUNT).activity(ActivityTable::new(FIGHT).when([other.present()])), message);
    assert!(Blueprint::<Lab>::new(Table::new().memory(COUNT).memory(COUNT)).is_ok());
}

#[test]
fn sensors_are_distinct_and_scan_at_some_rate() {
    refused(Table::new().sensors([eyes(), eyes()]), "the sensor `eyes` is added twice");
    refused(Table::new().sensors([eyes().every(0)]), "the sensor `eyes` would scan every 0 ticks; the least is 1");
}

#[test]
fn an_activity_cannot_wait_for_an_unregistered_memory() {
    let table = Table::new().activity(ActivityTable::new(FIGHT).gated_by(FLAG));
    refused(table, "the activity `fight` has a condition on `flag`, which nothing registers");
}

#[test]
fn durations_are_possible_and_belong_to_behaviors_that_last() {
    for (min, max) in [(5, 4), (-1, 4)] {
        let message = format!("`A` has the duration {min}..={max}, which must neither be empty nor start below 0");
        refused(idle([gate(FIRST, [lasting("A", RangeInclusive::new(min, max))])]), &message);
    }
    refused(idle([succeeding("A").run_for(1..=2)]), "`A` is a one-shot, which cannot be given a duration");
}

#[test]
fn a_trigger_has_nothing_to_do_after_its_start() {
    let message = "`A` is used as a trigger, so it must be a one-shot with nothing to do on stopping";
    for task in [lasting("A", 1..=1), succeeding("A").erasing(FLAG), succeeding("A").on_stop(|_| {})] {
        refused(idle([gate(TRIGGER, [task.clone()])]), message);
        refused(idle([succeeding("B").after(task)]), message);
    }
}

#[test]
fn a_gate_has_some_weight_and_not_too_many_children() {
    let weightless = Task::gate("Gate", DRAWN, [(0, succeeding("A"))]);
    refused(idle([weightless]), "the shuffled gate `Gate` has no child with a weight above 0");
    refused(idle([gate(ALL, vec![succeeding("A"); 257])]), "the gate `Gate` has 257 children; the most is 256");
}

#[test]
fn the_outline_shows_what_was_declared() {
    let child = lasting("B", 2..=3).when([COUNT.absent()]).only_if(|_| true);
    let table = idle([Task::gate("Gate", DRAWN, [(7, child)]).erasing(FLAG)]).memory(Memory::<i32>::state("mood"));
    let table = table.memory(FLAG).activity(ActivityTable::new(CORE).at(4, succeeding("A").named("C")));
    let blueprint = Blueprint::new(table.sensors([eyes().every(5)])).unwrap();
    let outline = blueprint.outline();
    assert_eq!(outline.memories, [COUNT.any(), FLAG.any()]);
    assert_eq!((outline.sensors[0].kind.name(), outline.sensors[0].scan_rate), ("eyes", 5));
    assert_eq!(outline.activities[1].behaviors[0].0, 4);

    let [(activity, gate), (_, child), (_, renamed)] = outline.behaviors()[..] else { panic!("{outline:?}") };
    assert_eq!((activity, gate.gate, &gate.erases[..], gate.children[0].0), (IDLE, Some(DRAWN), &[FLAG.any()][..], 7));
    assert_eq!((&child.conditions[..], &child.duration, child.is_guarded), (&[COUNT.absent()][..], &Some(2..=3), true));
    assert_eq!(renamed.name, "C");
}
