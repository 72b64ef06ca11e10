//! Telling hoppers from the containers where items end up.

use brain_body::Store;
use brain_data::property::FACING;
use brain_data::{Family, entity_types};
use brain_host::BlockPos;
use brain_world::World;

pub(super) fn has_hoppers(world: &World) -> bool {
    world.containers().any(|(pos, _)| is_hopper(world, pos))
        || world.entities().any(|(_, body)| body.record.id == entity_types::HOPPER_MINECART)
}

pub(super) fn is_hopper(world: &World, pos: BlockPos) -> bool {
    world.block(pos).is_a(Family::Hopper)
}

/// The hopper that an item in a cell lies in or on.
pub(super) fn hopper_under(world: &World, cell: BlockPos) -> Option<BlockPos> {
    [cell, cell.below()].into_iter().find(|&pos| is_hopper(world, pos))
}

/// Whether a container is where items are meant to end up.
pub(super) fn is_store(world: &World, pos: BlockPos) -> bool {
    let state = world.block(pos);
    world.catalog().blocks[state.block()].slots > 0
        && ![Family::Hopper, Family::Dispenser, Family::AbstractFurnace].into_iter().any(|family| state.is_a(family))
}

pub(super) fn has_stores(world: &World) -> bool {
    world.containers().any(|(pos, _)| is_store(world, pos))
}

/// Whether a hopper or a dropper points into a container.
pub(super) fn is_refilled(pos: BlockPos, world: &World) -> bool {
    world.containers().any(|(giver, _)| {
        let state = world.block(giver);
        (state.is_a(Family::Hopper) || state.is_a(Family::Dispenser))
            && state.get(FACING).is_some_and(|it| it.step(giver, 1) == pos)
    })
}
