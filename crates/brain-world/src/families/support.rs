//! What blocks stand on or hang from.

use brain_body::BlockGetter;
use brain_data::property::{DOUBLE_BLOCK_HALF, DoubleBlockHalf, FACING};
use brain_data::{BlockState, BlockTrait, Sturdiness, Support, block_tags};
use brain_host::{BlockPos, Direction};

use super::BlockBehavior;
use crate::blocks::{BlockStates, ShapeUpdate};
use crate::world::World;

/// Whether a block still has what it [needs](brain_data::BlockInfo::needs). Plants and carpets look down after any
/// change, and the others only when the change is on their support's side.
pub(super) fn holds(states: &BlockStates, state: BlockState, ShapeUpdate { pos, side, .. }: ShapeUpdate) -> bool {
    let blocks = &states.catalog().blocks;
    let Some(support) = blocks[state.block()].needs else { return true };
    if state.get(DOUBLE_BLOCK_HALF) == Some(DoubleBlockHalf::Upper) {
        return true;
    }
    let floor = states.state(pos.below());
    let is_behind = || state.get(FACING) == Some(side.opposite());
    let is_solid = || states.info(side.step(pos, 1)).is(BlockTrait::Solid);
    match support {
        Support::AnyFloor => !blocks[floor].is(BlockTrait::Air),
        Support::Soil(tag) => states.catalog().is(floor, tag),
        Support::SturdyFloor => side != Direction::Down || is_held(states, pos, side, Sturdiness::Full),
        Support::CenterFloor => side != Direction::Down || is_held(states, pos, side, Sturdiness::Center),
        Support::SolidFloor => side != Direction::Down || is_solid(),
        Support::Wall => !is_behind() || is_held(states, pos, side, Sturdiness::Full),
        Support::SolidWall => !is_behind() || is_solid(),
    }
}

/// Whether the neighbor on `side` turns a sturdy enough face to a cell.
pub(super) fn is_held(states: &BlockStates, pos: BlockPos, side: Direction, needed: Sturdiness) -> bool {
    states.catalog().blocks.mechanics(states.state(side.step(pos, 1))).is_sturdy(side.opposite(), needed)
}

/// Whether the block above a cell can carry a lantern or a bell. A fence gate cannot.
pub(super) fn has_ceiling(states: &BlockStates, pos: BlockPos) -> bool {
    is_held(states, pos, Direction::Up, Sturdiness::Center)
        && !states.catalog().is(states.state(pos.above()), block_tags::UNSTABLE_BOTTOM_CENTER)
}

/// A block that is notified and finds its support gone drops, with no game event.
pub(super) fn fall_off(world: &mut World, pos: BlockPos, state: BlockState) {
    world.drop_loot(pos, state);
    world.remove_block(pos);
}

/// A tall plant that cannot survive breaks in the next tick, so a stack of them falls one by one.
pub(super) fn schedule_break(plant: &impl BlockBehavior, world: &mut World, pos: BlockPos, state: BlockState) {
    if !plant.can_survive(world, pos, state) {
        world.schedule_tick(pos, state.block(), 1);
    }
}

/// The tick of a [scheduled break](schedule_break), by which the plant may be safe again.
pub(super) fn break_unless_safe(plant: &impl BlockBehavior, world: &mut World, pos: BlockPos, state: BlockState) {
    if !plant.can_survive(world, pos, state) {
        world.break_block(pos);
    }
}
