//! One mob turning into another.

use brain_core::{Compound, Tag};
use brain_data::EntityTypeId;
use brain_host::{BodyFlag, EntityFlag, EntityId, Event, StatusEffect};

use crate::saving::{Keys, flag, set};
use crate::shape::refresh_body;
use crate::state::{ActiveEffect, EntityBody};
use crate::store::Store;
use crate::{age, effects, minds, riding, spawning};

/// A mob turns into a zombie in the AI step after so many.
const ZOMBIFICATION_TICKS: i32 = 300;
const NAUSEA_TICKS: u32 = 200;

/// Replaces a mob by a healthy adult of another type, which takes over its place, motion, labels and status effects.
pub fn convert(store: &mut impl Store, old: EntityId, kind: EntityTypeId) -> EntityId {
    let was = store.body(old).clone();
    let new = spawning::create(store, kind, was.facts.position);
    let body = store.body_mut(new);
    for flag in [EntityFlag::OnGround, EntityFlag::Invulnerable] {
        body.facts.flags.set(flag, was.facts.has(flag));
    }
    for flag in [BodyFlag::NoAi, BodyFlag::Persistent] {
        body.flags.set(flag, was.has(flag));
    }
    (body.steering.velocity, body.motion.is_weightless) = (was.steering.velocity, was.motion.is_weightless);
    body.face(was.steering.yaw, was.steering.pitch);
    (body.name, body.tags) = (was.name, was.tags);
    if let Some((living, former)) = body.living.as_mut().zip(was.living) {
        living.effects = former.effects;
    }
    refresh_body(store, new);
    if let Some(&rider) = was.ride.passengers.first() {
        riding::seat(store, rider, new);
    }
    spawning::discard(store, old);
    if let Some(vehicle) = was.ride.vehicle {
        riding::mount(store, new, vehicle);
    }
    new
}

/// How far a mob from the Nether is from turning into a zombie.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Zombification {
    is_immune: bool,
    ticks: i32,
}

impl Zombification {
    pub(crate) fn save(self, saved: &mut Compound) {
        saved.insert("IsImmuneToZombification".into(), flag(self.is_immune));
        saved.insert("TimeInOverworld".into(), Tag::Int(self.ticks));
    }
}

/// Applies the keys of zombification, and lets the mind know whether the count runs.
pub(crate) fn load_zombification(body: &mut EntityBody, keys: Keys<'_>) {
    let Some(zombification) = body.own.zombification() else { return };
    set(&mut zombification.is_immune, keys.flag("IsImmuneToZombification"));
    set(&mut zombification.ticks, keys.int("TimeInOverworld"));
    body.flags.set(BodyFlag::Converting, !zombification.is_immune && !body.flags.contains(BodyFlag::NoAi));
}

/// Counts one AI step. After the last, the mob turns into the zombie that its record names. Says whether it has.
pub(crate) fn zombify_if_due(store: &mut impl Store, id: EntityId) -> bool {
    let body = store.body_mut(id);
    let Some((count, kind)) = body.own.zombification().zip(body.record.zombifies_to) else { return false };
    count.ticks = if body.flags.contains(BodyFlag::Converting) { count.ticks.saturating_add(1) } else { 0 };
    let is_due = count.ticks > ZOMBIFICATION_TICKS;
    if is_due {
        zombify(store, id, kind);
    }
    is_due
}

fn zombify(store: &mut impl Store, id: EntityId, kind: EntityTypeId) {
    minds::tell(store, id, Event::Converting);
    let body = store.body_mut(id);
    let (is_baby, picks_up_loot) = (body.facts.has(EntityFlag::Baby), body.has(BodyFlag::PicksUpLoot));
    let equipment = body.living.as_mut().map(|living| living.belongings.take_equipment());
    let zombie = convert(store, id, kind);
    let body = store.body_mut(zombie);
    age::set_baby(body, is_baby);
    body.flags.set(BodyFlag::PicksUpLoot, picks_up_loot);
    if let Some((living, equipment)) = body.living.as_mut().zip(equipment) {
        living.belongings.wear(equipment);
    }
    effects::give(
        store,
        zombie,
        ActiveEffect { effect: StatusEffect::Nausea, amplifier: 0, ticks: Some(NAUSEA_TICKS) },
    );
}
