//! Closing in, striking and backing off.

use brain_core::vanilla::memories::*;
use brain_core::{IntoTask, Task};
use brain_host::{Effect, EquipmentSlot, Minecraft, MobContext};
use brain_sensors::Vision;

use super::weapons::{is_within_attack_range, is_within_melee_reach, wielded_in};
use crate::minecraft::acts::{Acts, Approach, one_shot};
use crate::minecraft::per_body::PerBody;

/// A mob with a bow or crossbow walks until its target is so many blocks inside the weapon's range.
pub const PROJECTILE_RANGE_MARGIN: f64 = 1.0;

/// Walks at `attack_target` until that is seen and in range, and then stands. It always succeeds.
#[derive(Clone, Copy, Debug)]
pub struct SetWalkTargetFromAttackTargetIfTargetOutOfReach<S = f32> {
    /// A multiple of the movement speed.
    pub speed: S,
}

impl<S: PerBody<f32>> IntoTask<Minecraft> for SetWalkTargetFromAttackTargetIfTargetOutOfReach<S> {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("SetWalkTargetFromAttackTargetIfTargetOutOfReach")
            .writes(WALK_TARGET)
            .writes(LOOK_TARGET)
            .present(ATTACK_TARGET)
            .writes(NEAREST_VISIBLE_LIVING_ENTITIES)
            .run(move |cx, target| {
                if cx.sees(target) && is_within_attack_range(cx, target, PROJECTILE_RANGE_MARGIN) {
                    cx.erase(WALK_TARGET);
                } else {
                    cx.follow(target, Approach { speed: self.speed.of(cx), close_enough: 0 });
                }
                true
            })
    }
}

/// Makes the mob's [melee attack](brain_host::Habits::melee) on an `attack_target` that is seen and in reach.
#[derive(Clone, Copy, Debug)]
pub struct MeleeAttack {
    /// So many ticks lie between two attacks, landed or not.
    pub cooldown: i32,
}

impl IntoTask<Minecraft> for MeleeAttack {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("MeleeAttack")
            .writes(LOOK_TARGET)
            .present(ATTACK_TARGET)
            .absent(ATTACK_COOLING_DOWN)
            .needs(NEAREST_VISIBLE_LIVING_ENTITIES)
            .run(move |cx, target| {
                if EquipmentSlot::HANDS.into_iter().any(|hand| wielded_in(cx, hand).is_some()) {
                    return cx.refuse("holds a crossbow or spear, and fights with that");
                }
                if !is_within_melee_reach(cx, target) {
                    return cx.refuse("is out of reach of its target");
                }
                if !cx.sees(target) {
                    return cx.refuse("does not see its target");
                }
                cx.look_at(target);
                cx.host.apply(Effect::Swing(EquipmentSlot::MainHand));
                (cx.habits().melee)(cx, target);
                cx.set_for(ATTACK_COOLING_DOWN, true, self.cooldown.into());
                true
            })
    }
}

/// Steps backwards from an `attack_target` that is seen and too close, still facing it.
#[derive(Clone, Copy, Debug)]
pub struct BackUpIfTooClose {
    /// At this distance the target is far enough.
    pub distance: f64,
    /// The backward input.
    pub strafe: f32,
}

impl IntoTask<Minecraft> for BackUpIfTooClose {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("BackUpIfTooClose")
            .absent(WALK_TARGET)
            .writes(LOOK_TARGET)
            .present(ATTACK_TARGET)
            .needs(NEAREST_VISIBLE_LIVING_ENTITIES)
            .run(move |cx, target| {
                if !cx.is_within(target, self.distance) {
                    return cx.refuse_with(|| format!("its target is {} blocks away or more", self.distance));
                }
                if !cx.sees(target) {
                    return cx.refuse("does not see its target");
                }
                cx.look_at(target);
                cx.host.apply(Effect::Strafe { forward: -self.strafe, sideways: 0.0 });
                if let Some(me) = cx.host.detail(cx.id()) {
                    cx.host.apply(Effect::SetYaw(me.head_yaw));
                }
                true
            })
    }
}
