//! Stairs.

use brain_data::property::{FACING, HALF, STAIRS_SHAPE, StairsShape};
use brain_data::{BlockState, Family};
use brain_host::Direction;

use super::{BlockBehavior, fence};
use crate::blocks::ShapeUpdate;
use crate::world::World;

pub(super) struct Stairs;

impl BlockBehavior for Stairs {
    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        let Some(facing) = state.get(FACING).filter(|_| Direction::HORIZONTAL.contains(&update.side)) else {
            return state;
        };
        let stairs_facing = |side: Direction| {
            let other = world.block(side.step(update.pos, 1));
            other.get(FACING).filter(|_| other.is_a(Family::Stair) && other.get(HALF) == state.get(HALF))
        };
        let turn_at = |side| stairs_facing(side).filter(|&other| fence::crosses(other, facing));
        let runs_on = |side| stairs_facing(side) == Some(facing);
        let shape = if let Some(turn) = turn_at(facing).filter(|turn| !runs_on(turn.opposite())) {
            if turn == facing.clockwise() { StairsShape::OuterRight } else { StairsShape::OuterLeft }
        } else if let Some(turn) = turn_at(facing.opposite()).filter(|&turn| !runs_on(turn)) {
            if turn == facing.clockwise() { StairsShape::InnerRight } else { StairsShape::InnerLeft }
        } else {
            StairsShape::Straight
        };
        state.with(STAIRS_SHAPE, shape)
    }
}
