//! Whom a piglin fights, and whom it flees.

use brain_core::vanilla::activities;
use brain_core::vanilla::memories::*;
use brain_host::{Cx, EntityId, EntityKey, MobContext};
use brain_sensors::{Vision, is_attackable, is_attackable_ignoring_sight};

use super::items::{self, Payment};
use super::pack;
use crate::rivals::{self, is_a};

/// A zombified piglin or zoglin that is nearer than this puts it to flight.
pub const ZOMBIFIED_DISTANCE: f64 = 6.0;
/// For how many ticks it will not admire gold after a player has hit it.
pub const HIT_BY_PLAYER_TICKS: i64 = 400;
/// For how many ticks a baby flees after it is hit.
pub const BABY_FLEE_TICKS: i64 = 100;

/// Whom it would attack: its grudge, any player under universal anger, a nemesis, or a player without gold.
pub fn choose_target(cx: &mut Cx) -> Option<EntityId> {
    if is_near_zombified(cx) {
        cx.refuse("is too scared of a zombified piglin or zoglin to attack");
        return None;
    }
    pack::grudge_target(cx)
        .or_else(|| cx.get(UNIVERSAL_ANGER).and(cx.get(NEAREST_VISIBLE_ATTACKABLE_PLAYER)))
        .or_else(|| cx.get(NEAREST_VISIBLE_NEMESIS))
        .or_else(|| cx.get(NEAREST_TARGETABLE_PLAYER_NOT_WEARING_GOLD).filter(|&player| is_attackable(cx, player)))
}

/// Whether it sees a zombified piglin or zoglin within [`ZOMBIFIED_DISTANCE`].
pub fn is_near_zombified(cx: &mut Cx) -> bool {
    cx.get(NEAREST_VISIBLE_ZOMBIFIED).is_some_and(|zombie| cx.is_within(zombie, ZOMBIFIED_DISTANCE))
}

/// From anything but hoglins and zombies it flees until its time is up.
pub(super) fn is_done_fleeing(cx: &mut Cx) -> bool {
    let Some(threat) = cx.get(AVOID_TARGET) else { return true };
    if is_a(cx, threat, EntityKey::Hoglin) {
        !is_outnumbered(cx)
    } else {
        is_a(cx, threat, [EntityKey::ZombifiedPiglin, EntityKey::Zoglin])
            && cx.get(NEAREST_VISIBLE_ZOMBIFIED) != Some(threat)
    }
}

fn is_outnumbered(cx: &Cx) -> bool {
    rivals::outnumber(cx, VISIBLE_ADULT_HOGLIN_COUNT, VISIBLE_ADULT_PIGLIN_COUNT)
}

pub(super) fn be_hurt_by(cx: &mut Cx, attacker: EntityId) {
    let Some(kind) = cx.host.entity(attacker).map(|attacker| attacker.kind) else { return };
    if kind.is(EntityKey::Piglin) {
        return;
    }
    items::release_off_hand(cx, Payment::Withheld);
    cx.erase(CELEBRATE_LOCATION);
    cx.erase(DANCING);
    cx.erase(ADMIRING_ITEM);
    if kind.is(EntityKey::Player) {
        cx.set_for(ADMIRING_DISABLED, true, HIT_BY_PLAYER_TICKS);
    }
    if cx.get(AVOID_TARGET).and_then(|threat| cx.locate(threat)).is_none_or(|threat| threat.kind != kind) {
        cx.erase(AVOID_TARGET);
    }
    if cx.is_baby() {
        cx.set_for(AVOID_TARGET, attacker, BABY_FLEE_TICKS);
        if is_attackable_ignoring_sight(cx, attacker) {
            pack::spread_anger(cx, attacker);
        }
    } else if kind.is(EntityKey::Hoglin) && is_outnumbered(cx) {
        pack::lead_retreat(cx, attacker);
    } else {
        pack::retaliate(cx, attacker);
    }
}

/// A player has opened or broken something that piglins guard.
pub(super) fn catch_thief(cx: &mut Cx, player: EntityId, needs_sight: bool) {
    if cx.is_active(activities::IDLE) && (!needs_sight || cx.sees(player)) {
        pack::blame(cx, player);
    }
}
