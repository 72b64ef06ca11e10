//! Buttons and levers.

use brain_body::{Store, vibrations};
use brain_data::property::POWERED;
use brain_data::{BlockState, block_tags};
use brain_host::{BlockPos, GameEvent};

use super::BlockBehavior;
use crate::world::World;

const STONE_BUTTON_TICKS: i32 = 20;
const WOODEN_BUTTON_TICKS: i32 = 30;

pub(super) struct Button;
pub(super) struct Lever;

impl BlockBehavior for Button {
    fn gust(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if !state.is(POWERED) {
            let is_stone = world.catalog().is(state, block_tags::STONE_BUTTONS);
            world.schedule_tick(pos, state.block(), if is_stone { STONE_BUTTON_TICKS } else { WOODEN_BUTTON_TICKS });
            flip(world, pos, state);
        }
    }

    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if state.is(POWERED) {
            flip(world, pos, state);
        }
    }
}

impl BlockBehavior for Lever {
    fn gust(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        flip(world, pos, state);
    }
}

fn flip(world: &mut World, pos: BlockPos, state: BlockState) {
    world.set_block(pos, state.with(POWERED, !state.is(POWERED)));
    let event = if state.is(POWERED) { GameEvent::BlockDeactivate } else { GameEvent::BlockActivate };
    vibrations::emit(world, event, pos.center(), None);
}
