//! Repeaters.

use brain_body::aim::BlockHit;
use brain_data::property::{DELAY, LOCKED, POWERED};
use brain_data::{BlockId, BlockState, Family};
use brain_host::{BlockPos, Direction, EntityId};

use super::fence::crosses;
use super::{BlockBehavior, diode};
use crate::blocks::{SavedTick, ShapeUpdate, UpdateFlags, signal_if};
use crate::world::World;

const LONGEST_DELAY: u8 = 4;
/// The priorities of its ticks.
const CHAINED: i8 = -3;
const TURNING_OFF: i8 = -2;
const TURNING_ON: i8 = -1;

pub(super) struct Repeater;

impl BlockBehavior for Repeater {
    fn support_side(&self, _: BlockState) -> Option<Direction> {
        Some(Direction::Down)
    }

    fn can_survive(&self, world: &World, pos: BlockPos, _: BlockState) -> bool {
        diode::is_supported(world, pos)
    }

    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockState) {
        diode::notify_output(world, pos, state);
    }

    fn on_remove(&self, world: &mut World, pos: BlockPos, state: BlockState, flags: UpdateFlags) {
        if !flags.has(UpdateFlags::MOVE_BY_PISTON) {
            diode::notify_output(world, pos, state);
        }
    }

    fn neighbor_changed(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockId) {
        if !diode::is_supported(world, pos) {
            return diode::fall_off(world, pos, state);
        }
        let is_settled = state.is(POWERED) == (diode::rear_input(world, pos, state) > 0);
        if is_settled || is_locked(world, pos, state) || world.scheduled.is_imminent(pos, state.block()) {
            return;
        }
        let unchained = if state.is(POWERED) { TURNING_OFF } else { TURNING_ON };
        schedule(world, pos, state, if diode::is_chained(world, pos, state) { CHAINED } else { unchained });
    }

    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        if crosses(update.side, diode::input_side(state)) {
            state.with(LOCKED, is_locked(world, update.pos, state))
        } else {
            state
        }
    }

    /// It turns on even if the input is gone by now, and so lengthens a short pulse.
    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if is_locked(world, pos, state) {
            return;
        }
        let (was_on, has_input) = (state.is(POWERED), diode::rear_input(world, pos, state) > 0);
        world.set_block_with(pos, state.with(POWERED, !was_on || has_input), UpdateFlags::CLIENTS);
        if !was_on && !has_input {
            schedule(world, pos, state, TURNING_OFF);
        }
    }

    fn use_block(&self, world: &mut World, state: BlockState, _: EntityId, hit: BlockHit) -> bool {
        world.set_block(hit.pos, state.with(DELAY, state.get(DELAY).unwrap_or(1) % LONGEST_DELAY + 1))
    }

    fn weak_signal(&self, _: &World, _: BlockPos, state: BlockState, towards: Direction) -> u8 {
        signal_if(state.is(POWERED) && towards == diode::output_side(state))
    }

    fn strong_signal(&self, world: &World, pos: BlockPos, state: BlockState, towards: Direction) -> u8 {
        self.weak_signal(world, pos, state, towards)
    }
}

fn schedule(world: &mut World, pos: BlockPos, state: BlockState, priority: i8) {
    let delay = 2 * i32::from(state.get(DELAY).unwrap_or(1));
    world.schedule(SavedTick { pos, block: state.block(), delay, priority });
}

/// Whether a diode feeds it from the side. The property `locked` only mirrors that.
fn is_locked(world: &World, pos: BlockPos, state: BlockState) -> bool {
    diode::flanks(state).into_iter().any(|side| {
        let beside = side.step(pos, 1);
        world.block(beside).is_a(Family::Diode) && world.direct_signal(beside, side.opposite()) > 0
    })
}
