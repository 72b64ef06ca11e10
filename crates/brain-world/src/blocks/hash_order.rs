//! The order in which the game walks a small hash set of cells. Circuits depend on it.

use brain_host::BlockPos;

/// Sorts up to twelve entries by the buckets of their cells. Those of one bucket keep their order.
pub(crate) fn sort_in_hash_order<T>(entries: &mut [T], cell: impl Fn(&T) -> BlockPos) {
    entries.sort_by_key(|entry| {
        let BlockPos { x, y, z } = cell(entry);
        let hash = z.wrapping_mul(31).wrapping_add(y).wrapping_mul(31).wrapping_add(x) as u32;
        (hash ^ (hash >> 16)) & 15
    });
}
