//! Which of two weapons or pieces of armor a piglin, brute or zombie prefers, and changing one for the other.

use std::cmp::Reverse;

use brain_behaviors::Acts;
use brain_host::{Cx, Effect, EntityKey, EquipmentSlot, Gear, ItemKey, ItemKeys, MobContext, Sink, Slot, Source};

/// A drop chance above 1 also keeps the item from being worn down when it drops.
const ALWAYS_DROPS: f32 = 2.0;

/// Whether what is offered is better than what the body has in the slot where it belongs.
pub(super) fn is_upgrade(cx: &mut Cx, offered: Slot, keys: ItemKeys) -> bool {
    gear(cx, offered).is_some_and(|new| beats(cx, (keys, new), natural_slot(new)))
}

/// Where the body would put what is offered. Armor that it would not wear may still go into an empty hand.
pub(crate) fn slot_for(cx: &mut Cx, offered: Slot) -> Option<EquipmentSlot> {
    let (keys, new) = (cx.host.stack(offered)?.keys, gear(cx, offered)?);
    match natural_slot(new) {
        EquipmentSlot::Body | EquipmentSlot::Saddle => None,
        slot if beats(cx, (keys, new), slot) => Some(slot),
        slot => {
            let is_empty_handed = cx.host.stack(Slot::Equipment(cx.id(), EquipmentSlot::MainHand)).is_none();
            (EquipmentSlot::ARMOR.contains(&slot) && is_empty_handed).then_some(EquipmentSlot::MainHand)
        }
    }
}

/// Takes what is offered if it is better than what the body has: one piece of armor, or a whole stack into a hand.
pub(crate) fn put_on(cx: &mut Cx, offered: Slot) {
    let Some(slot) = slot_for(cx, offered) else { return };
    let count = if EquipmentSlot::HANDS.contains(&slot) { u32::MAX } else { 1 };
    if cx.transfer(Source::Slot(offered), Sink::Slot(Slot::Carry), count) > 0 {
        equip(cx, slot);
    }
}

/// Puts the carried stack on for good. What it replaces is dropped, with about the chance that it would be on death.
pub(crate) fn equip(cx: &mut Cx, slot: EquipmentSlot) {
    let own = Slot::Equipment(cx.id(), slot);
    if let Some(old) = gear(cx, own) {
        let is_dropped = (cx.body_random().float() - 0.1).max(0.0) < old.drop_chance;
        cx.transfer(Source::Slot(own), if is_dropped { Sink::Drop(cx.position()) } else { Sink::Void }, u32::MAX);
    }
    hold(cx, slot);
    cx.host.apply(Effect::SetPersistent);
}

/// Moves the carried stack into an empty slot, from which it is sure to drop on death.
pub(super) fn hold(cx: &mut Cx, slot: EquipmentSlot) {
    let count = if EquipmentSlot::HANDS.contains(&slot) { u32::MAX } else { 1 };
    cx.transfer(Source::Slot(Slot::Carry), Sink::Slot(Slot::Equipment(cx.id(), slot)), count);
    cx.host.apply(Effect::SetDropChance(slot, ALWAYS_DROPS));
    // Whatever the host would not take must not vanish with the scratch stack.
    cx.transfer(Source::Slot(Slot::Carry), Sink::Drop(cx.position()), u32::MAX);
}

fn gear(cx: &mut Cx, slot: Slot) -> Option<Gear> {
    cx.host.items()?.gear(slot)
}

fn natural_slot(gear: Gear) -> EquipmentSlot {
    gear.worn_in.unwrap_or(EquipmentSlot::MainHand)
}

fn beats(cx: &mut Cx, (offered, new): (ItemKeys, Gear), slot: EquipmentSlot) -> bool {
    let own = Slot::Equipment(cx.id(), slot);
    let Some(held) = cx.host.stack(own).map(|stack| stack.keys) else { return true };
    let (is_piglin, is_baby) = (cx.me().is(EntityKey::Piglin), cx.is_baby());
    let is_favorite_weapon = |keys: ItemKeys| is_piglin && !is_baby && keys.contains(ItemKey::PiglinPreferredWeapons);
    let is_prized = |keys: ItemKeys| is_piglin && keys.contains(ItemKey::PiglinLoved) || is_favorite_weapon(keys);
    // A piglin that stands in a heap of barter turns down each piece in every tick, and nearly all of them here.
    if is_prized(held) && !is_prized(offered) {
        return false;
    }
    let Some(old) = gear(cx, own) else { return true };
    // Earlier fields count for more. In the off hand only the first counts at all.
    let worth = |keys, gear: Gear| {
        let finish = (gear.enchantments, Reverse(gear.wear), gear.is_named);
        let quality = match slot {
            EquipmentSlot::MainHand => Some((is_favorite_weapon(keys), gear.damage, 0.0, finish)),
            EquipmentSlot::OffHand => None,
            _ => Some((false, gear.armor, gear.toughness, finish)),
        };
        (is_prized(keys), quality)
    };
    let is_stuck = old.is_bound && (is_piglin || slot != EquipmentSlot::MainHand);
    !is_stuck && worth(offered, new) > worth(held, old)
}
