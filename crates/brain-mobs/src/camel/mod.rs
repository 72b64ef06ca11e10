//! The camel, and the camel husk, which has the same brain.
//!
//! The game gives neither any goal, so their [selectors](crate::Mind::goals) hold only what a host adds. Riding,
//! dashing, feeding and grazing are the host's. It skips [`think`](crate::Mind::think) while a camel grazes, and keeps
//! one that [refuses to move](crate::MindQueries::refuses_to_move) in its place.

mod behaviors;
mod life;
mod pose;

use brain_behaviors::*;
use brain_core::vanilla::activities;
use brain_core::vanilla::memories::{GAZE_COOLDOWN_TICKS, TEMPTATION_COOLDOWN_TICKS, WALK_TARGET};
use brain_core::{ActivityTable, IntoTask, Table, Task};
use brain_host::state::{POSE, POSE_STAMP};
use brain_host::{Aim, EntityKey, ItemKey, Minecraft, MobContext};
use brain_sensors::{food_temptations, hurt_by, nearest_adult, nearest_living_entities};

pub use behaviors::{CamelPanic, RandomSitting};
pub use pose::PoseStamp;

use crate::definition::MobDefinition;

/// The table of a camel that is tempted by `food`.
#[rustfmt::skip]
pub fn table(food: ItemKey) -> Table<Minecraft> {
    let stop_distance = ByBody(|cx| if cx.is_baby() { BABY_TEMPTED_DISTANCE } else { TEMPTED_DISTANCE });
    Table::new()
        .sensors([nearest_living_entities(), hurt_by(), food_temptations(food), nearest_adult()])
        .activity(ActivityTable::new(activities::CORE)
            .at(0, Swim::USUAL)
            .at(1, CamelPanic(AnimalPanic::at(PANIC_SPEED)))
            .at(2, LookAtTargetSink::USUAL)
            .at(3, MoveToTargetSink::USUAL)
            .at(4, CountDownCooldownTicks(TEMPTATION_COOLDOWN_TICKS))
            .at(5, CountDownCooldownTicks(GAZE_COOLDOWN_TICKS)))
        .activity(ActivityTable::new(activities::IDLE)
            .at(0, SetEntityLookTargetSometimes::at_players())
            .at(1, AnimalMakeLove::with(EntityKey::Camel))
            .at(2, RunOne::new()
                .or(1, FollowTemptation { speed: TEMPTED_SPEED, stop_distance, aim: Aim::Feet })
                .or(1, if_willing(BabyFollowAdult::at(FOLLOW_SPEED))))
            .at(3, RandomLookAround::USUAL)
            .at(4, RunOne::new().when(WALK_TARGET.absent())
                .or(1, if_willing(RandomStroll::stroll(IDLE_SPEED)))
                .or(1, if_willing(SetWalkTargetFromLookTarget { speed: IDLE_SPEED, close_enough: 3 }))
                .or(1, RandomSitting { least_pose_ticks: LEAST_POSE_TICKS })
                .or(1, DoNothing { ticks: 30..=60 })))
        .memory(POSE)
        .memory(POSE_STAMP)
        .memory(pose::REFUSES_TO_MOVE)
        .memory(life::MOB_CONTROLLED)
        .share(pose::REFUSES_TO_MOVE)
        .share(life::MOB_CONTROLLED)
}

/// Its speed modifier in a panic.
pub const PANIC_SPEED: f32 = 4.0;
/// Its speed modifier when it strolls.
pub const IDLE_SPEED: f32 = 2.0;
/// Its speed modifier when it follows food.
pub const TEMPTED_SPEED: f32 = 2.5;
/// A baby's speed modifier when it follows a grown-up.
pub const FOLLOW_SPEED: f32 = 2.5;
/// How near an adult comes to a player with food.
pub const TEMPTED_DISTANCE: f64 = 3.5;
/// How near a baby does.
pub const BABY_TEMPTED_DISTANCE: f64 = 2.5;
/// How long it keeps a pose before it changes it on a whim.
pub const LEAST_POSE_TICKS: i64 = 400;

pub(crate) static DEFINITION: MobDefinition = life::camel(MobDefinition::new("camel", |_| table(ItemKey::CamelFood)));
pub(crate) static HUSK_DEFINITION: MobDefinition =
    life::husk(MobDefinition::new("camel_husk", |_| table(ItemKey::CamelHuskFood)));

fn if_willing(one_shot: impl IntoTask<Minecraft>) -> Task<Minecraft> {
    one_shot.into_task().only_if(|cx| cx.require(!pose::refuses_to_move(cx), "is sitting, or changing its pose"))
}
