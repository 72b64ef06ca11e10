//! Entities coming and going. None leaves while a write or an event is under way.

use std::sync::Mutex;

use brain_body::BlockGetter;
use brain_core::SeededRandom;
use brain_data::property::OCCUPIED;
use brain_data::{EntityTrait, EntityTypeId, ItemStack, entity_types};
use brain_host::{EntityFlag, EntityId, Event, Vec3};

use super::{Mob, World};
use crate::facts::Facts;
use crate::turn::{Private, lock};

/// For how many ticks the dead stay in sight.
const DYING_TICKS: i64 = 20;
/// For how many ticks a stack lies.
const ITEM_TICKS: i64 = 600;

impl World {
    /// Adds a grown mob, as if it were loaded: its mind gets no `Spawned` event.
    pub fn spawn(&mut self, kind: EntityTypeId, at: Vec3, seed: u64) -> EntityId {
        let mut seeds = SeededRandom::new(seed);
        let id = self.shared.snapshot.add(kind, at, seeds.next_seed());
        if self.shared.snapshot.catalog().entities[kind].is(EntityTrait::Brain) {
            let private = Private::new(id, seeds.next_seed());
            self.mobs.insert(id, Mutex::new(Mob { mind: None, seed: seeds.next_seed(), private }));
        }
        id
    }

    /// Takes an entity out of the level, between ticks. A mob drops what it holds, and a dropped stack is used up.
    pub fn remove(&mut self, id: EntityId) {
        self.seat(id, None);
        self.mobs.remove(&id);
        let Some(facts) = self.shared.snapshot.remove(id) else { return };
        facts.passenger.inspect(|&rider| self.seat(rider, None));
        for stack in facts.body.stacks() {
            if facts.is(entity_types::ITEM) {
                lock(&self.shared.ledger).use_up(stack);
            } else {
                self.shared.snapshot.add_item(stack.clone(), facts.body.facts.position);
            }
        }
    }

    pub(crate) fn scatter(&mut self, stack: ItemStack, at: Vec3) {
        lock(&self.shared.ledger).make(&stack);
        self.shared.snapshot.add_item(stack, at);
    }

    /// Kills a mob, between ticks. Settle the world afterwards.
    pub(crate) fn kill(&mut self, id: EntityId) {
        self.begin_dying(id);
        self.with_host(id, |host| host.post(id, Event::Died { killer: None }));
    }

    pub(super) fn begin_dying(&mut self, id: EntityId) {
        let snapshot = &mut self.shared.snapshot;
        let Some(facts) = snapshot.entities.get_mut(&id) else { return };
        let bed = facts.bed();
        facts.set_bed(None);
        facts.body.facts.flags.set(EntityFlag::Dying, true);
        (facts.living().vitals.health, facts.since) = (0.0, snapshot.time);
        bed.inspect(|&bed| snapshot.set_block(bed, snapshot.blocks.state(bed).with(OCCUPIED, false)));
    }

    /// Removes the dead and the stacks whose time is up, between ticks.
    pub(crate) fn sweep(&mut self) {
        let snapshot = &self.shared.snapshot;
        let is_due = |facts: &Facts| {
            let age = snapshot.time - facts.since;
            if facts.is(entity_types::ITEM) {
                age >= ITEM_TICKS
            } else {
                !facts.body.facts.is_alive() && age >= DYING_TICKS
            }
        };
        let due: Vec<_> = snapshot.entities.iter().filter(|(_, facts)| is_due(facts)).map(|(&id, _)| id).collect();
        due.into_iter().for_each(|id| self.remove(id));
    }
}
