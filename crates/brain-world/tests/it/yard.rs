//! What the tests share.

use brain_data::{EntityTypeId, blocks};
use brain_host::{BlockPos, EntityId, Vec3};
use brain_world::{Fill, FillMode, Region, World};

/// Builds a glass room with a stone floor at y = 63, across the chunks (0, 0) and (1, 0).
pub(crate) fn furnish(mut world: World) -> World {
    let mut room = Fill::new(Region::between(BlockPos::new(0, 63, 0), BlockPos::new(31, 69, 15)), blocks::GLASS);
    room.mode = FillMode::Hollow;
    world.fill(&room);
    world.fill(&Fill::new(Region::between(BlockPos::new(0, 63, 0), BlockPos::new(31, 63, 15)), blocks::STONE));
    world.set_clock(2000);
    world.drain_changes().for_each(drop);
    world
}

pub(crate) fn yard() -> World {
    furnish(World::new(1))
}

/// A block just above the floor.
pub(crate) const fn cell(x: i32, z: i32) -> BlockPos {
    BlockPos::new(x, 64, z)
}

/// The middle of a [`cell`]'s floor.
pub(crate) fn spot(x: i32, z: i32) -> Vec3 {
    cell(x, z).bottom_center()
}

pub(crate) fn run(world: &mut World, ticks: u32) {
    (0..ticks).for_each(|_| world.step());
}

/// Steps until `is_done`, which must come within `ticks`.
#[track_caller]
pub(crate) fn run_until(world: &mut World, ticks: u32, mut is_done: impl FnMut(&mut World) -> bool) {
    let has_happened = (0..ticks).any(|_| {
        world.step();
        is_done(world)
    });
    assert!(has_happened, "it has not happened in {ticks} ticks");
}

pub(crate) fn all_of(world: &World, kind: EntityTypeId) -> Vec<EntityId> {
    world.entities().filter(|(_, body)| body.record.id == kind).map(|(id, _)| id).collect()
}
