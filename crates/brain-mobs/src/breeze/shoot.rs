//! Shooting wind charges.

use brain_behaviors::Acts;
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration};
use brain_host::state::POSE;
use brain_host::{Cx, Effect, Entity, EntityFlag, Minecraft, MobContext, Pose, Projectile, Shot, Sound, StatusEffect};

use crate::common::leave_pose;

/// It shoots only at a target nearer than this.
pub const SHOOT_RANGE: f64 = 16.0;
/// How long it draws breath. The shot comes in the tick after.
pub const CHARGE_TICKS: i64 = 15;
/// How long it holds the pose after a shot.
pub const RECOVER_TICKS: i64 = 4;
/// The ticks before it may begin the next shot.
pub const SHOOT_COOLDOWN: i64 = 10;
/// For how many ticks it wants to shoot after a slide, or when it is stuck.
pub const SHOOT_WINDOW: i64 = 60;
/// Of a wind charge, in blocks a tick.
pub const PROJECTILE_SPEED: f32 = 0.7;

/// Fires one wind charge at the attack target, seen or not, while `breeze_shoot` lasts.
#[derive(Clone, Copy, Debug)]
pub struct Shoot;

impl Behavior<Minecraft> for Shoot {
    type State = ();

    fn declare(&self) -> Declaration {
        const TICKS: i32 = (CHARGE_TICKS + 1 + RECOVER_TICKS) as i32;
        Declaration::new("Shoot")
            .when([ATTACK_TARGET.present(), BREEZE_SHOOT.present(), WALK_TARGET.absent(), BREEZE_JUMP_TARGET.absent()])
            .when([BREEZE_SHOOT_COOLDOWN.absent(), BREEZE_SHOOT_CHARGING.absent(), BREEZE_SHOOT_RECOVERING.absent()])
            .lasting(TICKS..=TICKS)
    }

    fn can_start(&self, (): &mut (), cx: &mut Cx) -> bool {
        if cx.shown(POSE) != Pose::Standing {
            return cx.refuse("is not standing");
        }
        let is_near = cx.get(ATTACK_TARGET).is_some_and(|id| cx.distance_squared_to(id) < SHOOT_RANGE * SHOOT_RANGE);
        if !is_near {
            cx.erase(BREEZE_SHOOT);
        }
        is_near || cx.refuse_with(|| format!("its target is {SHOOT_RANGE} blocks away or more"))
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        cx.set_shown(POSE, Pose::Shooting);
        cx.set_for(BREEZE_SHOOT_CHARGING, (), CHARGE_TICKS);
        cx.play(Sound::BreezeInhale, 1.0, 1.0);
    }

    fn can_continue(&self, (): &mut (), cx: &mut Cx) -> bool {
        cx.require(cx.has(ATTACK_TARGET), "has no target any more")
            && cx.require(cx.has(BREEZE_SHOOT), "its time to shoot has run out")
    }

    fn tick(&self, (): &mut (), cx: &mut Cx) {
        let Some(target) = cx.get(ATTACK_TARGET).and_then(|target| cx.host.entity(target)) else { return };
        cx.host.apply(Effect::Face(target.position));
        if !cx.has(BREEZE_SHOOT_CHARGING) && !cx.has(BREEZE_SHOOT_RECOVERING) {
            cx.set_for(BREEZE_SHOOT_RECOVERING, (), RECOVER_TICKS);
            fire(cx, &target);
        }
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        leave_pose(cx, Pose::Shooting);
        cx.set_for(BREEZE_SHOOT_COOLDOWN, (), SHOOT_COOLDOWN);
        cx.erase(BREEZE_SHOOT);
    }
}

fn fire(cx: &mut Cx, target: &Entity) {
    const MUZZLE_ABOVE_MIDDLE: f32 = 0.3;
    const VOLUME: f32 = 1.5;
    let from = cx.position().up((cx.me().size.height / 2.0).into()).up(MUZZLE_ABOVE_MIDDLE.into());
    let share_of_height = if target.has(EntityFlag::Riding) { 0.8 } else { 0.3 };
    let heading = target.position.up(f64::from(target.size.height) * share_of_height) - from;
    let inaccuracy = 5.0 - 4.0 * f32::from(cx.level().difficulty as u8);
    let projectile = Projectile::BreezeWindCharge;
    cx.host.apply(Effect::Shoot(Shot { projectile, from, heading, speed: PROJECTILE_SPEED, inaccuracy }));
    cx.play(Sound::BreezeShoot, VOLUME, 1.0);
}

/// Calls for a shot when the breeze can neither jump nor slide well: riding, in water or levitating.
#[derive(Clone, Copy, Debug)]
pub struct ShootWhenStuck;

impl Behavior<Minecraft> for ShootWhenStuck {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("ShootWhenStuck")
            .when([ATTACK_TARGET.present(), WALK_TARGET.absent(), BREEZE_SHOOT.absent()])
            .when([BREEZE_JUMP_INHALING.absent(), BREEZE_JUMP_TARGET.absent()])
    }

    fn can_start(&self, (): &mut (), cx: &mut Cx) -> bool {
        let is_stuck = cx.me().flags.intersects([EntityFlag::Riding, EntityFlag::InWater])
            || cx.host.status(cx.id(), StatusEffect::Levitation).is_some();
        cx.require(is_stuck, "is free to move")
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        cx.set_for(BREEZE_SHOOT, (), SHOOT_WINDOW);
    }
}
