//! One brain's memory values, and their expiry.

use std::fmt::{self, Debug};
use std::sync::Arc;

use super::cells::Cells;
use super::key::{AnyMemory, Condition, Memory, Presence};
use super::layout::{Layout, Masks, Test};
use super::snapshot::{Entry, Snapshot};
use super::value::{Cell, MemoryValue};
use crate::bits::{Bits, bit, members};
use crate::prefetch::{Depth, Prefetch};

/// The memories of one brain. Writing one that is not registered does nothing, and reading it gives nothing.
///
/// A time to live is counted in brain ticks: a value written with `ttl` is readable for the rest of this tick and
/// through the next `ttl`.
#[derive(Clone)]
pub struct Memories {
    layout: Arc<Layout>,
    present: Bits,
    /// An erased slot keeps its last value, so that the next write can reuse the allocation.
    cells: Cells<64>,
    /// Brain ticks so far.
    clock: i64,
    /// For each slot with a time to live, the last reading of the clock at which it is present.
    deadlines: Vec<(usize, i64)>,
    /// No later than any of the deadlines.
    next_deadline: i64,
    /// The [bit] of each slot whose changes need more than a change of presence: it expires, or is shared or observed.
    watched: u64,
    shared_changed: bool,
    /// Changes since they were last collected, while the brain is observed.
    pub(crate) changes: Option<Box<Changes>>,
}

#[derive(Clone, Default)]
pub(crate) struct Changes {
    pub(crate) oldest_first: Vec<(AnyMemory, Change)>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Change {
    Written,
    Erased,
    Expired,
}

impl Memories {
    pub(crate) fn new(layout: Arc<Layout>) -> Self {
        Self {
            present: Bits::with_capacity(layout.keys.len()),
            cells: Cells::new(layout.keys.len()),
            watched: layout.shared_folded,
            layout,
            clock: 0,
            deadlines: Vec::new(),
            next_deadline: i64::MAX,
            shared_changed: true,
            changes: None,
        }
    }

    /// Starts or ends the record of changes, and drops what it held.
    pub(crate) fn record_changes(&mut self, changes: Option<Box<Changes>>) {
        self.changes = changes;
        self.review_watched();
    }

    /// The value, if there is one.
    #[inline(always)]
    pub fn get<T: MemoryValue>(&self, memory: Memory<T>) -> Option<&T> {
        self.present_cell(memory.any())?.get()
    }

    /// The value, to change in place. It keeps its time to live, and stays present even if it is emptied.
    #[inline]
    pub fn get_mut<T: MemoryValue>(&mut self, memory: Memory<T>) -> Option<&mut T> {
        let slot = self.present_slot(memory.any())?;
        self.shared_changed |= self.layout.shared.contains(slot);
        self.cells.get_mut(slot)?.get_mut()
    }

    /// Whether there is a value.
    #[inline(always)]
    pub fn has(&self, memory: impl Into<AnyMemory>) -> bool {
        self.present_slot(memory.into()).is_some()
    }

    /// Whether a condition holds.
    pub fn holds(&self, condition: Condition) -> bool {
        self.layout.slot(condition.memory).is_some_and(|slot| match condition.presence {
            Presence::Present => self.present.contains(slot),
            Presence::Absent => !self.present.contains(slot),
            Presence::Registered => true,
        })
    }

    /// Writes a value that never expires. An empty list erases instead.
    #[inline(always)]
    pub fn set<T: MemoryValue>(&mut self, memory: Memory<T>, value: T) {
        self.set_for(memory, value, i64::MAX);
    }

    /// Writes a value that expires after `ttl` more brain ticks. `i64::MAX` means never.
    #[inline]
    pub fn set_for<T: MemoryValue>(&mut self, memory: Memory<T>, value: T, ttl: i64) {
        let Some(slot) = self.layout.slot(memory.any()) else { return };
        let is_nothing = value.is_nothing();
        if is_nothing {
            // Kept for its capacity, but not worth an allocation.
            if let Some(spare) = self.cells.get_mut(slot).and_then(Cell::get_mut) {
                *spare = value;
            }
            self.vacate(slot, Change::Erased);
        } else {
            self.cells.entry(slot).set(value);
            self.occupy(slot, ttl);
        }
    }

