use brain_core::vanilla::activities::{FIGHT, IDLE, WORK};
use brain_core::*;

use crate::lab::*;

const MOOD: Memory<i32> = Memory::state("mood");
const SITES: Memory<Vec<i32>> = Memory::saved("sites");

fn rebuild(trial: &mut Trial, table: Table<Lab>) {
    trial.brain.rebuild(&Blueprint::new(table).unwrap(), &mut trial.bench);
}

#[test]
fn a_rebuild_keeps_saved_memories_with_their_ttl_and_state() {
    let keys = [FLAG.any(), COUNT.any(), MOOD.any(), SITES.any()];
    let mut trial = Trial::remembering(keys);
    trial.memories().set(FLAG, true);
    trial.memories().set_for(COUNT, 3, 10);
    trial.memories().set(MOOD, 4);
    trial.memories().set(SITES, vec![1]);
    trial.tick();
    rebuild(&mut trial, Table::new().memory(MOOD).memory(COUNT).memory(FLAG));
    assert_eq!(format!("{:?}", trial.memories()), "{mood: 4, count: 3}");
    trial.tick();
    assert_eq!(trial.memories().ttl(COUNT), Some(8));
}

#[test]
fn a_rebuild_drops_an_emptied_list_and_a_value_whose_key_has_changed_type() {
    let mut trial = Trial::remembering([COUNT.any(), SITES.any()]);
    trial.memories().set(COUNT, 3);
    trial.memories().set(SITES, vec![1]);
    trial.memories().get_mut(SITES).unwrap().clear();
    rebuild(&mut trial, Table::new().memory(Memory::<bool>::saved("count")).memory(SITES));
    assert_eq!(format!("{:?}", trial.memories()), "{}");
}

#[test]
fn a_rebuild_stops_everything_forgets_the_default_and_reads_the_schedule_at_once() {
    let mut trial = Trial::idling([lasting("A", 9..=9)]);
    trial.tick();
    trial.with(|cx| cx.set_default_activity(FIGHT));
    trial.with(|cx| cx.consult_schedule());
    let work = ActivityTable::new(WORK).at(0, succeeding("B"));
    rebuild(&mut trial, Table::new().activity(work).schedule(Schedule::new("day", [(0, WORK)])));
    assert_eq!((trial.brain.activity(), trial.brain.default_activity()), (WORK, IDLE));
    assert_eq!(trial.tick(), ["stop A", "B"]);
}

#[test]
fn asking_for_a_rebuild_ends_the_tick_and_halts_the_brain_until_then() {
    let asking = gate(ALL, [succeeding("ask").on_start(|cx| cx.request_rebuild()), succeeding("never")]);
    let mut trial = Trial::idling([lasting("A", 9..=9), asking, succeeding("never")]);
    assert_eq!(trial.tick(), ["start A", "ask"]);
    assert!(trial.tick().is_empty() && trial.brain.wants_rebuild());
    rebuild(&mut trial, idle([succeeding("B")]));
    assert_eq!(trial.tick(), ["stop A", "B"]);
}

#[test]
fn a_sensor_can_ask_for_a_rebuild_too() {
    let asking = Sensor::<Lab>::new(SensorType::new("ask"), |cx| cx.request_rebuild()).every(1);
    assert_eq!(Trial::new(idle([succeeding("never")]).sensors([asking])).tick(), [""; 0]);
}

#[test]
fn no_child_is_ticked_once_its_gate_has_asked_for_a_rebuild() {
    for kind in [FIRST, ALL] {
        let asking = gate(kind, [lasting("A", 9..=9)]).stop_if(|cx| {
            cx.request_rebuild();
            false
        });
        assert_eq!(Trial::idling([asking]).tick(), ["start A"]);
    }
}

#[test]
fn a_gate_whose_last_child_asks_for_a_rebuild_is_stopped_by_that_rebuild() {
    let asking = lasting("A", 9..=9).stop_if(|_| true).on_stop(|cx| cx.request_rebuild());
    let mut trial = Trial::idling([gate(FIRST, [asking]).on_stop(|cx| note(cx, "stop gate"))]);
    assert_eq!(trial.tick(), ["start A", "stop A"]);
    rebuild(&mut trial, Table::new());
    assert_eq!(trial.tick(), ["stop gate"]);
}
