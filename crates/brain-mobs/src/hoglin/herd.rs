//! How a herd of hoglins stands or runs together.

use std::ops::RangeInclusive;

use brain_behaviors::nearer_of;
use brain_core::vanilla::activities;
use brain_core::vanilla::memories::*;
use brain_host::{Cx, EntityId, EntityKey, Message, MessageKind, MobContext};
use brain_sensors::is_attackable;

use crate::rivals::{self, is_a, nearest_threat, tell_all};

/// For how many ticks it attacks someone who has hurt it or its herd.
pub const ATTACK_TICKS: i64 = 200;
/// For how many ticks it flees.
pub const RETREAT_TICKS: RangeInclusive<i32> = 100..=400;

const RALLY: MessageKind<EntityId> = MessageKind::new("hoglin/rally");
const RETREAT: MessageKind<EntityId> = MessageKind::new("hoglin/retreat");

/// Whether it is an adult that sees more grown piglins than its herd has hoglins, itself included.
pub fn is_outnumbered(cx: &Cx) -> bool {
    !cx.is_baby() && rivals::outnumber(cx, VISIBLE_ADULT_PIGLIN_COUNT, VISIBLE_ADULT_HOGLIN_COUNT)
}

pub(super) fn be_hurt_by(cx: &mut Cx, attacker: EntityId) {
    cx.erase(PACIFIED);
    cx.erase(BREED_TARGET);
    if cx.is_baby() {
        return flee_nearest(cx, attacker);
    }
    let lets_it_pass = cx.is_active(activities::AVOID) && is_a(cx, attacker, EntityKey::Piglin)
        || is_a(cx, attacker, EntityKey::Hoglin)
        || rivals::is_much_farther(cx, attacker)
        || !is_attackable(cx, attacker);
    if !lets_it_pass {
        attack(cx, attacker);
        tell_all(cx, NEAREST_VISIBLE_ADULT_HOGLINS, RALLY.with(attacker));
    }
}

/// An adult's blow calls the herd: to join in, or to run from too many piglins.
pub(super) fn call_herd(cx: &mut Cx, victim: EntityId) {
    let runs = is_a(cx, victim, EntityKey::Piglin) && is_outnumbered(cx);
    if runs {
        flee(cx, victim);
    }
    tell_all(cx, NEAREST_VISIBLE_ADULT_HOGLINS, if runs { RETREAT } else { RALLY }.with(victim));
}

pub(super) fn hear(cx: &mut Cx, message: Message) {
    if let Some(foe) = message.read(RALLY).filter(|_| !cx.has(PACIFIED)) {
        let target = nearer_of(cx, cx.get(ATTACK_TARGET), foe);
        attack(cx, target);
    } else if let Some(threat) = message.read(RETREAT) {
        flee_nearest(cx, threat);
    }
}

fn attack(cx: &mut Cx, target: EntityId) {
    if rivals::attack_for(cx, target, ATTACK_TICKS) {
        cx.erase(BREED_TARGET);
    }
}

fn flee_nearest(cx: &mut Cx, threat: EntityId) {
    let threat = nearest_threat(cx, threat);
    flee(cx, threat);
}

fn flee(cx: &mut Cx, threat: EntityId) {
    cx.erase(ATTACK_TARGET);
    cx.erase(WALK_TARGET);
    let ticks = cx.level_random().between(RETREAT_TICKS);
    cx.set_for(AVOID_TARGET, threat, ticks.into());
}
