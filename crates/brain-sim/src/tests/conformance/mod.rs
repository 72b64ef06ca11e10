//! The simulator's world keeps the contract of the seam.

mod overheard;

use brain_body::{BodyHost, Store, spawning};
use brain_host::{BlockPos, EntityFlag, EntityId, Event, Host, Vec3};
use brain_testkit::conformance::{self, Server};

use self::overheard::Overheard;
use super::play::{SIMULATOR, play};
use super::stage::edit;

#[test]
fn the_simulator_passes_for_every_mob() {
    let mobs: Vec<_> = SIMULATOR.mobs.iter().map(|kind| kind.id()).collect();
    let findings = conformance::check(|| Overheard::new(play("time set 0").world), &mobs);
    assert!(findings.is_clean(), "{findings}");
}

impl Server for Overheard {
    fn spawn(&mut self, mob: &str, at: Vec3) -> EntityId {
        let id = spawning::create(self, self.catalog().entities.named(mob).unwrap(), at);
        self.body_mut(id).facts.flags.set(EntityFlag::OnGround, true);
        id
    }

    fn remove(&mut self, id: EntityId) {
        spawning::discard(self, id);
    }

    fn set_block(&mut self, pos: BlockPos, block: &str) {
        edit(&mut self.world, &format!("setblock {pos} {block}"));
    }

    fn with_host(&mut self, body: EntityId, call: &mut dyn FnMut(&mut dyn Host)) {
        call(&mut BodyHost::new(self, body));
    }

    fn land(&mut self) -> Vec<(EntityId, Event)> {
        self.events.try_iter().collect()
    }
}
