//! The host keeps the contract of the seam.

use brain_host::{BlockPos, EntityId, Event, Host, Vec3};
use brain_testkit::conformance::{self, Delivery, Server};
use example_parallel::{BlockState, Species, World};

const MOBS: [Species; 3] = [Species::Villager, Species::Piglin, Species::Hoglin];

#[test]
fn the_host_conforms() {
    let findings = conformance::check(|| Parallel(World::new(100)), &MOBS.map(Species::id));
    assert!(findings.is_clean(), "{findings}");
}

struct Parallel(World);

impl Server for Parallel {
    fn spawn(&mut self, mob: &str, at: Vec3) -> EntityId {
        self.0.spawn(MOBS.into_iter().find(|species| species.id().ends_with(mob)).unwrap(), at, 1)
    }

    fn remove(&mut self, id: EntityId) {
        self.0.remove(id);
    }

    fn set_block(&mut self, pos: BlockPos, block: &str) {
        let state = match block {
            "stone" => BlockState::Stone,
            "farmland" => BlockState::Farmland,
            "wheat[age=7]" => BlockState::Wheat,
            "composter" => BlockState::Composter(0),
            "red_bed[part=head]" => BlockState::Bed,
            "red_bed[part=foot]" => BlockState::Air,
            "oak_door[half=lower]" | "oak_door[half=upper]" => BlockState::ShutDoor,
            _ => panic!("this server has no {block}"),
        };
        self.0.set_block(pos, state);
    }

    fn with_host(&mut self, body: EntityId, call: &mut dyn FnMut(&mut dyn Host)) {
        self.0.with_host(body, call);
    }

    fn land(&mut self) -> Vec<(EntityId, Event)> {
        let events = self.0.land();
        self.0.end_claims();
        events
    }

    fn delivery(&self) -> Delivery {
        Delivery::Parallel
    }
}
