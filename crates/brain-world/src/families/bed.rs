//! Beds.

use brain_body::aim::BlockHit;
use brain_body::{Group, Store, sleeping};
use brain_data::BlockState;
use brain_data::property::{BED_PART, BedPart, FACING, OCCUPIED};
use brain_host::{Aabb, EntityFlag, EntityId};

use super::BlockBehavior;
use crate::blocks::ShapeUpdate;
use crate::world::World;

pub(super) struct Bed;

impl BlockBehavior for Bed {
    /// Each half follows the other, and breaks without it.
    fn update_shape(
        &self,
        _: &mut World,
        state: BlockState,
        ShapeUpdate { side, neighbor, .. }: ShapeUpdate,
    ) -> BlockState {
        let part = state.get(BED_PART);
        if state.get(FACING) != Some(if part == Some(BedPart::Foot) { side } else { side.opposite() }) {
            state
        } else if neighbor.block() == state.block() && neighbor.get(BED_PART) != part {
            state.with(OCCUPIED, neighbor.is(OCCUPIED))
        } else {
            BlockState::AIR
        }
    }

    /// A click wakes whoever sleeps in it.
    fn use_block(&self, world: &mut World, state: BlockState, _: EntityId, BlockHit { pos, .. }: BlockHit) -> bool {
        if !state.is(OCCUPIED) {
            return false;
        }
        let to_head = state.get(FACING).filter(|_| state.get(BED_PART) == Some(BedPart::Foot));
        let head = to_head.map_or(pos, |facing| facing.step(pos, 1));
        world.with_nearby(Group::Living, Aabb::of_block(head), |world, found| {
            if let Some(&sleeper) = found.iter().find(|&&id| world.facts(id).has(EntityFlag::Sleeping)) {
                sleeping::rouse(world, sleeper);
            }
        });
        true
    }
}
