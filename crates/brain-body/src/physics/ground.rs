//! What a body stands on.

use brain_data::{BlockTrait, EntityTrait, StateInfo};
use brain_host::{BlockPos, EntityFlag};

use crate::blocks::BlockGetter;
use crate::marks::Marks;
use crate::state::EntityBody;

/// How far below the feet the block lies that takes a fall, and the one that gives friction.
const LANDING_DEPTH: f64 = 0.2_f32 as f64;
const FRICTION_DEPTH: f64 = 0.500_001_f32 as f64;

/// The block at a depth below a body's feet, in the column that supports it.
#[inline]
pub fn block_under(body: &EntityBody, depth: f64) -> BlockPos {
    let below = body.facts.position.up(-depth).block();
    body.motion.support.map_or(below, |support| BlockPos::new(support.x, below.y, support.z))
}

/// The block that a body has landed on.
#[inline]
pub fn floor(body: &EntityBody) -> BlockPos {
    block_under(body, LANDING_DEPTH)
}

/// The friction under a body, or 1 off the ground.
#[inline]
pub fn friction(body: &EntityBody, blocks: &impl BlockGetter) -> f32 {
    if body.facts.has(EntityFlag::OnGround) { blocks.info(block_under(body, FRICTION_DEPTH)).friction } else { 1.0 }
}

/// A factor of the block that the feet are in or, if that is 1, of the floor.
#[inline]
pub fn underfoot(body: &EntityBody, blocks: &impl BlockGetter, factor: impl Fn(&StateInfo) -> f32) -> f32 {
    let own = factor(blocks.info(body.facts.block()));
    if own != 1.0 { own } else { factor(blocks.info(block_under(body, FRICTION_DEPTH))) }
}

/// Whether a body hangs in a ladder, a vine or the like.
#[inline]
pub fn is_climbing(body: &EntityBody, blocks: &impl BlockGetter) -> bool {
    blocks.has_any(Marks::CLIMBABLE)
        && blocks.info(body.facts.block()).is(BlockTrait::Climbable)
        && !body.record.is(EntityTrait::NeverClimbs)
}
