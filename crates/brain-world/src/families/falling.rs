//! Sand, gravel, anvils and concrete powder, which fall when nothing is under them.

use brain_body::spawning;
use brain_body::species::falling_block;
use brain_data::{BlockState, blocks};
use brain_host::BlockPos;

use super::BlockBehavior;
use crate::blocks::ShapeUpdate;
use crate::world::World;

pub(super) struct Falling;

impl BlockBehavior for Falling {
    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockState) {
        world.schedule_tick(pos, state.block(), delay(state));
    }

    fn update_shape(&self, world: &mut World, state: BlockState, ShapeUpdate { pos, .. }: ShapeUpdate) -> BlockState {
        if let Some(concrete) = falling_block::hardened(&world.states, pos, state) {
            return concrete;
        }
        world.schedule_tick(pos, state.block(), delay(state));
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

fn delay(state: BlockState) -> i32 {
    if state.block() == blocks::DRAGON_EGG { 5 } else { 2 }
}
