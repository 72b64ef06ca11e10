//! What these tests have in common.

pub(super) use brain_core::AnyMemory;
pub(super) use brain_core::vanilla::activities::{ADMIRE_ITEM, AVOID, CELEBRATE, FIGHT, IDLE, RIDE};
pub(super) use brain_core::vanilla::memories::*;
pub(super) use brain_host::EntityKey::*;
pub(super) use brain_host::*;
pub(super) use brain_testkit::*;

const SCAN_RATE: i32 = 20;

pub(super) fn crowd() -> Crowd {
    Crowd::new(TestWorld::new())
}

/// A body on the x axis, so many blocks east of the usual place.
pub(super) fn east(key: EntityKey, blocks: f64) -> TestEntity {
    TestEntity::of(key).at(0.5 + blocks, 64.0, 0.5)
}

pub(super) trait Staging {
    /// Adds a mob whose sensors all scan in its first tick.
    fn alert(&mut self, body: TestEntity) -> EntityId;
    /// Adds a mob whose sensors leave its memories alone for 18 ticks.
    fn dazed(&mut self, body: TestEntity) -> EntityId;
    /// Lands a light hit, and delivers all that comes of it.
    fn hit(&mut self, victim: EntityId, attacker: EntityId);
    fn ttl(&self, id: EntityId, memory: impl Into<AnyMemory>) -> Option<i64>;
    /// Whom a mob is angry at.
    fn grudge(&self, id: EntityId) -> Option<EntityId>;
    fn ambient(&mut self, id: EntityId) -> Option<Sound>;
}

impl Staging for Crowd {
    fn alert(&mut self, body: TestEntity) -> EntityId {
        with_first_scan(self, body, 0)
    }

    fn dazed(&mut self, body: TestEntity) -> EntityId {
        with_first_scan(self, body, SCAN_RATE - 1)
    }

    fn hit(&mut self, victim: EntityId, attacker: EntityId) {
        self.world.hurt(victim, Damage::new(DamageKey::MobAttack.into(), 1.0).by(attacker));
        self.deliver();
    }

    fn ttl(&self, id: EntityId, memory: impl Into<AnyMemory>) -> Option<i64> {
        self.mind(id).brain().memories().ttl(memory)
    }

    fn grudge(&self, id: EntityId) -> Option<EntityId> {
        let uuid = self.get(id, ANGRY_AT)?;
        self.world.iter().find(|(_, entity)| entity.detail.uuid == uuid).map(|(id, _)| id)
    }

    fn ambient(&mut self, id: EntityId) -> Option<Sound> {
        self.mind(id).clone().ambient_sound(&mut self.world.host(id))
    }
}

fn with_first_scan(crowd: &mut Crowd, body: TestEntity, delay: i32) -> EntityId {
    let id = crowd.world.spawn(body);
    crowd.world[id].random.always_below(SCAN_RATE, delay);
    crowd.animate(id);
    crowd.world[id].effects.clear();
    id
}

#[track_caller]
pub(super) fn assert_near(actual: Vec3, expected: Vec3) {
    assert!((actual - expected).length() < 1e-6, "{actual:?} is not {expected:?}");
}
