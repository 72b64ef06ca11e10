//! A body in the block (0, 64, 0), and things placed relative to it.

use brain_core::{Memory, MemoryValue, Sensor};
use brain_host::{BlockPos, EntityId, Minecraft};
use brain_sensors::nearest_living_entities;
use brain_testkit::{Rig, TestEntity, TestWorld, blocks};

pub(crate) const ORIGIN: BlockPos = BlockPos::new(0, 64, 0);

pub(crate) fn mob(name: &str) -> TestEntity {
    TestEntity::named(name)
}

/// A body that scans living entities in every tick, and then uses `sensor`.
pub(crate) fn sensing(body: TestEntity, sensor: Sensor<Minecraft>) -> Rig {
    sensing_only(body, [nearest_living_entities(), sensor])
}

pub(crate) fn sensing_only(body: TestEntity, sensors: impl IntoIterator<Item = Sensor<Minecraft>>) -> Rig {
    let mut world = TestWorld::new();
    let id = world.spawn(body);
    Rig::sensors(world, id, sensors)
}

pub(crate) trait Scene {
    /// Spawns an entity so far to the east.
    fn add(&mut self, entity: TestEntity, east: f64) -> EntityId;
    /// Hides all that is two or more blocks to the east.
    fn build_wall(&mut self);
    /// Ticks, and reads a memory.
    fn scan<T: MemoryValue>(&mut self, memory: Memory<T>) -> Option<T>;
}

impl Scene for Rig {
    fn add(&mut self, entity: TestEntity, east: f64) -> EntityId {
        self.world.spawn(entity.at(0.5 + east, 64.0, 0.5))
    }

    fn build_wall(&mut self) {
        self.world.fill(ORIGIN.offset(1, 0, 0), ORIGIN.offset(1, 4, 0), blocks::glass());
    }

    fn scan<T: MemoryValue>(&mut self, memory: Memory<T>) -> Option<T> {
        self.tick();
        self.get(memory)
    }
}

/// Whether a scan picks the only other entity, which stands so far to the east.
pub(crate) fn picks(mut rig: Rig, memory: Memory<EntityId>, other: TestEntity, east: f64) -> bool {
    let other = rig.add(other, east);
    rig.scan(memory) == Some(other)
}
