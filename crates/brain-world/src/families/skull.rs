//! Mob heads, which show whether they have power.

use brain_data::property::POWERED;
use brain_data::{BlockId, BlockState};
use brain_host::BlockPos;

use super::BlockBehavior;
use crate::blocks::UpdateFlags;
use crate::world::World;

pub(super) struct Skull;

impl BlockBehavior for Skull {
    fn neighbor_changed(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockId) {
        world.set_block_with(pos, state.with(POWERED, world.has_neighbor_signal(pos)), UpdateFlags::CLIENTS);
    }
}
