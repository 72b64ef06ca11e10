//! Cactus, which bears nothing solid beside it.

use brain_body::{BlockGetter, Store};
use brain_data::{BlockState, BlockTrait, FluidKind, block_tags};
use brain_host::{BlockPos, Direction};

use super::{BlockBehavior, support};
use crate::blocks::ShapeUpdate;
use crate::world::World;

pub(super) struct Cactus;

impl BlockBehavior for Cactus {
    fn can_survive(&self, world: &World, pos: BlockPos, state: BlockState) -> bool {
        let is_crowded = Direction::HORIZONTAL.into_iter().any(|side| {
            let beside = world.states.info(side.step(pos, 1));
            beside.is(BlockTrait::Solid) || beside.holds(FluidKind::Lava)
        });
        let soil = world.block(pos.below());
        let is_rooted = soil.block() == state.block() || world.catalog().is(soil, block_tags::SUPPORTS_CACTUS);
        is_rooted && !is_crowded && !world.states.info(pos.above()).is(BlockTrait::Liquid)
    }

    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        support::schedule_break(self, world, update.pos, state);
        state
    }

    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        support::break_unless_safe(self, world, pos, state);
    }
}
