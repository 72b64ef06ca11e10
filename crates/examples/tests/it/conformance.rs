//! Both hosts against the conformance suite. A server's own test looks like this.

use bevy_ecs::prelude::{Entity, World};
use bevy_ecs::system::SystemState;
use brain_host::{BlockPos, EntityId, Event, Host, SpawnReason, Vec3};
use brain_testkit::conformance::{Server, check};
use examples::blocks::{Blocks, GROUND, LOADED};
use examples::ecs::{self, Access, Arrived, Meadow};
use examples::figure::Figure;
use examples::pasture::Pasture;

const UNLOADED: BlockPos = BlockPos::new(LOADED + 5, GROUND, 0);

#[track_caller]
fn conforms<S: Server>(new_server: impl FnMut() -> S) {
    let findings = check(new_server, &["goat", "camel"]);
    assert!(findings.is_clean(), "{findings}");
}

#[test]
fn the_smallest_host_keeps_the_contract() {
    conforms(|| Plain(Pasture::new(Blocks::default(), 1)));
}

#[test]
fn the_ecs_host_keeps_the_contract() {
    conforms(|| Ecs(ecs::world(Blocks::default(), 1)));
}

struct Plain(Pasture);

impl Server for Plain {
    fn spawn(&mut self, mob: &str, at: Vec3) -> EntityId {
        self.0.add(Figure::new(mob, at), SpawnReason::Natural)
    }

    fn remove(&mut self, id: EntityId) {
        self.0.animals.remove(&id);
    }

    fn set_block(&mut self, pos: BlockPos, block: &str) {
        assert_eq!(block, "stone");
        self.0.blocks.fill(pos, pos);
    }

    fn with_host(&mut self, body: EntityId, call: &mut dyn FnMut(&mut dyn Host)) {
        call(&mut self.0.host(body).unwrap());
    }

    fn land(&mut self) -> Vec<(EntityId, Event)> {
        self.0.events.drain(..).collect()
    }

    fn unloaded_block(&mut self) -> Option<BlockPos> {
        Some(UNLOADED)
    }
}

struct Ecs(World);

impl Server for Ecs {
    fn spawn(&mut self, mob: &str, at: Vec3) -> EntityId {
        ecs::id_of(self.0.spawn(ecs::arrival(Figure::new(mob, at), SpawnReason::Natural)).id())
    }

    fn remove(&mut self, id: EntityId) {
        self.0.despawn(ecs::handle_of(id));
    }

    fn set_block(&mut self, pos: BlockPos, block: &str) {
        assert_eq!(block, "stone");
        self.0.resource_mut::<Meadow>().blocks.fill(pos, pos);
    }

    fn with_host(&mut self, body: EntityId, call: &mut dyn FnMut(&mut dyn Host)) {
        let mut system = SystemState::<Access>::new(&mut self.0);
        call(&mut system.get_mut(&mut self.0).host(body).unwrap());
        system.apply(&mut self.0);
    }

    fn land(&mut self) -> Vec<(EntityId, Event)> {
        let mut events: Vec<_> = self.0.resource_mut::<Meadow>().events.drain(..).collect();
        let mut arrivals = self.0.query::<(Entity, &Arrived)>();
        for (handle, reason) in Vec::from_iter(arrivals.iter(&self.0).map(|(handle, arrived)| (handle, arrived.0))) {
            self.0.entity_mut(handle).remove::<Arrived>();
            events.push((ecs::id_of(handle), Event::Spawned(reason)));
        }
        events
    }

    fn unloaded_block(&mut self) -> Option<BlockPos> {
        Some(UNLOADED)
    }
}
