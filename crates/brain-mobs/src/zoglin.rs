//! The zoglin: a zombified hoglin, which attacks nearly everything that it sees.
//!
//! It walks and gores as a [hoglin](crate::hoglin) does, and shares that mob's constants for them.

use brain_behaviors::*;
use brain_core::vanilla::activities::{CORE, FIGHT, IDLE};
use brain_core::vanilla::memories::ATTACK_TARGET;
use brain_core::{ActivityTable, Table};
use brain_host::state::AGGRESSIVE;
use brain_host::{Cx, EntityId, EntityKey, Event, Habits, Minecraft, Sound};
use brain_sensors::*;

use crate::hoglin::{ATTACK_INTERVAL, BABY_ATTACK_INTERVAL, as_adult, as_baby, gore, wander};
use crate::rivals;
use crate::species::Species;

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
            .then(as_adult(MeleeAttack { cooldown: ATTACK_INTERVAL }))
            .then(as_baby(MeleeAttack { cooldown: BABY_ATTACK_INTERVAL }))
            .then(StopAttackingIfTargetInvalid::USUAL))
        .memory(AGGRESSIVE)
}

/// For how many ticks it attacks someone who has hurt it. A target that it chose for itself has no such limit.
pub const ATTACK_DURATION: i64 = 200;
/// The types that it attacks only if they hurt it first.
pub const SPARED: [EntityKey; 2] = [EntityKey::Zoglin, EntityKey::Creeper];

pub(crate) static SPECIES: Species = Species {
    habits: {
        let mut habits = Habits::PLAIN;
        habits.place_score = place_score::monster;
        habits.melee = melee;
        habits
    },
    after_brain: |cx| {
        rivals::choose_activity(cx, &[FIGHT, IDLE], |cx| cx.is_active(FIGHT).then_some(Sound::ZoglinAngry))
    },
    handle,
    ambient_sound: |cx| Some(if cx.has(ATTACK_TARGET) { Sound::ZoglinAngry } else { Sound::ZoglinAmbient }),
    ..Species::new("zoglin", |_| table())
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
        rivals::attack_for(cx, attacker, ATTACK_DURATION);
    }
}
