//! Finding what a scene relies on that the simulator lacks.

use std::sync::Arc;

use brain_body::species::OwnState;
use brain_data::{Catalog, EntityTrait};
use rustc_hash::FxHashSet;
use valence_nbt::{Compound, List, Value};

use super::command::{Command, Step};
use super::entity_data::NewEntity;
use crate::files::problem::Bearing;

pub(super) const NO_CHEST_LOOT: &str =
    "chest loot tables are not simulated: a container with a `LootTable` starts empty";

/// Keys that older guides still use, each with today's. The game passes over them, and so does the simulator.
const OLD_KEYS: [(&str, &str); 9] = [
    ("ActiveEffects", "active_effects"),
    ("ArmorDropChances", "drop_chances"),
    ("ArmorItems", "equipment"),
    ("Attributes", "attributes"),
    ("Count", "count"),
    ("HandDropChances", "drop_chances"),
    ("HandItems", "equipment"),
    ("SaddleItem", "equipment"),
    ("SleepingX", "sleeping_pos"),
];

/// A line, what to say of it, and how much that matters.
type Warning = (usize, String, Bearing);

/// Adds to the `cautions` of reading a scene. Each warning is given once, at its first line.
pub(super) fn gather(steps: &[Step], cautions: Vec<(usize, String)>, catalog: &Arc<Catalog>) -> Vec<Warning> {
    let mut found: Vec<_> = cautions.into_iter().map(|(line, message)| (line, message, Bearing::Doubt)).collect();
    for step in steps {
        found.extend(about_command(&step.command, catalog).map(|message| (step.line, message, Bearing::Result)));
        if let Command::Place(placement) = &step.command {
            found.extend(placement.asides.iter().map(|aside| (step.line, aside.clone(), Bearing::Aside)));
        }
    }
    found.sort_by_key(|&(line, ..)| line);
    let mut said = FxHashSet::default();
    found.retain(|(_, message, _)| said.insert(message.clone()));
    found
}

pub(super) fn is_old_key(key: &str) -> bool {
    OLD_KEYS.iter().any(|&(old, _)| old == key)
}

/// What a command's SNBT says in the words of an older game. An item's components may hold any key.
pub(super) fn about_old_keys(nbt: &Compound, found: &mut Vec<String>) {
    for (key, value) in nbt.iter().filter(|(key, _)| *key != "components") {
        if let Some((old, new)) = OLD_KEYS.iter().find(|(old, _)| old == key) {
            found.push(format!("`{old}` is from an older game and is passed over, as in the game; today's is `{new}`"));
        }
        match value {
            Value::Compound(inner) => about_old_keys(inner, found),
            Value::List(List::Compound(all)) => all.iter().for_each(|inner| about_old_keys(inner, found)),
            _ => {}
        }
    }
}

/// The entities that a command adds and that are not simulated. Whether a block matters depends on where it stands.
pub(super) fn about_command(command: &Command, catalog: &Catalog) -> impl Iterator<Item = String> {
    command.entities().filter_map(|entity| about_entity(entity, catalog))
}

fn about_entity(entity: &NewEntity, catalog: &Catalog) -> Option<String> {
    let info = &catalog.entities[entity.kind];
    if info.is(EntityTrait::Mob) && info.navigation.is_none() && entity.has_ai() {
        Some(format!("the AI of a `{}` is not simulated: it only stands, falls and drifts", info.name))
    } else if !info.is(EntityTrait::Living) && !OwnState::has_hooks(info) {
        Some(format!("what a `{}` does is not simulated", info.name))
    } else {
        None
    }
}
