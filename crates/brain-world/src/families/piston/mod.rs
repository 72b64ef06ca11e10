//! Pistons: when they move, and what their events do.

mod entities;
mod head;
mod moving;
mod shifting;
mod structure;

use brain_body::physics::MovingBlock;
use brain_core::Random;
use brain_data::property::{EXTENDED, FACING, PISTON_TYPE, PistonType};
use brain_data::{BlockId, BlockState, Family, PushReaction, blocks};
use brain_host::{BlockPos, Direction};

pub(super) use self::head::PistonHead;
pub(super) use self::moving::MovingPiston;
pub(crate) use self::moving::Transit;
use self::structure::Structure;
use super::{BlockBehavior, switch};
use crate::blocks::{BlockEvent, DEEPEST, UpdateFlags};
use crate::world::World;

pub(super) struct Piston;

/// What a piston is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stroke {
    Extend,
    Retract,
    /// Retract, and leave behind the block that it has only just pushed.
    Drop,
}

impl BlockBehavior for Piston {
    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, old: BlockState) {
        if old.block() != state.block() {
            self.neighbor_changed(world, pos, state, state.block());
        }
    }

    fn neighbor_changed(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockId) {
        let facing = facing_of(state);
        let stroke = match (has_power(world, pos, facing), state.is(EXTENDED)) {
            (true, false) if Structure::find(world, pos, facing, Stroke::Extend).is_some() => Stroke::Extend,
            (false, true) if moving::has_just_set_off(world, facing.step(pos, 2), facing) => Stroke::Drop,
            (false, true) => Stroke::Retract,
            _ => return,
        };
        world.post_block_event(pos, BlockEvent::Piston(stroke, facing));
    }

    fn on_event(&self, world: &mut World, pos: BlockPos, state: BlockState, event: BlockEvent) {
        let BlockEvent::Piston(stroke, _) = event else { return };
        match (stroke, has_power(world, pos, facing_of(state))) {
            (Stroke::Extend, true) => extend(world, pos, state),
            (Stroke::Extend, false) => {}
            (_, true) => _ = world.set_block_with(pos, state.with(EXTENDED, true), UpdateFlags::CLIENTS),
            (_, false) => retract(world, pos, state, stroke),
        }
    }
}

fn facing_of(state: BlockState) -> Direction {
    state.get(FACING).unwrap_or(Direction::North)
}

/// A head or a moving block that belongs to `base`.
fn part_of(base: BlockState, block: BlockId) -> BlockState {
    let kind = if base.block() == blocks::STICKY_PISTON { PistonType::Sticky } else { PistonType::Normal };
    block.default_state().with(FACING, facing_of(base)).with(PISTON_TYPE, kind)
}

/// Power from the front does not count. What would power the cell above it does: that is quasi-connectivity.
fn has_power(world: &World, pos: BlockPos, facing: Direction) -> bool {
    let is_fed = |cell, but| Direction::ALL.into_iter().any(|side| side != but && world.signal_from(cell, side) > 0);
    is_fed(pos, facing) || is_fed(pos.above(), Direction::Down)
}

fn extend(world: &mut World, pos: BlockPos, state: BlockState) {
    if shifting::shift(world, pos, state, Stroke::Extend) {
        world.set_block_with(pos, state.with(EXTENDED, true), UpdateFlags::ALL | UpdateFlags::MOVE_BY_PISTON);
        let _pitch = world.level.random.float();
        switch::announce(world, pos, true, None);
    }
}

fn retract(world: &mut World, pos: BlockPos, state: BlockState, stroke: Stroke) {
    let facing = facing_of(state);
    let (head, ahead) = (facing.step(pos, 1), facing.step(pos, 2));
    moving::finish_early(world, head);
    let holder = part_of(state, blocks::MOVING_PISTON);
    world.set_block_with(pos, holder, shifting::QUIETLY);
    let carried = state.with(EXTENDED, false);
    moving::set_off(world, pos, MovingBlock { carried, facing, is_extending: false, is_source: true, progress: 0.0 });
    world.notify_around(pos, holder.block());
    world.update_neighbor_shapes(pos, holder, UpdateFlags::CLIENTS, DEEPEST);

    let is_sticky = state.block() == blocks::STICKY_PISTON;
    if is_sticky && moving::is_going_out(world, ahead, facing) {
        moving::finish_early(world, ahead);
    } else if is_sticky && stroke == Stroke::Retract && can_be_pulled(world, ahead, facing) {
        shifting::shift(world, pos, state, stroke);
    } else {
        world.remove_block(head);
    }
    let _pitch = world.level.random.float();
    switch::announce(world, pos, false, None);
}

fn can_be_pulled(world: &World, pos: BlockPos, facing: Direction) -> bool {
    let state = world.block(pos);
    structure::is_movable(world, pos, facing.opposite(), facing)
        && !structure::is_air(world, pos)
        && (world.mechanics(state).push_reaction == PushReaction::Normal || state.is_a(Family::PistonBase))
}
