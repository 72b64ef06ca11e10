//! The blow of a hoglin's or zoglin's tusks.

use brain_behaviors::Acts;
use brain_host::math::{cos, sin};
use brain_host::{
    Attribute, Cx, DamageKey, Effect, EntityEvent, EntityFlag, EntityId, MobContext, Sound, Strike, Vec3,
};

/// Shows and voices the swing of the head. False, and nothing happens, if the victim is not living.
pub(crate) fn wind_up(cx: &mut Cx, victim: EntityId, sound: Sound) -> bool {
    let is_living = cx.host.entity(victim).is_some_and(|victim| victim.has(EntityFlag::Living));
    if is_living {
        cx.send_entity_event(EntityEvent::Attack);
        cx.voice(sound);
    }
    is_living
}

/// Hurts the victim. An adult's damage varies, and it tosses whoever takes or blocks it.
pub(crate) fn gore(cx: &mut Cx, victim: EntityId) {
    let strength = cx.attribute(Attribute::AttackDamage) as f32;
    let is_adult = !cx.is_baby();
    let damage = match strength as i32 {
        spread if is_adult && spread > 0 => strength / 2.0 + cx.level_random().int_below(spread) as f32,
        _ => strength,
    };
    let hit = cx.host.strike(victim, Strike::Exact(DamageKey::MobAttack, damage));
    // A shield that takes only a part of the blow gets its bearer tossed twice.
    for is_tossed in [hit.blocked, hit.landed] {
        if is_tossed && is_adult {
            toss(cx, victim);
        }
    }
}

fn toss(cx: &mut Cx, victim: EntityId) {
    /// The game takes these for radians, so that a victim may fly any way.
    const TURN: std::ops::RangeInclusive<i32> = -10..=10;
    let force = cx.attribute(Attribute::AttackKnockback) - cx.host.attribute(victim, Attribute::KnockbackResistance);
    let Some(found) = cx.locate(victim).filter(|_| force > 0.0) else { return };
    let away = (found.position - cx.position()).horizontal().unit();
    let random = cx.level_random();
    let turn = f64::from(random.between(TURN));
    let Vec3 { x, z, .. } = away * (force * f64::from(random.float() * 0.5 + 0.2));
    let up = force * f64::from(random.float()) * 0.5;
    let (sine, cosine) = (f64::from(sin(turn)), f64::from(cos(turn)));
    cx.host.apply(Effect::Push(victim, Vec3::new(x * cosine + z * sine, up, z * cosine - x * sine)));
}
