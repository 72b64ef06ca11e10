//! Finding a table's mistakes, and the memories that it registers.

use crate::activity::Activity;
use crate::game::Game;
use crate::memory::{AnyMemory, Condition};
use crate::table::{Missing, Table};
use crate::task::{Body, GateKind, Order, Task};

/// A gate keeps its order in bytes.
const MOST_CHILDREN: usize = 256;

/// A mistake in a table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum BlueprintError {
    #[error("the memory `{memory}` is declared twice, with different types or ways of saving")]
    DuplicateMemory { memory: &'static str },
    #[error("the sensor `{sensor}` is added twice")]
    DuplicateSensor { sensor: &'static str },
    #[error("the activity `{activity}` has a condition on `{memory}`, which nothing registers")]
    UnregisteredMemory { activity: Activity, memory: &'static str },
    #[error("the sensor `{sensor}` would scan every {rate} ticks; the least is 1")]
    ImpossibleScanRate { sensor: &'static str, rate: i32 },
    #[error("`{behavior}` has the duration {min}..={max}, which must neither be empty nor start below 0")]
    ImpossibleDuration { behavior: &'static str, min: i32, max: i32 },
    #[error("`{behavior}` is a one-shot, which cannot be given a duration")]
    TimedOneShot { behavior: &'static str },
    #[error("`{behavior}` is used as a trigger, so it must be a one-shot with nothing to do on stopping")]
    NotATrigger { behavior: &'static str },
    #[error("the shuffled gate `{behavior}` has no child with a weight above 0")]
    NoWeight { behavior: &'static str },
    #[error("the gate `{behavior}` has {count} children; the most is {MOST_CHILDREN}")]
    TooManyChildren { behavior: &'static str, count: usize },
    #[error("an edit names the activity `{activity}`, which the table does not have")]
    NoSuchActivity { activity: Activity },
    #[error("an edit names the behavior `{behavior}`, which {} does not have", activity.map_or("the table", Activity::name))]
    NoSuchBehavior { behavior: &'static str, activity: Option<Activity> },
    #[error("an edit names the sensor `{sensor}`, which the table does not have")]
    NoSuchSensor { sensor: &'static str },
}

impl BlueprintError {
    fn not_found(missing: Missing) -> Self {
        match missing {
            Missing::Activity(activity) => Self::NoSuchActivity { activity },
            Missing::Behavior(behavior, activity) => Self::NoSuchBehavior { behavior, activity },
            Missing::Sensor(kind) => Self::NoSuchSensor { sensor: kind.name() },
        }
    }
}

pub(super) fn registered_memories<G: Game>(table: &Table<G>) -> Result<Vec<AnyMemory>, BlueprintError> {
    if let Some(&missing) = table.missing.first() {
        return Err(BlueprintError::not_found(missing));
    }
    let mut registered = Vec::new();
    table.memories.iter().try_for_each(|&memory| register(&mut registered, memory))?;
    for (index, sensor) in table.sensors.iter().enumerate() {
        if sensor.rate < 1 {
            return Err(BlueprintError::ImpossibleScanRate { sensor: sensor.kind.name(), rate: sensor.rate });
        }
        if table.sensors[..index].iter().any(|earlier| earlier.kind == sensor.kind) {
            return Err(BlueprintError::DuplicateSensor { sensor: sensor.kind.name() });
        }
        sensor.memories.iter().try_for_each(|&memory| register(&mut registered, memory))?;
    }
    for (_, task) in table.activities.iter().flat_map(|entry| &entry.tasks) {
        check_task(task)?;
        register_task(&mut registered, task)?;
    }
    for entry in &table.activities {
        check_agreement(&registered, &entry.conditions)?;
        entry.tasks.iter().try_for_each(|(_, task)| check_task_agreement(&registered, task))?;
        if let Some(unmet) = entry.conditions.iter().find(|condition| !registered.contains(&condition.memory)) {
            return Err(BlueprintError::UnregisteredMemory { activity: entry.activity, memory: unmet.memory.name() });
        }
    }
    Ok(registered)
}

fn register(registered: &mut Vec<AnyMemory>, memory: AnyMemory) -> Result<(), BlueprintError> {
    match registered.iter().find(|&&known| known == memory) {
        Some(known) if !known.agrees_with(memory) => Err(BlueprintError::DuplicateMemory { memory: memory.name() }),
        Some(_) => Ok(()),
        None => {
            registered.push(memory);
            Ok(())
        }
    }
}

fn register_task<G: Game>(registered: &mut Vec<AnyMemory>, task: &Task<G>) -> Result<(), BlueprintError> {
    task.conditions.iter().try_for_each(|condition| register(registered, condition.memory))?;
    match &task.body {
        Body::Gate(gate, children) if gate.kind == GateKind::Running => {
            children.iter().try_for_each(|(_, child)| register_task(registered, child))
        }
        _ => Ok(()),
    }
}

/// Conditions that register nothing must still mean the memory that is registered.
fn check_agreement(registered: &[AnyMemory], conditions: &[Condition]) -> Result<(), BlueprintError> {
    let clashes = |memory: &AnyMemory| registered.iter().any(|known| known == memory && !known.agrees_with(*memory));
    let clash = conditions.iter().map(|condition| condition.memory).find(clashes);
    clash.map_or(Ok(()), |memory| Err(BlueprintError::DuplicateMemory { memory: memory.name() }))
}

fn check_task_agreement<G: Game>(registered: &[AnyMemory], task: &Task<G>) -> Result<(), BlueprintError> {
    check_agreement(registered, &task.conditions)?;
    let children = if let Body::Gate(_, children) = &task.body { &children[..] } else { &[] };
    let mut parts = task.guards.iter().chain(children.iter().map(|(_, child)| child));
    parts.try_for_each(|part| check_task_agreement(registered, part))
}

fn check_task<G: Game>(task: &Task<G>) -> Result<(), BlueprintError> {
    let behavior = task.name;
    if let Some((min, max)) = task.duration.clone().map(|range| range.into_inner()) {
        if task.is_one_shot() {
            return Err(BlueprintError::TimedOneShot { behavior });
        }
        if min < 0 || min > max {
            return Err(BlueprintError::ImpossibleDuration { behavior, min, max });
        }
    }
    task.guards.iter().try_for_each(check_trigger)?;
    let Body::Gate(gate, children) = &task.body else { return Ok(()) };
    if children.len() > MOST_CHILDREN {
        return Err(BlueprintError::TooManyChildren { behavior, count: children.len() });
    }
    if gate.order == Order::Shuffled && children.iter().all(|&(weight, _)| weight == 0) {
        return Err(BlueprintError::NoWeight { behavior });
    }
    let check_child = if gate.kind == GateKind::Trigger { check_trigger } else { check_task };
    children.iter().try_for_each(|(_, child)| check_child(child))
}

fn check_trigger<G: Game>(task: &Task<G>) -> Result<(), BlueprintError> {
    if task.stays_running() { Err(BlueprintError::NotATrigger { behavior: task.name }) } else { check_task(task) }
}
