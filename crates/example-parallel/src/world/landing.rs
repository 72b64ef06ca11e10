//! Applying what was queued. One thread does it, between ticks.

use brain_body::state::split_off;
use brain_data::entity_types;
use brain_host::{Birth, Damage, EntityFlag, EntityId, Event, Hurt, HurtOutcome, Slot, SpawnReason};

use super::World;
use crate::facts::Facts;
use crate::ledger::BREEDING_COOLDOWN;
use crate::turn::{Write, lock};

type Events = Vec<(EntityId, Event)>;

impl World {
    /// Applies every queued write, and gives the events to deliver: by sender, and then in the order posted.
    pub fn land(&mut self) -> Events {
        let (snapshot, mut writes) = (&mut self.shared.snapshot, Vec::new());
        // All drafts go first. One that landed later would undo a wound or a push from a mob before it.
        for (&id, mob) in &mut self.mobs {
            let queue = &mut mob.get_mut().expect("no turn has panicked").private.queue;
            if let Some(draft) = queue.draft.take() {
                snapshot.update(id, draft);
                snapshot.summaries.extend(queue.summary.take().map(|summary| (id, summary)));
                writes.extend(queue.writes.drain(..).map(|write| (id, write)));
            }
        }
        let mut events = Vec::new();
        for (sender, write) in writes {
            self.apply(sender, write, &mut events);
        }
        self.shared.snapshot.room = self.capacity.saturating_sub(self.mobs.len() as u32);
        lock(&self.shared.reservations).end_reservations();
        events
    }

    fn apply(&mut self, sender: EntityId, write: Write, events: &mut Events) {
        let snapshot = &mut self.shared.snapshot;
        match write {
            Write::Post(receiver, event) => events.push((receiver, event)),
            Write::SetBlock(pos, state) => snapshot.set_block(pos, state),
            Write::TakeTicket(pos) => _ = snapshot.pois.take(pos),
            Write::ReleaseTicket(pos) => _ = snapshot.pois.release(pos),
            Write::DropItems(stack, at) => snapshot.add_item(stack, at),
            Write::TakeItems(item, count) => {
                let lying = snapshot.entities.get_mut(&item).and_then(|facts| facts.slot_mut(Slot::Dropped(item)));
                let Some(lying) = lying else { return };
                split_off(lying, count);
                if lying.is_none() {
                    snapshot.remove(item);
                }
            }
            Write::Push(victim, by) => self.edit(victim, |facts| facts.body.steering.velocity += by),
            Write::Wound { victim, damage, loss } => self.wound(victim, damage, loss, events),
            Write::Ride(vehicle) => self.seat(sender, vehicle),
            Write::Bear { partner, birth } => self.bear([sender, partner], birth, events),
            Write::SummonGolem(feet) => _ = snapshot.add(entity_types::IRON_GOLEM, feet.bottom_center(), 0),
        }
    }

    fn wound(&mut self, victim: EntityId, damage: Damage, loss: f32, events: &mut Events) {
        let Some(facts) = self.shared.snapshot.entities.get_mut(&victim) else { return };
        let outcome = if loss > 0.0 { HurtOutcome::FullHit } else { HurtOutcome::Failed };
        events.push((victim, Event::Hurt(Hurt::new(damage, facts.body.health(), outcome))));
        if loss > 0.0 {
            facts.living().vitals.health -= loss;
        }
        if loss > 0.0 && facts.body.health() <= 0.0 && facts.body.facts.is_alive() {
            self.slain += 1;
            self.begin_dying(victim);
            events.push((victim, Event::Died { killer: damage.cause }));
        }
    }

    fn bear(&mut self, parents: [EntityId; 2], birth: Birth, events: &mut Events) {
        let parent = &self.shared.snapshot.entities[&parents[0]].body;
        let (kind, newborn_age, at) = (parent.record.id, parent.record.newborn_age, parent.facts.position);
        let seed = parents[0].0 << 32 ^ self.shared.snapshot.time as u64;
        let child = self.spawn(kind, at, seed);
        self.edit(child, |child| child.set_age(newborn_age));
        for parent in parents {
            self.edit(parent, |parent| parent.set_age(BREEDING_COOLDOWN));
        }
        events.push((child, Event::Spawned(SpawnReason::Born(birth))));
    }

    /// A vehicle has one seat, and whoever lands first gets it.
    pub(super) fn seat(&mut self, rider: EntityId, vehicle: Option<EntityId>) {
        let facts = |id| self.shared.snapshot.entities.get(&id);
        let old = facts(rider).and_then(|facts| facts.vehicle);
        let new = vehicle.filter(|&id| facts(id).is_some_and(|it| it.passenger.is_none_or(|id| id == rider)));
        for (vehicle, passenger) in [(old, None), (new, Some(rider))] {
            vehicle.inspect(|&vehicle| self.edit(vehicle, |facts| facts.passenger = passenger));
        }
        self.edit(rider, |facts| {
            facts.vehicle = new;
            facts.body.facts.flags.set(EntityFlag::Riding, new.is_some());
        });
    }

    /// For any fact but the position, and only while no draft is waiting.
    pub(crate) fn edit(&mut self, id: EntityId, change: impl FnOnce(&mut Facts)) {
        self.shared.snapshot.entities.get_mut(&id).map(change);
    }
}
