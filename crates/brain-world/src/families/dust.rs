//! Redstone dust: its power, and whom it tells.

use brain_body::aim::BlockHit;
use brain_data::property::POWER;
use brain_data::{BlockId, BlockState, blocks};
use brain_host::{BlockPos, Direction, EntityId};

use super::{BlockBehavior, dust_shape, support};
use crate::blocks::{ShapeUpdate, UpdateFlags, sort_in_hash_order};
use crate::world::World;

pub(super) struct Dust;

impl BlockBehavior for Dust {
    fn support_side(&self, _: BlockState) -> Option<Direction> {
        Some(Direction::Down)
    }

    fn can_survive(&self, world: &World, pos: BlockPos, _: BlockState) -> bool {
        dust_shape::can_carry_dust(world, pos.below())
    }

    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, old: BlockState) {
        if old.block() != state.block() {
            evaluate(world, pos, state);
            world.notify_around(pos.above(), state.block());
            world.notify_around(pos.below(), state.block());
            notify_corners(world, pos);
        }
    }

    fn on_remove(&self, world: &mut World, pos: BlockPos, state: BlockState, flags: UpdateFlags) {
        if !flags.has(UpdateFlags::MOVE_BY_PISTON) {
            world.notify_widely(pos, state.block());
            evaluate(world, pos, state);
            notify_corners(world, pos);
        }
    }

    fn neighbor_changed(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockId) {
        if self.can_survive(world, pos, state) {
            evaluate(world, pos, state);
        } else {
            support::fall_off(world, pos, state);
        }
    }

    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        dust_shape::answer(world, state, update)
    }

    fn update_diagonal_shapes(
        &self,
        world: &mut World,
        pos: BlockPos,
        state: BlockState,
        flags: UpdateFlags,
        depth: u16,
    ) {
        for side in Direction::HORIZONTAL {
            let beside = side.step(pos, 1);
            if !dust_shape::is_joined(state, side) || is_dust(world.block(beside)) {
                continue;
            }
            for linked in [beside.below(), beside.above()] {
                if is_dust(world.block(linked)) {
                    let neighbor = world.block(side.step(linked, -1));
                    world.send_shape_update(ShapeUpdate { pos: linked, side: side.opposite(), neighbor }, flags, depth);
                }
            }
        }
    }

    /// Dust with no link turns from a cross into a dot, and back.
    fn use_block(&self, world: &mut World, state: BlockState, _: EntityId, BlockHit { pos, .. }: BlockHit) -> bool {
        let Some(turned) = dust_shape::clicked(world, pos, state) else { return false };
        world.set_block(pos, turned);
        for side in Direction::HORIZONTAL {
            let beside = side.step(pos, 1);
            if dust_shape::is_joined(state, side) != dust_shape::is_joined(turned, side) && world.is_conductor(beside) {
                world.notify_around_except(beside, state.block(), side.opposite());
            }
        }
        true
    }

    fn weak_signal(&self, world: &World, pos: BlockPos, state: BlockState, towards: Direction) -> u8 {
        match (power_of(state), towards) {
            (0, _) | (_, Direction::Up) => 0,
            (power, Direction::Down) => power,
            (power, _) if dust_shape::is_joined(dust_shape::recomputed(world, pos, state), towards) => power,
            _ => 0,
        }
    }

    fn strong_signal(&self, world: &World, pos: BlockPos, state: BlockState, towards: Direction) -> u8 {
        self.weak_signal(world, pos, state, towards)
    }
}

pub(super) fn is_dust(state: BlockState) -> bool {
    state.block() == blocks::REDSTONE_WIRE
}

/// The `power` of dust, and 0 for any other block.
pub(super) fn power_of(state: BlockState) -> u8 {
    if is_dust(state) { state.get(POWER).unwrap_or(0) } else { 0 }
}

/// Brings its power up to date. Dust that is gone already writes nothing, but still notifies.
fn evaluate(world: &mut World, pos: BlockPos, state: BlockState) {
    let due = world.best_signal_without_dust(pos).max(best_linked_power(world, pos).saturating_sub(1));
    if due == power_of(state) {
        return;
    }
    if world.block(pos) == state {
        world.set_block_with(pos, state.with(POWER, due), UpdateFlags::CLIENTS);
    }
    for cell in notifying_cells(pos) {
        world.notify_around(cell, state.block());
    }
}

/// Its own cell and its six neighbors, in the order in which each notifies around.
fn notifying_cells(pos: BlockPos) -> [BlockPos; 7] {
    let mut cells = [pos; 7];
    cells[1..].copy_from_slice(&Direction::ALL.map(|side| side.step(pos, 1)));
    sort_in_hash_order(&mut cells, |&cell| cell);
    cells
}

fn best_linked_power(world: &World, pos: BlockPos) -> u8 {
    let is_covered = world.is_conductor(pos.above());
    let on_side = |side: Direction| {
        let beside = side.step(pos, 1);
        let a_step_away = match world.is_conductor(beside) {
            true if is_covered => 0,
            true => power_of(world.block(beside.above())),
            false => power_of(world.block(beside.below())),
        };
        a_step_away.max(power_of(world.block(beside)))
    };
    Direction::HORIZONTAL.into_iter().map(on_side).fold(0, u8::max)
}

/// The dust that it was or is now linked to may point elsewhere, which changes what that powers.
fn notify_corners(world: &mut World, pos: BlockPos) {
    let notify = |world: &mut World, cell| {
        if is_dust(world.block(cell)) {
            world.notify_around(cell, blocks::REDSTONE_WIRE);
            world.notify_widely(cell, blocks::REDSTONE_WIRE);
        }
    };
    let neighbors = Direction::HORIZONTAL.map(|side| side.step(pos, 1));
    neighbors.into_iter().for_each(|beside| notify(world, beside));
    for beside in neighbors {
        notify(world, if world.is_conductor(beside) { beside.above() } else { beside.below() });
    }
}

#[cfg(test)]
mod tests {
    use brain_host::Direction::{Down, East, North, South, Up, West};

    use super::*;

    #[test]
    fn the_order_of_its_notifications_depends_on_where_it_lies() {
        let orders = [
            ((0, 64), [None, Some(Down), Some(South), Some(East), Some(Up), Some(North), Some(West)]),
            ((5, 64), [Some(Up), Some(North), Some(West), None, Some(Down), Some(South), Some(East)]),
            ((0, 0), [None, Some(North), Some(West), Some(South), Some(East), Some(Down), Some(Up)]),
        ];
        for ((x, y), sides) in orders {
            let pos = BlockPos::new(x, y, 0);
            assert_eq!(notifying_cells(pos), sides.map(|side| side.map_or(pos, |side| side.step(pos, 1))), "at {pos}");
        }
    }
}
