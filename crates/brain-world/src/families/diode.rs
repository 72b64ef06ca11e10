//! What repeaters and comparators share. Their `facing` points at the input, as an observer's does.

use brain_data::property::FACING;
use brain_data::{BlockState, Family, Sturdiness};
use brain_host::{BlockPos, Direction};

use super::{dust, support};
use crate::world::World;

pub(super) fn input_side(state: BlockState) -> Direction {
    state.get(FACING).unwrap_or(Direction::North)
}

pub(super) fn output_side(state: BlockState) -> Direction {
    input_side(state).opposite()
}

pub(super) fn flanks(state: BlockState) -> [Direction; 2] {
    [input_side(state).clockwise(), output_side(state).clockwise()]
}

/// Dust behind it counts whichever way that points.
pub(super) fn rear_input(world: &World, pos: BlockPos, state: BlockState) -> u8 {
    let side = input_side(state);
    world.signal_from(pos, side).max(dust::power_of(world.block(side.step(pos, 1))))
}

/// Whether it feeds a diode that does not point back at it. It then ticks before others.
pub(super) fn is_chained(world: &World, pos: BlockPos, state: BlockState) -> bool {
    let next = world.block(output_side(state).step(pos, 1));
    next.is_a(Family::Diode) && output_side(next) != input_side(state)
}

/// Tells the cell at the output, and that cell's other neighbors.
pub(super) fn notify_output(world: &mut World, pos: BlockPos, state: BlockState) {
    let output = output_side(state).step(pos, 1);
    world.notify(output, state.block());
    world.notify_around_except(output, state.block(), input_side(state));
}

pub(super) fn is_supported(world: &World, pos: BlockPos) -> bool {
    support::is_held(&world.states, pos, Direction::Down, Sturdiness::Rigid)
}

/// A comparator can be notified when it is gone already, and must not drop twice.
pub(super) fn fall_off(world: &mut World, pos: BlockPos, state: BlockState) {
    if world.block(pos).block() == state.block() {
        support::fall_off(world, pos, state);
        world.notify_widely(pos, state.block());
    }
}
