//! A mind's memories in the game's saved form.

use brain_core::vanilla::memories;
use brain_core::{Compound, LoadProblem, Memories, Names};
use brain_host::{Dimension, Level};

pub(crate) fn save(memories: &Memories, level: &dyn Level) -> Compound {
    memories.save(&LevelNames(level))
}

pub(crate) fn load(memories: &mut Memories, saved: &Compound, level: &dyn Level) -> Vec<LoadProblem> {
    // A saved brain replaces the new one, first memories and all.
    if saved.contains_key("Brain") {
        memories.clear();
    }
    let loaded = memories.load(saved, &LevelNames(level));
    // The game silently drops a saved memory that belongs to other mobs only.
    let strange = loaded.unregistered.into_keys().filter_map(|name| {
        let path = name.strip_prefix("minecraft:").unwrap_or(&name);
        match memories::ALL.iter().find(|memory| memory.name() == path) {
            Some(memory) if memory.is_saved() => None,
            Some(_) => Some(LoadProblem::new(name, "this memory is never saved")),
            None => Some(LoadProblem::new(name, "there is no such memory")),
        }
    });
    loaded.problems.into_iter().chain(strange).collect()
}

struct LevelNames<'a>(&'a dyn Level);

impl Names for LevelNames<'_> {
    fn namespace(&self) -> Option<&str> {
        Some("minecraft")
    }

    fn name(&self, number: u32) -> Option<&str> {
        self.0.dimension_name(Dimension(number))
    }

    fn number(&self, name: &str) -> Option<u32> {
        self.0.dimension_named(name).map(|dimension| dimension.0)
    }
}
