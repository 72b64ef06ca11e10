//! Where a cell's node is filed.

use brain_host::BlockPos;

pub(super) const SLOTS: usize = 1 << 13;

/// A cell as one number, which no other cell of a search has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CellKey(i64);

impl CellKey {
    #[inline]
    pub(super) fn of(pos: BlockPos) -> Self {
        Self(0).offset(pos.x, pos.y, pos.z)
    }

    /// A sum, so that a neighbor's key is this one plus a constant. The low bits of the factors keep cells that share a
    /// slot far apart, most of all on one level.
    #[inline]
    pub(super) fn offset(self, x: i32, y: i32, z: i32) -> Self {
        let (x, y) = (i64::from(x) * ((1 << 16) + 83), i64::from(y).wrapping_mul((1 << 40) + 2033));
        Self(self.0.wrapping_add(x).wrapping_add(y).wrapping_add(z.into()))
    }

    #[inline]
    pub(super) fn slot(self) -> usize {
        self.0 as usize % SLOTS
    }
}

/// North, east, south and west, as (x, z). Each with the next makes a diagonal.
pub(super) const LEVEL_STEPS: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// One value for each slot, whose length the compiler knows.
pub(super) fn table<V: Clone, const N: usize>(value: V) -> Box<[V; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!("the vector has that length"))
}
