//! What an allay holds and collects.

use brain_behaviors::Acts;
use brain_core::vanilla::memories::{ITEM_PICKUP_COOLDOWN_TICKS, LIKED_PLAYER};
use brain_host::{
    Cx, Effect, EntityFlag, EntityId, EquipmentSlot, GameRule, Likeness, MobContext, Sink, Slot, Sound, SoundCategory,
    Source,
};

use crate::pickup::has_room;

/// How many slots a host must give an allay.
pub const INVENTORY_SLOTS: u8 = 1;
/// For how many ticks after a throw it picks nothing up.
pub const PICKUP_COOLDOWN: i32 = 60;

pub(super) fn cargo(cx: &Cx) -> Slot {
    Slot::Inventory(cx.id(), 0)
}

pub(super) fn has_cargo(cx: &mut Cx) -> bool {
    cx.host.stack(cargo(cx)).is_some()
}

pub(super) fn sample(cx: &Cx) -> Slot {
    Slot::Equipment(cx.id(), EquipmentSlot::MainHand)
}

pub(super) fn has_sample(cx: &Cx) -> bool {
    cx.host.stack(sample(cx)).is_some()
}

pub(super) fn picks_up_loot(cx: &mut Cx) -> bool {
    !cx.has(ITEM_PICKUP_COOLDOWN_TICKS) && has_sample(cx)
}

pub(super) fn wants(cx: &mut Cx, offered: Slot) -> bool {
    let sample = sample(cx);
    cx.level().allows(GameRule::MobGriefing)
        && cx.host.items().is_some_and(|items| items.alike(sample, offered, Likeness::Potion))
        && has_room(cx, INVENTORY_SLOTS, offered)
}

/// Takes one item from a player's hand, which a creative player keeps. False if none moved.
pub(super) fn take_one(cx: &mut Cx, player: EntityId, hand: EquipmentSlot, to: Sink) -> bool {
    let is_creative = cx.host.entity(player).is_some_and(|player| player.has(EntityFlag::Creative));
    let source = if is_creative { Source::CopyOf } else { Source::Slot };
    cx.transfer(source(Slot::Equipment(player, hand)), to, 1) > 0
}

pub(super) fn accept_sample(cx: &mut Cx, player: EntityId, hand: EquipmentSlot) -> bool {
    let Some(giver) = cx.host.detail(player) else { return false };
    let is_taken = take_one(cx, player, hand, Sink::Slot(sample(cx)));
    if is_taken {
        chime(cx, Sound::AllayItemGiven, player);
        cx.set(LIKED_PLAYER, giver.uuid);
    }
    is_taken
}

pub(super) fn return_sample(cx: &mut Cx, player: EntityId) {
    chime(cx, Sound::AllayItemTaken, player);
    cx.host.apply(Effect::Swing(EquipmentSlot::MainHand));
    cx.transfer(Source::Slot(cargo(cx)), Sink::Throw(cx.toss_at(cx.position())), u32::MAX);
    cx.erase(LIKED_PLAYER);
    cx.transfer(Source::Slot(sample(cx)), Sink::Player(player), u32::MAX);
}

/// The sound of an interaction, which the player's own client plays by itself.
pub(super) fn chime(cx: &mut Cx, sound: Sound, player: EntityId) {
    let category = SoundCategory::Neutral;
    cx.host.apply(Effect::AttachedSound { sound, category, volume: 2.0, pitch: 1.0, except: Some(player) });
}
