//! Saved memories that a mob does not have.

use brain_core::vanilla::memories;
use brain_core::{Compound, LoadProblem, Memories, Memory, MemoryValue, Tag};

use super::dimensions::LevelNames;
use super::id;

pub(super) const KEPT: Memory<Kept> = Memory::state("unknown_memories");

/// The entries of other mods and of other versions of the game, as they were saved.
#[derive(Clone, Debug)]
pub(super) struct Kept(Compound);

impl MemoryValue for Kept {
    fn is_nothing(&self) -> bool {
        self.0.is_empty()
    }
}

/// Keeps the entries that we do not know. Those that belong to other mobs are dropped as the game drops them: silently,
/// unless they are faulty.
pub(super) fn sort_out(strays: Compound, memories: &mut Memories) -> Vec<LoadProblem> {
    let (mut kept, mut problems) = (Compound::new(), Vec::new());
    for (name, entry) in strays {
        if let Some(&key) = memories::ALL.iter().find(|key| key.name() == id::short(&name)) {
            let brain = Tag::compound([("memories", Tag::Compound([(name, entry)].into()))]);
            let loaded =
                Memories::from_iter([key]).load(&[("Brain".into(), brain)].into(), &LevelNames::new(None, None));
            problems.extend(loaded.problems);
        } else if id::is_well_formed(&name) {
            let mut problem = LoadProblem::new(id::short(&name), "this memory is unknown, and is kept as it is");
            problem.is_kept = true;
            problems.push(problem);
            kept.insert(name, entry);
        } else {
            problems.push(LoadProblem::new(id::short(&name), "this is not a well-formed id"));
        }
    }
    memories.set(KEPT, Kept(kept));
    problems
}

/// Adds the kept entries to a save. If a rebuilt brain has a value of its own for one, that wins.
pub(super) fn put_back(memories: &Memories, saved: &mut Compound) {
    if let Some(Kept(kept)) = memories.get(KEPT)
        && let Some(Tag::Compound(brain)) = saved.get_mut("Brain")
        && let Some(Tag::Compound(entries)) = brain.get_mut("memories")
    {
        for (name, entry) in kept {
            entries.entry(name.clone()).or_insert_with(|| entry.clone());
        }
    }
}
