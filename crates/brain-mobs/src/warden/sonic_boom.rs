//! The warden's ranged attack.

use brain_behaviors::Acts;
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration};
use brain_host::{
    Attribute, Cx, DamageKey, Effect, EntityEvent, EntityId, Minecraft, MobContext, Particle, Reach, Sound, Strike,
    Tracker, Vec3,
};
use brain_sensors::warden_can_target;

/// How long the whole attack lasts.
pub const SONIC_BOOM_TICKS: i32 = 60;
/// How long it charges. The boom comes in the tick after.
pub const SONIC_BOOM_WINDUP: i64 = 34;
/// The ticks before a boom may follow another, or a blow.
pub const SONIC_BOOM_COOLDOWN_TICKS: i64 = 40;
/// The target must be strictly within this upright cylinder.
pub const SONIC_BOOM_RANGE: Reach = Reach { horizontal: 15, vertical: 20 };
/// In half hearts. Armor and shields do not lessen it.
pub const SONIC_BOOM_DAMAGE: f32 = 10.0;
/// The push along each axis, as a multiple of the boom's direction.
pub const SONIC_BOOM_KNOCKBACK: Vec3 = Vec3::new(2.5, 0.5, 2.5);

const VOLUME: f32 = 3.0;

/// Charges, and then strikes the attack target through any wall.
#[derive(Clone, Copy, Debug)]
pub struct SonicBoom;

impl Behavior<Minecraft> for SonicBoom {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("SonicBoom")
            .when([ATTACK_TARGET.present(), SONIC_BOOM_COOLDOWN.absent()])
            .when([SONIC_BOOM_SOUND_COOLDOWN.registered(), SONIC_BOOM_SOUND_DELAY.registered()])
            .lasting(SONIC_BOOM_TICKS..=SONIC_BOOM_TICKS)
    }

    fn can_start(&self, (): &mut (), cx: &mut Cx) -> bool {
        let is_near = cx.get(ATTACK_TARGET).is_some_and(|target| is_in_range(cx, target));
        cx.require(is_near, "its target is over 15 blocks away on the level, or 20 up or down")
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        cx.set_for(ATTACK_COOLING_DOWN, true, SONIC_BOOM_TICKS.into());
        cx.set_for(SONIC_BOOM_SOUND_DELAY, (), SONIC_BOOM_WINDUP);
        cx.send_entity_event(EntityEvent::WardenSonicCharge);
        cx.play(Sound::WardenSonicCharge, VOLUME, 1.0);
    }

    fn can_continue(&self, (): &mut (), _: &mut Cx) -> bool {
        true
    }

    fn tick(&self, (): &mut (), cx: &mut Cx) {
        let target = cx.get(ATTACK_TARGET);
        if let Some(feet) = target.and_then(|target| cx.aim_point(Tracker::feet(target))) {
            cx.host.apply(Effect::LookAt(feet));
        }
        if cx.has(SONIC_BOOM_SOUND_DELAY) || cx.has(SONIC_BOOM_SOUND_COOLDOWN) {
            return;
        }
        cx.set_for(SONIC_BOOM_SOUND_COOLDOWN, (), i64::from(SONIC_BOOM_TICKS) - SONIC_BOOM_WINDUP);
        match target.filter(|&target| warden_can_target(cx, target) && is_in_range(cx, target)) {
            Some(target) => fire(cx, target),
            None => cx.remark(|| "lost its target while it charged".into()),
        }
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        cx.set_for(SONIC_BOOM_COOLDOWN, (), SONIC_BOOM_COOLDOWN_TICKS);
    }
}

fn is_in_range(cx: &mut Cx, target: EntityId) -> bool {
    cx.locate(target).is_some_and(|found| SONIC_BOOM_RANGE.cylinder_holds(found.position - cx.position()))
}

fn fire(cx: &mut Cx, target: EntityId) {
    const CHEST_HEIGHT: f32 = 1.6;
    const RINGS_BEYOND: u8 = 6;
    let Some(eyes) = cx.aim_point(Tracker::eyes(target)) else { return };
    let chest = cx.position().up(f64::from(CHEST_HEIGHT) * cx.attribute(Attribute::Scale));
    let direction = (eyes - chest).unit();
    // Counting in a byte bounds the loop, whatever sizes the host reports.
    for ring in 1..=((eyes - chest).length() as u8).saturating_add(RINGS_BEYOND) {
        cx.host.apply(Effect::Particle(chest + direction * ring.into(), Particle::SonicBoom));
    }
    cx.play(Sound::WardenSonicBoom, VOLUME, 1.0);
    if cx.host.strike(target, Strike::Exact(DamageKey::SonicBoom, SONIC_BOOM_DAMAGE)).landed {
        let give = 1.0 - cx.host.attribute(target, Attribute::KnockbackResistance);
        cx.host.apply(Effect::Push(target, direction.scaled(SONIC_BOOM_KNOCKBACK * give)));
    }
}
