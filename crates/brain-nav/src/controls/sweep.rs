//! Whether a happy ghast can fly straight to a point.

use brain_host::{Aabb, BlockPos, Vec3};

use crate::mover::Mover;
use crate::ray::Segment;
use crate::shapes::{self, CUBE};
use crate::terrain::{BlockTraits, Fluid, Terrain, TerrainExt};

/// It gives up on anything further, which is eight times as far as it ever aims.
const MAX_DISTANCE: f64 = 512.0;
const CLEARANCE: f64 = 1.0;

pub(super) fn is_clear<T: Terrain + ?Sized>(terrain: &T, mover: &Mover, way: Vec3) -> bool {
    let start = mover.bounds();
    let has_room = || {
        shapes::cells(start.moved(way).grown(CLEARANCE, CLEARANCE)).all(|pos| {
            let block = terrain.at(pos);
            !block.has_collision() && block.fluid() == Fluid::None && !block.is(BlockTraits::HAPPY_GHAST_AVOIDS)
        })
    };
    way.length() <= MAX_DISTANCE
        && has_room()
        && !swept_cells(start, way).any(|pos| obstructs(terrain, mover, way, pos))
}

/// Every cell that the box passes through, and some beside them.
fn swept_cells(start: Aabb, way: Vec3) -> impl Iterator<Item = BlockPos> {
    /// Longer legs cover more cells in vain; shorter ones cover the same cells more often.
    const LEG: f64 = 4.0;
    let legs = (way.length() / LEG).ceil();
    let leg = way * (1.0 / legs);
    let [low, high] = [f64::min, f64::max].map(|end| Vec3::new(end(leg.x, 0.0), end(leg.y, 0.0), end(leg.z, 0.0)));
    let first = Aabb { min: start.min + low, max: start.max + high };
    (0..legs as u32).flat_map(move |index| shapes::cells(first.moved(leg * f64::from(index))))
}

fn obstructs<T: Terrain + ?Sized>(terrain: &T, mover: &Mover, way: Vec3, pos: BlockPos) -> bool {
    let block = terrain.at(pos);
    if block.is(BlockTraits::AIR) {
        return false;
    }
    let start = mover.bounds();
    if start.intersects(Aabb::of_block(pos)) {
        return false;
    }
    // The box meets a part where its lowest corner meets that part grown by the box's size.
    let corner_path = Segment::new(start.min, start.min + way);
    let meets = |&part: &Aabb| {
        let part = part.moved(pos.corner());
        corner_path.entry(Aabb { min: part.min - (start.max - start.min), max: part.max }).is_some()
    };
    let new_fluid = match block.fluid() {
        Fluid::None => false,
        Fluid::Water(_) => !mover.in_water,
        Fluid::Lava(_) => !mover.in_lava,
    };
    block.is(BlockTraits::HAPPY_GHAST_AVOIDS) && meets(&CUBE)
        || new_fluid && shapes::fluid_box(terrain, pos, block).iter().any(meets)
        || shapes::boxes(terrain, pos, block).iter().any(meets)
}
