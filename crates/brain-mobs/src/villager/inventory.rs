//! What a villager carries, picks up and eats.

use brain_behaviors::Acts;
use brain_core::Memory;
use brain_host::{Cx, EntityId, EquipmentSlot, ItemKey, ItemKeys, MobContext, Profession, Sink, Slot, Source, Stack};

use super::body::profession;
use crate::pickup;

/// How many slots a host must give a villager.
pub const INVENTORY_SLOTS: u8 = 8;
/// The food points that a villager needs to breed, and that a birth uses up.
pub(crate) const BREEDING_FOOD: u32 = 12;
/// The food points that it has eaten and not yet digested.
pub const FOOD_LEVEL: Memory<i8> = Memory::saved_state("FoodLevel");

/// A villager's stacks as they are now, in slot order.
pub(super) fn stacks(cx: &Cx, villager: EntityId) -> impl DoubleEndedIterator<Item = (Slot, Stack)> + use<> {
    let slots: [_; INVENTORY_SLOTS as usize] = std::array::from_fn(|index| Slot::Inventory(villager, index as u8));
    slots.map(|slot| Some((slot, cx.host.stack(slot)?))).into_iter().flatten()
}

/// The first of its own slots that holds an item.
pub(super) fn find(cx: &Cx, item: ItemKey) -> Option<Slot> {
    stacks(cx, cx.id()).find(|(_, stack)| stack.is(item)).map(|(slot, _)| slot)
}

pub(super) fn count(cx: &Cx, item: ItemKey) -> u32 {
    stacks(cx, cx.id()).filter(|(_, stack)| stack.is(item)).map(|(_, stack)| stack.count).fold(0, u32::saturating_add)
}

/// The food points in a villager's inventory.
pub(super) fn food_points(cx: &Cx, villager: EntityId) -> u32 {
    let points = stacks(cx, villager).map(|(_, stack)| stack.count.saturating_mul(stack.villager_food.into()));
    points.fold(0, u32::saturating_add)
}

pub(super) fn eat_and_digest(cx: &mut Cx) {
    let needed = BREEDING_FOOD as i32;
    let mut level = i32::from(cx.get(FOOD_LEVEL).unwrap_or(0));
    for (slot, stack) in stacks(cx, cx.id()).filter(|(_, stack)| stack.villager_food > 0) {
        let lacking = (needed - level).max(0) as u32;
        let eaten = cx.transfer(Source::Slot(slot), Sink::Void, lacking.div_ceil(stack.villager_food.into()));
        level += eaten as i32 * i32::from(stack.villager_food);
    }
    cx.set(FOOD_LEVEL, (level - needed).clamp(i8::MIN.into(), i8::MAX.into()) as i8);
}

/// What a profession asks other villagers for.
pub(super) fn requested_items(profession: Profession) -> ItemKeys {
    match profession {
        Profession::Farmer => [ItemKey::Wheat, ItemKey::WheatSeeds, ItemKey::BeetrootSeeds, ItemKey::BoneMeal].into(),
        _ => ItemKeys::EMPTY,
    }
}

pub(super) fn wants(cx: &mut Cx, offered: Slot) -> bool {
    let Some(stack) = cx.host.stack(offered) else { return false };
    let is_of_use = stack.is(ItemKey::VillagerPicksUp)
        || stack.villager_food > 0
        || stack.keys.intersects(requested_items(profession(cx)));
    is_of_use && pickup::has_room(cx, INVENTORY_SLOTS, offered)
}

pub(super) fn pick_up_items(cx: &mut Cx) {
    pickup::each_wanted(cx, 0.0, |cx, item| _ = cx.transfer(Source::Slot(item), Sink::Inventory, u32::MAX));
}

pub(super) fn empty_hand(cx: &mut Cx) {
    let hand = Slot::Equipment(cx.id(), EquipmentSlot::MainHand);
    if cx.host.stack(hand).is_some() {
        cx.transfer(Source::Slot(hand), Sink::Void, u32::MAX);
    }
}

/// Holds something that is only for show, in place of whatever was in the hand.
pub(super) fn display(cx: &mut Cx, shown: Source, count: u32) {
    empty_hand(cx);
    cx.transfer(shown, Sink::Slot(Slot::Equipment(cx.id(), EquipmentSlot::MainHand)), count);
}
