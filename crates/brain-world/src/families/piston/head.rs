//! The head of an extended piston.

use brain_data::property::{EXTENDED, PISTON_TYPE};
use brain_data::{BlockId, BlockState, Family, blocks};
use brain_host::{BlockPos, Direction};

use super::{facing_of, part_of};
use crate::blocks::UpdateFlags;
use crate::families::BlockBehavior;
use crate::world::World;

pub(crate) struct PistonHead;

impl BlockBehavior for PistonHead {
    fn support_side(&self, state: BlockState) -> Option<Direction> {
        Some(facing_of(state).opposite())
    }

    fn can_survive(&self, world: &World, pos: BlockPos, state: BlockState) -> bool {
        let base = world.block(base_of(pos, state));
        fits(state, base) || (base.block() == blocks::MOVING_PISTON && facing_of(base) == facing_of(state))
    }

    fn neighbor_changed(&self, world: &mut World, pos: BlockPos, state: BlockState, cause: BlockId) {
        if self.can_survive(world, pos, state) {
            world.notify(base_of(pos, state), cause);
        }
    }

    fn on_remove(&self, world: &mut World, pos: BlockPos, state: BlockState, _: UpdateFlags) {
        if fits(state, world.block(base_of(pos, state))) {
            world.break_block(base_of(pos, state));
        }
    }
}

fn base_of(pos: BlockPos, head: BlockState) -> BlockPos {
    facing_of(head).step(pos, -1)
}

fn fits(head: BlockState, base: BlockState) -> bool {
    base.is_a(Family::PistonBase)
        && base.is(EXTENDED)
        && facing_of(base) == facing_of(head)
        && part_of(base, head.block()).get(PISTON_TYPE) == head.get(PISTON_TYPE)
}
