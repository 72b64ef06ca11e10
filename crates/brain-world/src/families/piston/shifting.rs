//! Setting a piston's structure in motion.

use brain_body::physics::MovingBlock;
use brain_body::vibrations;
use brain_data::property::FACING;
use brain_data::{BlockState, blocks};
use brain_host::{BlockPos, GameEvent};
use smallvec::SmallVec;

use super::structure::{MOST_MOVED, Structure};
use super::{Stroke, facing_of, moving, part_of};
use crate::blocks::{DEEPEST, UpdateFlags, sort_in_hash_order};
use crate::families::behavior_of;
use crate::world::World;

/// No neighbor hears of the write.
pub(super) const QUIETLY: UpdateFlags = UpdateFlags::KNOWN_SHAPE.and(UpdateFlags::SKIP_BLOCK_ENTITY_SIDE_EFFECTS);
const SETTING_OFF: UpdateFlags = UpdateFlags::MOVE_BY_PISTON.and(UpdateFlags::SKIP_BLOCK_ENTITY_SIDE_EFFECTS);
const BREAKING: UpdateFlags = UpdateFlags::CLIENTS.and(UpdateFlags::KNOWN_SHAPE);

type Cells = SmallVec<[(BlockPos, BlockState); MOST_MOVED]>;

/// Pushes or pulls what is in front of the piston `base`. Says whether that can move.
pub(super) fn shift(world: &mut World, pos: BlockPos, base: BlockState, stroke: Stroke) -> bool {
    let (facing, is_extending) = (facing_of(base), stroke == Stroke::Extend);
    let head = facing.step(pos, 1);
    if !is_extending && world.block(head).block() == blocks::PISTON_HEAD {
        world.set_block_with(head, BlockState::AIR, QUIETLY);
    }
    let Some(structure) = Structure::find(world, pos, facing, stroke) else { return false };
    if !structure.moved.iter().all(|&from| world.make_room_for(structure.motion.step(from, 1))) {
        return false;
    }
    let moved: Cells = structure.moved.iter().map(|&pos| (pos, world.block(pos))).collect();
    let broken: Cells = structure.broken.iter().rev().map(|&pos| (pos, crush(world, pos))).collect();

    let mut emptied = moved.clone();
    let mut set_off = |world: &mut World, to, holder, carried, is_source| {
        emptied.retain(|&mut (pos, _)| pos != to);
        world.set_block_with(to, holder, SETTING_OFF);
        moving::set_off(world, to, MovingBlock { carried, facing, is_extending, is_source, progress: 0.0 });
    };
    for &(from, state) in moved.iter().rev() {
        set_off(
            world,
            structure.motion.step(from, 1),
            blocks::MOVING_PISTON.default_state().with(FACING, facing),
            state,
            false,
        );
    }
    if is_extending {
        set_off(world, head, part_of(base, blocks::MOVING_PISTON), part_of(base, blocks::PISTON_HEAD), true);
    }
    clear(world, emptied);

    for (pos, state) in broken {
        behavior_of(state).on_remove(world, pos, state, UpdateFlags::ALL);
        behavior_of(state).update_diagonal_shapes(world, pos, state, UpdateFlags::CLIENTS, DEEPEST);
        world.notify_around(pos, state.block());
    }
    moved.iter().rev().for_each(|&(from, state)| world.notify_around(from, state.block()));
    if is_extending {
        world.notify_around(head, blocks::PISTON_HEAD);
    }
    true
}

/// Breaks a block with no updates, and gives its state.
fn crush(world: &mut World, pos: BlockPos) -> BlockState {
    let state = world.block(pos);
    world.drop_loot(pos, state);
    world.set_block_with(pos, BlockState::AIR, BREAKING);
    vibrations::emit(world, GameEvent::BlockDestroy, pos.center(), None);
    state
}

/// All of the cells are air before any neighbor hears of one.
fn clear(world: &mut World, mut emptied: Cells) {
    sort_in_hash_order(&mut emptied, |&(pos, _)| pos);
    for &(pos, _) in &emptied {
        world.set_block_with(pos, BlockState::AIR, BREAKING | UpdateFlags::MOVE_BY_PISTON);
    }
    for (pos, state) in emptied {
        behavior_of(state).update_diagonal_shapes(world, pos, state, UpdateFlags::CLIENTS, DEEPEST);
        world.update_neighbor_shapes(pos, BlockState::AIR, UpdateFlags::CLIENTS, DEEPEST);
    }
}
