//! A player feeding an animal, to breed it or make it grow.

use brain_data::{EntityTrait, FluidKind, ItemStack, items};
use brain_host::{EntityFlag, EntityId, EquipmentSlot, ItemId, MindQueries, Slot};

use crate::store::Store;
use crate::{age, stacks};

const LOVE_TICKS: u32 = 600;

/// Gives an animal what the player holds, if that is its food and does it any good. Says whether it did.
pub fn feed(store: &mut impl Store, animal: EntityId, player: EntityId) -> bool {
    offer_food(store, animal, player, |store, _| digest(store, animal, growth_from_food))
}

/// If the player holds an animal's food, asks `eat` whether the animal takes it, and spends it if so.
pub(crate) fn offer_food<S: Store>(
    store: &mut S,
    animal: EntityId,
    player: EntityId,
    eat: impl FnOnce(&mut S, ItemId) -> bool,
) -> bool {
    let record = &store.body(animal).record;
    let is_food = |item: &ItemId| {
        record.food.is_some_and(|food| store.catalog().is(*item, food)) || record.other_food.contains(item)
    };
    let is_taken = stacks::held_item(store, player).filter(is_food).is_some_and(|item| eat(store, item));
    if is_taken {
        spend_held_item(store, player);
    }
    is_taken
}

/// Uses up one of what a player holds, unless the player is in creative mode. A bucket of fish leaves its water.
pub(crate) fn spend_held_item(store: &mut impl Store, player: EntityId) {
    let Some(item) = stacks::held_item(store, player) else { return };
    if store.facts(player).has(EntityFlag::Creative) {
        return;
    }
    stacks::use_up(store, Slot::Equipment(player, EquipmentSlot::MainHand), 1);
    if store.catalog().items[item].fluid == Some(FluidKind::Water) {
        let bucket = stacks::made(store, ItemStack::new(items::WATER_BUCKET, 1));
        stacks::stow(store, player, &bucket);
    }
}

/// Puts an adult in love, or ages a baby by what `growth` makes of the ticks that it has left. Says whether it did.
pub(crate) fn digest(store: &mut impl Store, animal: EntityId, growth: fn(i32) -> i32) -> bool {
    let body = store.body_mut(animal);
    let Some(age) = body.living.as_ref().map(|living| living.age) else { return false };
    let is_in_the_mood = body.summary().is_none_or(MindQueries::can_love);
    let loves = body.record.is(EntityTrait::Breeds) && age.ticks == 0 && age.love_ticks == 0 && is_in_the_mood;
    let grows = age.ticks < 0 && !age.is_locked;
    if loves {
        age::set_love(body, LOVE_TICKS);
    }
    if grows {
        age::set_age(store, animal, (age.ticks + growth(age.ticks.saturating_neg())).min(0));
    }
    loves || grows
}

/// A tenth of the whole seconds left, in ticks.
pub(crate) fn growth_from_food(ticks_left: i32) -> i32 {
    ((ticks_left / 20) as f32 * 0.1) as i32 * 20
}
