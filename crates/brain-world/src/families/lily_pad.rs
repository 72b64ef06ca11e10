//! Lily pads.

use brain_body::{BlockGetter, Store};
use brain_data::{BlockState, FluidKind, block_tags};

use super::BlockBehavior;
use crate::blocks::ShapeUpdate;
use crate::world::World;

pub(super) struct LilyPad;

impl BlockBehavior for LilyPad {
    /// It lies on a source of water, or on ice.
    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        let below = world.states.info(update.pos.below());
        let floats = below.fluid.is_some_and(|fluid| fluid.kind == FluidKind::Water && fluid.source);
        if floats || world.catalog().is(below.id, block_tags::SUPPORTS_LILY_PAD) { state } else { BlockState::AIR }
    }
}
