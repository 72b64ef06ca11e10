//! Doors, trapdoors and fence gates.

use brain_body::aim::BlockHit;
use brain_body::{Store, sounds, vibrations};
use brain_data::property::{DOUBLE_BLOCK_HALF, DoubleBlockHalf, FACING, IN_WALL, OPEN, POWERED};
use brain_data::{BlockId, BlockState, Family, blocks};
use brain_host::{BlockPos, Direction, EntityId, GameEvent};

use super::{BlockBehavior, double_plant, fluid};
use crate::blocks::{ShapeUpdate, UpdateFlags};
use crate::world::World;

pub(super) struct Door;
pub(super) struct Trapdoor;
pub(super) struct FenceGate;

impl BlockBehavior for Door {
    fn update_shape(&self, _: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        double_plant::follow_other_half(state, update, |other| other.is_a(Family::Door))
    }

    fn neighbor_changed(&self, world: &mut World, pos: BlockPos, state: BlockState, cause: BlockId) {
        if cause != state.block() {
            let other_half = if is_lower(state) { pos.above() } else { pos.below() };
            follow_power(world, pos, state, world.has_neighbor_signal(pos) || world.has_neighbor_signal(other_half));
        }
    }

    fn use_block(&self, world: &mut World, state: BlockState, player: EntityId, hit: BlockHit) -> bool {
        swing(world, hit.pos, state, Some(player))
    }

    /// A door is swung by its lower half alone, and so only once.
    fn gust(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if is_lower(state) {
            Trapdoor.gust(world, pos, state);
        }
    }
}

impl BlockBehavior for Trapdoor {
    fn neighbor_changed(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockId) {
        follow_power(world, pos, state, world.has_neighbor_signal(pos));
    }

    fn use_block(&self, world: &mut World, state: BlockState, player: EntityId, hit: BlockHit) -> bool {
        swing(world, hit.pos, state, Some(player))
    }

    fn gust(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if !state.is(POWERED) {
            swing(world, pos, state, None);
        }
    }
}

impl BlockBehavior for FenceGate {
    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        let ShapeUpdate { pos, side, neighbor } = update;
        if !state.get(FACING).map(Direction::clockwise).is_some_and(|post| side == post || side == post.opposite()) {
            return state;
        }
        state.with(IN_WALL, neighbor.is_a(Family::Wall) || world.block(side.step(pos, -1)).is_a(Family::Wall))
    }

    fn neighbor_changed(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockId) {
        let has_power = world.has_neighbor_signal(pos);
        if has_power != state.is(POWERED) {
            world.set_block_with(pos, state.with(POWERED, has_power).with(OPEN, has_power), UpdateFlags::CLIENTS);
            if has_power != state.is(OPEN) {
                creak(world, pos, state, None);
            }
        }
    }

    /// It opens away from the player.
    fn use_block(&self, world: &mut World, state: BlockState, player: EntityId, hit: BlockHit) -> bool {
        let quarter_turns = (f64::from(world.body(player).steering.yaw) / 90.0 + 0.5).floor() as i64;
        let view = [Direction::South, Direction::West, Direction::North, Direction::East][(quarter_turns & 3) as usize];
        let turns_round = !state.is(OPEN) && state.get(FACING) == Some(view.opposite());
        swing(world, hit.pos, if turns_round { state.with(FACING, view) } else { state }, Some(player))
    }

    fn gust(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if !state.is(POWERED) {
            world.set_block(pos, state.with(OPEN, !state.is(OPEN)));
            creak(world, pos, state, None);
        }
    }
}

fn is_lower(state: BlockState) -> bool {
    state.get(DOUBLE_BLOCK_HALF) == Some(DoubleBlockHalf::Lower)
}

/// One that was moved by hand stays so until its power changes.
fn follow_power(world: &mut World, pos: BlockPos, state: BlockState, has_power: bool) {
    if has_power == state.is(POWERED) {
        return;
    }
    if has_power != state.is(OPEN) {
        creak(world, pos, state, None);
    }
    world.set_block_with(pos, state.with(POWERED, has_power).with(OPEN, has_power), UpdateFlags::CLIENTS);
    fluid::stir_held_water(world, pos, state);
}

/// Opens or shuts it, unless it is of iron. Says whether it moved.
fn swing(world: &mut World, pos: BlockPos, state: BlockState, mover: Option<EntityId>) -> bool {
    if matches!(state.block(), blocks::IRON_DOOR | blocks::IRON_TRAPDOOR) {
        return false;
    }
    world.set_block_with(pos, state.with(OPEN, !state.is(OPEN)), UpdateFlags::CLIENTS);
    fluid::stir_held_water(world, pos, state);
    creak(world, pos, state, mover);
    true
}

/// The sound and the game event of leaving the position that `old` has.
fn creak(world: &mut World, pos: BlockPos, old: BlockState, mover: Option<EntityId>) {
    sounds::creak(world, pos, old, mover);
    let event = if old.is(OPEN) { GameEvent::BlockClose } else { GameEvent::BlockOpen };
    vibrations::emit(world, event, pos.center(), mover);
}
