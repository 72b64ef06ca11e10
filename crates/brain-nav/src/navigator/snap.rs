//! Moving a walker's target to where it could stand.

use brain_host::BlockPos;

use crate::terrain::{BlockTraits, Heights, Terrain, TerrainExt};

/// A target in the air drops to the ground, and one in the ground rises out of it. `None` if it is not loaded.
pub(super) fn to_surface<T: Terrain + ?Sized>(terrain: &T, mut target: BlockPos) -> Option<BlockPos> {
    if terrain.facts(target)?.is(BlockTraits::AIR) {
        let Heights { min_y, max_y, .. } = terrain.bounded_heights();
        let cell = |y| BlockPos { y, ..target };
        let is_filled = |&y: &i32| !terrain.at(cell(y)).is(BlockTraits::AIR);
        if let Some(ground) = (min_y..target.y.min(max_y + 1)).rev().find(is_filled) {
            return Some(cell(ground + 1));
        }
        let above = target.y.saturating_add(1);
        target = cell((above.max(min_y)..=max_y).find(is_filled).unwrap_or(above.max(max_y + 1)));
    }
    Some(terrain.rise_while(target, |block| block.is(BlockTraits::SOLID)))
}
