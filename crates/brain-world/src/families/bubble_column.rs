//! How bubble columns form over soul sand and magma, and fade.

use brain_body::Store;
use brain_data::property::DRAG;
use brain_data::{BlockState, block_tags, blocks};
use brain_host::{BlockPos, Direction};

use super::BlockBehavior;
use crate::blocks::{ShapeUpdate, UpdateFlags};
use crate::world::World;

const FORMING_TICKS: i32 = 20;
const CHANGING_TICKS: i32 = 5;

pub(super) struct BubbleColumn;

impl BlockBehavior for BubbleColumn {
    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        let ShapeUpdate { pos, side, neighbor } = update;
        let can_grow = side == Direction::Up && is_still_water(neighbor);
        if side == Direction::Down || can_grow || column_over(world, world.block(pos.below())).is_none() {
            world.schedule_tick(pos, state.block(), CHANGING_TICKS);
        }
        state
    }

    fn tick(&self, world: &mut World, pos: BlockPos, _: BlockState) {
        rebuild(world, pos);
    }
}

/// Still water right above soul sand or magma becomes a column after a while.
pub(super) fn prepare(world: &mut World, pos: BlockPos, state: BlockState, floor: BlockState) {
    if is_still_water(state) && floor.block() != blocks::BUBBLE_COLUMN && column_over(world, floor).is_some() {
        world.schedule_tick(pos, state.block(), FORMING_TICKS);
    }
}

/// Gives a cell, and all the still water above it, the state that the block below calls for.
pub(super) fn rebuild(world: &mut World, pos: BlockPos) {
    let can_bubble = |state: BlockState| is_still_water(state) || state.block() == blocks::BUBBLE_COLUMN;
    if !can_bubble(world.block(pos)) {
        return;
    }
    let state = column_over(world, world.block(pos.below())).unwrap_or(blocks::WATER.into());
    world.set_block_with(pos, state, UpdateFlags::CLIENTS);
    let mut next = pos.above();
    while can_bubble(world.block(next)) && world.set_block_with(next, state, UpdateFlags::CLIENTS) {
        next = next.above();
    }
}

fn column_over(world: &World, floor: BlockState) -> Option<BlockState> {
    if floor.block() == blocks::BUBBLE_COLUMN {
        return Some(floor);
    }
    let drags = world.catalog().is(floor, block_tags::ENABLES_BUBBLE_COLUMN_DRAG_DOWN);
    let lifts = world.catalog().is(floor, block_tags::ENABLES_BUBBLE_COLUMN_PUSH_UP);
    (drags || lifts).then(|| blocks::BUBBLE_COLUMN.default_state().with(DRAG, drags))
}

fn is_still_water(state: BlockState) -> bool {
    state == blocks::WATER.default_state()
}
