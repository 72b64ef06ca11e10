//! Entities coming and going. None leaves while a write or an event is under way.

use std::sync::Mutex;

use brain_core::SeededRandom;
use brain_host::{EntityFlag, EntityId, Event, Vec3};

use super::{Mob, World};
use crate::content::{BlockState, Pile, Species};
use crate::snapshot::Facts;
use crate::turn::{Private, lock};

/// For how many ticks the dead stay in sight.
const DYING_TICKS: i64 = 20;
/// For how many ticks a stack lies.
const ITEM_TICKS: i64 = 600;

impl World {
    /// Adds a grown mob, as if it were loaded: its mind gets no `Spawned` event.
    pub fn spawn(&mut self, species: Species, at: Vec3, seed: u64) -> EntityId {
        let id = self.shared.snapshot.add(Facts::mob(species, at));
        let mut seeds = SeededRandom::new(seed);
        if let Some(private) = Private::new(id, species, &mut seeds) {
            self.mobs.insert(id, Mutex::new(Mob { mind: None, seed: seeds.next_seed(), private }));
        }
        id
    }

    /// Takes an entity out of the level, between ticks. A mob drops what it holds, and a dropped stack is used up.
    pub fn remove(&mut self, id: EntityId) {
        self.seat(id, None);
        self.mobs.remove(&id);
        let Some(facts) = self.shared.snapshot.remove(id) else { return };
        facts.detail.first_passenger.inspect(|&rider| self.seat(rider, None));
        for pile in facts.pack.piles() {
            match facts.species {
                Some(_) => _ = self.shared.snapshot.add(Facts::item(pile, facts.entity.block().bottom_center())),
                None => lock(&self.shared.ledger).use_up(pile),
            }
        }
    }

    pub(crate) fn scatter(&mut self, pile: Pile, at: Vec3) {
        lock(&self.shared.ledger).make(pile);
        self.shared.snapshot.add(Facts::item(pile, at));
    }

    /// Kills a mob, between ticks. Settle the world afterwards.
    pub(crate) fn kill(&mut self, id: EntityId) {
        self.begin_dying(id);
        self.with_host(id, |host| host.post(id, Event::Died { killer: None }));
    }

    pub(super) fn begin_dying(&mut self, id: EntityId) {
        let snapshot = &mut self.shared.snapshot;
        let Some(facts) = snapshot.entities.get_mut(&id) else { return };
        let bed = facts.bed;
        facts.set_bed(None);
        facts.entity.flags.set(EntityFlag::Dying, true);
        (facts.detail.health, facts.since) = (0.0, snapshot.time);
        bed.inspect(|&bed| snapshot.set_block(bed, BlockState::Bed));
    }

    /// Removes the dead and the stacks whose time is up, between ticks.
    pub(crate) fn sweep(&mut self) {
        let snapshot = &self.shared.snapshot;
        let is_due = |facts: &Facts| match facts.species {
            Some(_) => !facts.entity.is_alive() && snapshot.time - facts.since >= DYING_TICKS,
            None => snapshot.time - facts.since >= ITEM_TICKS,
        };
        let due: Vec<_> = snapshot.entities.iter().filter(|(_, facts)| is_due(facts)).map(|(&id, _)| id).collect();
        due.into_iter().for_each(|id| self.remove(id));
    }
}
