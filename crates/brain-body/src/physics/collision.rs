//! How far a box gets among blocks.

use brain_data::{BlockState, Family, SKIN};
use brain_host::{Aabb, BlockPos, Direction, EntityId, Vec3};
use smallvec::SmallVec;

use super::powder_snow::SnowHold;
use super::{for_each_moving_box, scaffolding};
use crate::blocks::{BlockGetter, for_each_between};

/// A move whose square is less than this is not made if a block cut it short.
pub(super) const NEGLIGIBLE_MOVE: f64 = 1e-7;

/// The collision boxes around one move. It keeps its buffer from move to move.
#[derive(Debug, Default)]
pub struct Colliders {
    parts: Vec<(Aabb, BlockPos)>,
    /// The few bodies that are obstacles too.
    pub(crate) solids: Vec<(EntityId, Aabb)>,
    /// The way that the block goes which is moving the body, during such a move.
    pub(crate) shove: Option<Direction>,
    /// How powder snow holds the body, during its move.
    pub(super) snow: Option<SnowHold>,
    /// The height of the body's feet, during its move.
    pub(super) feet: Option<f64>,
}

/// A box that wants to move.
#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    /// Where it is.
    pub bounds: Aabb,
    /// How far it wants to go.
    pub wanted: Vec3,
    /// The highest ledge that it can step onto.
    pub step_height: f32,
    /// Whether its last move down was stopped.
    pub is_on_ground: bool,
}

impl Colliders {
    /// Whether anything but a block at rest is in the way of a box's path.
    #[inline]
    pub(super) fn has_more_than_blocks(&self, terrain: &impl BlockGetter, path: Aabb) -> bool {
        let mut has_more = self.solids.iter().any(|(_, solid)| solid.intersects(path));
        for_each_moving_box(terrain, path, None, |_, _| has_more = true);
        has_more
    }

    /// The part of a move that blocks allow, with a step up if that gets further.
    pub fn resolve(&mut self, terrain: &impl BlockGetter, attempt: Attempt) -> Vec3 {
        let Attempt { bounds, wanted, step_height, is_on_ground } = attempt;
        self.gather(terrain, stretched(bounds, wanted));
        let plain = self.slide(bounds, wanted);
        let lands = wanted.y < 0.0 && plain.y != wanted.y;
        if step_height <= 0.0 || !(lands || is_on_ground) || (plain.x == wanted.x && plain.z == wanted.z) {
            return plain;
        }
        let drop = if lands { plain.y } else { 0.0 };
        let grounded = bounds.moved(Vec3::ZERO.up(drop));
        let reach = stretched(grounded, wanted.horizontal().up(step_height.into()));
        let below = if lands { 0.0 } else { f64::from(1e-5_f32) };
        self.gather(terrain, Aabb::new(reach.min.up(-below), reach.max));
        let edges = self.parts.iter().flat_map(|(part, _)| [part.min.y, part.max.y]);
        let mut heights = SmallVec::<[f32; 32]>::new();
        for height in edges.map(|edge| (edge - grounded.min.y) as f32) {
            if (0.0..=step_height).contains(&height) && height != plain.y as f32 && !heights.contains(&height) {
                heights.push(height);
            }
        }
        heights.sort_unstable_by(f32::total_cmp);
        let mut steps = heights.into_iter().map(|height| self.slide(grounded, wanted.horizontal().up(height.into())));
        steps
            .find(|step| step.horizontal().length_squared() > plain.horizontal().length_squared())
            .map_or(plain, |step| step.up(-(bounds.min.y - grounded.min.y)))
    }

    /// The block under a box: of several, the nearest to its feet, and of those the greatest by y, z and x.
    pub fn support(&mut self, terrain: &impl BlockGetter, bounds: Aabb, feet: Vec3) -> Option<BlockPos> {
        let sole = Aabb::new(bounds.min.up(-SUPPORT_DEPTH), Vec3::new(bounds.max.x, bounds.min.y, bounds.max.z));
        self.parts.clear();
        self.gather_blocks(terrain, sole);
        let distance = |pos: &BlockPos| pos.center().distance_squared(feet);
        let rank = |pos: &BlockPos| (pos.y, pos.z, pos.x);
        let touching = self.parts.iter().map(|&(_, pos)| pos);
        touching.min_by(|a, b| distance(a).total_cmp(&distance(b)).then(rank(b).cmp(&rank(a))))
    }

    fn gather(&mut self, terrain: &impl BlockGetter, region: Aabb) {
        self.parts.clear();
        let solids = self.solids.iter().filter(|(_, bounds)| bounds.intersects(region));
        self.parts.extend(solids.map(|&(_, bounds)| (bounds, bounds.max.block())));
        self.gather_blocks(terrain, region);
    }

