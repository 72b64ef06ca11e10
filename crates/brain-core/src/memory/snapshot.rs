//! A copy of the memories that other creatures may read.

use super::key::Memory;
use super::value::{Cell, MemoryValue};

/// The values of a brain's [shared](crate::Table::share) memories at one moment.
#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    pub(super) entries: Vec<Entry>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Entry {
    pub(super) id: u64,
    pub(super) is_present: bool,
    pub(super) value: Cell,
}

impl Snapshot {
    /// The value, if the memory is shared and held one.
    pub fn get<T: MemoryValue>(&self, memory: Memory<T>) -> Option<&T> {
        self.entries.iter().find(|entry| entry.id == memory.any().id && entry.is_present)?.value.get()
    }

    /// Adds or replaces a value. Tests make up peers this way.
    pub fn insert<T: MemoryValue>(&mut self, memory: Memory<T>, value: T) {
        let mut entry = Entry { id: memory.any().id, is_present: !value.is_nothing(), value: Cell::default() };
        entry.value.set(value);
        self.entries.retain(|old| old.id != entry.id);
        self.entries.push(entry);
    }
}
