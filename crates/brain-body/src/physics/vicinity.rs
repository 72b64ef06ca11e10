//! What a body has learned of the blocks around it. While those stay as they are, most of its moves read no block.

use brain_data::{BlockState, BlockTrait, Family, SKIN, blocks};
use brain_host::{Aabb, BlockPos, Size, Vec3};

use super::collision::{NEGLIGIBLE_MOVE, SUPPORT_DEPTH, stretched};
use crate::blocks::{BlockGetter, REVISION_REACH};

/// Findings that hold as long as the [revision](BlockGetter::revision_near) of their place does.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Vicinity {
    place: BlockPos,
    revision: u64,
    clearing: Option<Clearing>,
    rest: Option<Rest>,
}

/// A box of whole cells that no collision shape reaches into.
#[derive(Clone, Copy, Debug)]
struct Clearing {
    space: Aabb,
    /// Every block under it is a whole cube.
    has_floor: bool,
    filling: Filling,
}

/// What fills a space that is free of obstacles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Filling {
    /// No fluid, and nothing that acts on touch.
    Air,
    /// Sources of water with more on all sides and above, so that there is no current and no surface.
    DeepWater,
    Other,
}

/// A body that was pressed straight down, and did not move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rest {
    pub(super) feet: Vec3,
    pub(super) size: Size,
    pub(super) pressure: f64,
    pub(super) support: BlockPos,
}

/// How a move ends: the part of it that is made, and the block that the body then stands on.
type Outcome = (Vec3, Option<BlockPos>);

impl Vicinity {
    /// What fills a box, if that is known to be free of obstacles.
    #[inline]
    pub(crate) fn filling(&self, blocks: &impl BlockGetter, bounds: Aabb) -> Option<Filling> {
        let clearing = self.clearing.as_ref().filter(|clearing| self.is_current(blocks) && clearing.holds(bounds));
        clearing.map(|clearing| clearing.filling)
    }

    /// The block that bears a body, if it is known not to move when it is pressed straight down like this.
    #[inline]
    pub(super) fn support_at_rest(
        &self,
        blocks: &impl BlockGetter,
        feet: Vec3,
        size: Size,
        wanted: Vec3,
    ) -> Option<BlockPos> {
        let rest = self.rest.as_ref().filter(|rest| wanted == Vec3::ZERO.up(rest.pressure))?;
        ((rest.feet, rest.size) == (feet, size) && self.is_current(blocks)).then_some(rest.support)
    }

    /// The outcome of a move among blocks alone, if it is one of the three commonest: at rest, over a floor of whole
    /// cubes, or through open space.
    #[inline]
    pub(super) fn foresee(
        &mut self,
        blocks: &impl BlockGetter,
        feet: Vec3,
        size: Size,
        wanted: Vec3,
    ) -> Option<Outcome> {
        let bounds = size.bounds_at(feet);
        let is_whole = |length: f64| length == 0.0 || length.abs() >= SKIN;
        let is_pressed = wanted.y <= -SKIN;
        // Adding zero turns −0 into 0, as sliding along the axes does.
        let (free, level) = (wanted + Vec3::ZERO, wanted.horizontal() + Vec3::ZERO);
        if let Some(support) = self.support_at_rest(blocks, feet, size, wanted) {
            return Some((Vec3::ZERO, Some(support)));
        }
        let known = self.clearing.as_ref().filter(|_| self.is_current(blocks));
        let end = feet + level;
        let block = end.block();
        let offset = end - block.corner();
        let is_walk = is_pressed && offset.y == 0.0;
        let path = stretched(bounds, if is_walk { level } else { free });
        let fits = |clearing: &&Clearing| clearing.holds(path) && (!is_walk || clearing.space.min.y == feet.y);
        let has_floor = match known.filter(fits) {
            Some(clearing) => clearing.has_floor,
            None => self.survey(blocks, path)?.has_floor,
        };
        if !is_walk {
            return Some((free, None));
        }
        // On a border between two blocks, which of them supports is for the plain way to say.
        let is_within = |offset: f64| (offset - 0.5).abs() < 0.5 - SUPPORT_DEPTH;
        let is_plain = has_floor
            && is_whole(wanted.x)
            && is_whole(wanted.z)
            && is_within(offset.x)
            && is_within(offset.z)
            && bounds.max.x - bounds.min.x > SUPPORT_DEPTH
            && (level == Vec3::ZERO || level.length_squared() > NEGLIGIBLE_MOVE);
        is_plain.then_some((level, Some(block.below())))
    }

