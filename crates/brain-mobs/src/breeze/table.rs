//! The breeze's table, and its few rules outside its brain.

use std::ops::RangeInclusive;

use brain_behaviors::*;
use brain_core::vanilla::activities::{CORE, FIGHT, IDLE};
use brain_core::vanilla::memories::*;
use brain_core::{ActivityTable, Table};
use brain_host::state::POSE;
use brain_host::{Answers, Cx, EffectKind, EntityId, EntityKey, Habits, Minecraft};
use brain_sensors::*;

use super::jump::LongJump;
use super::shoot::{Shoot, ShootWhenStuck};
use super::slide::{Slide, SlideToTargetSink};
use crate::definition::MobDefinition;

/// The breeze's table.
#[rustfmt::skip]
pub fn table() -> Table<Minecraft> {
    Table::new()
        .sensors([nearest_living_entities(), hurt_by(), nearest_players(), breeze_attack_entity_sensor()])
        .activity(ActivityTable::new(CORE)
            .at(0, Swim::USUAL)
            .at(1, LookAtTargetSink::USUAL))
        .activity(ActivityTable::new(IDLE)
            .at(0, StartAttacking { finder: |cx| cx.get(NEAREST_ATTACKABLE) })
            .at(1, StartAttacking { finder: |cx| cx.get(HURT_BY)?.cause })
            .at(2, SlideToTargetSink { ticks: SLIDE_TICKS })
            .at(3, RunOne::new()
                .or(1, DoNothing { ticks: 20..=100 })
                .or(2, RandomStroll::stroll(IDLE_SPEED))))
        .activity(ActivityTable::new(FIGHT).when([ATTACK_TARGET.present(), WALK_TARGET.absent()])
            .at(0, StopAttackingIfTargetInvalid { patience: Some(PATIENCE), ..StopAttackingIfTargetInvalid::USUAL })
            .at(1, Shoot)
            .at(2, LongJump)
            .at(3, ShootWhenStuck)
            .at(4, Slide))
        .default_activity(FIGHT)
        .memory(POSE)
}

/// Its pace when it strolls, as a multiple of its movement speed.
pub const IDLE_SPEED: f32 = 0.6;
/// For how many ticks of `fight` it keeps a target that is out of sight or range.
pub const PATIENCE: i32 = 100;
/// For how many ticks it keeps to one slide.
pub const SLIDE_TICKS: RangeInclusive<i32> = 20..=40;

pub(crate) static DEFINITION: MobDefinition = MobDefinition::new("breeze", |_| table())
    .with_one_table()
    .needing_effects(EFFECTS)
    .with_habits(HABITS)
    .answering(&Answers {
        damage_taken: |_, level, damage| {
            let culprit = damage.cause.and_then(|cause| level.entity(cause));
            culprit.is_none_or(|culprit| !culprit.is(EntityKey::Breeze)).then_some(damage.amount)
        },
        ..Answers::PLAIN
    })
    .choosing_activity(|cx| cx.switch_to_first_possible(&[FIGHT, IDLE]));

const EFFECTS: &[EffectKind] = {
    use EffectKind::*;
    &[SetYaw, SetFriction, SetVelocity, Show, Jump, Face, Shoot]
};

const HABITS: Habits = {
    let mut habits = Habits::PLAIN;
    habits.can_attack = Some(is_enemy);
    habits.place_score = place_score::monster;
    habits
};

fn is_enemy(cx: &mut Cx, target: EntityId) -> bool {
    cx.host.entity(target).is_some_and(|entity| entity.is(EntityKey::Player) || entity.is(EntityKey::IronGolem))
        && can_attack_by_common_rule(cx, target)
}
