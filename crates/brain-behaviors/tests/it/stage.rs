//! A villager in the block (0, 64, 0), with one behavior.

use brain_core::{Activity, ActivityTable, IntoTask, Table};
use brain_host::{BlockPos, EntityId, Minecraft};
use brain_sensors::nearest_living_entities;
use brain_testkit::{Rig, TestEntity, TestWorld, open_table};

/// It scans the living in every tick.
pub(crate) fn doing<Kind>(behavior: impl IntoTask<Minecraft, Kind>) -> Rig {
    let core = ActivityTable::new(Activity::CORE).at(0, behavior.into_task());
    staged(open_table().sensors([nearest_living_entities().every(1)]).activity(core))
}

pub(crate) fn idle() -> Rig {
    staged(open_table())
}

pub(crate) fn staged(table: Table<Minecraft>) -> Rig {
    let mut world = TestWorld::new();
    let villager = world.spawn(TestEntity::named("villager"));
    Rig::table(world, villager, table)
}

/// A block, by its offset from the villager's.
pub(crate) const fn block(x: i32, y: i32, z: i32) -> BlockPos {
    BlockPos::new(x, 64 + y, z)
}

/// Spawns an entity so far south of the villager.
pub(crate) fn spawn(rig: &mut Rig, name: &str, south: f64) -> EntityId {
    rig.world.spawn(TestEntity::named(name).at(0.5, 64.0, 0.5 + south))
}

/// Makes every attempt in a cone of height 7 fall level, straight ahead, and at 0.71 times the reach.
pub(crate) fn draw_straight_ahead(rig: &mut Rig) {
    rig.me_mut().random.always_float(0.5).always_double(0.25).always_below(15, 7);
}
