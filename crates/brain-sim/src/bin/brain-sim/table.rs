//! `brain-sim table`

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use brain_core::{AnyMemory, BehaviorOutline, Condition, Order, Outline, Policy};
use brain_host::{Key, Profession};
use brain_mobs::{GoalRow, MobKind, MobRegistry, Selector, Variant};
use indexmap::IndexMap;
use serde::Serialize;
use serde_json::json;

type Name = &'static str;

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {
    /// The mob's id, such as villager
    mob: String,
    /// The baby's table
    #[arg(long)]
    baby: bool,
    /// The table of a villager of this profession
    #[arg(long, value_name = "P", value_parser = profession)]
    profession: Option<Profession>,
    /// Prints the table as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn table(arguments: &Arguments) -> Result<String> {
    let registry = MobRegistry::vanilla();
    let kind = registry.get(&arguments.mob).with_context(|| {
        let known: Vec<_> = registry.iter().map(|kind| bare(kind.id())).collect();
        format!("no table for `{}`; there are tables for: {}", arguments.mob, known.join(", "))
    })?;
    ensure!(arguments.profession.is_none() || bare(kind.id()) == "villager", "only a villager has a profession");
    let variant = if arguments.baby { Variant::BABY } else { Variant::ADULT };
    let variant = arguments.profession.map_or(variant, |profession| variant.with_profession(profession));
    let outline = kind.blueprint(variant).outline();
    if !kind.has_brain() {
        return if arguments.json { goals_as_json(kind) } else { Ok(kind.goals().to_string()) };
    }
    if arguments.json {
        Ok(serde_json::to_string(&Table::new(bare(kind.id()), outline))?)
    } else {
        Ok(brain_testkit::table_text(outline))
    }
}

fn goals_as_json(kind: &MobKind) -> Result<String> {
    let list = |selector| {
        let row = |goal: GoalRow<'_>| {
            let flags: Vec<_> = goal.flags.iter().map(|flag| format!("{flag:?}").to_lowercase()).collect();
            json!({"name": goal.name, "priority": goal.priority, "flags": flags, "every_tick": goal.ticks_every_tick})
        };
        kind.goals().rows(selector).map(row).collect::<Vec<_>>()
    };
    let (goals, targeting) = (list(Selector::Ordinary), list(Selector::Targeting));
    Ok(serde_json::to_string(&json!({"mob": kind.id(), "goals": goals, "targeting_goals": targeting}))?)
}

fn profession(name: &str) -> Result<Profession, String> {
    let known: Vec<_> = Profession::ALL.iter().map(|profession| profession.path()).collect();
    // Reports call a villager without one jobless.
    let name = if name == "jobless" { "none" } else { name };
    Profession::named(name).ok_or_else(|| format!("expected one of: {}", known.join(", ")))
}

fn bare(id: &str) -> &str {
    id.strip_prefix("minecraft:").unwrap_or(id)
}

#[derive(Serialize)]
struct Table<'a> {
    mob: &'a str,
    sensors: Vec<Sensor>,
    memories: Vec<Name>,
    activities: IndexMap<Name, Activity>,
}

#[derive(Serialize)]
struct Sensor {
    r#type: Name,
    scan_rate: i32,
}

#[derive(Serialize)]
struct Activity {
    conditions: BTreeMap<Name, Name>,
    erases: Vec<Name>,
    behaviors: Vec<Behavior>,
}

#[derive(Serialize)]
struct Behavior {
    #[serde(flatten)]
    rank: Rank,
    name: Name,
    conditions: BTreeMap<Name, Name>,
    duration: Option<[i32; 2]>,
    order: Option<Name>,
    running: Option<Name>,
    children: Vec<Behavior>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    guarded: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    erases: Vec<Name>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Rank {
    Priority(i32),
    Weight(u32),
}

impl<'a> Table<'a> {
    fn new(mob: &'a str, outline: &Outline) -> Self {
        let sensors =
            outline.sensors.iter().map(|sensor| Sensor { r#type: sensor.kind.name(), scan_rate: sensor.scan_rate });
        let activities = outline.activities.iter().map(|entry| {
            let behaviors = entry.behaviors.iter().map(|(priority, one)| Behavior::new(Rank::Priority(*priority), one));
            let (conditions, erases) = (conditions(&entry.conditions), names(&entry.erases));
            (entry.activity.name(), Activity { conditions, erases, behaviors: behaviors.collect() })
        });
        Self { mob, sensors: sensors.collect(), memories: names(&outline.memories), activities: activities.collect() }
    }
}

impl Behavior {
    fn new(rank: Rank, outline: &BehaviorOutline) -> Self {
        Self {
            rank,
            name: outline.name,
            conditions: conditions(&outline.conditions),
            duration: outline.duration.as_ref().map(|range| [*range.start(), *range.end()]),
            order: outline.gate.map(|gate| if gate.order == Order::Ordered { "ordered" } else { "shuffled" }),
            running: outline.gate.map(|gate| if gate.policy == Policy::RunOne { "run_one" } else { "try_all" }),
            children: outline.children.iter().map(|(weight, child)| Self::new(Rank::Weight(*weight), child)).collect(),
            guarded: outline.is_guarded,
            erases: names(&outline.erases),
        }
    }
}

fn conditions(all: &[Condition]) -> BTreeMap<Name, Name> {
    let on_memories = all.iter().filter(|condition| !condition.memory.is_state());
    on_memories.map(|condition| (condition.memory.name(), condition.presence.name())).collect()
}

fn names(memories: &[AnyMemory]) -> Vec<Name> {
    memories.iter().map(|memory| memory.name()).collect()
}
