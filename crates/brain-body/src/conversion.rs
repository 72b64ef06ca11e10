//! One mob turning into another.

use brain_core::{Compound, Tag};
use brain_data::{EntityTrait, EntityTypeId};
use brain_host::{BodyFlag, Dimension, EntityFlag, EntityId, Event, StatusEffect};

use crate::change::Change;
use crate::saving::{Keys, flag, set};
use crate::shape::refresh_body;
use crate::state::{ActiveEffect, EntityBody};
use crate::store::Store;
use crate::{age, effects, leashes, minds, riding, sleeping, spawning};

/// A mob turns into a zombie in the AI step after so many.
const ZOMBIFICATION_TICKS: i32 = 300;
const NAUSEA_TICKS: u32 = 200;

/// Replaces a mob by a healthy one of another type, which takes over its place, motion, labels, effects and lead.
pub fn convert(store: &mut impl Store, old: EntityId, kind: EntityTypeId) -> EntityId {
    let new = spawning::make(store, kind, store.facts(old).position);
    replace(store, old, new);
    new
}

/// The rest of a [conversion](convert), once the new mob has been made.
pub(crate) fn replace(store: &mut impl Store, old: EntityId, new: EntityId) {
    let was = store.body(old).clone();
    spawning::add(store, new);
    let body = store.body_mut(new);
    body.facts.flags.set(EntityFlag::OnGround, was.facts.has(EntityFlag::OnGround));
    body.motion.fall_distance = was.motion.fall_distance;
    // Its head keeps the yaw that it was made with.
    let (steering, former) = (&mut body.steering, was.steering);
    (steering.yaw, steering.body_yaw, steering.pitch) = (former.yaw, former.body_yaw, former.pitch);
    steering.velocity = former.velocity;
    hand_down(store, old, new);
    if let Some(bed) = was.living.as_ref().and_then(|living| living.bed) {
        sleeping::take_lying_pose(store, new, bed);
    }
    if let Some(holder) = leashes::holder_of(&was).filter(|&holder| store.get(holder).is_some()) {
        leashes::tie(store, new, holder);
    }
    if let Some(&rider) = was.ride.passengers.first() {
        riding::seat(store, rider, new);
    }
    store.level_mut().changes.push(Change::Converted { old, new });
    spawning::discard(store, old);
    if let Some(vehicle) = was.ride.vehicle {
        riding::mount(store, new, vehicle);
    }
}

/// [Converts](convert) a mob into one that also has its equipment, is a baby if it was, and picks up loot if it did
/// and was no animal.
pub(crate) fn convert_with_gear(store: &mut impl Store, old: EntityId, kind: EntityTypeId) -> EntityId {
    let body = store.body_mut(old);
    let is_baby = body.facts.has(EntityFlag::Baby);
    let picks_up_loot = body.has(BodyFlag::PicksUpLoot) && !body.record.is(EntityTrait::Animal);
    let equipment = body.living.as_mut().map(|living| living.belongings.take_equipment());
    let new = convert(store, old, kind);
    let body = store.body_mut(new);
    age::set_baby(body, is_baby);
    body.flags.set(BodyFlag::PicksUpLoot, picks_up_loot);
    if let Some((living, equipment)) = body.living.as_mut().zip(equipment) {
        living.belongings.wear(equipment);
    }
    refresh_body(store, new);
    new
}

/// Gives a mob the labels and status effects of one that it replaces, or has split from.
pub(crate) fn hand_down(store: &mut impl Store, old: EntityId, new: EntityId) {
    let was = store.body(old).clone();
    let body = store.body_mut(new);
    body.facts.flags.set(EntityFlag::Invulnerable, was.facts.has(EntityFlag::Invulnerable));
    for flag in [BodyFlag::NoAi, BodyFlag::Persistent] {
        body.flags.set(flag, was.has(flag));
    }
    (body.name, body.tags, body.motion.is_weightless) = (was.name, was.tags, was.motion.is_weightless);
    (body.is_silent, body.other_keys) = (was.is_silent, was.other_keys);
    let Some(former) = was.living else { return };
    // Those that are lost on its new type stay behind, such as poison on the undead.
    former.effects.iter().for_each(|&effect| effects::give(store, new, effect));
    if let Some(living) = &mut store.body_mut(new).living {
        (living.is_left_handed, living.vitals.absorption) = (former.is_left_handed, former.vitals.absorption);
    }
    refresh_body(store, new);
}

/// How far a mob from the Nether is from turning into a zombie.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Zombification {
    pub(crate) is_immune: bool,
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

/// Counts one AI step. After the last, the mob turns into the zombie that its record names. As in the game, the old
/// body still finishes its tick: if it was walking, it moves on and pushes the new one.
pub(crate) fn zombify_if_due(store: &mut impl Store, id: EntityId) {
    let is_at_home = store.level().info.dimension == Dimension::NETHER;
    let body = store.body_mut(id);
    let Some((count, kind)) = body.own.zombification().zip(body.record.zombifies_to) else { return };
    body.flags.set(BodyFlag::Converting, !count.is_immune && !is_at_home);
    count.ticks = if body.flags.contains(BodyFlag::Converting) { count.ticks.saturating_add(1) } else { 0 };
    if count.ticks > ZOMBIFICATION_TICKS {
        zombify(store, id, kind);
    }
}

fn zombify(store: &mut impl Store, id: EntityId, kind: EntityTypeId) {
    minds::tell(store, id, Event::Converting);
    let zombie = convert_with_gear(store, id, kind);
    effects::give(
        store,
        zombie,
        ActiveEffect { effect: StatusEffect::Nausea, amplifier: 0, ticks: Some(NAUSEA_TICKS) },
    );
}
