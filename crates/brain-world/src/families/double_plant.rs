//! Plants that are two blocks tall.

use brain_data::BlockState;
use brain_data::property::{DOUBLE_BLOCK_HALF, DoubleBlockHalf};
use brain_host::Direction;

use super::BlockBehavior;
use crate::blocks::ShapeUpdate;
use crate::world::World;

pub(super) struct DoublePlant;

impl BlockBehavior for DoublePlant {
    fn update_shape(&self, _: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        follow_other_half(state, update, |other| other.block() == state.block())
    }
}

/// One of two stacked halves copies the other, and breaks unless that `is_akin`.
pub(super) fn follow_other_half(
    state: BlockState,
    update: ShapeUpdate,
    is_akin: impl Fn(BlockState) -> bool,
) -> BlockState {
    let Some(half) = state.get(DOUBLE_BLOCK_HALF) else { return state };
    if update.side != if half == DoubleBlockHalf::Lower { Direction::Up } else { Direction::Down } {
        state
    } else if is_akin(update.neighbor) && update.neighbor.get(DOUBLE_BLOCK_HALF) != Some(half) {
        update.neighbor.with(DOUBLE_BLOCK_HALF, half)
    } else {
        BlockState::AIR
    }
}
