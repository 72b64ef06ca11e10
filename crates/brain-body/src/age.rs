//! Growing up, love and breeding.

use brain_core::Random;
use brain_data::{EntityTrait, Growth};
use brain_host::{Attribute, Birth, BodyFlag, EntityEvent, EntityFlag, EntityId, Event, SpawnReason};

use crate::chance::DrawKind;
use crate::change::Milestone;
use crate::cue::Cue;
use crate::shape::refresh_body;
use crate::species::Orb;
use crate::state::EntityBody;
use crate::store::Store;
use crate::{minds, riding, spawning, species};

/// The ticks until parents can breed again.
const PARENTS_AGE: i32 = 6000;

/// Sets the age of a body that has one. Its size follows, and its mind is told.
pub fn set_age(store: &mut impl Store, id: EntityId, age: i32) {
    let body = store.body_mut(id);
    let age = match body.record.growth {
        Growth::Ages => age,
        Growth::BornGrown => age.max(0),
        Growth::Fixed | Growth::None => return,
    };
    let Some(living) = &mut body.living else { return };
    living.age.ticks = age;
    if body.facts.has(EntityFlag::Baby) != (age < 0) {
        set_baby(body, age < 0);
        refresh_body(store, id);
        minds::tell(store, id, Event::AgeChanged);
        if age >= 0 {
            store.level_mut().note(id, Milestone::GrewUp);
            leave_small_boat(store, id);
        }
    }
}

/// Sets for how much longer a body is in love.
pub(crate) fn set_love(body: &mut EntityBody, ticks: u32) {
    if let Some(living) = &mut body.living {
        living.age.love_ticks = ticks;
        body.facts.flags.set(EntityFlag::InLove, ticks > 0);
    }
}

/// Ages a baby. One that comes of age by this takes its forced age.
pub(crate) fn grow_by(store: &mut impl Store, id: EntityId, ticks: i32) {
    let Some(age) = store.body(id).living.as_ref().map(|living| living.age) else { return };
    let grown = age.ticks.saturating_add(ticks);
    set_age(store, id, if grown < 0 { grown } else { age.forced });
}

/// Starts both parents' cooldown, and adds their child if one is born at once.
pub fn breed(store: &mut impl Store, parent: EntityId, partner: EntityId, child: Option<Birth>) {
    const EXPERIENCE: std::ops::RangeInclusive<i32> = 1..=7;
    let young = child.map(|birth| make_child(store, parent, partner, birth));
    for adult in [parent, partner] {
        set_age(store, adult, PARENTS_AGE);
        set_love(store.body_mut(adult), 0);
        store.level_mut().note(adult, if child.is_some() { Milestone::HadChild } else { Milestone::Mated });
    }
    if store.body(parent).record.is(EntityTrait::Animal) {
        let feeder = |adult| store.level().by_uuid(store.body(adult).living.as_ref()?.love_cause?);
        if let Some(player) = feeder(parent).or(feeder(partner)) {
            store.level_mut().cue(Cue::AnimalsBred(player));
        }
        store.level_mut().cue(Cue::Entity(parent, EntityEvent::InLove));
        if store.level().rules.mob_drops {
            let value = store.body_mut(parent).random.between(EXPERIENCE);
            Orb::add(store, store.facts(parent).position, value);
        }
    }
    young.into_iter().for_each(|young| add_child(store, young));
}

/// Adds a baby as if a mob had bred with itself, as its spawn egg does. `None` if its kind has no babies.
pub(crate) fn bear_alone(store: &mut impl Store, parent: EntityId) -> Option<EntityId> {
    let birth = species::birth_from_egg(store, parent)?;
    let child = make_child(store, parent, parent, birth);
    add_child(store, child);
    Some(child)
}

/// Makes a body a baby or an adult, without telling its mind. It must be refreshed afterwards.
pub(crate) fn set_baby(body: &mut EntityBody, is_baby: bool) {
    if body.facts.has(EntityFlag::Baby) == is_baby {
        return;
    }
    body.facts.flags.set(EntityFlag::Baby, is_baby);
    if let Some((living, weak)) = body.living.as_mut().zip(body.record.baby_attack_damage) {
        let damage = if is_baby { weak } else { body.record.attributes[Attribute::AttackDamage] };
        living.attributes.set_base(Attribute::AttackDamage, damage);
    }
}

/// Makes a body as young as its type can be.
pub(crate) fn make_newborn(store: &mut impl Store, id: EntityId) {
    let body = store.body_mut(id);
    if let Some(living) = body.living.as_mut().filter(|_| body.record.growth == Growth::Ages) {
        living.age.ticks = body.record.newborn_age;
    }
    set_baby(body, true);
    refresh_body(store, id);
    minds::tell(store, id, Event::AgeChanged);
}

/// One tick of age and of love.
#[inline]
pub(crate) fn tick(store: &mut impl Store, id: EntityId) {
    const HEARTS_INTERVAL: u32 = 10;
    let Some(age) = store.body(id).living.as_ref().map(|living| living.age) else { return };
    if let Some(living) = store.body_mut(id).living.as_mut().filter(|_| age.lock_ticks > 0) {
        living.age.lock_ticks -= 1;
    }
    if age.ticks != 0 && store.is_alive(id) && !(age.ticks < 0 && age.is_locked) {
        set_age(store, id, age.ticks - age.ticks.signum());
    }
    if age.love_ticks > 0 {
        let body = store.body_mut(id);
        set_love(body, if age.ticks == 0 { age.love_ticks - 1 } else { 0 });
        if age.ticks == 0 && (age.love_ticks - 1) % HEARTS_INTERVAL == 0 {
            body.random.discard(3, DrawKind::Gaussian);
            body.random.discard(3, DrawKind::Double);
        }
    }
}

/// Adds a persistent twin, as an allay does.
pub(crate) fn duplicate(store: &mut impl Store, id: EntityId, birth: Birth) {
    let twin = spawning::create(store, store.body(id).record.id, store.facts(id).position);
    store.body_mut(twin).flags.set(BodyFlag::Persistent, true);
    minds::tell(store, twin, Event::Spawned(SpawnReason::Born(birth)));
    store.level_mut().note(twin, Milestone::WasBorn);
}

fn make_child(store: &mut impl Store, parent: EntityId, partner: EntityId, birth: Birth) -> EntityId {
    let child = spawning::make(store, store.body(parent).record.id, store.facts(parent).position);
    make_newborn(store, child);
    let body = store.body_mut(child);
    body.steering.yaw = 0.0;
    body.flags.set(BodyFlag::Persistent, body.record.is(EntityTrait::BornPersistent));
    minds::tell(store, child, Event::Spawned(SpawnReason::Born(birth)));
    species::inherit(store, child, species::Parents { parent, partner, looks: birth.looks, is_rare: birth.is_rare });
    refresh_body(store, child);
    child
}

fn add_child(store: &mut impl Store, child: EntityId) {
    spawning::add(store, child);
    store.level_mut().note(child, Milestone::WasBorn);
}

fn leave_small_boat(store: &mut impl Store, id: EntityId) {
    let boat = store.body(id).ride.vehicle.filter(|&vehicle| store.body(vehicle).record.is(EntityTrait::Boat));
    if boat.is_some_and(|boat| store.facts(id).size.width >= store.facts(boat).size.width) {
        riding::dismount(store, id);
    }
}
