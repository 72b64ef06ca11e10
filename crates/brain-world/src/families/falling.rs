//! Sand, gravel, anvils and concrete powder, which fall when nothing is under them.

use brain_body::spawning;
use brain_body::species::falling_block;
use brain_data::BlockState;
use brain_host::BlockPos;

use super::BlockBehavior;
use crate::blocks::ShapeUpdate;
use crate::world::World;

const DELAY: i32 = 2;

pub(super) struct Falling;

impl BlockBehavior for Falling {
    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockState) {
        world.schedule_tick(pos, state.block(), DELAY);
    }

    fn update_shape(&self, world: &mut World, state: BlockState, ShapeUpdate { pos, .. }: ShapeUpdate) -> BlockState {
        if let Some(concrete) = falling_block::hardened(&world.states, pos, state) {
            return concrete;
        }
        world.schedule_tick(pos, state.block(), DELAY);
        state
    }

    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if falling_block::falls_through(&world.states, pos.below()) {
            let id = falling_block::make(world, pos, state);
            world.remove_block(pos);
            spawning::add(world, id);
        }
    }
}