    /// Writes the value, or erases if there is none.
    #[inline]
    pub fn set_or_erase<T: MemoryValue>(&mut self, memory: Memory<T>, value: Option<T>) {
        match value {
            Some(value) => self.set(memory, value),
            None => self.erase(memory),
        }
    }

    /// Drops the value and its time to live.
    #[inline]
    pub fn erase(&mut self, memory: impl Into<AnyMemory>) {
        if let Some(slot) = self.present_slot(memory.into()) {
            self.vacate(slot, Change::Erased);
        }
    }

    /// Takes whatever the slot last held, present or erased, so that a list's allocation can be refilled and
    /// written back. Until then the memory holds the default value, or stays absent.
    pub fn recycle<T: MemoryValue + Default>(&mut self, memory: Memory<T>) -> T {
        let Some(slot) = self.layout.slot(memory.any()) else { return T::default() };
        self.shared_changed |= self.layout.shared.contains(slot) && self.present.contains(slot);
        self.cells.get_mut(slot).and_then(Cell::get_mut).map(std::mem::take).unwrap_or_default()
    }

    /// Allocates room for a value now, so that a rare first write, long after the brain has settled, need not.
    #[inline]
    pub fn reserve<T: MemoryValue + Default>(&mut self, memory: Memory<T>) {
        if let Some(slot) = self.layout.slot(memory.any()).filter(|&slot| self.cells.get(slot).is_none()) {
            self.cells.entry(slot).set(T::default());
        }
    }

    /// Erases every memory, except [state](Memory::state).
    pub fn clear(&mut self) {
        for slot in 0..self.layout.keys.len() {
            if !self.layout.keys[slot].is_state() {
                self.vacate(slot, Change::Erased);
            }
        }
    }

    /// The brain ticks left to a value. `None` if there is no value, or it never expires.
    pub fn ttl(&self, memory: impl Into<AnyMemory>) -> Option<i64> {
        let slot = self.layout.slot(memory.into())?;
        self.deadlines.iter().find(|entry| entry.0 == slot).map(|entry| entry.1.saturating_sub(self.clock))
    }

    /// Every registered memory, in the order of registration.
    pub fn registered(&self) -> &[AnyMemory] {
        &self.layout.keys
    }

    /// Every memory that holds a value, with that value.
    pub fn iter(&self) -> impl Iterator<Item = (AnyMemory, &dyn Debug)> {
        self.present_cells().filter_map(|(key, cell)| Some((key, cell.debug()?)))
    }

    /// Whether a shared memory may have changed since the last call of [`share_into`](Self::share_into).
    #[inline]
    pub fn shared_changed(&self) -> bool {
        self.shared_changed
    }

    /// Makes `snapshot` a copy of the shared memories, reusing its allocations.
    pub fn share_into(&mut self, snapshot: &mut Snapshot) {
        self.shared_changed = false;
        let mut count = 0;
        let mut from = 0;
        while let Some(slot) = self.layout.shared.next(from, self.layout.keys.len()) {
            from = slot + 1;
            let (id, is_present) = (self.layout.keys[slot].id, self.present.contains(slot));
            // Only memories that have held a value take room.
            if snapshot.entries.get(count).is_none_or(|entry| entry.id != id) {
                if !is_present {
                    continue;
                }
                snapshot.entries.reserve_exact(1);
                snapshot.entries.insert(count, Entry { id, ..Entry::default() });
            }
            let entry = &mut snapshot.entries[count];
            entry.is_present = is_present;
            if is_present && let Some(cell) = self.cells.get(slot) {
                entry.value.clone_from(cell);
            }
            count += 1;
        }
        snapshot.entries.truncate(count);
    }

    #[inline]
    pub(crate) fn pass(&self, test: &Test) -> bool {
        test.holds(&self.present)
    }

    /// Which of 64 [registered](Self::registered) memories are present.
    pub(crate) fn presence_word(&self, index: usize) -> u64 {
        self.present.word(index)
    }

    /// Which of some of the first 64 slots hold a value.
    #[inline]
    pub(crate) fn present_among(&self, slots: u64) -> u64 {
        self.present.word(0) & slots
    }

