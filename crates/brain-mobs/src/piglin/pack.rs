//! Grudges and retreats, and how they spread through a pack of piglins and brutes.
//!
//! Each receiver of a message makes its own tests and draws, and passes nothing on.

use std::ops::RangeInclusive;

use brain_behaviors::{living_by_uuid, nearer_of};
use brain_core::Memory;
use brain_core::vanilla::activities;
use brain_core::vanilla::memories::*;
use brain_host::state::CANNOT_BE_HUNTED;
use brain_host::{Cx, EntityFlag, EntityId, EntityKey, GameRule, Message, MessageKind, MobContext};
use brain_sensors::is_attackable_ignoring_sight;

use crate::rivals::{is_a, is_much_farther, nearest_threat, tell_all};

/// For how many ticks a piglin or brute bears a grudge.
pub const ANGER_TICKS: i64 = 600;
/// For how many ticks it leaves hoglins alone after a hunt, a retreat or its spawning.
pub const TIME_BETWEEN_HUNTS: RangeInclusive<i32> = 600..=2400;
/// For how many ticks it flees from hoglins that outnumber its pack.
pub const RETREAT_TICKS: RangeInclusive<i32> = 100..=400;
/// True of a piglin that never hunts, such as one that guards a bastion.
pub const CANNOT_HUNT: Memory<bool> = Memory::saved_state("CannotHunt");

const ANGER: MessageKind<EntityId> = MessageKind::new("piglin/anger");
const ANGER_AT_NEAREST_PLAYER: MessageKind<()> = MessageKind::new("piglin/anger_at_nearest_player");
const RETREAT: MessageKind<EntityId> = MessageKind::new("piglin/retreat");
const REST_FROM_HUNTING: MessageKind<()> = MessageKind::new("piglin/rest_from_hunting");

/// Holds a hit against its dealer, and has the pack do so too.
pub(crate) fn retaliate(cx: &mut Cx, attacker: EntityId) {
    if cx.is_active(activities::AVOID) || !is_attackable_ignoring_sight(cx, attacker) || is_much_farther(cx, attacker) {
        return;
    }
    blame(cx, attacker);
    if angers_at_all_players(cx, attacker) {
        tell_all(cx, NEARBY_ADULT_PIGLINS, ANGER_AT_NEAREST_PLAYER.with(()));
    } else {
        spread_anger(cx, attacker);
    }
}

/// Under universal anger, any player will do for the one at fault.
pub(super) fn blame(cx: &mut Cx, culprit: EntityId) {
    let scapegoat = cx.get(NEAREST_VISIBLE_ATTACKABLE_PLAYER).filter(|_| angers_at_all_players(cx, culprit));
    resent(cx, scapegoat.unwrap_or(culprit));
}

pub(super) fn spread_anger(cx: &mut Cx, target: EntityId) {
    tell_all(cx, NEARBY_ADULT_PIGLINS, ANGER.with(target));
}

pub(super) fn start_hunt(cx: &mut Cx, hoglin: EntityId) {
    resent(cx, hoglin);
    rest_from_hunting(cx);
    spread_anger(cx, hoglin);
    tell_all(cx, NEAREST_VISIBLE_ADULT_PIGLINS, REST_FROM_HUNTING.with(()));
}

pub(super) fn lead_retreat(cx: &mut Cx, threat: EntityId) {
    flee(cx, threat);
    tell_all(cx, NEAREST_VISIBLE_ADULT_PIGLINS, RETREAT.with(threat));
}

pub(crate) fn hear(cx: &mut Cx, message: Message) {
    if let Some(target) = message.read(ANGER) {
        join_anger(cx, target);
    } else if let Some(player) = message.read(ANGER_AT_NEAREST_PLAYER).and(cx.get(NEAREST_VISIBLE_ATTACKABLE_PLAYER)) {
        resent(cx, player);
    } else if let Some(threat) = message.read(RETREAT).filter(|_| cx.me().is(EntityKey::Piglin)) {
        let threat = nearest_threat(cx, threat);
        flee(cx, threat);
    } else if message.read(REST_FROM_HUNTING).is_some() {
        rest_from_hunting(cx);
    }
}

/// Whom it is angry at, if it can attack that one from here.
pub(crate) fn grudge_target(cx: &mut Cx) -> Option<EntityId> {
    living_by_uuid(cx, ANGRY_AT).filter(|&target| is_attackable_ignoring_sight(cx, target))
}

pub(super) fn may_hunt(cx: &Cx) -> bool {
    cx.me().is(EntityKey::Piglin) && cx.get(CANNOT_HUNT) != Some(true)
}

pub(super) fn rest_from_hunting(cx: &mut Cx) {
    let ticks = cx.level_random().between(TIME_BETWEEN_HUNTS);
    cx.set_for(HUNTED_RECENTLY, true, ticks.into());
}

fn angers_at_all_players(cx: &mut Cx, culprit: EntityId) -> bool {
    cx.level().allows(GameRule::UniversalAnger) && is_a(cx, culprit, EntityKey::Player)
}

fn join_anger(cx: &mut Cx, target: EntityId) {
    let Some(entity) = cx.host.entity(target) else { return };
    let is_huntable = !entity.has(EntityFlag::Baby) && cx.peer(target, CANNOT_BE_HUNTED) != Some(true);
    if entity.is(EntityKey::Hoglin) && !(may_hunt(cx) && is_huntable) {
        return;
    }
    let old = living_by_uuid(cx, ANGRY_AT);
    if Some(nearer_of(cx, old, target)) != old {
        resent(cx, target);
    }
}

/// Gives a piglin or brute a grudge against an entity that it can attack, for [`ANGER_TICKS`].
///
/// The grudge becomes an attack only when `StartAttacking` next runs.
pub fn resent(cx: &mut Cx, target: EntityId) {
    let Some(detail) = cx.host.detail(target).filter(|_| is_attackable_ignoring_sight(cx, target)) else { return };
    cx.erase(CANT_REACH_WALK_TARGET_SINCE);
    cx.set_for(ANGRY_AT, detail.uuid, ANGER_TICKS);
    if is_a(cx, target, EntityKey::Hoglin) && may_hunt(cx) {
        rest_from_hunting(cx);
    }
    if angers_at_all_players(cx, target) {
        cx.set_for(UNIVERSAL_ANGER, true, ANGER_TICKS);
    }
}

fn flee(cx: &mut Cx, threat: EntityId) {
    cx.erase(ANGRY_AT);
    cx.erase(ATTACK_TARGET);
    cx.erase(WALK_TARGET);
    let ticks = cx.level_random().between(RETREAT_TICKS);
    cx.set_for(AVOID_TARGET, threat, ticks.into());
    rest_from_hunting(cx);
}
