//! The armadillo's table.

use brain_behaviors::*;
use brain_core::vanilla::activities::{CORE, IDLE, PANIC};
use brain_core::vanilla::memories::*;
use brain_core::{ActivityTable, IntoTask, Table};
use brain_host::state::SHELL;
use brain_host::{Aim, DamageKey, EntityKey, ItemKey, Minecraft, MobContext};
use brain_sensors::{armadillo_scare_detected, food_temptations, hurt_by, nearest_adult, nearest_living_entities};

use super::shell::{ArmadilloBallUp, SHELL_AGE, is_scared, roll_out, roll_out_when_safe};

/// The armadillo's table.
pub fn table() -> Table<Minecraft> {
    let flight = AnimalPanic { causes: DamageKey::PanicEnvironmentalCauses, ..AnimalPanic::at(PANIC_SPEED) };
    let stop_distance = ByBody(|cx| if cx.is_baby() { BABY_TEMPTED_DISTANCE } else { TEMPTED_DISTANCE });
    let core = ActivityTable::new(CORE)
        .then(Swim::USUAL)
        .then(flight.into_task().named("ArmadilloPanic").on_start(roll_out))
        .then(LookAtTargetSink::USUAL)
        .then(MoveToTargetSink::USUAL.into_task().only_if(|cx| cx.require(!is_scared(cx), "is rolled up")))
        .then(CountDownCooldownTicks(TEMPTATION_COOLDOWN_TICKS))
        .then(CountDownCooldownTicks(GAZE_COOLDOWN_TICKS))
        .then(roll_out_when_safe());
    let idle = ActivityTable::new(IDLE)
        .then(SetEntityLookTargetSometimes::at_players())
        .then(AnimalMakeLove {
            with: EntityKey::Armadillo.into(),
            approach: Approach { speed: COURTING_SPEED, close_enough: 1 },
        })
        .then(
            RunOne::new()
                .or(1, FollowTemptation { speed: TEMPTED_SPEED, stop_distance, aim: Aim::Feet })
                .or(1, BabyFollowAdult::at(FOLLOW_SPEED)),
        )
        .then(RandomLookAround::USUAL)
        .then(
            RunOne::new()
                .when(WALK_TARGET.absent())
                .or(1, RandomStroll::stroll(IDLE_SPEED))
                .or(1, SetWalkTargetFromLookTarget { speed: IDLE_SPEED, close_enough: 3 })
                .or(1, DoNothing { ticks: 30..=60 }),
        );
    let panic = ActivityTable::new(PANIC)
        .when([DANGER_DETECTED_RECENTLY.present(), IS_PANICKING.absent()])
        .then(ArmadilloBallUp);
    Table::new()
        .sensors([nearest_living_entities(), hurt_by(), food_temptations(ItemKey::ArmadilloFood)])
        .sensors([nearest_adult(), armadillo_scare_detected()])
        .activity(core)
        .activity(idle)
        .activity(panic)
        .memory(SHELL)
        .memory(SHELL_AGE)
        .share(SHELL)
}

/// Its speed when it strolls, as a multiple of its movement speed.
pub const IDLE_SPEED: f32 = 1.0;
/// Its speed in a panic.
pub const PANIC_SPEED: f32 = 2.0;
/// Its speed after food.
pub const TEMPTED_SPEED: f32 = 1.25;
/// A baby's speed after a grown-up.
pub const FOLLOW_SPEED: f32 = 1.25;
/// Its speed towards a mate.
pub const COURTING_SPEED: f32 = 1.0;
/// How near an adult comes to a player with food.
pub const TEMPTED_DISTANCE: f64 = 2.0;
/// How near a baby does.
pub const BABY_TEMPTED_DISTANCE: f64 = 1.0;
