//! A store as a mind gets it: the seam, and every capability.

mod effects;
mod items;
mod level;
mod navigation;
mod showing;
mod village;

use brain_core::{Random, Stream};
use brain_data::{EntityTrait, damage_types};
use brain_host::{
    Body, BodyFlag, Containers, Contest, Effect, EntityId, EquipmentSlot, Event, Farming, Hit, Host, Items, Navigation,
    Pois, Raids, Strike, Summary, Trading, Village,
};

use crate::chance::{DrawKind, StreamName};
use crate::change::Change;
use crate::damage::{self, DamageSource};
use crate::store::{Group, Store};
use crate::{minds, riding};

/// Any [`Store`] as a [`Host`], bound to one body for one call on its mind.
#[derive(Debug)]
pub struct BodyHost<'a, S> {
    store: &'a mut S,
    id: EntityId,
}

impl<'a, S: Store> BodyHost<'a, S> {
    /// Binds a store to a body that it [contains](Store::contains).
    #[inline]
    pub fn new(store: &'a mut S, id: EntityId) -> Self {
        Self { store, id }
    }
}

impl<S: Store> Host for BodyHost<'_, S> {
    #[inline(always)]
    fn body(&self) -> Body {
        let own = self.store.body(self.id);
        let mut body = Body::new(self.id);
        body.number = own.number;
        body.ticks_lived = own.ticks_lived;
        body.velocity = own.steering.velocity;
        body.body_yaw = own.steering.body_yaw;
        body.speed = own.steering.speed;
        body.fluid_depth = own.motion.water_depth;
        body.supporting_block = own.motion.support;
        body.flags = own.flags;
        body.flags.set(BodyFlag::HitWall, own.motion.hit_wall);
        body.flags.set(BodyFlag::OnFire, own.fire_ticks > 0);
        body.flags.set(BodyFlag::SteeredByMob, riding::driver(self.store, self.id).is_some());
        let in_boat = own.ride.vehicle.is_some_and(|vehicle| self.store.body(vehicle).record.is(EntityTrait::Boat));
        body.flags.set(BodyFlag::InBoat, in_boat);
        if let Some(living) = &own.living {
            body.no_action_time = living.idle_ticks;
            body.previous_head_yaw = living.previous_head_yaw;
            body.previous_pitch = living.previous_pitch;
            body.home = living.home;
            body.destination = living.pilot.as_ref().and_then(|pilot| pilot.controls.movement.destination());
            body.item_use_ticks = living.item_use.map(|used| used.ticks);
            body.flags.set(BodyFlag::UsingOffHand, living.item_use.is_some_and(|it| it.hand == EquipmentSlot::OffHand));
        }
        body
    }

    fn may_touch_items(&self) -> bool {
        let mut found = false;
        self.store
            .for_each_overlapping(Group::Items, self.store.facts(self.id).bounds().grown(1.0, 1.0), |_| found = true);
        found
    }

    fn random(&mut self, stream: Stream) -> &mut dyn Random {
        match stream {
            Stream::Level => &mut self.store.level_mut().random,
            Stream::Body => &mut self.store.body_mut(self.id).random,
        }
    }

    fn shuffle_random(&mut self) -> Option<&mut dyn Random> {
        Some(&mut self.store.level_mut().shuffle_random)
    }

    fn on_gate_shuffled(&mut self, gate: u16, children: usize) {
        if let Some(log) = &self.store.level().draw_log {
            let stream = StreamName::Gate(self.store.body(self.id).made, gate);
            (0..children).for_each(|_| log.add(&stream, DrawKind::Float));
        }
    }

    fn apply(&mut self, effect: Effect) {
        let is_muted = matches!(effect, Effect::Sound { at: None, .. }) && self.store.body(self.id).is_silent;
        let level = self.store.level_mut();
        if level.reports_effects && !is_muted {
            level.changes.push(Change::Effect(self.id, effect));
            showing::report(self.store, self.id, effect);
        }
        effects::carry_out(self.store, self.id, effect);
    }

    fn strike(&mut self, victim: EntityId, strike: Strike) -> Hit {
        let mut hit = Hit::default();
        hit.landed = match strike {
            Strike::Melee => damage::attack(self.store, self.id, victim, damage_types::MOB_ATTACK),
            Strike::Exact(key, amount) => {
                let kind = self.store.catalog().damage_types.keyed(key);
                kind.is_some_and(|kind| damage::hurt(self.store, victim, DamageSource::new(kind).by(self.id), amount))
            }
            // Nobody here raises a shield.
            _ => false,
        };
        hit.killed = hit.landed && !self.store.is_alive(victim);
        hit
    }

    fn publish(&mut self, summary: &Summary) {
        minds::publish(self.store, self.id, Some(summary.clone()));
    }

    fn post(&mut self, receiver: EntityId, event: Event) {
        minds::tell(self.store, receiver, event);
    }

    /// Mobs tick one at a time, and hear of each other's deeds at once.
    fn claim(&mut self, _: Contest, _: &[EntityId]) -> bool {
        true
    }

    fn navigation(&mut self) -> Option<&mut dyn Navigation> {
        Some(self)
    }

    fn items(&mut self) -> Option<&mut dyn Items> {
        Some(self)
    }

    fn containers(&mut self) -> Option<&mut dyn Containers> {
        self.store.chests()?;
        Some(self)
    }

    fn pois(&mut self) -> Option<&mut dyn Pois> {
        self.store.pois()?;
        Some(self)
    }

    fn village(&mut self) -> Option<&mut dyn Village> {
        Some(self)
    }

    fn farming(&mut self) -> Option<&mut dyn Farming> {
        self.store.fields()?;
        Some(self)
    }

    fn trading(&mut self) -> Option<&mut dyn Trading> {
        Some(self)
    }

    fn raids(&mut self) -> Option<&mut dyn Raids> {
        Some(self)
    }
}
