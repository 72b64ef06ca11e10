//! Applying what was queued. One thread does it, between ticks.

use brain_host::{Birth, Damage, EntityFlag, EntityId, Event, Hurt, HurtOutcome, SpawnReason};

use super::World;
use crate::content::Species;
use crate::ledger::BREEDING_COOLDOWN;
use crate::snapshot::Facts;
use crate::turn::{Write, lock};

const NEWBORN_AGE: i32 = -24_000;

type Events = Vec<(EntityId, Event)>;

impl World {
    /// Applies every queued write, and gives the events to deliver: by sender, and then in the order posted.
    pub fn land(&mut self) -> Events {
        let (snapshot, mut writes) = (&mut self.shared.snapshot, Vec::new());
        // All drafts go first. One that landed later would undo a wound or a push from a mob before it.
        for (&id, mob) in &mut self.mobs {
            let queue = &mut mob.get_mut().expect("no turn has panicked").private.queue;
            if let Some(draft) = &queue.draft {
                snapshot.update(id, draft);
                queue.draft = None;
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
            Write::DropItems(pile, at) => _ = snapshot.add(Facts::item(pile, at)),
            Write::TakeItems(item, count) => {
                let Some(facts) = snapshot.entities.get_mut(&item) else { return };
                facts.pack.0[0] = facts.pack.0[0].and_then(|pile| pile.less(count));
                if facts.pack.0[0].is_none() {
                    snapshot.remove(item);
                }
            }
            Write::Push(victim, by) => self.edit(victim, |facts| facts.steering.velocity += by),
            Write::Wound { victim, damage, loss } => self.wound(victim, damage, loss, events),
            Write::Ride(vehicle) => self.seat(sender, vehicle),
            Write::Bear { partner, birth } => self.bear([sender, partner], birth, events),
            Write::SummonGolem(feet) => _ = snapshot.add(Facts::mob(Species::IronGolem, feet.bottom_center())),
        }
    }

    fn wound(&mut self, victim: EntityId, damage: Damage, loss: f32, events: &mut Events) {
        let Some(facts) = self.shared.snapshot.entities.get_mut(&victim) else { return };
        let outcome = if loss > 0.0 { HurtOutcome::FullHit } else { HurtOutcome::Failed };
        events.push((victim, Event::Hurt(Hurt::new(damage, facts.detail.health, outcome))));
        facts.detail.health -= loss;
        if loss > 0.0 && facts.detail.health <= 0.0 && facts.entity.is_alive() {
            self.slain += 1;
            self.begin_dying(victim);
            events.push((victim, Event::Died { killer: damage.cause }));
        }
    }

    fn bear(&mut self, parents: [EntityId; 2], birth: Birth, events: &mut Events) {
        let Facts { species: Some(species), entity, .. } = self.shared.snapshot.entities[&parents[0]] else { return };
        let seed = parents[0].0 << 32 ^ self.shared.snapshot.time as u64;
        let child = self.spawn(species, entity.position, seed);
        self.edit(child, |child| child.set_age(NEWBORN_AGE));
        for parent in parents {
            self.edit(parent, |parent| parent.set_age(BREEDING_COOLDOWN));
        }
        events.push((child, Event::Spawned(SpawnReason::Born(birth))));
    }

    /// A vehicle has one seat, and whoever lands first gets it.
    pub(super) fn seat(&mut self, rider: EntityId, vehicle: Option<EntityId>) {
        let detail = |id| self.shared.snapshot.entities.get(&id).map(|facts| facts.detail);
        let old = detail(rider).and_then(|detail| detail.vehicle);
        let new = vehicle.filter(|&id| detail(id).is_some_and(|it| it.first_passenger.is_none_or(|id| id == rider)));
        for (vehicle, passenger) in [(old, None), (new, Some(rider))] {
            vehicle.inspect(|&vehicle| self.edit(vehicle, |facts| facts.detail.first_passenger = passenger));
        }
        self.edit(rider, |facts| {
            facts.detail.vehicle = new;
            facts.entity.flags.set(EntityFlag::Riding, new.is_some());
        });
    }

    /// For any fact but the position, and only while no draft is waiting.
    pub(crate) fn edit(&mut self, id: EntityId, change: impl FnOnce(&mut Facts)) {
        self.shared.snapshot.entities.get_mut(&id).map(change);
    }
}
