//! How a blind mob looks for someone.

use std::ops::RangeInclusive;

use brain_behaviors::{Acts, one_shot};
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration, IntoTask, Task};
use brain_host::state::POSE;
use brain_host::{Cx, Minecraft, MobContext, Pose, Reach, Sound, Tracker};
use brain_sensors::warden_can_target;

use super::temper::{DEFAULT_ANGER, Manner, disturb, provoke};
use crate::common::leave_pose;

/// The ticks from one sniff's start until the next may start.
pub const SNIFF_COOLDOWN_TICKS: RangeInclusive<i32> = 100..=200;
/// A smell from strictly within this upright cylinder makes it angrier.
pub const SMELLING_RANGE: Reach = Reach { horizontal: 6, vertical: 20 };

/// Faces the block of `roar_target`, or else `disturbance_location`.
#[derive(Clone, Copy, Debug)]
pub struct SetWardenLookTarget;

impl IntoTask<Minecraft> for SetWardenLookTarget {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("SetWardenLookTarget")
            .writes(LOOK_TARGET)
            .registered(DISTURBANCE_LOCATION)
            .registered(ROAR_TARGET)
            .absent(ATTACK_TARGET)
            .run(|cx, disturbance, roar_target| {
                let Some(block) = roar_target.and_then(|id| cx.goal_block(Tracker::feet(id))).or(disturbance) else {
                    return cx.refuse("has noticed nothing");
                };
                cx.set(LOOK_TARGET, block.into());
                true
            })
    }
}

/// Stops to sniff when something that it could attack is around.
#[derive(Clone, Copy, Debug)]
pub struct TryToSniff;

impl IntoTask<Minecraft> for TryToSniff {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("TryToSniff")
            .writes(IS_SNIFFING)
            .writes(WALK_TARGET)
            .absent(SNIFF_COOLDOWN)
            .needs(NEAREST_ATTACKABLE)
            .absent(DISTURBANCE_LOCATION)
            .run(|cx| {
                cx.set(IS_SNIFFING, ());
                let cooldown = cx.level_random().between(SNIFF_COOLDOWN_TICKS);
                cx.set_for(SNIFF_COOLDOWN, (), cooldown.into());
                cx.erase(WALK_TARGET);
                cx.set_shown(POSE, Pose::Sniffing);
                true
            })
            .supplying(IS_SNIFFING)
    }
}

/// Sniffs, and then heads for `nearest_attackable`, angrier if that is close.
#[derive(Clone, Copy, Debug)]
pub struct Sniffing {
    /// How long it takes.
    pub ticks: i32,
}

impl Behavior<Minecraft> for Sniffing {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("Sniffing")
            .when([IS_SNIFFING.present(), ATTACK_TARGET.absent(), WALK_TARGET.absent(), LOOK_TARGET.registered()])
            .when([NEAREST_ATTACKABLE.registered(), DISTURBANCE_LOCATION.registered(), SNIFF_COOLDOWN.registered()])
            .lasting(self.ticks..=self.ticks)
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        const VOLUME: f32 = 5.0;
        cx.play(Sound::WardenSniff, VOLUME, 1.0);
    }

    fn can_continue(&self, (): &mut (), _: &mut Cx) -> bool {
        true
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        leave_pose(cx, Pose::Sniffing);
        cx.erase(IS_SNIFFING);
        let Some(smelled) = cx.get(NEAREST_ATTACKABLE).filter(|&id| warden_can_target(cx, id)) else { return };
        let Some(entity) = cx.host.entity(smelled) else { return };
        if SMELLING_RANGE.cylinder_holds(entity.position - cx.position()) {
            provoke(cx, smelled, DEFAULT_ANGER, Manner::Audible);
        }
        if !cx.has(DISTURBANCE_LOCATION) {
            disturb(cx, entity.block());
        }
    }
}
