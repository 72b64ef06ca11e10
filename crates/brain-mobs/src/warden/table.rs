//! The warden's table.

use brain_behaviors::*;
use brain_core::vanilla::activities::*;
use brain_core::vanilla::memories::*;
use brain_core::{ActivityTable, IntoTask, Table, Task};
use brain_host::Minecraft;
use brain_host::state::{self, POSE};
use brain_sensors::{Among, nearest_players, warden_entity_sensor};

use super::burrow::{Digging, Emerging, ForceUnmount};
use super::roar::{Roar, SetRoarTarget};
use super::search::{SetWardenLookTarget, Sniffing, TryToSniff};
use super::sonic_boom::SonicBoom;
use super::temper::{ANGER, foe, gives_up_on, let_go_of, postpone_digging};

/// The warden's table.
#[rustfmt::skip]
pub fn table() -> Table<Minecraft> {
    Table::new()
        .sensors([nearest_players(), warden_entity_sensor()])
        .activity(ActivityTable::new(CORE)
            .at(0, Swim::USUAL)
            .at(1, SetWardenLookTarget)
            .at(2, LookAtTargetSink::USUAL)
            .at(3, MoveToTargetSink::USUAL))
        .activity(ActivityTable::new(EMERGE).gated_by(IS_EMERGING)
            .at(5, Emerging { ticks: EMERGE_TICKS }))
        .activity(ActivityTable::new(DIG).when([ROAR_TARGET.absent(), DIG_COOLDOWN.absent()])
            .at(0, ForceUnmount)
            .at(1, Digging { ticks: DIG_TICKS }))
        .activity(ActivityTable::new(IDLE)
            .at(10, SetRoarTarget { finder: foe })
            .at(11, TryToSniff)
            .at(12, RunOne::new()
                .or(2, RandomStroll::stroll(IDLE_SPEED))
                .or(1, DoNothing { ticks: 30..=60 })
                .into_task()
                .when([IS_SNIFFING.absent()])))
        .activity(ActivityTable::new(ROAR).gated_by(ROAR_TARGET)
            .at(10, Roar))
        .activity(ActivityTable::new(FIGHT).gated_by(ATTACK_TARGET)
            .at(10, stay_above_ground())
            .at(11, StopAttackingIfTargetInvalid { stop_when: gives_up_on, on_erased: let_go_of, tires: false, patience: None })
            .at(12, SetEntityLookTarget { among: Among::Any, max_distance: LOOK_DISTANCE }
                .filtered(|cx, id| cx.get(ATTACK_TARGET) == Some(id)))
            .at(13, SetWalkTargetFromAttackTargetIfTargetOutOfReach { speed: FIGHT_SPEED })
            .at(14, SonicBoom)
            .at(15, MeleeAttack { cooldown: MELEE_COOLDOWN }))
        .activity(ActivityTable::new(INVESTIGATE).gated_by(DISTURBANCE_LOCATION)
            .at(5, SetRoarTarget { finder: foe })
            .at(6, GoToTargetLocation { location: DISTURBANCE_LOCATION, approach: INVESTIGATION }))
        .activity(ActivityTable::new(SNIFF).gated_by(IS_SNIFFING)
            .at(5, SetRoarTarget { finder: foe })
            .at(6, Sniffing { ticks: SNIFF_TICKS }))
        .memory(NEAREST_VISIBLE_NEMESIS).memory(RECENT_PROJECTILE).memory(TOUCH_COOLDOWN).memory(VIBRATION_COOLDOWN)
        .memory(ANGER).memory(POSE).memory(state::SHOWN_ANGER)
        .share(VIBRATION_COOLDOWN).share(POSE)
}

/// Its pace when it strolls, as a multiple of its movement speed.
pub const IDLE_SPEED: f32 = 0.5;
/// Its pace towards a disturbance.
pub const INVESTIGATE_SPEED: f32 = 0.7;
/// Its pace in a fight.
pub const FIGHT_SPEED: f32 = 1.2;
/// The ticks for which it rests after a blow.
pub const MELEE_COOLDOWN: i32 = 18;
/// From how many blocks away it faces its target.
pub const LOOK_DISTANCE: f32 = 24.0;
/// How long it takes to climb out of the ground.
pub const EMERGE_TICKS: i32 = 134;
/// How long it takes to burrow.
pub const DIG_TICKS: i32 = 100;
/// How long it sniffs.
pub const SNIFF_TICKS: i32 = 84;

const INVESTIGATION: Approach = Approach { speed: INVESTIGATE_SPEED, close_enough: 2 };

fn stay_above_ground() -> Task<Minecraft> {
    one_shot("WardenAi").writes(DIG_COOLDOWN).run(|cx| {
        postpone_digging(cx);
        true
    })
}
