//! Fences, panes and bars, and what they and walls join.

use brain_body::aim::BlockHit;
use brain_body::{Store, leashes};
use brain_data::property::{FACING, joined};
use brain_data::{BlockState, BlockTrait, Catalog, Family, Patch, block_tags};
use brain_host::{Direction, EntityId};

use super::BlockBehavior;
use crate::blocks::ShapeUpdate;
use crate::world::World;

pub(super) struct Fence;

impl BlockBehavior for Fence {
    fn use_block(&self, world: &mut World, state: BlockState, player: EntityId, hit: BlockHit) -> bool {
        state.is_a(Family::Fence) && leashes::tie_to_fence(world, player, hit.pos)
    }

    fn update_shape(
        &self,
        world: &mut World,
        state: BlockState,
        ShapeUpdate { side, neighbor, .. }: ShapeUpdate,
    ) -> BlockState {
        state.with(joined(side), joins(world.catalog(), state, side, neighbor))
    }
}

/// Whether a fence, pane or wall reaches out to the neighbor on `side`.
pub(super) fn joins(catalog: &Catalog, state: BlockState, side: Direction, neighbor: BlockState) -> bool {
    let is_thin = |state: BlockState| state.is_a(Family::IronBars) || state.is_a(Family::Wall);
    if state.is_a(Family::Fence) && neighbor.is_a(Family::Fence) {
        catalog.is(state, block_tags::WOODEN_FENCES) == catalog.is(neighbor, block_tags::WOODEN_FENCES)
    } else if !state.is_a(Family::IronBars) && neighbor.is_a(Family::FenceGate) {
        neighbor.get(FACING).is_some_and(|facing| crosses(facing, side))
    } else {
        let is_whole = catalog.blocks.faces(neighbor).covers(side.opposite(), Patch::Whole);
        (is_thin(state) && is_thin(neighbor)) || (is_whole && !catalog.blocks[neighbor].is(BlockTrait::ShunsFences))
    }
}

/// Whether two directions are at right angles.
pub(super) fn crosses(one: Direction, other: Direction) -> bool {
    one != other && one != other.opposite()
}
