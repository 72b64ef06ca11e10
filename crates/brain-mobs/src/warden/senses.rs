//! What a warden makes of vibrations, touches and blows.

use brain_core::vanilla::memories::*;
use brain_host::state::POSE;
use brain_host::{
    BodyFlag, Cx, Damage, EntityEvent, EntityFlag, EntityId, Level, MobContext, Sound, Summary, Vibration,
};
use brain_sensors::{is_warden_prey, warden_can_target};

use super::anger::AngerLevel;
use super::burrow::is_buried;
use super::temper::{DEFAULT_ANGER, Manner, bellow, disturb, lock_on, mood, prime_suspect, provoke};

/// It hears events whose block is at most this far from that of its eyes.
pub const HEARING_RANGE: u32 = 16;
/// For how many ticks it is deaf after a vibration has arrived.
pub const VIBRATION_COOLDOWN_TICKS: i64 = 40;
/// What the sound of a first projectile adds to its anger at the shooter.
pub const PROJECTILE_ANGER: i32 = 10;
/// A second projectile within this many ticks gives the shooter away.
pub const PROJECTILE_MEMORY_TICKS: i64 = 100;
/// A shooter must be nearer than this to be blamed.
pub const SHOOTER_RANGE: f64 = 30.0;
/// For how many ticks it ignores touches after one.
pub const TOUCH_COOLDOWN_TICKS: i64 = 20;
/// What an attack adds to its anger.
pub const HURT_ANGER: i32 = AngerLevel::Angry.minimum() + 20;
/// It turns on a shooter nearer than this at once, without a roar.
pub const LOCK_ON_RANGE: f64 = 5.0;

pub(super) fn hears(summary: &Summary, level: &dyn Level, me: EntityId, vibration: &Vibration) -> bool {
    if summary.get(VIBRATION_COOLDOWN).is_some() || summary.get(POSE.memory()).is_some_and(is_buried) {
        return false;
    }
    let border = level.info().border;
    let is_living = |id| level.entity(id).is_some_and(|entity| entity.has(EntityFlag::Living));
    level.entity(me).is_some_and(|body| body.is_alive())
        && border.contains(vibration.block)
        && vibration.source.is_none_or(|source| !is_living(source) || is_warden_prey(level, border, me, source))
}

pub(super) fn receive(cx: &mut Cx, vibration: Vibration) {
    const CLICKS_VOLUME: f32 = 5.0;
    if !cx.me().is_alive() {
        return;
    }
    cx.set_for(VIBRATION_COOLDOWN, (), VIBRATION_COOLDOWN_TICKS);
    cx.send_entity_event(EntityEvent::WardenTendrils);
    bellow(cx, Sound::WardenTendrilClicks, CLICKS_VOLUME);
    let mut spot = vibration.block;
    if let Some(shooter) = vibration.projectile_owner {
        if let Some(found) = cx.host.entity(shooter).filter(|it| it.position.closer_than(cx.position(), SHOOTER_RANGE))
        {
            let is_repeated = cx.has(RECENT_PROJECTILE);
            if is_repeated && warden_can_target(cx, shooter) {
                spot = found.block();
            }
            provoke(cx, shooter, if is_repeated { DEFAULT_ANGER } else { PROJECTILE_ANGER }, Manner::Audible);
        }
        cx.set_for(RECENT_PROJECTILE, (), PROJECTILE_MEMORY_TICKS);
    } else if let Some(source) = vibration.source {
        provoke(cx, source, DEFAULT_ANGER, Manner::Audible);
    }
    let is_of_interest =
        vibration.projectile_owner.is_some() || prime_suspect(cx).is_none_or(|prime| Some(prime) == vibration.source);
    if is_of_interest && mood(cx) != AngerLevel::Angry {
        disturb(cx, spot);
    }
}

pub(super) fn feel_touch(cx: &mut Cx, other: EntityId) {
    if cx.body().has(BodyFlag::NoAi) || cx.has(TOUCH_COOLDOWN) {
        return;
    }
    cx.set_for(TOUCH_COOLDOWN, (), TOUCH_COOLDOWN_TICKS);
    provoke(cx, other, DEFAULT_ANGER, Manner::Audible);
    if let Some(entity) = cx.host.entity(other) {
        disturb(cx, entity.block());
    }
}

/// It takes offense at an attempt, whether or not that hurt.
pub(super) fn feel_blow(cx: &mut Cx, damage: Damage) {
    let Some(attacker) = damage.cause else { return };
    if cx.body().has(BodyFlag::NoAi) || is_buried(cx.shown(POSE)) {
        return;
    }
    provoke(cx, attacker, HURT_ANGER, Manner::Silent);
    let is_at_hand = cx.host.entity(attacker).is_some_and(|entity| {
        entity.has(EntityFlag::Living)
            && (damage.direct == damage.cause || entity.position.closer_than(cx.position(), LOCK_ON_RANGE))
    });
    if is_at_hand && !cx.has(ATTACK_TARGET) {
        lock_on(cx, attacker);
    }
}
