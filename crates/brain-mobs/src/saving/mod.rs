//! A mind's memories in the game's saved form.

mod attacker;
mod dimensions;
pub(crate) mod id;
mod strays;
pub(crate) mod versioned;

use brain_core::{AnyMemory, Compound, Game, LoadProblem, Memories, Table, Tag};
use brain_host::Level;

use dimensions::{LevelNames, STAND_INS};
use strays::KEPT;

/// Registers the state that carries what a mind has no use for from a load to the next save.
pub(crate) fn complete<G: Game>(table: Table<G>) -> Table<G> {
    table.memory(KEPT).memory(STAND_INS)
}

pub(crate) fn save(memories: &Memories, level: &dyn Level) -> Compound {
    let mut saved = memories.save(&LevelNames::new(Some(level), memories.get(STAND_INS)));
    strays::put_back(memories, &mut saved);
    attacker::save(memories, level, &mut saved);
    saved
}

pub(crate) fn load(memories: &mut Memories, saved: &Compound, level: &dyn Level) -> Vec<LoadProblem> {
    read(memories, saved, Some(level))
}

/// The problems that a mind with these keys would have in loading.
pub(crate) fn check(keys: impl Iterator<Item = AnyMemory>, saved: &Compound) -> Vec<LoadProblem> {
    read(&mut keys.collect(), saved, None)
}

fn read(memories: &mut Memories, saved: &Compound, level: Option<&dyn Level>) -> Vec<LoadProblem> {
    // A usable brain replaces the new one, first memories and all.
    if let Some(Tag::Compound(_)) = saved.get("Brain").and_then(|brain| brain.get("memories")) {
        memories.clear();
    }
    let names = LevelNames::new(level, None);
    let loaded = memories.load(saved, &names);
    memories.set(STAND_INS, names.into_stand_ins());
    let mut problems = loaded.problems;
    problems.extend(strays::sort_out(loaded.unregistered, memories));
    problems.extend(attacker::load(memories, saved, level));
    problems
}
