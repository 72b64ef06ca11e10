//! The armadillo's rules outside its brain.

use brain_behaviors::{Motion, place_score};
use brain_core::vanilla::activities::{IDLE, PANIC};
use brain_core::vanilla::memories::DANGER_DETECTED_RECENTLY;
use brain_host::state::SHELL;
use brain_host::{
    Answers, BodyFlag, Cx, DamageKey, EffectKind, EntityFlag, EntityId, EquipmentSlot, Event, Habits, Hurt,
    HurtOutcome, Interaction, ItemKey, MobContext, ShellState, Slot, Sound, Summary,
};
use brain_sensors::can_roll_up;

use super::shell::{DANGER_TICKS, SHELL_AGE, is_scared, roll_out, roll_up};
use super::table;
use crate::definition::MobDefinition;

pub(crate) static DEFINITION: MobDefinition = MobDefinition::new("armadillo", |_| table::table())
    .with_one_table()
    .needing_effects(EFFECTS)
    .with_habits(HABITS)
    .answering(&Answers {
        damage_taken: |summary, _, damage| {
            Some(if is_unrolled(summary) { damage.amount } else { ((damage.amount - 1.0) / 2.0).max(0.0) })
        },
        can_love: is_unrolled,
        ..Answers::PLAIN
    })
    .on_create(create)
    .choosing_activity(|cx| cx.switch_to_first_possible(&[PANIC, IDLE]))
    .on_end_tick(age_shell)
    .on_event(handle)
    .on_interact(interact)
    .with_ambient_sound(|cx| (!is_scared(cx)).then_some(Sound::ArmadilloAmbient));

const EFFECTS: &[EffectKind] = {
    use EffectKind::*;
    &[Halt, SetVelocity, Jump, Show, Breed, ClearLove, GameEvent, DropLoot]
};

const HABITS: Habits = {
    let mut habits = Habits::PLAIN;
    habits.place_score = place_score::animal;
    habits
};

fn is_unrolled(summary: &Summary) -> bool {
    summary.get(SHELL.memory()).is_none_or(|shell| shell == ShellState::Idle)
}

/// The game's saves have the shell's key from the start.
fn create(cx: &mut Cx) {
    cx.set(SHELL.memory(), ShellState::Idle);
    cx.set(SHELL_AGE, 0);
}

fn age_shell(cx: &mut Cx) {
    if let Some(age) = cx.memories.get_mut(SHELL_AGE) {
        *age = age.saturating_add(1);
    }
}

fn handle(cx: &mut Cx, event: Event) {
    if let Event::Hurt(hurt) = event
        && hurt.landed()
        && cx.me().is_alive()
        && !cx.body().has(BodyFlag::NoAi)
    {
        react(cx, hurt);
    }
}

fn react(cx: &mut Cx, Hurt { damage, outcome, precedes_knockback, .. }: Hurt) {
    if damage.cause.and_then(|id| cx.host.entity(id)).is_some_and(|cause| cause.has(EntityFlag::Living)) {
        cx.set_for(DANGER_DETECTED_RECENTLY, true, DANGER_TICKS);
        let knockback = cx.body().velocity;
        if can_roll_up(cx) {
            roll_up(cx);
        }
        // In the game it stops dead before the hit knocks it back. If the host's knock has come first, it must stay.
        if outcome == HurtOutcome::FullHit && !precedes_knockback && cx.body().velocity != knockback {
            cx.set_velocity(knockback);
        }
    } else if damage.is(DamageKey::PanicEnvironmentalCauses) {
        roll_out(cx);
    }
}

/// Only a brush gets through the shell. Brushing itself is the host's.
fn interact(cx: &mut Cx, player: EntityId, hand: EquipmentSlot) -> Interaction {
    let brushes = !cx.is_baby() && cx.host.stack(Slot::Equipment(player, hand)).is_some_and(|it| it.is(ItemKey::Brush));
    if is_scared(cx) && !brushes { Interaction::Refused } else { Interaction::Pass }
}
