//! Dancing to a jukebox, and the duplication that it allows.

use brain_core::Memory;
use brain_core::vanilla::memories::IS_PANICKING;
use brain_host::state::IS_DANCING;
use brain_host::{
    Birth, BlockKey, BlockPos, BodyFlag, Cx, Effect, EntityEvent, EntityId, EquipmentSlot, ItemKey, Looks, MessageKind,
    MobContext, Sink, Slot, Sound,
};

use super::items::{chime, take_one};

/// The jukebox that it dances to.
pub const JUKEBOX: Memory<BlockPos> = Memory::state("jukebox");
/// It dances while it is nearer than this to the jukebox.
pub(crate) const JUKEBOX_RANGE: f64 = 10.0;
/// The ticks until it can be duplicated again.
pub const DUPLICATION_COOLDOWN: Memory<i64> = Memory::saved_state("DuplicationCooldown");
/// What both allays' cooldown is after a duplication.
pub(crate) const DUPLICATION_COOLDOWN_TICKS: i64 = 6000;

/// Tells a new allay that it is a copy.
const DUPLICATED: MessageKind<()> = MessageKind::new("duplicated");

pub(super) fn hear_music(cx: &mut Cx, jukebox: BlockPos) {
    if !cx.shown(IS_DANCING) {
        cx.set(JUKEBOX, jukebox);
        set_dancing(cx, !cx.has(IS_PANICKING));
    }
}

pub(super) fn hear_music_end(cx: &mut Cx, jukebox: BlockPos) {
    if cx.get(JUKEBOX).is_none_or(|known| known == jukebox) {
        leave_the_floor(cx);
    }
}

pub(super) fn tick(cx: &mut Cx) {
    const CHECK_INTERVAL: i32 = 20;
    if let Some(left @ 1..) = cx.get(DUPLICATION_COOLDOWN) {
        cx.set(DUPLICATION_COOLDOWN, left - 1);
    }
    if !cx.shown(IS_DANCING) {
        return;
    }
    let is_in_earshot = |jukebox| cx.is_near(jukebox, JUKEBOX_RANGE) && cx.block(jukebox).is(BlockKey::Jukebox);
    if cx.body().ticks_lived % CHECK_INTERVAL == 0 && !cx.get(JUKEBOX).is_some_and(is_in_earshot) {
        leave_the_floor(cx);
    } else if cx.has(IS_PANICKING) {
        set_dancing(cx, false);
    }
}

fn leave_the_floor(cx: &mut Cx) {
    cx.erase(JUKEBOX);
    set_dancing(cx, false);
}

fn set_dancing(cx: &mut Cx, is_dancing: bool) {
    if !cx.body().has(BodyFlag::NoAi) {
        cx.set_shown(IS_DANCING, is_dancing);
    }
}

/// Whether what the player holds has made a second allay.
pub(super) fn try_duplicating(cx: &mut Cx, player: EntityId, hand: EquipmentSlot) -> bool {
    let duplicates = cx.shown(IS_DANCING)
        && cx.get(DUPLICATION_COOLDOWN).is_none_or(|left| left == 0)
        && cx.host.stack(Slot::Equipment(player, hand)).is_some_and(|held| held.is(ItemKey::DuplicatesAllays))
        && take_one(cx, player, hand, Sink::Void);
    if duplicates {
        cx.host.apply(Effect::Duplicate(Birth::new(Looks::Parent, Some(DUPLICATED.with(())))));
        cx.set(DUPLICATION_COOLDOWN, DUPLICATION_COOLDOWN_TICKS);
        cx.send_entity_event(EntityEvent::InLove);
        chime(cx, Sound::AmethystBlockChime, player);
    }
    duplicates
}

pub(super) fn be_born(cx: &mut Cx, birth: Birth) {
    if birth.legacy.and_then(|legacy| legacy.read(DUPLICATED)).is_some() {
        cx.set(DUPLICATION_COOLDOWN, DUPLICATION_COOLDOWN_TICKS);
    }
}
