//! Blocks of redstone.

use brain_data::BlockState;
use brain_host::{BlockPos, Direction};

use super::BlockBehavior;
use crate::blocks::FULL_SIGNAL;
use crate::world::World;

pub(super) struct RedstoneBlock;

impl BlockBehavior for RedstoneBlock {
    fn weak_signal(&self, _: &World, _: BlockPos, _: BlockState, _: Direction) -> u8 {
        FULL_SIGNAL
    }
}
