//! A test world's entities, and the events that they are sent.

use std::ops::{Index, IndexMut};

use brain_host::{BlockFlag, BlockPos, Damage, EntityFlag, EntityId, Event, Hurt, HurtOutcome, Stack, Uuid};

use super::TestWorld;
use crate::entity::TestEntity;
use crate::random::ScriptedRandom;

/// A bell is heard by the living that are nearer than this.
const BELL_RANGE: f64 = 32.0;

/// Entities.
impl TestWorld {
    /// Adds an entity. Ids count up from 1.
    pub fn spawn(&mut self, mut entity: TestEntity) -> EntityId {
        let id = EntityId(self.entities.len() as u64 + 1);
        (entity.body.id, entity.body.number) = (id, id.0 as i32);
        if entity.detail.uuid == Uuid::default() {
            entity.detail.uuid = Uuid::from_bits(id.0.into());
        }
        entity.random = ScriptedRandom::seeded(id.0);
        self.entities.push(entity);
        id
    }

    /// Takes an entity out of the level. `world[id]` still shows how it ended.
    #[track_caller]
    pub fn remove(&mut self, id: EntityId) {
        self[id].is_removed = true;
    }

    /// An entity, if it is in the level.
    pub fn get(&self, id: EntityId) -> Option<&TestEntity> {
        self.entities.get(slot_of(id)).filter(|entity| !entity.is_removed)
    }

    /// The entities in the level, in the order in which they were spawned.
    pub fn iter(&self) -> impl Iterator<Item = (EntityId, &TestEntity)> {
        (1..).map(EntityId).zip(&self.entities).filter(|(_, entity)| !entity.is_removed)
    }

    /// The entities in the level whose type has this [name](TestEntity::name).
    pub fn all(&self, name: &str) -> Vec<EntityId> {
        self.iter().filter(|(_, entity)| entity.name() == name).map(|(id, _)| id).collect()
    }

    /// The stacks that lie in the level, oldest first.
    pub fn dropped(&self) -> Vec<Stack> {
        self.iter().filter_map(|(_, entity)| entity.dropped).collect()
    }

    /// Lands a full hit: wakes the victim, takes its health, and posts the events for all that.
    #[track_caller]
    pub fn hurt(&mut self, victim: EntityId, damage: Damage) {
        if self[victim].bed.is_some() {
            self.get_up(victim);
            self.post(victim, Event::Woke);
        }
        let entity = &mut self[victim];
        let health = entity.detail.health;
        let dies = damage.amount >= health;
        entity.detail.health = (health - damage.amount).max(0.0);
        entity.detail.last_hurt_by = damage.cause;
        entity.facts.flags.set(EntityFlag::Dying, dies);
        self.post(victim, Event::Hurt(Hurt::new(damage, health, HurtOutcome::FullHit)));
        if dies {
            self.post(victim, Event::Died { killer: damage.cause });
        }
    }

    /// Seats a rider on top of a vehicle that is in the level, in place of any other. Nobody moves.
    #[track_caller]
    pub fn mount(&mut self, rider: EntityId, vehicle: EntityId) {
        let Some(top) = self.get(vehicle).map(|vehicle| vehicle.facts.bounds().max.y) else { return };
        self.dismount(rider);
        self[vehicle].detail.first_passenger.get_or_insert(rider);
        let rider = &mut self[rider];
        (rider.detail.vehicle, rider.detail.seat_height) = (Some(vehicle), top);
        rider.facts.flags.set(EntityFlag::Riding, true);
    }

    /// Takes a rider off its vehicle, if it has one.
    #[track_caller]
    pub fn dismount(&mut self, rider: EntityId) {
        self[rider].facts.flags.set(EntityFlag::Riding, false);
        if let Some(vehicle) = self[rider].detail.vehicle.take() {
            self[vehicle].detail.first_passenger = self.riders_of(vehicle).first().copied();
        }
    }

    pub(crate) fn riders_of(&self, vehicle: EntityId) -> Vec<EntityId> {
        self.iter().filter(|(_, entity)| entity.detail.vehicle == Some(vehicle)).map(|(id, _)| id).collect()
    }

    /// Records an event, and queues it for [`next_event`](Self::next_event).
    pub fn post(&mut self, receiver: EntityId, event: Event) {
        self.posted.push((receiver, event));
        self.mail.push_back((receiver, event));
    }

    /// Takes the oldest event that has not been delivered.
    pub fn next_event(&mut self) -> Option<(EntityId, Event)> {
        self.mail.pop_front()
    }

    /// Rings a bell, which the living less than 32 blocks away hear.
    pub fn ring_bell(&mut self, bell: BlockPos) {
        self.bells_rung.push(bell);
        let hears = |entity: &TestEntity| {
            let facts = entity.facts;
            facts.has(EntityFlag::Living) && facts.is_alive() && bell.center().closer_than(facts.position, BELL_RANGE)
        };
        let hearers: Vec<_> = self.iter().filter(|(_, entity)| hears(entity)).map(|(id, _)| id).collect();
        hearers.into_iter().for_each(|hearer| self.post(hearer, Event::BellHeard));
    }

    /// A sleeper stands up east of its bed.
    pub(crate) fn get_up(&mut self, sleeper: EntityId) {
        if let Some(bed) = self[sleeper].bed {
            self.set_flag(bed, BlockFlag::Occupied, false);
            self[sleeper].facts.position = bed.offset(1, 0, 0).bottom_center();
        }
        self[sleeper].set_bed(None);
    }
}

impl Index<EntityId> for TestWorld {
    type Output = TestEntity;

    #[track_caller]
    fn index(&self, id: EntityId) -> &TestEntity {
        self.entities.get(slot_of(id)).expect("this entity was never spawned")
    }
}

impl IndexMut<EntityId> for TestWorld {
    #[track_caller]
    fn index_mut(&mut self, id: EntityId) -> &mut TestEntity {
        self.entities.get_mut(slot_of(id)).expect("this entity was never spawned")
    }
}

fn slot_of(id: EntityId) -> usize {
    usize::try_from(id.0.wrapping_sub(1)).unwrap_or(usize::MAX)
}
