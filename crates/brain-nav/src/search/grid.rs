//! Where a cell's node is filed.

use brain_host::BlockPos;

pub(super) const SLOTS: usize = 1 << 13;

/// A sum, so that a neighbor's slot is this one plus a constant. The factors keep cells that share a slot far apart,
/// most of all on one level.
#[inline]
pub(super) fn slot(pos: BlockPos) -> usize {
    pos.z.wrapping_add(pos.x.wrapping_mul(83)).wrapping_add(pos.y.wrapping_mul(2033)) as usize % SLOTS
}

/// North, east, south and west, as (x, z). Each with the next makes a diagonal.
pub(super) const LEVEL_STEPS: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// One value for each slot, whose length the compiler knows.
pub(super) fn table<V: Clone, const N: usize>(value: V) -> Box<[V; N]> {
    vec![value; N].try_into().unwrap_or_else(|_| unreachable!("the vector has that length"))
}
