//! The `Host` that one mind gets: it reads the snapshot, changes a draft of its own body, and queues the rest.

mod items;
mod level;
mod queue;
mod village;
mod walking;

use std::sync::{Mutex, MutexGuard};

use brain_core::SeededRandom;
use brain_host::{
    Attribute, BlockPos, Body, Contest, Damage, DamageKey, Effect, EntityId, Event, Farming, Hit, Host, Items,
    Navigation, Pois, Random, Stream, Strike, Summary, Village,
};
use brain_nav::{Controls, Navigator, Pathfinder, Profile};

pub(crate) use self::queue::{Queue, Write};
use crate::content::{BlockState, Item, Pile, Species};
use crate::ledger::{Feat, Ledger};
use crate::reservations::{Grant, Reservations, Stock};
use crate::snapshot::{Facts, Snapshot};

/// What all threads share. Each lock is held for one call on what it guards, and never around another lock.
#[derive(Debug, Default)]
pub(crate) struct Shared {
    pub(crate) snapshot: Snapshot,
    pub(crate) reservations: Mutex<Reservations>,
    pub(crate) ledger: Mutex<Ledger>,
}

/// What only one mob's turns touch.
#[derive(Debug)]
pub(crate) struct Private {
    id: EntityId,
    navigator: Navigator,
    controls: Controls,
    level_random: SeededRandom,
    body_random: SeededRandom,
    pub(crate) queue: Queue,
}

impl Private {
    /// `None` for a species that has no mind.
    pub(crate) fn new(id: EntityId, species: Species, seeds: &mut SeededRandom) -> Option<Self> {
        Some(Self {
            id,
            navigator: Navigator::new(Profile::vanilla(species.id())?),
            controls: Controls::vanilla(species.id())?,
            level_random: SeededRandom::new(seeds.next_seed()),
            body_random: SeededRandom::new(seeds.next_seed()),
            queue: Queue::default(),
        })
    }
}

pub(crate) struct Turn<'a> {
    shared: &'a Shared,
    snapshot: &'a Snapshot,
    own: &'a mut Private,
    pathfinder: &'a mut Pathfinder,
    /// The body as it will be once this turn has landed.
    pub(crate) me: Facts,
    carry: Option<Pile>,
}

/// Health is reserved in these parts of a point, which `f32` adds and subtracts exactly.
const HEALTH_PARTS: f32 = 16.0;

impl<'a> Turn<'a> {
    pub(crate) fn take<R>(
        shared: &'a Shared,
        own: &'a mut Private,
        pathfinder: &'a mut Pathfinder,
        call: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let snapshot = &shared.snapshot;
        let me = own.queue.draft.unwrap_or_else(|| snapshot.entities[&own.id]);
        let mut turn = Self { shared, snapshot, own, pathfinder, me, carry: None };
        let result = call(&mut turn);
        turn.own.queue.draft = Some(turn.me);
        result
    }

    fn facts(&self, id: EntityId) -> Option<&Facts> {
        if id == self.own.id { Some(&self.me) } else { self.snapshot.entities.get(&id) }
    }

    fn state_at(&self, pos: BlockPos) -> BlockState {
        self.own.queue.block_at(pos).unwrap_or_else(|| self.snapshot.blocks.get(pos))
    }

    fn queue(&mut self, write: Write) {
        self.own.queue.writes.push(write);
    }

    fn reserve(&self, stock: Stock, wanted: u32, supply: u32) -> Grant {
        lock(&self.shared.reservations).reserve(stock, wanted, supply)
    }

    fn reserve_one(&self, stock: Stock, supply: u32) -> bool {
        self.reserve(stock, 1, supply).amount == 1
    }

    fn ledger(&self) -> MutexGuard<'a, Ledger> {
        lock(&self.shared.ledger)
    }
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("a panic on another thread has ended the run")
}

impl Host for Turn<'_> {
    fn body(&self) -> Body {
        self.me.body(self.own.id, self.snapshot.time)
    }

    fn random(&mut self, stream: Stream) -> &mut dyn Random {
        match stream {
            Stream::Level => &mut self.own.level_random,
            Stream::Body => &mut self.own.body_random,
        }
    }

    fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::LookAt(point) => self.own.controls.look.look_at(point),
            Effect::Strafe { forward, sideways } => self.own.controls.movement.strafe(forward, sideways),
            Effect::SetYaw(yaw) => self.me.steering.yaw = yaw,
            Effect::SetPersistent => self.me.is_persistent = true,
            Effect::UseItem(_) => _ = self.me.uses_item_since.get_or_insert(self.snapshot.time),
            Effect::ReleaseItem | Effect::StopUsingItem => self.me.uses_item_since = None,
            Effect::Mount(vehicle) => self.queue(Write::Ride(Some(vehicle))),
            Effect::Dismount => self.queue(Write::Ride(None)),
            Effect::Push(victim, by) => self.queue(Write::Push(victim, by)),
            Effect::Breed { partner, child: Some(birth) } => _ = self.bear_child(partner, birth),
            Effect::OpenDoor(pos) => self.swing_door(pos, BlockState::ShutDoor, BlockState::OpenDoor),
            Effect::CloseDoor(pos) => self.swing_door(pos, BlockState::OpenDoor, BlockState::ShutDoor),
            Effect::ThrowLoot(_, toss) => {
                self.ledger().count(Feat::Barter);
                self.make(Pile { item: Item::Gravel, count: 1 }, self.landing_place(toss));
            }
            // The rest is for clients, or for what this server leaves out.
            _ => {}
        }
    }

    fn strike(&mut self, victim: EntityId, strike: Strike) -> Hit {
        let (key, amount) = match strike {
            Strike::Melee => (DamageKey::MobAttack, self.me.attribute(Attribute::AttackDamage) as f32),
            Strike::Exact(key, amount) => (key, amount),
            _ => return Hit::default(),
        };
        let Some(health) = self.facts(victim).map(|facts| facts.detail.health) else { return Hit::default() };
        let parts = |points: f32| (points * HEALTH_PARTS) as u32;
        let grant = self.reserve(Stock::Health(victim), parts(amount), parts(health));
        let mut hit = Hit::default();
        hit.landed = grant.amount > 0;
        hit.killed = hit.landed && grant.left == 0;
        if hit.killed {
            self.ledger().count(Feat::Kill);
        }
        let damage = Damage::new(key.into(), amount).by(self.own.id);
        self.queue(Write::Wound { victim, damage, loss: grant.amount as f32 / HEALTH_PARTS });
        hit
    }

    fn publish(&mut self, summary: &Summary) {
        self.own.queue.summary = Some(summary.clone());
    }

    fn post(&mut self, receiver: EntityId, event: Event) {
        self.queue(Write::Post(receiver, event));
    }

    fn claim(&mut self, contest: Contest, entities: &[EntityId]) -> bool {
        lock(&self.shared.reservations).claim(contest, entities)
    }

    fn navigation(&mut self) -> Option<&mut dyn Navigation> {
        Some(self)
    }

    fn items(&mut self) -> Option<&mut dyn Items> {
        Some(self)
    }

    fn pois(&mut self) -> Option<&mut dyn Pois> {
        Some(self)
    }

    fn village(&mut self) -> Option<&mut dyn Village> {
        Some(self)
    }

    fn farming(&mut self) -> Option<&mut dyn Farming> {
        Some(self)
    }
}
