//! Loading and firing a crossbow.

use std::ops::RangeInclusive;

use brain_core::vanilla::memories::{ATTACK_TARGET, LOOK_TARGET};
use brain_core::{Behavior, Declaration};
use brain_host::state::CHARGING;
use brain_host::{Cx, Effect, EntityId, EquipmentSlot, ItemKey, Minecraft, MobContext, Projectile, Shot, Vec3};
use brain_sensors::Vision;

use super::weapons::{begin_using, end_using, gear_in, hand_holding, is_within_attack_range};
use crate::minecraft::acts::Acts;

/// That of an unenchanted crossbow, for a host that gives none.
const CHARGE_TIME: u32 = 25;
/// For how long a loaded crossbow is held.
const AIMING_TICKS: RangeInclusive<i32> = 20..=39;

/// Loads a crossbow, aims and fires, over and over, while `attack_target` is seen and in range.
///
/// After a stop it goes on from the stage that it had reached.
#[derive(Clone, Copy, Debug)]
pub struct CrossbowAttack {
    /// The arrow's speed, in blocks a tick.
    pub power: f32,
}

impl CrossbowAttack {
    /// As a piglin has it.
    pub const USUAL: Self = Self { power: 1.6 };
}

/// How far the next shot has got.
#[derive(Clone, Copy, Debug, Default)]
pub enum Stage {
    #[default]
    Empty,
    Charging,
    Aiming {
        ticks_left: i32,
    },
    Ready,
}

impl Behavior<Minecraft> for CrossbowAttack {
    type State = Stage;

    fn declare(&self) -> Declaration {
        Declaration::new("CrossbowAttack")
            .when([LOOK_TARGET.registered(), ATTACK_TARGET.present()])
            .lasting(1200..=1200)
    }

    fn can_start(&self, _: &mut Stage, cx: &mut Cx) -> bool {
        if hand_holding(cx, ItemKey::Crossbow).is_none() {
            return cx.refuse("holds no crossbow");
        }
        let Some(target) = cx.get(ATTACK_TARGET) else { return cx.refuse("has no target any more") };
        (cx.sees(target) || cx.refuse("does not see its target"))
            && (is_within_attack_range(cx, target, 0.0) || cx.refuse("its target is out of the crossbow's range"))
    }

    fn can_continue(&self, stage: &mut Stage, cx: &mut Cx) -> bool {
        self.can_start(stage, cx)
    }

    fn tick(&self, stage: &mut Stage, cx: &mut Cx) {
        let (Some(target), Some(hand)) = (cx.get(ATTACK_TARGET), hand_holding(cx, ItemKey::Crossbow)) else { return };
        cx.look_at(target);
        *stage = match *stage {
            Stage::Empty => {
                begin_using(cx, hand);
                cx.set_shown(CHARGING, true);
                Stage::Charging
            }
            Stage::Charging => charge(cx, hand),
            Stage::Aiming { ticks_left: ..=1 } => Stage::Ready,
            Stage::Aiming { ticks_left } => Stage::Aiming { ticks_left: ticks_left - 1 },
            Stage::Ready => {
                self.fire(cx, hand, target);
                Stage::Empty
            }
        };
    }

    fn stop(&self, _: &mut Stage, cx: &mut Cx) {
        end_using(cx, Effect::StopUsingItem);
        if hand_holding(cx, ItemKey::Crossbow).is_some() {
            cx.set_shown(CHARGING, false);
        }
    }
}

fn charge(cx: &mut Cx, hand: EquipmentSlot) -> Stage {
    let Some(ticks) = cx.body().item_use_ticks else { return Stage::Empty };
    if ticks < gear_in(cx, hand).and_then(|gear| gear.charge_time).unwrap_or(CHARGE_TIME) {
        return Stage::Charging;
    }
    end_using(cx, Effect::ReleaseItem);
    let ticks_left = cx.body_random().between(AIMING_TICKS);
    cx.set_shown(CHARGING, false);
    Stage::Aiming { ticks_left }
}

/// The game turns a crossbow's aim in 32 bits, even by no angle.
fn unit_in_32_bits(way: Vec3) -> Vec3 {
    let [x, y, z] = way.to_array().map(|component| component as f32);
    let scale = 1.0 / (x * x + (y * y + z * z)).sqrt();
    if scale.is_finite() { [x, y, z].map(|component| f64::from(component * scale)).into() } else { Vec3::ZERO }
}

impl CrossbowAttack {
    fn fire(&self, cx: &mut Cx, hand: EquipmentSlot, target: EntityId) {
        const BELOW_EYES: f32 = 0.1;
        /// The aim rises by this much for each block of level distance, against the arrow's fall.
        const ARC: f32 = 0.2;
        let Some(target) = cx.host.entity(target) else { return };
        let from = cx.me().eyes().up((-BELOW_EYES).into());
        let line = target.position.up(f64::from(target.size.height) * (1.0 / 3.0)) - from;
        let heading = unit_in_32_bits(line.up(line.horizontal().length() * f64::from(ARC)));
        let inaccuracy = 14.0 - 4.0 * f32::from(cx.level().difficulty.id());
        let projectile = Projectile::FromCrossbow(hand);
        cx.host.apply(Effect::Shoot(Shot { projectile, from, heading, speed: self.power, inaccuracy }));
    }
}
