//! What a body stands on.

use brain_data::{BlockTrait, EntityTrait, Family, StateInfo};
use brain_host::{BlockPos, EntityFlag};

use crate::blocks::BlockGetter;
use crate::marks::Marks;
use crate::state::EntityBody;

/// How far below the feet the block lies that takes a fall.
const LANDING_DEPTH: f32 = 0.2;
/// How far below the feet the block lies that gives a mob friction.
pub(crate) const FRICTION_DEPTH: f32 = 0.500_001;

/// The block at a depth below a body's feet, in the column that supports it. A wall or gate that does is that block
/// itself, and so is a fence down to a half.
#[inline]
pub(crate) fn block_under(body: &EntityBody, blocks: &impl BlockGetter, depth: f32) -> BlockPos {
    let is_top_underfoot = |support: &BlockPos| f64::from(support.y) + 1.0 == body.facts.position.y;
    match body.motion.support.filter(is_top_underfoot) {
        Some(support) if (LANDING_DEPTH..=1.0).contains(&depth) => support,
        _ => block_at_depth(body, blocks, depth),
    }
}

fn block_at_depth(body: &EntityBody, blocks: &impl BlockGetter, depth: f32) -> BlockPos {
    let below = body.facts.position.up(-f64::from(depth)).block();
    let Some(support) = body.motion.support else { return below };
    let is_tall = support.y != below.y
        && match blocks.info(support).family {
            Family::Wall | Family::FenceGate => true,
            family => family == Family::Fence && depth <= 0.5,
        };
    if is_tall { support } else { BlockPos::new(support.x, below.y, support.z) }
}

/// The block that a body has landed on.
#[inline]
pub fn floor(body: &EntityBody, blocks: &impl BlockGetter) -> BlockPos {
    block_under(body, blocks, LANDING_DEPTH)
}

/// The block that a body's soles are on, however thin it is.
#[inline]
pub(crate) fn tread(body: &EntityBody) -> BlockPos {
    body.motion.support.unwrap_or_else(|| body.facts.position.up(-f64::from(1e-5_f32)).block())
}

/// The friction of the block at a depth under a body, or 1 off the ground.
#[inline]
pub fn friction(body: &EntityBody, blocks: &impl BlockGetter, depth: f32) -> f32 {
    if body.facts.has(EntityFlag::OnGround) { blocks.info(block_under(body, blocks, depth)).friction } else { 1.0 }
}

/// A factor of the block that the feet are in or, if that is 1, of the floor.
#[inline]
pub fn underfoot(body: &EntityBody, blocks: &impl BlockGetter, factor: impl Fn(&StateInfo) -> f32) -> f32 {
    let own = factor(blocks.info(body.facts.block()));
    if own != 1.0 { own } else { factor(blocks.info(block_under(body, blocks, FRICTION_DEPTH))) }
}

/// Whether a body hangs in a ladder, a vine or the like.
#[inline]
pub fn is_climbing(body: &EntityBody, blocks: &impl BlockGetter) -> bool {
    blocks.has_any(Marks::CLIMBABLE)
        && blocks.info(body.facts.block()).is(BlockTrait::Climbable)
        && !body.record.is(EntityTrait::NeverClimbs)
}
