//! What blocks stand on or hang from.

use brain_body::BlockGetter;
use brain_data::property::{DOUBLE_BLOCK_HALF, DoubleBlockHalf, FACING};
use brain_data::{BlockState, BlockTrait, Sturdiness, Support};
use brain_host::{BlockPos, Direction};

use crate::blocks::{BlockStates, ShapeUpdate};
use crate::world::World;

/// Plants and carpets look down after any change; the others only when the change is on their support's side.
pub(super) fn holds(states: &BlockStates, state: BlockState, ShapeUpdate { pos, side, .. }: ShapeUpdate) -> bool {
    let blocks = &states.catalog().blocks;
    let Some(support) = blocks[state.block()].needs else { return true };
    if state.get(DOUBLE_BLOCK_HALF) == Some(DoubleBlockHalf::Upper) {
        return true;
    }
    let floor = states.state(pos.below());
    match support {
        Support::AnyFloor => !blocks[floor].is(BlockTrait::Air),
        Support::Soil(tag) => states.catalog().is(floor, tag),
        Support::SturdyFloor => side != Direction::Down || is_held(states, pos, side, Sturdiness::Full),
        Support::CenterFloor => side != Direction::Down || is_held(states, pos, side, Sturdiness::Center),
        Support::Wall => state.get(FACING) != Some(side.opposite()) || is_held(states, pos, side, Sturdiness::Full),
    }
}

/// Whether the neighbor on `side` turns a sturdy enough face to a cell.
pub(super) fn is_held(states: &BlockStates, pos: BlockPos, side: Direction, needed: Sturdiness) -> bool {
    states.catalog().blocks.mechanics(states.state(side.step(pos, 1))).is_sturdy(side.opposite(), needed)
}

/// A block that is notified and finds its support gone drops, with no game event.
pub(super) fn fall_off(world: &mut World, pos: BlockPos, state: BlockState) {
    world.drop_loot(pos, state);
    world.remove_block(pos);
}
