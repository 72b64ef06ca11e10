//! The gold economy: what a piglin wants, what it does with it, and what it gives back.

use brain_behaviors::{Acts, Motion, random_pos};
use brain_core::vanilla::memories::*;
use brain_host::{
    BodyFlag, Cx, Effect, EntityFlag, EntityId, EquipmentSlot, GameRule, Intent, Interaction, ItemKey, LootTable,
    MobContext, Reach, Sink, Slot, Source, Toss, Vec3,
};

use super::gear;
use crate::{aims, pickup};

/// How many slots a host must give a piglin.
pub const INVENTORY_SLOTS: u8 = 8;
/// For how many ticks it admires an item before it barters.
pub const ADMIRE_TICKS: i64 = 119;
/// For how many ticks it wants no more food after a meal.
pub const EAT_COOLDOWN: i64 = 200;
/// What it barters for.
pub const BARTERING_ITEM: ItemKey = ItemKey::GoldIngot;

/// Whether an ingot is paid for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Payment {
    Due,
    Withheld,
}

pub(super) fn off_hand(cx: &Cx) -> Slot {
    Slot::Equipment(cx.id(), EquipmentSlot::OffHand)
}

/// Whether its off hand holds something in `#piglin_loved`.
pub fn holds_loved_item(cx: &Cx) -> bool {
    is(cx, off_hand(cx), ItemKey::PiglinLoved)
}

fn is(cx: &Cx, slot: Slot, key: ItemKey) -> bool {
    cx.host.stack(slot).is_some_and(|stack| stack.is(key))
}

pub(super) fn wants(cx: &mut Cx, offered: Slot) -> bool {
    let Some(keys) = cx.host.stack(offered).map(|stack| stack.keys) else { return false };
    let is_ruled_out = !cx.level().allows(GameRule::MobGriefing)
        || !cx.body().has(BodyFlag::PicksUpLoot)
        || cx.is_baby() && keys.contains(ItemKey::IgnoredByPiglinBabies)
        || keys.contains(ItemKey::PiglinRepellents)
        || cx.has(ADMIRING_DISABLED) && cx.has(ATTACK_TARGET);
    let has_room = |cx: &mut Cx| pickup::has_room(cx, INVENTORY_SLOTS, offered);
    if is_ruled_out {
        false
    } else if keys.contains(BARTERING_ITEM) {
        !holds_loved_item(cx)
    } else if keys.contains(ItemKey::GoldNugget) {
        has_room(cx)
    } else if keys.contains(ItemKey::PiglinFood) {
        !cx.has(ATE_RECENTLY) && has_room(cx)
    } else if keys.contains(ItemKey::PiglinLoved) {
        !holds_loved_item(cx) && has_room(cx)
    } else {
        gear::is_upgrade(cx, offered, keys)
    }
}

pub(super) fn pick_up(cx: &mut Cx, item: Slot) {
    let count = if is(cx, item, ItemKey::GoldNugget) { u32::MAX } else { 1 };
    if cx.transfer(Source::Slot(item), Sink::Slot(Slot::Carry), count) == 0 {
        return;
    }
    stop_walking(cx);
    if is(cx, Slot::Carry, ItemKey::PiglinLoved) {
        cx.erase(TIME_TRYING_TO_REACH_ADMIRE_ITEM);
        admire_carried(cx);
    } else if is(cx, Slot::Carry, ItemKey::PiglinFood) && !cx.has(ATE_RECENTLY) {
        cx.set_for(ATE_RECENTLY, true, EAT_COOLDOWN);
        cx.transfer(Source::Slot(Slot::Carry), Sink::Void, u32::MAX);
    } else if !try_to_equip(cx) {
        stash(cx, Slot::Carry);
    }
}

/// Whether it would take what is in a slot from a player's hand, to barter for.
pub fn can_admire(cx: &Cx, offered: Slot) -> bool {
    !cx.has(ADMIRING_DISABLED) && !cx.has(ADMIRING_ITEM) && !cx.is_baby() && is(cx, offered, BARTERING_ITEM)
}

pub(super) fn accept_gold(cx: &mut Cx, player: EntityId, hand: EquipmentSlot) -> Interaction {
    let hand = Slot::Equipment(player, hand);
    if !can_admire(cx, hand) {
        return Interaction::Pass;
    }
    let is_creative = cx.host.entity(player).is_some_and(|player| player.has(EntityFlag::Creative));
    let source = if is_creative { Source::CopyOf(hand) } else { Source::Slot(hand) };
    if cx.transfer(source, Sink::Slot(Slot::Carry), 1) == 0 {
        return Interaction::Pass;
    }
    admire_carried(cx);
    stop_walking(cx);
    Interaction::Consumed
}

