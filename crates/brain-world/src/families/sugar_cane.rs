//! Sugar cane.

use brain_body::{BlockGetter, Store};
use brain_data::property::AGE;
use brain_data::{BlockState, BlockTrait, FluidKind, block_tags};
use brain_host::{BlockPos, Direction};

use super::{BlockBehavior, support};
use crate::blocks::{ShapeUpdate, UpdateFlags};
use crate::world::World;

const TALLEST: i32 = 3;
/// At this age the top one sprouts another.
const RIPE: u8 = 15;

pub(super) struct SugarCane;

impl BlockBehavior for SugarCane {
    fn can_survive(&self, world: &World, pos: BlockPos, state: BlockState) -> bool {
        let (catalog, soil) = (world.catalog(), world.block(pos.below()));
        let is_wet = |side: Direction| {
            let beside = world.states.info(side.step(pos.below(), 1));
            beside.holds(FluidKind::Water) || catalog.is(beside.id, block_tags::SUPPORTS_SUGAR_CANE_ADJACENTLY)
        };
        soil.block() == state.block()
            || (catalog.is(soil, block_tags::SUPPORTS_SUGAR_CANE) && Direction::HORIZONTAL.into_iter().any(is_wet))
    }

    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        support::schedule_break(self, world, update.pos, state);
        state
    }

    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        support::break_unless_safe(self, world, pos, state);
    }

    fn random_tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        let is_grown = (1..TALLEST).all(|depth| world.block(pos.offset(0, -depth, 0)).block() == state.block());
        if is_grown || !world.states.info(pos.above()).is(BlockTrait::Air) {
            return;
        }
        let age = state.get(AGE).unwrap_or(0);
        if age == RIPE {
            world.set_block(pos.above(), state.block());
        }
        world.set_block_with(pos, state.with(AGE, (age + 1) % (RIPE + 1)), UpdateFlags::CLIENTS);
    }
}
