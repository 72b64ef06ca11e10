//! The simulator keeps the contract of the seam.

use brain_host::{BlockPos, EntityFlag, EntityId, Event, Host, Vec3};
use brain_testkit::conformance::{self, Server};

use super::play::{SIMULATOR, play};
use crate::simulation::Simulation;

#[test]
fn the_simulator_passes_for_every_mob() {
    let mobs: Vec<_> = SIMULATOR.mobs.iter().map(|kind| kind.id()).collect();
    let findings = conformance::check(|| play("time set 0"), &mobs);
    assert!(findings.is_clean(), "{findings}");
}

impl Server for Simulation<'static> {
    fn spawn(&mut self, mob: &str, at: Vec3) -> EntityId {
        let id = self.world.spawn(self.world.catalog().entities.named(mob).unwrap(), at);
        self.world.entities.set_flag(id, EntityFlag::OnGround, true);
        id
    }

    fn remove(&mut self, id: EntityId) {
        self.world.entities.remove(id);
    }

    fn set_block(&mut self, pos: BlockPos, block: &str) {
        self.play(&format!("setblock {pos} {block}"));
    }

    fn with_host(&mut self, body: EntityId, call: &mut dyn FnMut(&mut dyn Host)) {
        call(&mut self.host(body));
    }

    fn land(&mut self) -> Vec<(EntityId, Event)> {
        self.world.newcomers.clear();
        self.world.entities.sweep(|_| {});
        self.world.mail.drain(..).collect()
    }
}
