//! Observers.

use brain_data::BlockState;
use brain_data::property::POWERED;
use brain_host::{BlockPos, Direction};

use super::{BlockBehavior, diode};
use crate::blocks::{ShapeUpdate, UpdateFlags, signal_if};
use crate::world::World;

/// Both the wait before a pulse, and its length.
const DELAY: i32 = 2;

pub(super) struct Observer;

impl BlockBehavior for Observer {
    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        if update.side == diode::input_side(state) && !state.is(POWERED) {
            world.schedule_tick(update.pos, state.block(), DELAY);
        }
        state
    }

    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        world.set_block_with(pos, state.with(POWERED, !state.is(POWERED)), UpdateFlags::CLIENTS);
        if !state.is(POWERED) {
            world.schedule_tick(pos, state.block(), DELAY);
        }
        diode::notify_output(world, pos, state);
    }

    /// With no tick to end its pulse, it would stay on for ever.
    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, old: BlockState) {
        if old.block() != state.block() && state.is(POWERED) && !world.scheduled.is_waiting(pos, state.block()) {
            world.set_block_with(pos, state.with(POWERED, false), UpdateFlags::CLIENTS | UpdateFlags::KNOWN_SHAPE);
            diode::notify_output(world, pos, state);
        }
    }

    fn on_remove(&self, world: &mut World, pos: BlockPos, state: BlockState, _: UpdateFlags) {
        if state.is(POWERED) && world.scheduled.is_waiting(pos, state.block()) {
            diode::notify_output(world, pos, state);
        }
    }

    fn weak_signal(&self, _: &World, _: BlockPos, state: BlockState, towards: Direction) -> u8 {
        signal_if(state.is(POWERED) && towards == diode::output_side(state))
    }

    fn strong_signal(&self, world: &World, pos: BlockPos, state: BlockState, towards: Direction) -> u8 {
        self.weak_signal(world, pos, state, towards)
    }
}
