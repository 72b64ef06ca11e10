//! Growing up, love and breeding.

use brain_data::{EntityTrait, Growth};
use brain_host::{Attribute, Birth, BodyFlag, EntityFlag, EntityId, Event, SpawnReason};

use crate::chance::DrawKind;
use crate::change::Milestone;
use crate::shape::refresh_body;
use crate::state::EntityBody;
use crate::store::Store;
use crate::{minds, spawning, species};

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
        }
    }
}

/// Sets for how much longer a body is in love.
pub fn set_love(body: &mut EntityBody, ticks: u32) {
    if let Some(living) = &mut body.living {
        living.age.love_ticks = ticks;
        body.facts.flags.set(EntityFlag::InLove, ticks > 0);
    }
}

/// Starts both parents' cooldown, and adds their child if one is born at once.
pub fn breed(store: &mut impl Store, parent: EntityId, partner: EntityId, child: Option<Birth>) {
    if let Some(birth) = child {
        bear_child(store, parent, partner, birth);
    }
    for adult in [parent, partner] {
        set_age(store, adult, PARENTS_AGE);
        set_love(store.body_mut(adult), 0);
        store.level_mut().note(adult, if child.is_some() { Milestone::HadChild } else { Milestone::Mated });
    }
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
    announce_birth(store, twin, birth);
}

fn bear_child(store: &mut impl Store, parent: EntityId, partner: EntityId, birth: Birth) {
    let child = spawning::create(store, store.body(parent).record.id, store.facts(parent).position);
    make_newborn(store, child);
    let body = store.body_mut(child);
    body.steering.yaw = 0.0;
    body.flags.set(BodyFlag::Persistent, body.record.is(EntityTrait::BornPersistent));
    announce_birth(store, child, birth);
    species::inherit(store, child, species::Parents { parent, partner, looks: birth.looks });
    refresh_body(store, child);
}

fn announce_birth(store: &mut impl Store, child: EntityId, birth: Birth) {
    minds::tell(store, child, Event::Spawned(SpawnReason::Born(birth)));
    store.level_mut().note(child, Milestone::WasBorn);
}
