//! The charge.

use brain_behaviors::{Acts, Motion};
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration};
use brain_host::{
    Attribute, BodyFlag, Cx, DamageKey, Effect, EntityId, Minecraft, MobContext, Sound, Strike, Tracker, Vec3, math,
};

use crate::collision::{impact_bonus, touching};

const LEAST_IMPACT: f32 = 0.2;
const GREATEST_IMPACT: f32 = 2.0;
/// What the body keeps of its level velocity when it has knocked a victim back.
const RECOIL: f64 = 0.6;

/// Darts in a straight line at where `attack_target` was, and hits the first victim in its way.
#[derive(Clone, Copy, Debug)]
pub struct ChargeAttack {
    /// The `charge_cooldown_ticks` after each charge.
    pub cooldown: i32,
    /// Whom it hits on the way.
    pub is_victim: fn(&mut Cx, EntityId) -> bool,
    /// In blocks a tick.
    pub speed: f32,
    /// The factor on the knockback.
    pub force: f32,
    /// It ends this far from where it began.
    pub max_length: f64,
    /// It ends when the target is this far away.
    pub max_target_distance: f64,
    /// Played as it sets off.
    pub sound: Sound,
}

/// What a mob keeps for [`ChargeAttack`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Charge {
    from: Vec3,
    velocity: Vec3,
}

impl Behavior<Minecraft> for ChargeAttack {
    type State = Charge;

    fn declare(&self) -> Declaration {
        Declaration::new("ChargeAttack").when([CHARGE_COOLDOWN_TICKS.absent(), ATTACK_TARGET.present()])
    }

    fn start(&self, charge: &mut Charge, cx: &mut Cx) {
        let from = cx.position();
        let to = cx.get(ATTACK_TARGET).and_then(|target| cx.locate(target)).map_or(from, |found| found.position);
        *charge = Charge { from, velocity: (to - from).unit() * self.speed.into() };
        if self.can_continue(charge, cx) {
            cx.play(self.sound, 1.0, 1.0);
        }
    }

    fn can_continue(&self, charge: &mut Charge, cx: &mut Cx) -> bool {
        let Some(target) = cx.get(ATTACK_TARGET) else { return cx.refuse("has hit or lost its target") };
        let is_near = cx.is_within(target, self.max_target_distance);
        cx.require(!cx.body().has(BodyFlag::Tame), "is tame")
            && cx.require(cx.position().closer_than(charge.from, self.max_length), "has charged as far as it can")
            && cx.require(is_near, "is too far from its target")
            && cx.require(cx.host.line_of_sight(cx.id(), target), "cannot see its target")
            && cx.require(!cx.has(CHARGE_COOLDOWN_TICKS), "has only just charged")
    }

    fn tick(&self, charge: &mut Charge, cx: &mut Cx) {
        let Some(target) = cx.get(ATTACK_TARGET) else { return };
        let yaw = face(cx, target);
        cx.set_velocity(charge.velocity);
        let Some(victim) = touching(cx, self.is_victim).filter(|&victim| cx.vehicle_of(victim) != Some(cx.id())) else {
            return;
        };
        let damage = cx.attribute(Attribute::AttackDamage) as f32;
        cx.host.strike(victim, Strike::Exact(DamageKey::MobAttack, damage));
        let impact = (self.speed * cx.attribute(Attribute::MovementSpeed) as f32).clamp(LEAST_IMPACT, GREATEST_IMPACT);
        let strength = f64::from(self.force * (impact + impact_bonus(cx)));
        if strength > 0.0 {
            let yaw = f64::from(yaw.to_radians());
            let heading = Vec3::new((-math::sin(yaw)).into(), 0.0, math::cos(yaw).into());
            cx.host.apply(Effect::Knockback { victim, strength, heading });
            cx.set_velocity(charge.velocity.scaled(Vec3::new(RECOIL, 1.0, RECOIL)));
        }
        self.stop(charge, cx);
    }

    fn stop(&self, _: &mut Charge, cx: &mut Cx) {
        cx.set(CHARGE_COOLDOWN_TICKS, self.cooldown);
        cx.erase(ATTACK_TARGET);
    }
}

/// Turns the body at once to look an entity in the eyes, and gives the yaw.
fn face(cx: &mut Cx, target: EntityId) -> f32 {
    let eyes = cx.me().eyes();
    let line = cx.aim_point(Tracker::eyes(target)).unwrap_or(eyes) - eyes;
    let (old_yaw, old_pitch) = cx.host.detail(cx.id()).map_or((0.0, 0.0), |me| (me.yaw, me.pitch));
    // Each angle turns the shorter way from where it was, so the yaw is not wrapped.
    let turn = |from: f32, to: f32| from + math::wrap_degrees(to - from);
    let yaw = turn(old_yaw, math::degrees(math::atan2(line.z, line.x)) as f32 - 90.0);
    let pitch =
        turn(old_pitch, -math::degrees(math::atan2(line.y, line.horizontal().length())) as f32).clamp(-90.0, 90.0);
    cx.host.apply(Effect::SetYaw(yaw));
    cx.host.apply(Effect::SetPitch(pitch));
    yaw
}
