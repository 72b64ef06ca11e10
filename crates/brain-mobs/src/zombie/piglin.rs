//! The zombified piglin, which is calm until it or one of its kind is hurt.

use brain_behaviors::Acts;
use brain_behaviors::goals::*;
use brain_core::Memory;
use brain_host::state::HURRIED;
use brain_host::{Cx, EntityKey, Event, MobContext, Sound};

use crate::definition::MobDefinition;
use crate::goal_table::GoalTable;

/// The ticks of anger until it squeals.
const SQUEAL_DELAY: Memory<i32> = Memory::state("squeal_delay");
/// The ticks with a target until it next calls on its kind.
const ALERT_DELAY: Memory<i32> = Memory::state("alert_delay");

/// A zombified piglin's goals.
pub fn piglin_goals() -> GoalTable {
    super::pastimes()
        .at(1, SpearUseGoal::at(1.0))
        .at(2, ZombieAttackGoal::at(1.0))
        .at(7, RandomStrollGoal::avoiding_water(1.0))
        .at(1, BreakDoorGoal::default())
        .targeting(1, HurtByTargetGoal::alerting(EntityKey::ZombifiedPiglin))
        .targeting(2, NearestAttackableTargetGoal::new(Quarry::players().only(anger::is_angry_at)))
        .targeting(3, ResetUniversalAngerTargetGoal::ALERTING)
}

pub(crate) static PIGLIN: MobDefinition = super::zombie("zombified_piglin", piglin_goals)
    .remembering(|table| table.memory(SQUEAL_DELAY).memory(ALERT_DELAY).memory(HURRIED))
    .with_habits({
        let mut habits = super::HABITS;
        habits.on_new_target = |cx, _| {
            let delay = cx.body_random().between(0..=20);
            cx.set(SQUEAL_DELAY, delay);
            delay_alert(cx);
        };
        habits
    })
    .with_ambient_sound(|cx| {
        Some(if anger::is_angry(cx) { Sound::ZombifiedPiglinAngry } else { Sound::ZombifiedPiglinAmbient })
    })
    .on_load(anger::on_load)
    .choosing_activity(|cx| {
        show_anger(cx);
        anger::update(cx);
        spread_anger(cx);
    })
    .on_event(|cx, event| {
        if let Event::PlayerDied(player) = event {
            anger::forgive(cx, player);
        }
    });

fn show_anger(cx: &mut Cx) {
    let is_angry = anger::is_angry(cx);
    cx.set_shown(HURRIED, is_angry && !cx.is_baby());
    if let Some(delay) = cx.get(SQUEAL_DELAY).filter(|&delay| is_angry && delay > 0) {
        cx.set(SQUEAL_DELAY, delay - 1);
        if delay == 1 {
            let pitch = cx.voice_pitch() * 1.8;
            cx.play(Sound::ZombifiedPiglinAngry, 2.0, pitch);
        }
    }
}

fn spread_anger(cx: &mut Cx) {
    let Some(foe) = target::get(cx) else { return };
    if let Some(delay) = cx.get(ALERT_DELAY).filter(|&delay| delay > 0) {
        return cx.set(ALERT_DELAY, delay - 1);
    }
    if cx.has_line_of_sight(foe) {
        target::alert(cx, EntityKey::ZombifiedPiglin.into(), foe);
    }
    delay_alert(cx);
}

fn delay_alert(cx: &mut Cx) {
    let delay = cx.body_random().between(80..=120);
    cx.set(ALERT_DELAY, delay);
}