    pub(super) fn note_rest(&mut self, blocks: &impl BlockGetter, rest: Rest) {
        let place = rest.feet.block();
        if rest.size.width >= REVISION_REACH as f32 || self.rest == Some(rest) && self.is_current(blocks) {
            return;
        }
        // A clearing's place covers the floor under all of it.
        let is_within = self.filling(blocks, rest.size.bounds_at(rest.feet)).is_some();
        if is_within {
            self.rest = Some(rest);
        } else if let Some(revision) = blocks.revision_near(place) {
            *self = Self { place, revision, clearing: None, rest: Some(rest) };
        }
    }

    #[inline]
    fn is_current(&self, blocks: &impl BlockGetter) -> bool {
        blocks.revision_near(self.place) == Some(self.revision)
    }

    /// The cells that a box reaches into, if they are a clearing and a revision covers them and their neighbors.
    #[inline(never)]
    fn survey(&mut self, blocks: &impl BlockGetter, path: Aabb) -> Option<Clearing> {
        let (low, high) = (path.min.block(), path.max.block());
        if low.x.abs_diff(high.x).max(low.z.abs_diff(high.z)) >= REVISION_REACH as u32 {
            return None;
        }
        let (mut has_floor, mut is_air) = (true, true);
        for x in low.x..high.x.saturating_add(1) {
            for z in low.z..high.z.saturating_add(1) {
                for y in low.y..high.y.saturating_add(1) {
                    let state = blocks.state(BlockPos::new(x, y, z));
                    if state != BlockState::AIR {
                        let block = &blocks.catalog().blocks[state];
                        if block.is(BlockTrait::Collides) || block.family == Family::PowderSnow {
                            return None;
                        }
                        is_air &= block.fluid.is_none() && !block.is(BlockTrait::ActsOnTouch);
                    }
                }
                let below = blocks.info(BlockPos::new(x, low.y, z).below());
                if below.is(BlockTrait::Oversized) {
                    return None;
                }
                has_floor &= below.is(BlockTrait::FullCube);
            }
        }
        let filling = match is_air {
            true => Filling::Air,
            false if is_deep_water(blocks, low, high) => Filling::DeepWater,
            false => Filling::Other,
        };
        let clearing = Clearing { space: Aabb::new(low.corner(), high.offset(1, 1, 1).corner()), has_floor, filling };
        if let Some(revision) = blocks.revision_near(low) {
            *self = Self { place: low, revision, clearing: Some(clearing), rest: None };
        }
        Some(clearing)
    }
}

impl Clearing {
    /// A box that ends on the border of a cell counts as reaching into that cell.
    #[inline]
    fn holds(&self, Aabb { min, max }: Aabb) -> bool {
        let Aabb { min: low, max: high } = self.space;
        (min.x >= low.x) & (min.y >= low.y) & (min.z >= low.z) & (max.x < high.x) & (max.y < high.y) & (max.z < high.z)
    }
}

fn is_deep_water(blocks: &impl BlockGetter, low: BlockPos, high: BlockPos) -> bool {
    let source = BlockState::from(blocks::WATER);
    let is_water = |low: BlockPos, high: BlockPos| {
        let span = |low: i32, high: i32| low..high.saturating_add(1);
        span(low.y, high.y).all(|y| {
            span(low.z, high.z).all(|z| span(low.x, high.x).all(|x| blocks.state(BlockPos::new(x, y, z)) == source))
        })
    };
    is_water(BlockPos { y: high.y, ..low }.above(), high.above())
        && is_water(low.offset(-1, 0, 0), high.offset(1, 0, 0))
        && is_water(low.offset(0, 0, -1), BlockPos { z: low.z, ..high }.offset(0, 0, -1))
        && is_water(BlockPos { z: high.z, ..low }.offset(0, 0, 1), high.offset(0, 0, 1))
}
