//! The goat's rules outside its brain.

use brain_behaviors::place_score;
use brain_core::vanilla::activities::{IDLE, LONG_JUMP, RAM};
use brain_core::vanilla::memories::{LONG_JUMP_COOLDOWN_TICKS, RAM_COOLDOWN_TICKS};
use brain_host::{Birth, Cx, Effect, EffectKind, EntityId, Event, Habits, Looks};

use super::table::{TIME_BETWEEN_LONG_JUMPS, TIME_BETWEEN_RAMS, table};
use crate::definition::MobDefinition;

pub(crate) static DEFINITION: MobDefinition = MobDefinition::new("goat", |_| table())
    .with_one_table()
    .needing_effects(EFFECTS)
    .with_habits(HABITS)
    .choosing_activity(|cx| cx.switch_to_first_possible(&[RAM, LONG_JUMP, IDLE]))
    .on_event(handle);

const EFFECTS: &[EffectKind] = {
    use EffectKind::*;
    &[SetYaw, SetFriction, SetVelocity, Show, Jump, Breed, Knockback, DropHorn]
};

const HABITS: Habits = {
    let mut habits = Habits::PLAIN;
    habits.place_score = place_score::animal;
    habits.breed = breed;
    habits
};

fn handle(cx: &mut Cx, event: Event) {
    if let Event::Spawned(_) = event {
        // Even a screaming goat waits the usual time for its first ram.
        for (memory, range) in
            [(LONG_JUMP_COOLDOWN_TICKS, TIME_BETWEEN_LONG_JUMPS), (RAM_COOLDOWN_TICKS, TIME_BETWEEN_RAMS)]
        {
            let ticks = cx.level_random().between(range);
            cx.set(memory, ticks);
        }
    }
}

/// The kid screams if the parent that it takes after does.
fn breed(cx: &mut Cx, partner: EntityId) {
    let looks = if cx.level_random().boolean() { Looks::Parent } else { Looks::Partner };
    cx.host.apply(Effect::Breed { partner, child: Some(Birth::new(looks, None)) });
}
