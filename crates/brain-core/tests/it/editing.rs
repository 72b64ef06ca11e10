use brain_core::vanilla::activities::{FIGHT, IDLE, REST};
use brain_core::*;

use crate::lab::*;

const EYES: SensorType = SensorType::new("eyes");
const EARS: SensorType = SensorType::new("ears");
const NOSE: SensorType = SensorType::new("nose");

fn sensor(kind: SensorType) -> Sensor<Lab> {
    Sensor::new(kind, |_| {})
}

fn table() -> Table<Lab> {
    let choice = Task::gate("Choice", FIRST, [(3, succeeding("A")), (4, succeeding("B"))]);
    Table::new()
        .sensors([sensor(EYES), sensor(EARS)])
        .memory(FLAG)
        .activity(ActivityTable::new(IDLE).at(1, succeeding("A")).at(2, choice))
        .activity(ActivityTable::new(FIGHT).gated_by(FLAG).at(5, succeeding("A")))
}

/// Sensors, then each activity's behaviors with their priorities and weights. `?` marks a condition or guard.
#[track_caller]
fn reads(table: Table<Lab>, expected: &str) {
    fn list<Rank: std::fmt::Display>(behaviors: &[(Rank, BehaviorOutline)]) -> String {
        let each = behaviors.iter().map(|(rank, behavior)| {
            let children = if behavior.gate.is_some() { format!("({})", list(&behavior.children)) } else { "".into() };
            format!("{rank}{}{}{children}", behavior.name, if behavior.is_guarded { "?" } else { "" })
        });
        each.collect::<Vec<_>>().join(" ")
    }
    let blueprint = Blueprint::new(table).unwrap();
    let Outline { sensors, activities, .. } = blueprint.outline();
    let mut text = sensors.iter().map(|sensor| sensor.kind.name()).collect::<Vec<_>>().join(" ");
    for entry in activities {
        text += &format!("; {}{} {}", entry.activity, "?".repeat(entry.conditions.len()), list(&entry.behaviors));
    }
    assert_eq!(text, expected);
}

#[test]
fn an_added_behavior_leaves_its_activity_as_it_was() {
    reads(table().add_behavior(FIGHT, 5, succeeding("C")), "eyes ears; idle 1A 2Choice(3A 4B); fight? 5A 5C");
}

#[test]
fn an_edit_reaches_every_behavior_of_the_name() {
    reads(table().replace_behavior("A", succeeding("C")), "eyes ears; idle 1C 2Choice(3C 4B); fight? 5C");
    reads(table().remove_behavior("A"), "eyes ears; idle 2Choice(4B); fight? ");
    reads(table().modify_behavior("B", |b| b.only_if(|_| true)), "eyes ears; idle 1A 2Choice(3A 4B?); fight? 5A");
}

#[test]
fn an_edit_can_keep_to_one_activity() {
    reads(table().remove_behavior(Named::within(IDLE, "A")), "eyes ears; idle 2Choice(4B); fight? 5A");
}

#[test]
fn a_replacement_may_hold_the_name_that_it_replaces() {
    let wrapped = table().modify_behavior("B", |b| Task::gate("Wrap", FIRST, [(1, b)]));
    reads(wrapped, "eyes ears; idle 1A 2Choice(3A 4Wrap(1B)); fight? 5A");
}

#[test]
fn sensors_are_replaced_in_their_place() {
    reads(table().replace_sensor(EYES, sensor(NOSE)), "nose ears; idle 1A 2Choice(3A 4B); fight? 5A");
    reads(table().remove_sensor(EYES), "ears; idle 1A 2Choice(3A 4B); fight? 5A");
}

#[test]
fn a_name_that_matches_nothing_is_an_error() {
    for (edited, message) in [
        (table().remove_behavior("Z"), "the behavior `Z`, which the table"),
        (table().remove_behavior(Named::within(FIGHT, "B")), "the behavior `B`, which fight"),
        (table().remove_sensor(NOSE), "the sensor `nose`, which the table"),
        (table().add_behavior(REST, 0, succeeding("C")), "the activity `rest`, which the table"),
    ] {
        assert_eq!(Blueprint::new(edited).unwrap_err().to_string(), format!("an edit names {message} does not have"));
    }
}
