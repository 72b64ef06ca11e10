//! Both stores against the conformance suite. A server's own test looks like this.

use std::sync::mpsc::{Receiver, Sender, channel};

use bevy_ecs::prelude::World;
use brain_body::{BodyHost, Store, moving, spawning};
use brain_core::{Compound, LoadProblem};
use brain_host::{BlockPos, EntityId, EquipmentSlot, Event, Host, Interaction, Level, Sound, Think, Vec3};
use brain_mobs::MobRegistry;
use brain_testkit::conformance::{Server, check};
use examples::blocks::{Blocks, GROUND, REACH};
use examples::ecs::{self, EcsStore, Meadow};
use examples::minds::Minds;
use examples::pasture::Pasture;

/// These need points of interest, fields or chests, which the examples' blocks lack.
const LEFT_OUT: [&str; 2] = ["villager", "copper_golem"];

#[test]
fn the_smallest_host_keeps_the_contract() {
    conforms(|inbox| Pasture::new(Blocks::void(), inbox, 1));
}

#[test]
fn the_ecs_host_keeps_the_contract() {
    conforms(|inbox| {
        let mut world = World::new();
        world.insert_resource(Meadow::new(Blocks::void(), inbox, 1));
        world
    });
}

#[track_caller]
fn conforms<L>(new_level: impl Fn(Inbox) -> L)
where
    Checked<L>: Server,
{
    let new_server = || {
        let (sender, events) = channel();
        Checked { level: new_level(Inbox(sender)), events }
    };
    let registry = MobRegistry::vanilla();
    let mobs = Vec::from_iter(registry.iter().map(|kind| kind.id()).filter(|id| !LEFT_OUT.contains(id)));
    let findings = check(new_server, &mobs);
    assert!(findings.is_clean(), "{findings}");
}

/// A level, and the events that its minds have got.
struct Checked<L> {
    level: L,
    events: Receiver<(EntityId, Event)>,
}

impl Checked<Pasture<Inbox>> {
    fn with_store<R>(&mut self, call: impl FnOnce(&mut Pasture<Inbox>) -> R) -> R {
        call(&mut self.level)
    }
}

impl Checked<World> {
    fn with_store<R>(&mut self, call: impl FnOnce(&mut EcsStore<Inbox>) -> R) -> R {
        ecs::with_store(&mut self.level, call)
    }
}

/// The two levels differ only in how they lend their store.
macro_rules! impl_server {
    ($level:ty) => {
        impl Server for Checked<$level> {
            fn spawn(&mut self, mob: &str, at: Vec3) -> EntityId {
                self.with_store(|store| {
                    let id = spawning::create(store, store.catalog().entities.named(mob).unwrap(), at);
                    moving::teleport(store, id, at);
                    id
                })
            }

            fn remove(&mut self, id: EntityId) {
                self.with_store(|store| spawning::discard(store, id));
            }

            fn set_block(&mut self, pos: BlockPos, block: &str) {
                self.with_store(|store| store.set_block(pos, block.parse().unwrap()));
            }

            fn with_host(&mut self, body: EntityId, call: &mut dyn FnMut(&mut dyn Host)) {
                self.with_store(|store| call(&mut BodyHost::new(store, body)));
            }

            fn land(&mut self) -> Vec<(EntityId, Event)> {
                self.events.try_iter().collect()
            }

            fn unloaded_block(&mut self) -> Option<BlockPos> {
                Some(BlockPos::new(REACH + 5, GROUND, 0))
            }
        }
    };
}

impl_server!(Pasture<Inbox>);
impl_server!(World);

/// The suite plays the minds itself, so this one only passes its events on.
#[derive(Clone)]
struct Inbox(Sender<(EntityId, Event)>);

impl Minds for Inbox {
    type Mind = Self;

    fn make(&self, _: &str, _: u64, _: &mut dyn Host) -> Option<Self> {
        Some(self.clone())
    }
}

impl Think for Inbox {
    fn load(&mut self, _: &mut dyn Host, _: &Compound) -> Vec<LoadProblem> {
        Vec::new()
    }

    fn handle(&mut self, host: &mut dyn Host, event: Event) {
        self.0.send((host.body().id, event)).unwrap();
    }

    fn begin_tick(&mut self, _: &mut dyn Host) {}

    fn think(&mut self, _: &mut dyn Host) {}

    fn end_tick(&mut self, _: &mut dyn Host) {}

    fn interact(&mut self, _: &mut dyn Host, _: EntityId, _: EquipmentSlot) -> Interaction {
        Interaction::Pass
    }

    fn ambient_sound(&mut self, _: &mut dyn Host) -> Option<Sound> {
        None
    }

    fn save(&self, _: &dyn Level) -> Compound {
        Compound::new()
    }
}
