//! The shapes of blocks, and rays through them.

use brain_host::{Aabb, Block, BlockFlag, BlockKey, BlockPos, Ray, RayHit, Shapes, Vec3};

/// A ray ends, unstopped, after so many blocks.
const MOST_RAY_STEPS: usize = 4096;

/// The endless ground of a [`TestWorld`](crate::TestWorld).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Floor {
    /// What it is made of, all the way down.
    pub block: Block,
    /// The y of its highest layer.
    pub top: i32,
}

/// The box that a block fills, if any.
pub(crate) fn shape(block: Block, pos: BlockPos, shapes: Shapes) -> Option<Aabb> {
    let is_glass = block.has(BlockFlag::BadGolemFloor) && !block.has(BlockFlag::OpaqueCube);
    if block.flags.intersects([BlockFlag::NoCollision, BlockFlag::Open]) || (shapes == Shapes::Visual && is_glass) {
        return None;
    }
    let is_whole = block.has(BlockFlag::FullCube) || block.is(BlockKey::MobInteractableDoors);
    Some(Aabb::new(pos.corner(), pos.corner() + Vec3::new(1.0, if is_whole { 1.0 } else { 0.5 }, 1.0)))
}

/// Every block from one corner to the other, both included.
pub(crate) fn blocks_between(a: BlockPos, b: BlockPos) -> impl Iterator<Item = BlockPos> {
    let span = |a: i32, b: i32| a.min(b)..=a.max(b);
    span(a.x, b.x)
        .flat_map(move |x| span(a.y, b.y).flat_map(move |y| span(a.z, b.z).map(move |z| BlockPos::new(x, y, z))))
}

/// Steps from block to block along a ray, until it meets the box that `obstacle` gives for one.
pub(crate) fn clip(ray: Ray, obstacle: impl Fn(BlockPos) -> Option<Aabb>) -> Option<RayHit> {
    let course = ray.to - ray.from;
    let mut pos = ray.from.block();
    for _ in 0..MOST_RAY_STEPS {
        if let Some(bounds) = obstacle(pos) {
            let spans = crossings(ray, bounds);
            let enters = spans.iter().fold(0.0, |latest, span| span.0.max(latest));
            let leaves = spans.iter().fold(1.0, |earliest, span| span.1.min(earliest));
            if enters < leaves {
                // As in the game, a ray that starts on or in a block is stopped a little way in.
                let along = if enters == 0.0 { 0.001 } else { enters };
                return Some(RayHit::new(ray.from + course * along, pos));
            }
        }
        let exits = crossings(ray, Aabb::of_block(pos)).map(|span| span.1);
        let axis = (0..3).min_by(|&a, &b| exits[a].total_cmp(&exits[b])).filter(|&axis| exits[axis] < 1.0)?;
        let mut step = [0; 3];
        step[axis] = course.to_array()[axis].signum() as i32;
        pos = pos.offset(step[0], step[1], step[2]);
    }
    None
}

/// For each axis, the fractions of a ray at which it enters and leaves a box's extent.
fn crossings(ray: Ray, bounds: Aabb) -> [(f64, f64); 3] {
    let (from, course, min, max) =
        (ray.from.to_array(), (ray.to - ray.from).to_array(), bounds.min.to_array(), bounds.max.to_array());
    [0, 1, 2].map(|axis| {
        if course[axis] == 0.0 {
            let is_inside = (min[axis]..max[axis]).contains(&from[axis]);
            return (if is_inside { f64::NEG_INFINITY } else { f64::INFINITY }, f64::INFINITY);
        }
        let [a, b] = [min[axis], max[axis]].map(|face| (face - from[axis]) / course[axis]);
        (a.min(b), a.max(b))
    })
}