pub(super) fn release_off_hand(cx: &mut Cx, payment: Payment) {
    if cx.transfer(Source::Slot(off_hand(cx)), Sink::Slot(Slot::Carry), u32::MAX) == 0 {
        return;
    }
    if !cx.is_baby() && is(cx, Slot::Carry, BARTERING_ITEM) {
        return take_ingot(cx, payment);
    }
    if try_to_equip(cx) {
        return;
    }
    if !cx.is_baby() {
        return stash(cx, Slot::Carry);
    }
    let toy = Slot::Equipment(cx.id(), EquipmentSlot::MainHand);
    if is(cx, toy, ItemKey::PiglinLoved) {
        stash(cx, toy);
    } else {
        hand_over(cx, toy);
    }
    gear::hold(cx, EquipmentSlot::MainHand);
    cx.host.apply(Effect::SetPersistent);
}

/// A zombie keeps only what it wears and wields.
pub(super) fn drop_belongings(cx: &mut Cx) {
    let me = cx.id();
    let admired = cx.has(ADMIRING_ITEM).then(|| off_hand(cx));
    for slot in admired.into_iter().chain((0..INVENTORY_SLOTS).map(|index| Slot::Inventory(me, index))) {
        cx.transfer(Source::Slot(slot), Sink::Drop(cx.position()), u32::MAX);
    }
}

/// If the host vetoes the barter, the ingot is given back.
fn take_ingot(cx: &mut Cx, payment: Payment) {
    if payment == Payment::Due {
        if !cx.host.allow(Intent::Barter(Slot::Carry)) {
            return hand_over(cx, Slot::Carry);
        }
        let point = customer_or_random_spot(cx);
        let toss = swing_at(cx, point);
        cx.host.apply(Effect::ThrowLoot(LootTable::PiglinBartering, toss));
        cx.achieve(aims::BARTER);
    }
    cx.transfer(Source::Slot(Slot::Carry), Sink::Void, u32::MAX);
}

fn admire_carried(cx: &mut Cx) {
    cx.transfer(Source::Slot(off_hand(cx)), Sink::Drop(cx.position()), u32::MAX);
    if !is(cx, Slot::Carry, BARTERING_ITEM) {
        cx.host.apply(Effect::SetPersistent);
    }
    gear::hold(cx, EquipmentSlot::OffHand);
    cx.set_for(ADMIRING_ITEM, true, ADMIRE_TICKS);
}

fn try_to_equip(cx: &mut Cx) -> bool {
    gear::slot_for(cx, Slot::Carry).map(|slot| gear::equip(cx, slot)).is_some()
}

/// What does not fit is thrown away. It picks a spot and throws even if all does.
fn stash(cx: &mut Cx, slot: Slot) {
    cx.transfer(Source::Slot(slot), Sink::Inventory, u32::MAX);
    let point = random_spot(cx);
    throw(cx, slot, point);
}

fn hand_over(cx: &mut Cx, slot: Slot) {
    let point = customer_or_random_spot(cx);
    throw(cx, slot, point);
}

fn throw(cx: &mut Cx, slot: Slot, point: Vec3) {
    let toss = swing_at(cx, point);
    if cx.host.stack(slot).is_some() {
        cx.transfer(Source::Slot(slot), Sink::Throw(toss), u32::MAX);
    } else if let Some(items) = cx.host.items() {
        items.throw_nothing(toss);
    }
}

fn swing_at(cx: &mut Cx, point: Vec3) -> Toss {
    cx.host.apply(Effect::Swing(EquipmentSlot::OffHand));
    cx.toss_at(point.up(1.0))
}

fn customer_or_random_spot(cx: &mut Cx) -> Vec3 {
    let customer = cx.get(NEAREST_VISIBLE_PLAYER).and_then(|player| cx.locate(player));
    customer.map_or_else(|| random_spot(cx), |customer| customer.position)
}

fn random_spot(cx: &mut Cx) -> Vec3 {
    random_pos::land_around(cx, Reach { horizontal: 4, vertical: 2 }).unwrap_or(cx.position())
}

fn stop_walking(cx: &mut Cx) {
    cx.erase(WALK_TARGET);
    cx.stop_navigation();
}
