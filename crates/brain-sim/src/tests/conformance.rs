//! The simulator's world keeps the contract of the seam.

use std::sync::mpsc::{Receiver, channel};

use brain_body::{BodyHost, spawning};
use brain_host::{BlockPos, EntityFlag, EntityId, Event, Host, MobContext, Vec3};
use brain_mobs::{MobDefinition, MobRegistry};
use brain_testkit::conformance::{self, Server};
use brain_world::{Store, World};

use super::play::SIMULATOR;
use super::stage::{build, edit};

/// The suite plays the minds itself, so each mob has one of this kind, which only passes its events on.
const INBOX: &str = "inbox";

struct Checked<'a> {
    world: World,
    registry: &'a MobRegistry,
    events: &'a Receiver<(EntityId, Event)>,
}

#[test]
fn the_simulator_passes_for_every_mob() {
    let ((sender, events), mut registry) = (channel(), MobRegistry::vanilla());
    let pass_on = MobDefinition::named(INBOX).reacting(move |cx, event| sender.send((cx.id(), event)).unwrap());
    registry.register(pass_on).unwrap();
    let new_server = || {
        events.try_iter().for_each(drop);
        Checked { world: build("setblock 0 0 0 air"), registry: &registry, events: &events }
    };
    let mobs: Vec<_> = SIMULATOR.mobs.iter().map(|kind| kind.id()).collect();
    let findings = conformance::check(new_server, &mobs);
    assert!(findings.is_clean(), "{findings}");
}

impl Server for Checked<'_> {
    fn spawn(&mut self, mob: &str, at: Vec3) -> EntityId {
        let world = &mut self.world;
        let id = spawning::create(world, world.catalog().entities.named(mob).unwrap(), at);
        let inbox = self.registry.create(INBOX, 0, &mut BodyHost::new(world, id)).unwrap();
        *world.mind_slot(id) = Some(Box::new(inbox));
        world.body_mut(id).facts.flags.set(EntityFlag::OnGround, true);
        id
    }

    fn remove(&mut self, id: EntityId) {
        self.world.remove(id);
    }

    fn set_block(&mut self, pos: BlockPos, block: &str) {
        edit(&mut self.world, &format!("setblock {pos} {block}"));
    }

    fn with_host(&mut self, body: EntityId, call: &mut dyn FnMut(&mut dyn Host)) {
        call(&mut BodyHost::new(&mut self.world, body));
    }

    fn land(&mut self) -> Vec<(EntityId, Event)> {
        self.events.try_iter().collect()
    }
}
