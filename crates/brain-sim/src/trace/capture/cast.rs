//! The numbers and names that a trace gives to a host's entities.

use std::cell::RefCell;

use brain_host::EntityId;
use rustc_hash::FxHashMap;

/// It keeps those that are gone, since memories and reasons go on speaking of them.
#[derive(Debug, Default)]
pub(in crate::trace) struct Cast {
    /// A memory can name an entity that no frame has shown, so reading one may add to these.
    numbers: RefCell<Numbers>,
    /// The highest number that an `entity` line has had.
    newest_defined: u32,
    parts: FxHashMap<EntityId, Part>,
    /// How many have been shown of each type.
    counts: FxHashMap<String, u32>,
    brains: u32,
}

#[derive(Debug, Default)]
struct Numbers {
    of: FxHashMap<EntityId, u32>,
    last: u32,
}

#[derive(Debug)]
struct Part {
    species: String,
    name: Option<String>,
    /// Its place among those of its type.
    ordinal: u32,
    /// Its place among the mobs with a brain, by which reports and the page call it.
    brain: Option<u32>,
}

impl Cast {
    /// The trace's id of an entity, whether it has been shown or not.
    pub(super) fn number(&self, id: EntityId) -> u32 {
        let Numbers { of, last } = &mut *self.numbers.borrow_mut();
        *of.entry(id).or_insert_with(|| {
            *last += 1;
            *last
        })
    }

    /// Takes in an entity that the last frame did not show. Ids must rise, so one with an older id gets a new one.
    pub(super) fn introduce(&mut self, id: EntityId, species: &str) {
        if self.number(id) <= self.newest_defined {
            self.numbers.get_mut().of.remove(&id);
            self.number(id);
        }
        let count = self.counts.entry(species.to_owned()).or_default();
        *count += 1;
        self.parts.insert(id, Part { species: species.to_owned(), name: None, ordinal: *count, brain: None });
    }

    /// Gives the id for an entity's `entity` line.
    pub(super) fn define(&mut self, id: EntityId) -> u32 {
        self.newest_defined = self.number(id);
        self.newest_defined
    }

    pub(super) fn count_brain(&mut self, id: EntityId) {
        if let Some(part) = self.parts.get_mut(&id).filter(|part| part.brain.is_none()) {
            self.brains += 1;
            part.brain = Some(self.brains);
        }
    }

    pub(in crate::trace) fn christen(&mut self, id: EntityId, name: &str) {
        if let Some(part) = self.parts.get_mut(&id).filter(|part| part.name.as_deref() != Some(name)) {
            part.name = Some(name.to_owned());
        }
    }

    pub(super) fn custom_name(&self, id: EntityId) -> Option<&str> {
        self.parts.get(&id)?.name.as_deref()
    }

    pub(super) fn species(&self, id: EntityId) -> &str {
        self.parts.get(&id).map_or("entity", |part| &part.species)
    }

    /// What the page calls an entity that has been shown.
    pub(super) fn name(&self, id: EntityId) -> Option<String> {
        let Part { species, name, ordinal, brain } = self.parts.get(&id)?;
        Some(name.clone().unwrap_or_else(|| format!("{} {}", species.replace('_', " "), brain.unwrap_or(*ordinal))))
    }
}
