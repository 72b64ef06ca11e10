//! What blocks stand on or hang from.

use brain_body::BlockGetter;
use brain_data::property::{DOUBLE_BLOCK_HALF, DoubleBlockHalf, FACING};
use brain_data::{BlockState, BlockTrait, Patch, Support};
use brain_host::Direction;

use crate::blocks::{BlockStates, ShapeUpdate};

/// Plants and carpets look down after any change; the others only when the change is on their support's side.
pub(super) fn holds(states: &BlockStates, state: BlockState, ShapeUpdate { pos, side, .. }: ShapeUpdate) -> bool {
    let blocks = &states.catalog().blocks;
    let Some(support) = blocks[state.block()].needs else { return true };
    if state.get(DOUBLE_BLOCK_HALF) == Some(DoubleBlockHalf::Upper) {
        return true;
    }
    let floor = states.state(pos.below());
    let is_sturdy = blocks[floor].is(BlockTrait::SturdyTop);
    match support {
        Support::AnyFloor => !blocks[floor].is(BlockTrait::Air),
        Support::Soil(tag) => states.catalog().is(floor, tag),
        Support::SturdyFloor => side != Direction::Down || is_sturdy,
        Support::CenterFloor => {
            side != Direction::Down || is_sturdy || blocks.faces(floor).covers(Direction::Up, Patch::Center)
        }
        Support::Wall => {
            state.get(FACING) != Some(side.opposite())
                || blocks.faces(states.state(side.step(pos, 1))).covers(side.opposite(), Patch::Whole)
        }
    }
}
