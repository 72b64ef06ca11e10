//! The happy ghast. The baby has only a brain, and the adult only goals.
//!
//! An adult's brain stands still: no sensor scans and no memory ages. Growing up stops its behaviors and empties it.
//! The host swaps the body's controls and navigation at that moment, and keeps the timer behind
//! [`HoldingStill`](brain_host::BodyFlag::HoldingStill).

mod goals;
mod home;
mod wander;

use std::ops::RangeInclusive;

use brain_behaviors::*;
use brain_core::vanilla::activities::{CORE, IDLE, PANIC};
use brain_core::vanilla::memories::*;
use brain_core::{ActivityTable, Table};
use brain_host::{Aim, Answers, BlockFlag, BlockPos, Cx, EffectKind, Habits, ItemKey, Minecraft, MobContext};
use brain_sensors::{food_temptations, hurt_by, nearest_adult_any_type, nearest_living_entities, nearest_players};

pub use goals::{HappyGhastFloatGoal, tempt_goal};
pub use wander::RandomFloatAroundGoal;

use crate::definition::MobDefinition;
use crate::goal_table::GoalTable;

/// The baby's table.
#[rustfmt::skip]
pub fn table() -> Table<Minecraft> {
    let follow = |adult| BabyFollowAdult { adult, range: FOLLOW_RANGE, speed: FOLLOW_SPEED, aim: Aim::Eyes };
    Table::new()
        .sensors([
            nearest_living_entities(),
            hurt_by(),
            food_temptations(ItemKey::HappyGhastFood),
            nearest_adult_any_type(),
            nearest_players(),
        ])
        .activity(ActivityTable::new(CORE)
            .at(0, Swim::USUAL)
            .at(1, AnimalPanic { refuge: Refuge::Air { lift: PANIC_LIFT }, ..AnimalPanic::at(PANIC_SPEED) })
            .at(2, LookAtTargetSink::USUAL)
            .at(3, MoveToTargetSink::USUAL)
            .at(4, CountDownCooldownTicks(TEMPTATION_COOLDOWN_TICKS)))
        .activity(ActivityTable::new(IDLE)
            .at(1, FollowTemptation { speed: TEMPTED_SPEED, stop_distance: BABY_TEMPTED_DISTANCE, aim: Aim::Eyes })
            .at(2, follow(NEAREST_VISIBLE_PLAYER))
            .at(3, follow(NEAREST_VISIBLE_ADULT))
            .at(4, RunOne::new()
                .or(1, RandomStroll::fly(IDLE_SPEED))
                .or(1, SetWalkTargetFromLookTarget { speed: IDLE_SPEED, close_enough: 3 })))
        .activity(ActivityTable::new(PANIC).when([IS_PANICKING.present()]))
}

/// The distances at which a baby sets off after a player or a grown-up.
pub const FOLLOW_RANGE: RangeInclusive<u32> = 3..=16;
/// The blocks that a baby adds to the height of a place to flee to.
pub const PANIC_LIFT: i32 = 0;

/// The adult's goals.
pub fn goals() -> GoalTable {
    GoalTable::new()
        .at(3, HappyGhastFloatGoal)
        .at(4, tempt_goal())
        .at(5, RandomFloatAroundGoal { distance_to_blocks: 16 })
}

/// A baby's speed modifier in a panic.
pub const PANIC_SPEED: f32 = 2.0;
/// A baby's speed modifier when it follows food.
pub const TEMPTED_SPEED: f32 = 1.25;
/// A baby's speed modifier when it follows a player or a grown-up.
pub const FOLLOW_SPEED: f32 = 1.1;
/// A baby's speed modifier when it strolls.
pub const IDLE_SPEED: f32 = 1.0;
/// How near a baby comes to a player with food.
pub const BABY_TEMPTED_DISTANCE: f64 = 3.0;
/// How near an adult does.
pub const TEMPTED_DISTANCE: f64 = 7.0;

pub(crate) static DEFINITION: MobDefinition = MobDefinition::new("happy_ghast", |_| table())
    .with_one_table()
    .needing_effects(EFFECTS)
    .with_habits(HABITS)
    .with_goals(goals)
    .outgrowing_its_brain()
    .answering(&Answers { can_love: |_| false, ..Answers::PLAIN })
    .choosing_activity(|cx| {
        if cx.is_baby() {
            cx.switch_to_first_possible(&[PANIC, IDLE]);
        }
        home::review(cx);
    });

const EFFECTS: &[EffectKind] = {
    use EffectKind::*;
    &[Steer, StopSteering, LookAtQuickly, Jump, SetHome]
};

const HABITS: Habits = {
    let mut habits = Habits::PLAIN;
    habits.place_score = height_score;
    habits
};

/// It likes to hover with one block of air under it.
fn height_score(cx: &mut Cx, pos: BlockPos) -> f64 {
    let is_air = |depth: i32| cx.block(pos.offset(0, -depth, 0)).has(BlockFlag::Air);
    match is_air(0) {
        false => 0.0,
        true if is_air(1) && !is_air(2) => 10.0,
        true => 5.0,
    }
}
