//! The `Host` that one mind gets: it reads the snapshot, changes a draft of its own body, and queues the rest.

mod items;
mod level;
mod moving;
mod queue;
mod village;

use std::sync::{Mutex, MutexGuard};

use brain_body::BlockGetter;
use brain_body::physics::Colliders;
use brain_body::state::ItemUse;
use brain_core::SeededRandom;
use brain_data::{BlockState, ItemStack, LootContext, LootEntity, RandomSequences, StateInfo};
use brain_host::{
    Attribute, BlockPos, Body, BodyFlag, Contest, Damage, DamageKey, Effect, EntityId, Event, Farming, Hit, Host,
    Items, Navigation, Pois, Random, Stream, Strike, Summary, Village,
};
use brain_nav::Pathfinder;

pub(crate) use self::queue::{Queue, Write};
use crate::facts::Facts;
use crate::ledger::{Feat, Ledger};
use crate::reservations::{Grant, Reservations, Stock};
use crate::snapshot::Snapshot;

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
    level_random: SeededRandom,
    loot_sequences: RandomSequences,
    pub(crate) queue: Queue,
}

impl Private {
    pub(crate) fn new(id: EntityId, seed: u64) -> Self {
        Self {
            id,
            level_random: SeededRandom::new(seed),
            loot_sequences: RandomSequences::new(seed),
            queue: Queue::default(),
        }
    }
}

/// The space that one thread works in.
#[derive(Debug, Default)]
pub(crate) struct Scratch {
    pathfinder: Pathfinder,
    colliders: Colliders,
}

pub(crate) struct Turn<'a> {
    shared: &'a Shared,
    snapshot: &'a Snapshot,
    own: &'a mut Private,
    scratch: &'a mut Scratch,
    /// The body as it will be once this turn has landed.
    pub(crate) me: Facts,
    carry: Option<ItemStack>,
}

/// Health is reserved in these parts of a point, which `f32` adds and subtracts exactly.
const HEALTH_PARTS: f32 = 16.0;

impl<'a> Turn<'a> {
    pub(crate) fn take<R>(
        shared: &'a Shared,
        own: &'a mut Private,
        scratch: &'a mut Scratch,
        call: impl FnOnce(&mut Self) -> R,
    ) -> R {
        let snapshot = &shared.snapshot;
        let me = own.queue.draft.take().unwrap_or_else(|| snapshot.entities[&own.id].clone());
        let mut turn = Self { shared, snapshot, own, scratch, me, carry: None };
        let result = call(&mut turn);
        turn.own.queue.draft = Some(turn.me);
        result
    }

    fn facts(&self, id: EntityId) -> Option<&Facts> {
        if id == self.own.id { Some(&self.me) } else { self.snapshot.entities.get(&id) }
    }

    fn state_at(&self, pos: BlockPos) -> BlockState {
        self.own.queue.block_at(pos).unwrap_or_else(|| self.snapshot.blocks.state(pos))
    }

    fn info_at(&self, pos: BlockPos) -> &'a StateInfo {
        &self.snapshot.catalog().blocks[self.state_at(pos)]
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
        self.me.own_view(self.own.id)
    }

    fn random(&mut self, stream: Stream) -> &mut dyn Random {
        match stream {
            Stream::Level => &mut self.own.level_random,
            Stream::Body => &mut self.me.body.random,
        }
    }

    fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::SetPersistent => self.me.body.flags.set(BodyFlag::Persistent, true),
            Effect::UseItem(hand) => _ = self.me.living().item_use.get_or_insert(ItemUse { hand, ticks: 0 }),
            Effect::ReleaseItem | Effect::StopUsingItem => self.me.living().item_use = None,
            Effect::Mount(vehicle) => self.queue(Write::Ride(Some(vehicle))),
            Effect::Dismount => self.queue(Write::Ride(None)),
            Effect::Push(victim, by) => self.queue(Write::Push(victim, by)),
            Effect::Breed { partner, child: Some(birth) } => _ = self.bear_child(partner, birth),
            Effect::OpenDoor(pos) | Effect::CloseDoor(pos) => self.swing_door(pos, effect == Effect::OpenDoor(pos)),
            Effect::ThrowLoot(table, toss) => {
                self.ledger().count(Feat::Barter);
                let context = LootContext::of(LootEntity::new(self.me.body.record.id));
                self.drop_loot(table.into(), &context, self.landing_place(toss));
            }
            // What the controls do not take is for clients, or for what this server leaves out.
            _ => {
                let (mover, eyes) = (self.me.body.mover(), self.me.body.facts.eyes());
                self.steer(&mover, |pilot, steering, _| pilot.controls.obey(effect, steering, eyes));
            }
        }
    }

    fn strike(&mut self, victim: EntityId, strike: Strike) -> Hit {
        let (key, amount) = match strike {
            Strike::Melee => (DamageKey::MobAttack, self.me.body.attribute(Attribute::AttackDamage) as f32),
            Strike::Exact(key, amount) => (key, amount),
            _ => return Hit::default(),
        };
        let Some(health) = self.facts(victim).map(|facts| facts.body.health()) else { return Hit::default() };
        let parts = |points: f32| (points * HEALTH_PARTS) as u32;
        let grant = self.reserve(Stock::Health(victim), parts(amount), parts(health));
        let mut hit = Hit::default();
        hit.landed = grant.amount > 0;
        hit.killed = hit.landed && grant.left == 0;
        if hit.killed {
            self.ledger().count(Feat::Kill);
        }
        let kinds = &self.snapshot.catalog().damage_types;
        let keys = kinds.keyed(key).map_or(key.into(), |kind| kinds[kind].keys);
        let damage = Damage::new(keys, amount).by(self.own.id);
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
