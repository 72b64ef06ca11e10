//! What bodies ask about blocks.

use std::sync::Arc;

use brain_data::{BlockState, BlockTrait, Catalog, StateInfo};
use brain_host::{Aabb, BlockPos, Vec3};
use brain_nav::{BlockFacts, Heights};

use crate::marks::Marks;
use crate::physics::{MovingBlock, for_each_moving_box};

/// Fences and walls reach this far into the block above them.
const OVERHANG: f64 = 0.5;

/// How far sideways a [local revision](BlockGetter::revision_near) reaches, in blocks.
pub const REVISION_REACH: i32 = 8;

/// The blocks of one dimension. Two methods are required; the next few refine the answers or make them faster, and the
/// rest follow from those.
pub trait BlockGetter: Sized {
    /// The facts that the states are read with.
    fn catalog(&self) -> &Arc<Catalog>;

    /// The state at a position. It is air outside the build height, and where nothing is loaded.
    fn state(&self, pos: BlockPos) -> BlockState;

    /// Whether the chunk of a position is loaded.
    #[inline]
    fn is_loaded(&self, _pos: BlockPos) -> bool {
        true
    }

    /// The build height and the sea level.
    fn heights(&self) -> Heights {
        Heights::OVERWORLD
    }

    /// The light at a position. Without a light engine, everything is under the open sky.
    fn light(&self, _pos: BlockPos) -> LightLevels {
        LightLevels::OPEN_AIR
    }

    /// The y just above the highest block of a column that blocks motion or holds fluid, or the lowest y.
    fn surface(&self, x: i32, z: i32) -> i32 {
        let Heights { min_y, max_y, .. } = self.heights();
        (min_y..=max_y).rev().find(|&y| self.is_surface(BlockPos::new(x, y, z))).map_or(min_y, |y| y + 1)
    }

    /// False only if no block anywhere has one of the marks.
    #[inline]
    fn has_any(&self, _marks: Marks) -> bool {
        true
    }

    /// False only if no block from `low` to `high` has one of the marks.
    #[inline]
    fn may_hold(&self, _low: BlockPos, _high: BlockPos, _marks: Marks) -> bool {
        true
    }

    /// False only if no piston is moving a block anywhere.
    #[inline]
    fn has_moving_blocks(&self) -> bool {
        false
    }

    /// What the `moving_piston` at a position carries.
    fn moving_block(&self, _pos: BlockPos) -> Option<MovingBlock> {
        None
    }

    /// A number that changes whenever a block does in a way that matters to paths. With it, searches share their work.
    fn revision(&self) -> Option<u64> {
        None
    }

    /// Every block that has changed in such a way since an earlier [revision](Self::revision), if that is known. With
    /// it, a change spoils only the work that was done near it.
    fn changes_since(&self, _revision: u64) -> Option<&[BlockPos]> {
        None
    }

    /// A number that takes a new value whenever any block changes within [`REVISION_REACH`] of a position along x and
    /// z, at any height. With it, a body remembers the blocks around it.
    #[inline]
    fn revision_near(&self, _pos: BlockPos) -> Option<u64> {
        None
    }

    /// The facts of the state at a position.
    #[inline]
    fn info(&self, pos: BlockPos) -> &StateInfo {
        &self.catalog().blocks[self.state(pos)]
    }

