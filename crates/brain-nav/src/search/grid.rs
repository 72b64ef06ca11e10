//! Where a cell's data lives in the search's tables: the world, wrapped around a small box.

use brain_host::BlockPos;

/// 32 × 8 × 32. Neighbors in the world stay neighbors in memory, and no hash is computed.
pub(super) const SLOTS: usize = 1 << 13;

#[inline]
pub(super) fn slot(pos: BlockPos) -> usize {
    ((pos.z & 31) | (pos.x & 31) << 5 | (pos.y & 7) << 10) as usize
}

/// North, east, south and west, as (x, z). Each with the next makes a diagonal.
pub(super) const LEVEL_STEPS: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// One value for each slot, whose length the compiler knows.
pub(super) fn table<V: Clone>(value: V) -> Box<[V; SLOTS]> {
    vec![value; SLOTS].try_into().unwrap_or_else(|_| unreachable!("the vector has that length"))
}
