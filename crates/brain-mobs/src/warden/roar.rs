//! The roar that opens a fight.

use brain_behaviors::{Acts, one_shot};
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration, IntoTask, Task};
use brain_host::state::POSE;
use brain_host::{Cx, EntityId, Minecraft, MobContext, Pose, Sound};
use brain_sensors::warden_can_target;

use super::anger::{AngerLevel, AngerManagement};
use super::temper::{ANGER, Manner, lock_on, provoke};
use crate::common::leave_pose;

/// How long a roar lasts.
pub const ROAR_TICKS: i32 = 84;
/// How long it draws breath before the roar is heard.
pub const ROAR_SOUND_DELAY_TICKS: i64 = 25;
/// What a roar adds to its anger at the one roared at.
pub const ROAR_ANGER: i32 = 20;

/// Chooses whom to roar at.
#[derive(Clone, Copy, Debug)]
pub struct SetRoarTarget {
    /// Proposes someone, who must be a valid target for a warden.
    pub finder: fn(&mut Cx) -> Option<EntityId>,
}

impl IntoTask<Minecraft> for SetRoarTarget {
    fn into_task(self) -> Task<Minecraft> {
        one_shot("SetRoarTarget")
            .absent(ROAR_TARGET)
            .absent(ATTACK_TARGET)
            .writes(CANT_REACH_WALK_TARGET_SINCE)
            .run(move |cx| {
                let Some(target) = (self.finder)(cx).filter(|&target| warden_can_target(cx, target)) else {
                    let anger =
                        if cx.wants_reasons() { cx.memories.get(ANGER).map_or(0, AngerManagement::highest) } else { 0 };
                    return cx.refuse_with(|| {
                        format!(
                            "is angry at nobody it can target: its anger is {anger} of {}",
                            AngerLevel::Angry.minimum()
                        )
                    });
                };
                cx.set(ROAR_TARGET, target);
                cx.erase(CANT_REACH_WALK_TARGET_SINCE);
                true
            })
            .supplying(ROAR_TARGET)
    }
}

/// Stands and roars at `roar_target`, and then makes it the attack target.
#[derive(Clone, Copy, Debug)]
pub struct Roar;

impl Behavior<Minecraft> for Roar {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("Roar")
            .when([ROAR_TARGET.present(), ATTACK_TARGET.absent()])
            .when([ROAR_SOUND_COOLDOWN.registered(), ROAR_SOUND_DELAY.registered()])
            .lasting(ROAR_TICKS..=ROAR_TICKS)
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        let Some(target) = cx.get(ROAR_TARGET) else { return };
        cx.set_for(ROAR_SOUND_DELAY, (), ROAR_SOUND_DELAY_TICKS);
        cx.erase(WALK_TARGET);
        cx.look_at(target);
        cx.set_shown(POSE, Pose::Roaring);
        provoke(cx, target, ROAR_ANGER, Manner::Silent);
    }

    fn can_continue(&self, (): &mut (), _: &mut Cx) -> bool {
        true
    }

    fn tick(&self, (): &mut (), cx: &mut Cx) {
        const VOLUME: f32 = 3.0;
        if !cx.has(ROAR_SOUND_DELAY) && !cx.has(ROAR_SOUND_COOLDOWN) {
            cx.set_for(ROAR_SOUND_COOLDOWN, (), i64::from(ROAR_TICKS) - ROAR_SOUND_DELAY_TICKS);
            cx.play(Sound::WardenRoar, VOLUME, 1.0);
        }
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        leave_pose(cx, Pose::Roaring);
        if let Some(target) = cx.get(ROAR_TARGET) {
            lock_on(cx, target);
        }
        cx.erase(ROAR_TARGET);
    }
}
