//! A player feeding an animal, to breed it, to make it grow or to keep it young.

use brain_data::{EntityTrait, FluidKind, ItemStack, entity_type_tags, items};
use brain_host::{BodyFlag, EntityEvent, EntityFlag, EntityId, MindQueries, SoundCategory};

use crate::click::Click;
use crate::cue::Cue;
use crate::store::Store;
use crate::{age, sounds, species};

const LOVE_TICKS: u32 = 600;
/// The ticks between two golden dandelions.
const LOCK_TICKS: u8 = 40;

/// What a click does to any animal: food first, and then the golden dandelion. Says whether it did either.
pub fn feed(store: &mut impl Store, animal: EntityId, click: Click) -> bool {
    give_food(store, animal, click) || give_dandelion(store, animal, click)
}

/// Whether the hand holds an animal's food.
pub(crate) fn holds_food(store: &impl Store, animal: EntityId, click: Click) -> bool {
    let record = &store.body(animal).record;
    record.food.is_some_and(|food| click.holds_any(store, food))
        || click.item(store).is_some_and(|item| record.other_food.contains(&item))
}

/// Uses up one of the food in the hand. A bucket of fish leaves its water.
pub(crate) fn spend_food(store: &mut impl Store, click: Click) {
    if click.item(store).is_some_and(|item| store.catalog().items[item].fluid == Some(FluidKind::Water)) {
        click.exchange(store, ItemStack::new(items::WATER_BUCKET, 1));
    } else {
        click.spend(store);
    }
}

/// Puts an adult in love, if it is able and is not already. Says whether it did.
pub(crate) fn start_love(store: &mut impl Store, animal: EntityId, click: Click) -> bool {
    let feeder = store.body(click.player).uuid();
    let body = store.body_mut(animal);
    let is_able = body.record.is(EntityTrait::Breeds) && body.summary().is_none_or(MindQueries::can_love);
    let is_ready = is_able && body.age() == 0 && !body.facts.has(EntityFlag::InLove);
    let Some(living) = body.living.as_mut().filter(|_| is_ready) else { return false };
    living.love_cause = Some(feeder);
    age::set_love(body, LOVE_TICKS);
    store.level_mut().cue(Cue::Entity(animal, EntityEvent::InLove));
    true
}

/// Whether a body is a baby whose age is not locked.
pub(crate) fn is_growing(store: &impl Store, id: EntityId) -> bool {
    store.body(id).living.as_ref().is_some_and(|living| living.age.ticks < 0 && !living.age.is_locked)
}

/// A tenth of the whole seconds left, in ticks.
pub(crate) fn growth_from_food(ticks_left: i32) -> i32 {
    ((ticks_left / 20) as f32 * 0.1) as i32 * 20
}

/// A golden dandelion makes a baby a newborn again, and locks or unlocks its age.
pub(crate) fn give_dandelion(store: &mut impl Store, animal: EntityId, click: Click) -> bool {
    let is_taken = store.body(animal).age() < 0 && toggle_age_lock(store, animal, click);
    if is_taken {
        age::set_age(store, animal, store.body(animal).record.newborn_age);
    }
    is_taken
}

/// Takes a golden dandelion, if one is held and the last was long enough ago. The age is for the caller.
pub(crate) fn toggle_age_lock(store: &mut impl Store, id: EntityId, click: Click) -> bool {
    let is_exempt = store.catalog().is(store.body(id).record.id, entity_type_tags::CANNOT_BE_AGE_LOCKED);
    if is_exempt || !click.holds(store, items::GOLDEN_DANDELION) {
        return false;
    }
    let body = store.body_mut(id);
    let Some(age) = body.living.as_mut().map(|living| &mut living.age).filter(|age| age.lock_ticks == 0) else {
        return false;
    };
    (age.is_locked, age.lock_ticks) = (!age.is_locked, LOCK_TICKS);
    let sound = if age.is_locked { "item.golden_dandelion.use" } else { "item.golden_dandelion.unuse" };
    if age.is_locked {
        body.flags.set(BodyFlag::Persistent, true);
    }
    click.spend(store);
    sounds::play_at(store, store.facts(id).block().center(), sound, SoundCategory::Players, 1.0, 1.0);
    true
}

fn give_food(store: &mut impl Store, animal: EntityId, click: Click) -> bool {
    if !holds_food(store, animal, click) {
        return false;
    }
    if start_love(store, animal, click) {
        click.swing(store);
    } else if is_growing(store, animal) {
        let ticks = growth_from_food(store.body(animal).age().saturating_neg());
        if let Some(living) = &mut store.body_mut(animal).living {
            living.age.forced = living.age.forced.saturating_add(ticks);
        }
        age::grow_by(store, animal, ticks);
    } else {
        return false;
    }
    spend_food(store, click);
    species::play_eating_sound(store, animal);
    true
}
