//! What is known of cells, kept from search to search while that is safe.

use brain_host::BlockPos;

use super::grid;
use crate::column::Column;
use crate::profile::{Penalties, Travel};
use crate::terrain::{Heights, PathType};

const SLOTS: usize = 1 << 15;
/// Searches that begin this near to each other reach no two cells with the same key.
const KEY_RANGE: u32 = 1 << 14;

/// A cell that shares a slot with another pushes it out. That only costs time, as all here can be worked out again.
#[derive(Clone)]
pub(super) struct CellCache {
    entries: Box<[Entry; SLOTS]>,
    /// Part of every key, so that forgetting clears nothing.
    era: u16,
    /// What the entries of this era hold for, and where its first search began.
    holds_for: Option<(Outlook, BlockPos)>,
    /// Takes no shortcut and remembers nothing, to give tests the plain answer.
    #[cfg(test)]
    pub(super) is_off: bool,
}

/// All that the type and the floor of a cell depend on, as long as no rule asks where the mob itself stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Outlook {
    pub(super) revision: u64,
    pub(super) heights: Heights,
    pub(super) travel: Travel,
    pub(super) penalties: Penalties,
    pub(super) footprint: (i32, i32),
    pub(super) stands_in_water: bool,
    pub(super) opens_doors: bool,
    pub(super) keeps_to_shallows: bool,
}

/// Sixteen bits each of x, z, y and the era.
type Key = [i32; 2];

#[derive(Clone, Copy)]
pub(super) struct Entry {
    key: Key,
    pub(super) column: Column,
    /// The floor's height above the cell's bottom, in [`BlockFacts::UNIT`](crate::BlockFacts::UNIT)s.
    pub(super) floor: i16,
    pub(super) cell_type: Option<PathType>,
    pub(super) node_type: Option<PathType>,
}

impl Entry {
    const UNUSED: Self = Self { key: [0; 2], column: Column::AIR, floor: 0, cell_type: None, node_type: None };
}

impl CellCache {
    pub(super) fn new() -> Self {
        Self {
            entries: grid::table(Entry::UNUSED),
            era: 0,
            holds_for: None,
            #[cfg(test)]
            is_off: false,
        }
    }

    #[inline]
    pub(super) fn is_on(&self) -> bool {
        #[cfg(test)]
        return !self.is_off;
        #[cfg(not(test))]
        true
    }

    /// Forgets everything, unless it was learned with the same outlook.
    pub(super) fn begin_search(&mut self, outlook: Option<Outlook>, origin: BlockPos) {
        let still_holds = |(known, anchor): &(Outlook, BlockPos)| {
            Some(known) == outlook.as_ref() && anchor.manhattan(origin) < KEY_RANGE
        };
        if !self.holds_for.as_ref().is_some_and(still_holds) {
            self.holds_for = outlook.map(|outlook| (outlook, origin));
            self.era = self.era.checked_add(1).unwrap_or_else(|| {
                self.entries.fill(Entry::UNUSED);
                1
            });
        }
    }

    /// An entry now depends on where the mob stands, so the next search must not see it.
    pub(super) fn keep_to_this_search(&mut self) {
        self.holds_for = None;
    }

    #[inline(always)]
    pub(super) fn knows(&self, pos: BlockPos) -> bool {
        self.entries[slot(pos)].key == self.key(pos) && self.is_on()
    }

    /// The entry of a cell that it [knows](Self::knows).
    #[inline(always)]
    pub(super) fn entry(&mut self, pos: BlockPos) -> &mut Entry {
        &mut self.entries[slot(pos)]
    }

    #[inline]
    pub(super) fn insert(&mut self, pos: BlockPos, column: Column, floor: i16) {
        self.entries[slot(pos)] = Entry { key: self.key(pos), column, floor, ..Entry::UNUSED };
    }

    #[inline(always)]
    fn key(&self, pos: BlockPos) -> Key {
        [(pos.x << 16).wrapping_add(pos.z), (pos.y << 16).wrapping_add(self.era.into())]
    }
}

/// A level of 181 by 181 cells shares no slot, and the levels above and below are shifted far aside.
#[inline(always)]
fn slot(pos: BlockPos) -> usize {
    pos.z.wrapping_add(pos.x.wrapping_mul(181)).wrapping_add(pos.y.wrapping_mul(181 * 60 + 20)) as usize % SLOTS
}
