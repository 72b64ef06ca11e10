//! Whom a nautilus attacks.

use std::ops::RangeInclusive;

use brain_behaviors::living_by_uuid;
use brain_core::vanilla::memories::*;
use brain_host::{BodyFlag, Cx, EntityFlag, EntityId, EntityKey, MobContext};
use brain_sensors::{Vision, can_attack_by_common_rule, is_attackable_ignoring_sight};

/// For how many ticks it is angry at an attacker.
pub const ANGER_TICKS: i64 = 400;
/// The ticks from one thought of hunting to the next.
pub const TIME_BETWEEN_HUNTS: RangeInclusive<i32> = 2400..=3600;
/// The share of those thoughts that it acts on.
pub const HUNT_CHANCE: f32 = 0.5;

/// Whom it would attack: whoever it is angry at, or now and then a pufferfish.
///
/// This draws and starts the cooldown, so it is only for a mob that will act on the answer.
pub fn choose_target(cx: &mut Cx) -> Option<EntityId> {
    let fights = cx.require(!cx.has(BREED_TARGET), "is breeding")
        && cx.require(cx.me().has(EntityFlag::InWater), "is not in water")
        && cx.require(!cx.is_baby(), "is a baby")
        && cx.require(!cx.body().has(BodyFlag::Tame), "is tame");
    if !fights {
        return None;
    }
    let is_in_water = |cx: &Cx, id| cx.host.entity(id).is_some_and(|entity| entity.has(EntityFlag::InWater));
    let foe = living_by_uuid(cx, ANGRY_AT).filter(|&foe| is_in_water(cx, foe) && is_attackable_ignoring_sight(cx, foe));
    if foe.is_some() || !cx.require(!cx.has(ATTACK_TARGET_COOLDOWN), "is angry at nobody, and rests from hunting") {
        return foe;
    }
    rest_from_hunting(cx);
    if cx.level_random().float() < 1.0 - HUNT_CHANCE {
        cx.refuse("skips one hunt in two, by chance");
        return None;
    }
    cx.first_visible(EntityKey::NautilusHostiles, |_, _, prey| prey.has(EntityFlag::InWater))
}

pub(super) fn rest_from_hunting(cx: &mut Cx) {
    let ticks = cx.level_random().between(TIME_BETWEEN_HUNTS);
    cx.set(ATTACK_TARGET_COOLDOWN, ticks);
}

/// Gives it a grudge against a living entity that it can attack, for [`ANGER_TICKS`].
pub fn resent(cx: &mut Cx, attacker: EntityId) {
    if cx.host.entity(attacker).is_some_and(|entity| entity.has(EntityFlag::Living))
        && is_attackable_ignoring_sight(cx, attacker)
        && let Some(detail) = cx.host.detail(attacker)
    {
        cx.erase(CANT_REACH_WALK_TARGET_SINCE);
        cx.set_for(ANGRY_AT, detail.uuid, ANGER_TICKS);
    }
}

pub(super) fn can_attack(cx: &mut Cx, target: EntityId) -> bool {
    can_attack_by_common_rule(cx, target) && cx.host.detail(cx.id()).is_none_or(|me| me.owner != Some(target))
}