    #[inline]
    pub(crate) fn fit(&self, masks: Masks) -> bool {
        masks.fit(self.present.word(0))
    }

    #[inline]
    pub(crate) fn prefetch(&self, depth: Depth, cache: &mut impl Prefetch) {
        match depth {
            Depth::Own => {}
            Depth::Lists => cache.whole(self.cells.used()),
            Depth::Values => {
                let present = members(0, self.present.word(0)).filter_map(|slot| self.cells.get(slot));
                present.for_each(|cell| cell.prefetch(cache));
            }
        }
    }

    /// Begins a brain tick, and gives its number, counting from 1.
    #[inline]
    pub(crate) fn age(&mut self) -> i64 {
        self.clock += 1;
        if self.clock > self.next_deadline {
            self.expire();
        }
        self.clock
    }

    fn expire(&mut self) {
        while let Some(&(slot, _)) = self.deadlines.iter().find(|entry| entry.1 < self.clock) {
            self.vacate(slot, Change::Expired);
        }
        self.next_deadline = self.deadlines.iter().map(|entry| entry.1).min().unwrap_or(i64::MAX);
    }

    pub(crate) fn present_cells(&self) -> impl Iterator<Item = (AnyMemory, &Cell)> {
        let slots = (0..self.layout.keys.len()).filter(|&slot| self.present.contains(slot));
        slots.filter_map(|slot| Some((self.layout.keys[slot], self.cells.get(slot)?)))
    }

    /// Takes over state, and whatever would come back if `old` were saved and loaded.
    pub(crate) fn inherit(&mut self, old: &Self) {
        for (key, cell) in old.present_cells() {
            let is_saved = key.codec().zip(cell.any()).is_some_and(|(codec, value)| !(codec.is_nothing)(value));
            let fits = self.layout.slot(key).is_some_and(|slot| self.layout.keys[slot].agrees_with(key));
            if fits && (is_saved || key.is_state()) {
                self.set_cell(key, cell.clone(), old.ttl(key));
            }
        }
    }

    pub(crate) fn set_cell(&mut self, memory: AnyMemory, cell: Cell, ttl: Option<i64>) {
        if let Some(slot) = self.layout.slot(memory) {
            *self.cells.entry(slot) = cell;
            self.occupy(slot, ttl.unwrap_or(i64::MAX));
        }
    }

    #[inline(always)]
    fn present_cell(&self, memory: AnyMemory) -> Option<&Cell> {
        self.layout.with_slot(memory, |slot| if self.present.contains(slot) { self.cells.get(slot) } else { None })
    }

    #[inline(always)]
    fn present_slot(&self, memory: AnyMemory) -> Option<usize> {
        self.layout.with_slot(memory, |slot| self.present.contains(slot).then_some(slot))
    }

    #[inline]
    fn occupy(&mut self, slot: usize, ttl: i64) {
        self.present.insert(slot);
        if self.watched & bit(slot) != 0 {
            self.changed(slot, Change::Written);
        }
        if ttl != i64::MAX {
            self.expire_after(slot, ttl);
        }
    }

    fn expire_after(&mut self, slot: usize, ttl: i64) {
        let deadline = self.clock.saturating_add(ttl);
        self.deadlines.push((slot, deadline));
        self.next_deadline = self.next_deadline.min(deadline);
        self.watched |= bit(slot);
    }

    #[inline]
    fn vacate(&mut self, slot: usize, change: Change) {
        if self.present.remove(slot) && self.watched & bit(slot) != 0 {
            self.changed(slot, change);
        }
    }

    fn changed(&mut self, slot: usize, change: Change) {
        if let Some(at) = self.deadlines.iter().position(|entry| entry.0 == slot) {
            self.deadlines.swap_remove(at);
            self.review_watched();
        }
        self.shared_changed |= self.layout.shared.contains(slot);
        if let Some(changes) = &mut self.changes {
            changes.oldest_first.push((self.layout.keys[slot], change));
        }
    }

    fn review_watched(&mut self) {
        let always = if self.changes.is_some() { u64::MAX } else { self.layout.shared_folded };
        self.watched = self.deadlines.iter().fold(always, |watched, entry| watched | bit(entry.0));
    }
}

impl Debug for Memories {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