    /// The blocks as paths, controls and rays take them.
    #[inline]
    fn terrain(&self) -> TerrainView<'_, Self> {
        TerrainView(self)
    }

    /// Whether a block counts for the [`surface`](Self::surface).
    fn is_surface(&self, pos: BlockPos) -> bool {
        let info = self.info(pos);
        info.is(BlockTrait::BlocksMotion) || info.fluid.is_some()
    }

    /// Whether any block's collision shape overlaps `bounds`, which should be about the size of a body.
    fn collides(&self, bounds: Aabb) -> bool {
        let mut meets_moving_block = false;
        for_each_moving_box(self, bounds, None, |_, _| meets_moving_block = true);
        if meets_moving_block {
            return true;
        }
        let Some((low, high)) = self.cells_that_may_collide(bounds) else { return false };
        let overlaps = |pos: BlockPos| {
            let state = self.state(pos);
            let parts = || self.catalog().blocks.shape(state).iter().map(|part| part.moved(pos.corner()));
            state != BlockState::AIR && parts().any(|part| part.intersects(bounds))
        };
        let span = |low: i32, high: i32| low..high.saturating_add(1);
        span(low.y, high.y)
            .any(|y| span(low.z, high.z).any(|z| span(low.x, high.x).any(|x| overlaps(BlockPos::new(x, y, z)))))
    }

    /// The first and last block whose shape can reach into a box, unless none of them has one.
    #[inline]
    fn cells_that_may_collide(&self, bounds: Aabb) -> Option<(BlockPos, BlockPos)> {
        let overhang = if self.has_any(Marks::OVERSIZED) { OVERHANG } else { 0.0 };
        Some((bounds.min.up(-overhang).block(), bounds.max.block())).filter(|&(low, high)| !self.is_clear(low, high))
    }

    /// The first and last block that a box reaches into, unless none of them has one of the marks.
    #[inline]
    fn cells_that_may_hold(&self, bounds: Aabb, marks: Marks) -> Option<(BlockPos, BlockPos)> {
        let cells = self.has_any(marks).then(|| (bounds.min.block(), bounds.max.block()));
        cells.filter(|&(low, high)| self.may_hold(low, high, marks))
    }

    /// True only if no block from `low` to `high` has a collision shape.
    #[inline]
    fn is_clear(&self, low: BlockPos, high: BlockPos) -> bool {
        !self.may_hold(low, high, Marks::obstacles(low.y, high.y))
    }

    /// Whether one eye sees another. In the open that needs no ray.
    fn line_of_sight(&self, eye: Vec3, other: Vec3) -> bool {
        /// A ray goes a little past its ends.
        const SLACK: f64 = 1e-3;
        let corner =
            |pick: fn(f64, f64) -> f64| Vec3::new(pick(eye.x, other.x), pick(eye.y, other.y), pick(eye.z, other.z));
        let span = Aabb::new(corner(f64::min), corner(f64::max)).grown(SLACK, SLACK);
        eye.closer_than(other, 64.0) && self.is_clear(span.min.block(), span.max.block())
            || brain_nav::line_of_sight(&self.terrain(), eye, other)
    }
}

/// A [`BlockGetter`], as the [`Terrain`](brain_nav::Terrain) of paths, controls and rays.
#[derive(Debug)]
pub struct TerrainView<'a, B>(&'a B);

impl<B: BlockGetter> brain_nav::Terrain for TerrainView<'_, B> {
    #[inline(always)]
    fn facts(&self, pos: BlockPos) -> Option<BlockFacts> {
        self.0.is_loaded(pos).then(|| self.0.catalog().blocks.path_facts(self.0.state(pos)))
    }

    #[inline]
    fn collision_boxes(&self, pos: BlockPos) -> &[Aabb] {
        self.0.catalog().blocks.shape(self.0.state(pos))
    }

    fn visual_boxes(&self, pos: BlockPos) -> &[Aabb] {
        if self.0.info(pos).is(BlockTrait::SeeThrough) { &[] } else { self.collision_boxes(pos) }
    }

    fn heights(&self) -> Heights {
        self.0.heights()
    }

    fn revision(&self) -> Option<u64> {
        self.0.revision()
    }

    fn changes_since(&self, revision: u64) -> Option<&[BlockPos]> {
        self.0.changes_since(revision)
    }
}

/// The two kinds of light in a block, each up to 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LightLevels {
    /// From the sky, whatever the time of day. 15 means that the sky is in plain view.
    pub sky: u8,
    /// From glowing blocks.
    pub block: u8,
}

impl LightLevels {
    /// Under the open sky, with nothing that glows nearby.
    pub const OPEN_AIR: Self = Self { sky: 15, block: 0 };

    /// The brighter of the two, with the sky dimmed by `darkening`.
    pub fn brightness(self, darkening: u8) -> u8 {
        self.block.max(self.sky.saturating_sub(darkening))
    }
}

/// How much dimmer the sky is at this time of day in clear weather: from 0 by day to 11 at night.
pub fn sky_darkening(day_time: i64) -> u8 {
    const DAY: i64 = 24_000;
    const DUSK: (i64, i64) = (11_867, 13_670);
    const DAWN: (i64, i64) = (22_330, DAY + 133);
    const NIGHT: i64 = 11;
    let time = (day_time.rem_euclid(DAY) - DUSK.0).rem_euclid(DAY) + DUSK.0;
    let falling = NIGHT * (time - DUSK.0) / (DUSK.1 - DUSK.0);
    let lifting = NIGHT * (DAWN.1 - time) / (DAWN.1 - DAWN.0);
    falling.min(lifting).clamp(0, NIGHT) as u8
}

/// Calls `visit` for each block of a small box, both corners included.
#[inline]
pub fn for_each_between(low: BlockPos, high: BlockPos, mut visit: impl FnMut(BlockPos)) {
    for x in low.x..high.x.saturating_add(1) {
        for y in low.y..high.y.saturating_add(1) {
            for z in low.z..high.z.saturating_add(1) {
                visit(BlockPos::new(x, y, z));
            }
        }
    }
}
