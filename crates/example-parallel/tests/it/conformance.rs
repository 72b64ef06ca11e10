//! The host keeps the contract of the seam.

use brain_data::Catalog;
use brain_host::{BlockPos, EntityId, Event, Host, Vec3};
use brain_testkit::conformance::{self, Delivery, Server};
use example_parallel::World;

#[test]
fn the_host_conforms() {
    let findings = conformance::check(|| Parallel(World::new(100)), &["villager", "piglin", "hoglin"]);
    assert!(findings.is_clean(), "{findings}");
}

struct Parallel(World);

impl Server for Parallel {
    fn spawn(&mut self, mob: &str, at: Vec3) -> EntityId {
        self.0.spawn(Catalog::vanilla().entities.named(mob).unwrap(), at, 1)
    }

    fn remove(&mut self, id: EntityId) {
        self.0.remove(id);
    }

    fn set_block(&mut self, pos: BlockPos, block: &str) {
        self.0.set_block(pos, block.parse().unwrap());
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
