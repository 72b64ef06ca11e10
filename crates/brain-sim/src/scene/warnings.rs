//! Finding what a scene relies on that the simulator lacks.

use std::sync::Arc;

use brain_body::species::OwnState;
use brain_data::{BlockState, Catalog, EntityTrait, Family};
use rustc_hash::FxHashSet;
use valence_nbt::{Compound, List, Value};

use super::command::{Command, Step};
use super::entity_data::NewEntity;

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

/// A line and what to say of it.
type Warning = (usize, String);

/// Adds to the warnings `found` so far. Each is given once, at its first line.
pub(super) fn gather(steps: &[Step], mut found: Vec<Warning>, catalog: &Arc<Catalog>) -> Vec<Warning> {
    for step in steps {
        found.extend(about_command(&step.command, catalog).map(|message| (step.line, message)));
    }
    found.sort_by_key(|&(line, _)| line);
    let mut said = FxHashSet::default();
    found.retain(|(_, message)| said.insert(message.clone()));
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

/// What a command adds that is not simulated.
pub(super) fn about_command(command: &Command, catalog: &Catalog) -> impl Iterator<Item = String> {
    command.entities().filter_map(|entity| about_entity(entity, catalog)).chain(about_machines(command))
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

/// Names the first block that a command sets which would take part in a circuit in the game, and does not here.
fn about_machines(command: &Command) -> Option<String> {
    const LACKING: [Family; 4] = [Family::Command, Family::Crafter, Family::SculkSensor, Family::Tnt];
    let is_lacking = |state: &BlockState| LACKING.into_iter().any(|family| state.is_a(family));
    let found = match command.innermost() {
        Command::Fill(filling) => Some(filling.block.state).filter(is_lacking),
        Command::Place(placement) => placement.structure.blocks.iter().map(|&(_, state)| state).find(is_lacking),
        Command::PlaceWhenRun(placing) => placing.template.states().find(is_lacking),
        _ => None,
    };
    found.map(|state| format!("what a `{}` does is not simulated", state.name()))
}
