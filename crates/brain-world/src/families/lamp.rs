//! Redstone lamps and copper bulbs.

use brain_data::property::{LIT, POWERED};
use brain_data::{BlockId, BlockState};
use brain_host::BlockPos;

use super::BlockBehavior;
use crate::blocks::{UpdateFlags, signal_if};
use crate::world::World;

const AFTERGLOW_TICKS: i32 = 4;

pub(super) struct Lamp;
pub(super) struct Bulb;

impl BlockBehavior for Lamp {
    fn neighbor_changed(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockId) {
        if world.has_neighbor_signal(pos) {
            world.set_block_with(pos, state.with(LIT, true), UpdateFlags::CLIENTS);
        } else if state.is(LIT) {
            world.schedule_tick(pos, state.block(), AFTERGLOW_TICKS);
        }
    }

    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if !world.has_neighbor_signal(pos) {
            world.set_block_with(pos, state.with(LIT, false), UpdateFlags::CLIENTS);
        }
    }
}

impl BlockBehavior for Bulb {
    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, old: BlockState) {
        if old.block() != state.block() {
            self.neighbor_changed(world, pos, state, state.block());
        }
    }

    fn neighbor_changed(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockId) {
        let has_power = world.has_neighbor_signal(pos);
        if has_power != state.is(POWERED) {
            let is_lit = if has_power { !state.is(LIT) } else { state.is(LIT) };
            world.set_block(pos, state.with(POWERED, has_power).with(LIT, is_lit));
        }
    }

    fn comparator_reading(&self, _: &World, _: BlockPos, state: BlockState) -> u8 {
        signal_if(state.is(LIT))
    }
}
