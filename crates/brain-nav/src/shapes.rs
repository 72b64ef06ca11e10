//! Boxes against the blocks' collision boxes.

use std::mem::discriminant;
use std::ops::RangeInclusive;

use brain_host::{Aabb, BlockPos, Vec3};

use crate::terrain::{BlockFacts, Fluid, Terrain, TerrainExt};

pub(crate) const CUBE: Aabb = Aabb { min: Vec3::ZERO, max: Vec3::new(1.0, 1.0, 1.0) };

/// Whether a box overlaps any block's collision boxes. Touching is not overlapping, and what is not loaded is air.
///
/// It is meant for boxes of a body's size, and looks no farther than 64 blocks from the least corner.
pub fn collides<T: Terrain + ?Sized>(terrain: &T, bounds: Aabb) -> bool {
    // Fences reach up into the cell above them.
    let reach = Aabb { min: bounds.min.up(-0.5), ..bounds };
    cells(reach).any(|pos| {
        let block = terrain.at(pos);
        block.has_collision()
            && f64::from(pos.y) + block.top() > bounds.min.y
            && boxes(terrain, pos, block).iter().any(|&part| part.moved(pos.corner()).intersects(bounds))
    })
}

/// A block's collision boxes, relative to its corner. The host is asked only for unusual shapes.
#[inline]
pub(crate) fn boxes<T: Terrain + ?Sized>(terrain: &T, pos: BlockPos, block: BlockFacts) -> &[Aabb] {
    if !block.has_collision() {
        &[]
    } else if block.is_cube() {
        &[CUBE]
    } else {
        terrain.collision_boxes(pos)
    }
}

/// The cells that a box of a body's size touches.
pub(crate) fn cells(bounds: Aabb) -> impl Iterator<Item = BlockPos> {
    let (min, max) = (bounds.min.block(), bounds.max.block());
    span(min.x, max.x).flat_map(move |x| {
        span(min.z, max.z).flat_map(move |z| span(min.y, max.y).map(move |y| BlockPos::new(x, y, z)))
    })
}

/// Longer than any body, so this cuts short only boxes made from positions that are not finite.
fn span(low: i32, high: i32) -> RangeInclusive<i32> {
    low..=high.min(low.saturating_add(64))
}

/// The part of a block that its fluid fills, relative to its corner.
pub(crate) fn fluid_box<T: Terrain + ?Sized>(terrain: &T, pos: BlockPos, block: BlockFacts) -> Option<Aabb> {
    let (Fluid::Water(amount) | Fluid::Lava(amount)) = block.fluid() else { return None };
    let submerged = discriminant(&terrain.at(pos.above()).fluid()) == discriminant(&block.fluid());
    let height = if submerged { 1.0 } else { f32::from(amount) / 9.0 };
    Some(Aabb { min: Vec3::ZERO, max: Vec3::new(1.0, height.into(), 1.0) })
}