    /// Adds the whole shape of each block that reaches into a region, with x fastest, then y, then z.
    fn gather_blocks(&mut self, terrain: &impl BlockGetter, region: Aabb) {
        for_each_moving_box(terrain, region, self.shove, |part, pos| self.parts.push((part, pos)));
        if let Some(snow) = self.snow {
            snow.for_each_box(terrain, region, |part, pos| self.parts.push((part, pos)));
        }
        let blocks = &terrain.catalog().blocks;
        let Some((low, high)) = terrain.cells_that_may_collide(region) else { return };
        for z in low.z..high.z.saturating_add(1) {
            for y in low.y..high.y.saturating_add(1) {
                for pos in (low.x..high.x.saturating_add(1)).map(|x| BlockPos::new(x, y, z)) {
                    let state = terrain.state(pos);
                    let parts = || blocks.shape(state).iter().map(|part| part.moved(pos.corner()));
                    if state == BlockState::AIR {
                        continue;
                    }
                    if blocks[state].family == Family::Scaffolding
                        && let Some(feet) = self.feet.filter(|&feet| !scaffolding::carries(pos, feet))
                    {
                        let base = scaffolding::base(state, pos, feet).filter(|base| base.intersects(region));
                        self.parts.extend(base.map(|base| (base, pos)));
                    } else if parts().any(|part| part.intersects(region)) {
                        self.parts.extend(parts().map(|part| (part, pos)));
                    }
                }
            }
        }
    }

    /// Moves along y, then along the longer level axis, then along the other.
    fn slide(&self, mut bounds: Aabb, wanted: Vec3) -> Vec3 {
        let y = self.advance::<1>(&mut bounds, wanted.y);
        if wanted.x.abs() < wanted.z.abs() {
            let z = self.advance::<2>(&mut bounds, wanted.z);
            Vec3::new(self.advance::<0>(&mut bounds, wanted.x), y, z)
        } else {
            let x = self.advance::<0>(&mut bounds, wanted.x);
            Vec3::new(x, y, self.advance::<2>(&mut bounds, wanted.z))
        }
    }

    #[inline]
    fn advance<const AXIS: usize>(&self, bounds: &mut Aabb, wanted: f64) -> f64 {
        let mut step = [0.0; 3];
        if wanted != 0.0 {
            step[AXIS] = self.clip(*bounds, AXIS, wanted);
            *bounds = bounds.moved(Vec3::from(step));
        }
        step[AXIS]
    }

    #[inline(always)]
    fn clip(&self, bounds: Aabb, axis: usize, mut distance: f64) -> f64 {
        let (low, high, is_forward) = (bounds.min.to_array(), bounds.max.to_array(), distance > 0.0);
        let mut block = None;
        for &(part, pos) in &self.parts {
            // A tiny distance is dropped only on coming to a further shape.
            if distance.abs() < SKIN && block != Some(pos) {
                return 0.0;
            }
            block = Some(pos);
            let (part_low, part_high) = (part.min.to_array(), part.max.to_array());
            let overlaps =
                |across: usize| low[across] + SKIN < part_high[across] && part_low[across] < high[across] - SKIN;
            if !(overlaps((axis + 1) % 3) && overlaps((axis + 2) % 3)) {
                continue;
            }
            // A box that the body is inside of already does not hold it back.
            let (ahead, behind) = (part_low[axis] - high[axis], part_high[axis] - low[axis]);
            if is_forward && ahead >= -SKIN {
                distance = distance.min(ahead);
            } else if !is_forward && behind <= SKIN {
                distance = distance.max(behind);
            }
        }
        distance
    }
}

pub(super) const SUPPORT_DEPTH: f64 = 1e-6;

/// Calls `visit` for each block that a box of about a body's size reaches into.
#[inline]
pub fn for_each_cell(bounds: Aabb, visit: impl FnMut(BlockPos)) {
    for_each_between(bounds.min.block(), bounds.max.block(), visit);
}

/// A box with each face moved inwards.
pub(crate) fn shrunk(bounds: Aabb, by: f64) -> Aabb {
    bounds.grown(-by, -by)
}

/// The box that holds `bounds` all along a move.
pub fn stretched(bounds: Aabb, by: Vec3) -> Aabb {
    let part = |keep: fn(f64, f64) -> f64| Vec3::from(by.to_array().map(|component| keep(component, 0.0)));
    Aabb::new(bounds.min + part(f64::min), bounds.max + part(f64::max))
}
