//! A blueprint as text.

use std::fmt::{self, Write};

use brain_core::{ActivityOutline, AnyMemory, BehaviorOutline, Condition, GateKind, Order, Outline, Policy, Presence};

const LINE_WIDTH: usize = 100;

/// A blueprint as a table for people to read, and for snapshot tests to hold.
///
/// It lists the sensors, the memories, and each activity's behaviors by priority. A gate's children follow it with
/// their weights. Conditions read `+present`, `-absent` and `?registered`.
pub fn table_text(outline: &Outline) -> String {
    Text(outline).to_string()
}

struct Text<'a>(&'a Outline);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Outline { sensors, memories, activities, .. } = self.0;
        writeln!(f, "sensors ({})", sensors.len())?;
        let width = sensors.iter().map(|sensor| sensor.kind.name().len()).max().unwrap_or(0);
        for sensor in sensors {
            writeln!(f, "  {:width$}  every {}", sensor.kind.name(), sensor.scan_rate)?;
        }
        writeln!(f, "\nmemories ({}; * is saved)", memories.len())?;
        write_memories(f, memories)?;
        activities.iter().try_for_each(|activity| write_activity(f, activity))?;
        writeln!(f, "\n+ present, - absent, ? registered; xN is a weight")
    }
}

fn write_memories(out: &mut impl Write, memories: &[AnyMemory]) -> fmt::Result {
    let mut line = String::new();
    for memory in memories {
        if !line.is_empty() && line.len() + memory.name().len() > LINE_WIDTH {
            writeln!(out, "{}", std::mem::take(&mut line))?;
        }
        write!(line, "  {}{}", memory.name(), if memory.is_saved() { "*" } else { "" })?;
    }
    if line.is_empty() { Ok(()) } else { writeln!(out, "{line}") }
}

fn write_activity(out: &mut impl Write, activity: &ActivityOutline) -> fmt::Result {
    let notes = [conditions(&activity.conditions), erases(&activity.erases)];
    writeln!(out, "\n{}", format!("{}  {}", activity.activity, joined(notes)).trim_end())?;
    let mut rows = Vec::new();
    for (priority, behavior) in &activity.behaviors {
        add_rows(&mut rows, &format!("{priority:>4}  "), behavior);
    }
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let (names, manners) = (width(0), width(1));
    for [name, manner, notes] in &rows {
        writeln!(out, "{}", format!("{name:names$}  {manner:manners$}  {notes}").trim_end())?;
    }
    Ok(())
}

fn add_rows(rows: &mut Vec<[String; 3]>, lead: &str, behavior: &BehaviorOutline) {
    let guard = if behavior.is_guarded { "guarded" } else { "" };
    let notes = joined([guard.to_owned(), conditions(&behavior.conditions), erases(&behavior.erases)]);
    rows.push([format!("{lead}{}", behavior.name), manner(behavior), notes]);
    for (weight, child) in &behavior.children {
        add_rows(rows, &format!("{:indent$}  x{weight} ", "", indent = lead.len()), child);
    }
}

/// How a behavior runs.
fn manner(behavior: &BehaviorOutline) -> String {
    let gate = behavior.gate.map(|gate| {
        let order = if gate.order == Order::Shuffled { "shuffled" } else { "ordered" };
        let policy = if gate.policy == Policy::RunOne { "one" } else { "all" };
        let verb = if gate.kind == GateKind::Trigger { "trigger" } else { "run" };
        format!("{verb} {policy}, {order}")
    });
    let duration = behavior.duration.clone().map(|ticks| match ticks.into_inner() {
        _ if !behavior.times_out => "endless".to_owned(),
        (min, max) if min == max => format!("{min} ticks"),
        (min, max) => format!("{min}-{max} ticks"),
    });
    match (gate, duration) {
        (None, None) => "one-shot".to_owned(),
        (gate, duration) => joined([gate.unwrap_or_default(), duration.unwrap_or_default()]),
    }
}

fn conditions(conditions: &[Condition]) -> String {
    let sign = |presence| match presence {
        Presence::Present => '+',
        Presence::Absent => '-',
        Presence::Registered => '?',
    };
    let each = conditions.iter().map(|condition| format!("{}{}", sign(condition.presence), condition.memory.name()));
    each.collect::<Vec<_>>().join(" ")
}

fn erases(memories: &[AnyMemory]) -> String {
    let names: Vec<_> = memories.iter().map(|memory| memory.name()).collect();
    if names.is_empty() { String::new() } else { format!("erases {}", names.join(", ")) }
}

fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("; ")
}
