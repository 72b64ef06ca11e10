//! The zoglin: a zombified hoglin, which attacks nearly everything that it sees.
//!
//! It walks and gores as a [hoglin](crate::hoglin) does, and shares that mob's constants for them.

use brain_behaviors::*;
use brain_core::vanilla::activities::{CORE, FIGHT, IDLE};
use brain_core::vanilla::memories::ATTACK_TARGET;
use brain_core::{ActivityTable, Table};
use brain_host::state::AGGRESSIVE;
use brain_host::{Cx, EffectKind, EntityId, EntityKey, Event, Habits, Minecraft, Sound};
use brain_sensors::*;

use crate::definition::MobDefinition;
use crate::hoglin::{BABY_MELEE_COOLDOWN, MELEE_COOLDOWN, as_adult, as_baby, gore, wander};
use crate::rivals;

/// The table of a zoglin of any age.
#[rustfmt::skip]
pub fn table() -> Table<Minecraft> {
    Table::new()
        .sensors([nearest_living_entities(), nearest_players()])
        .activity(ActivityTable::new(CORE)
            .at(0, LookAtTargetSink::USUAL)
            .then(MoveToTargetSink::USUAL))
        .activity(ActivityTable::new(IDLE)
            .at(10, StartAttacking { finder: choose_target })
            .then(SetEntityLookTargetSometimes::at_anything(8.0))
            .then(wander()))
        .activity(ActivityTable::new(FIGHT).gated_by(ATTACK_TARGET)
            .at(10, SetWalkTargetFromAttackTargetIfTargetOutOfReach { speed: 1.0 })
            .then(as_adult(MeleeAttack { cooldown: MELEE_COOLDOWN }))
            .then(as_baby(MeleeAttack { cooldown: BABY_MELEE_COOLDOWN }))
            .then(StopAttackingIfTargetInvalid::USUAL))
        .memory(AGGRESSIVE)
}

/// For how many ticks it attacks someone who has hurt it. A target that it chose for itself has no such limit.
pub const ATTACK_TICKS: i64 = 200;
/// The types that it attacks only if they hurt it first.
pub const SPARED: [EntityKey; 2] = [EntityKey::Zoglin, EntityKey::Creeper];
/// The `max_health` that a host gives its body.
pub const MAX_HEALTH: f64 = 40.0;
/// Its `movement_speed`.
pub const MOVEMENT_SPEED: f64 = 0.3_f32 as f64;
/// An adult's `attack_damage`.
pub const ATTACK_DAMAGE: f64 = 6.0;
/// A baby's `attack_damage`.
pub const BABY_ATTACK_DAMAGE: f64 = 0.5;
/// Its `attack_knockback`.
pub const ATTACK_KNOCKBACK: f64 = 1.0;
/// Its `knockback_resistance`.
pub const KNOCKBACK_RESISTANCE: f64 = 0.6_f32 as f64;

pub(crate) static DEFINITION: MobDefinition = MobDefinition::new("zoglin", |_| table())
    .with_one_table()
    .needing_effects(EFFECTS)
    .with_habits(HABITS)
    .choosing_activity(|cx| {
        rivals::choose_activity(cx, &[FIGHT, IDLE], |cx| cx.is_active(FIGHT).then_some(Sound::ZoglinAngry))
    })
    .on_event(handle)
    .with_ambient_sound(|cx| Some(if cx.has(ATTACK_TARGET) { Sound::ZoglinAngry } else { Sound::ZoglinAmbient }));

const EFFECTS: &[EffectKind] = {
    use EffectKind::*;
    &[Show, Push]
};

const HABITS: Habits = {
    let mut habits = Habits::PLAIN;
    habits.place_score = place_score::monster;
    habits.melee = melee;
    habits
};

fn choose_target(cx: &mut Cx) -> Option<EntityId> {
    cx.first_visible(Among::Any, |cx, id, entity| !entity.kind.keys.intersects(SPARED) && is_attackable(cx, id))
}

fn melee(cx: &mut Cx, victim: EntityId) {
    if gore::wind_up(cx, victim, Sound::ZoglinAttack) {
        gore::gore(cx, victim);
    }
}

fn handle(cx: &mut Cx, event: Event) {
    if let Event::Hurt(hurt) = event
        && let Some(attacker) = rivals::attacker(cx, hurt)
        && can_attack(cx, attacker)
        && !rivals::is_much_farther(cx, attacker)
    {
        rivals::attack_for(cx, attacker, ATTACK_TICKS);
    }
}
