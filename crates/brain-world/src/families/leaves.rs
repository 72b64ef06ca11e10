//! Leaves, which count their distance from a log. An observer sees that change.

use brain_body::Store;
use brain_data::property::DISTANCE;
use brain_data::{BlockState, Family, block_tags};
use brain_host::{BlockPos, Direction};

use super::BlockBehavior;
use crate::blocks::ShapeUpdate;
use crate::world::World;

/// The distance of leaves that no log holds.
const FARTHEST: u8 = 7;

pub(super) struct Leaves;

impl BlockBehavior for Leaves {
    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        if distance_of(world, update.neighbor) != 0 || state.get(DISTANCE) != Some(1) {
            world.schedule_tick(update.pos, state.block(), 1);
        }
        state
    }

    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        let by_way_of = |side: Direction| distance_of(world, world.block(side.step(pos, 1))) + 1;
        let distance = Direction::ALL.into_iter().map(by_way_of).fold(FARTHEST, u8::min);
        world.set_block(pos, state.with(DISTANCE, distance));
    }
}

fn distance_of(world: &World, state: BlockState) -> u8 {
    if world.catalog().is(state, block_tags::PREVENTS_NEARBY_LEAF_DECAY) {
        return 0;
    }
    state.get(DISTANCE).filter(|_| state.is_a(Family::Leaves)).unwrap_or(FARTHEST)
}
