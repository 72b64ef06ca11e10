//! What is known of cells, kept from search to search while that is safe.

use brain_host::BlockPos;

use super::grid;
use crate::column::Column;
use crate::profile::{Penalties, Travel};
use crate::terrain::{Heights, PathType, Terrain};

/// A tile is four by four cells of one level.
const TILES: usize = 1 << 13;
const CELLS: usize = 16;
/// Searches that begin this near to each other reach no two cells with the same key.
const KEY_RANGE: u32 = 1 << 14;

/// A tile that shares a slot with another pushes it out. That only costs time, as all here can be worked out again.
#[derive(Clone)]
pub(super) struct CellCache {
    keys: Box<[Key; TILES]>,
    /// Among many mobs a search waits mostly for memory, so all that it usually asks of a tile is one cache line.
    places: Box<[Tile; TILES]>,
    details: Box<[[Detail; CELLS]; TILES]>,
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

/// Sixteen bits each of a tile's x, z and y, and of the era.
type Key = [i32; 2];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Tile([Place; CELLS]);

/// What a move asks of a cell.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The floor's height above the cell's bottom, in [`BlockFacts::UNIT`](crate::BlockFacts::UNIT)s.
    pub(super) floor: i16,
    pub(super) node_type: Option<PathType>,
    is_read: bool,
}

/// What a place is worked out from.
#[derive(Clone, Copy)]
pub(super) struct Detail {
    pub(super) column: Column,
    pub(super) cell_type: Option<PathType>,
}

const UNREAD: Tile = Tile([Place { floor: 0, node_type: None, is_read: false }; CELLS]);

impl CellCache {
    pub(super) fn new() -> Self {
        Self {
            keys: grid::table(Key::default()),
            places: grid::table(UNREAD),
            details: grid::table([Detail { column: Column::AIR, cell_type: None }; CELLS]),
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

    /// Brings what is known up to the terrain's revision, if the terrain can tell where it has changed.
    pub(super) fn catch_up(&mut self, terrain: &(impl Terrain + ?Sized)) {
        let Some(((known, _), revision)) = self.holds_for.as_mut().zip(terrain.revision()) else { return };
        if known.revision != revision
            && let Some(changes) = terrain.changes_since(known.revision)
        {
            known.revision = revision;
            let footprint = known.footprint;
            changes.iter().for_each(|&block| self.forget_near(block, footprint));
        }
    }

    /// A place depends on the cells of the body that stands there, and each of those on the blocks around it.
    fn forget_near(&mut self, block: BlockPos, (across, up): (i32, i32)) {
        let (low, high) = (block.offset(-across, -up, -across), block.offset(1, 1, 1));
        for y in low.y..=high.y {
            for x in low.x >> 2..=high.x >> 2 {
                for z in low.z >> 2..=high.z >> 2 {
                    let corner = BlockPos::new(x << 2, y, z << 2);
                    if self.keys[tile(corner)] == self.key(corner) {
                        self.places[tile(corner)] = UNREAD;
                    }
                }
            }
        }
    }

    /// Forgets everything, unless it was learned with the same outlook.
    pub(super) fn begin_search(&mut self, outlook: Option<Outlook>, origin: BlockPos) {
        let still_holds = |(known, anchor): &(Outlook, BlockPos)| {
            Some(known) == outlook.as_ref() && anchor.manhattan(origin) < KEY_RANGE
        };
        if !self.holds_for.as_ref().is_some_and(still_holds) {
            self.holds_for = outlook.map(|outlook| (outlook, origin));
            self.era = self.era.checked_add(1).unwrap_or_else(|| {
                self.keys.fill(Key::default());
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
        (self.keys[tile(pos)] == self.key(pos)) & self.places[tile(pos)].0[cell(pos)].is_read && self.is_on()
    }

    /// The place of a cell that it [knows](Self::knows).
    #[inline(always)]
    pub(super) fn place(&mut self, pos: BlockPos) -> &mut Place {
        &mut self.places[tile(pos)].0[cell(pos)]
    }

    /// The detail of a cell that it [knows](Self::knows).
    #[inline(always)]
    pub(super) fn detail(&mut self, pos: BlockPos) -> &mut Detail {
        &mut self.details[tile(pos)][cell(pos)]
    }

    #[inline]
    pub(super) fn insert(&mut self, pos: BlockPos, column: Column, floor: i16) {
        let key = self.key(pos);
        if std::mem::replace(&mut self.keys[tile(pos)], key) != key {
            self.places[tile(pos)] = UNREAD;
        }
        *self.place(pos) = Place { floor, node_type: None, is_read: true };
        *self.detail(pos) = Detail { column, cell_type: None };
    }

    #[inline(always)]
    fn key(&self, pos: BlockPos) -> Key {
        [(pos.x >> 2 << 16).wrapping_add(pos.z >> 2), (pos.y << 16).wrapping_add(self.era.into())]
    }
}

/// No two tiles of a box of 32 by 32 tiles and 8 levels share a slot.
#[inline(always)]
fn tile(pos: BlockPos) -> usize {
    (pos.z >> 2).wrapping_add((pos.x >> 2).wrapping_mul(32)).wrapping_add(pos.y.wrapping_mul(32 * 32)) as usize % TILES
}

#[inline(always)]
fn cell(pos: BlockPos) -> usize {
    ((pos.x & 3) << 2 | pos.z & 3) as usize
}
