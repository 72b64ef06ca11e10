//! The goat's rules outside its brain.

use brain_behaviors::place_score;
use brain_core::vanilla::activities::{IDLE, LONG_JUMP, RAM};
use brain_core::vanilla::memories::{LONG_JUMP_COOLDOWN_TICKS, RAM_COOLDOWN_TICKS};
use brain_host::{
    Birth, Cx, Effect, EffectKind, EntityId, Event, Habits, Looks, MessageKind, Payload, SpawnReason, Words,
};

use super::table::{TIME_BETWEEN_LONG_JUMPS, TIME_BETWEEN_RAMS, table};
use crate::definition::MobDefinition;

pub(crate) static DEFINITION: MobDefinition = MobDefinition::new("goat", |_| table())
    .with_one_table()
    .needing_effects(EFFECTS)
    .with_habits(HABITS)
    .choosing_activity(|cx| cx.switch_to_first_possible(&[RAM, LONG_JUMP, IDLE]))
    .reviewing_aims(super::aims::review_all)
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

/// A kid's first cooldowns. Its parent draws them, since in the game they come before the draw for its looks.
const FIRST_COOLDOWNS: MessageKind<Cooldowns> = MessageKind::new("goat/first_cooldowns");

#[derive(Clone, Copy)]
struct Cooldowns {
    long_jump: i32,
    ram: i32,
}

impl Cooldowns {
    /// Even a screaming goat waits the usual time for its first ram.
    fn first(cx: &mut Cx) -> Self {
        let random = cx.level_random();
        Self { long_jump: random.between(TIME_BETWEEN_LONG_JUMPS), ram: random.between(TIME_BETWEEN_RAMS) }
    }
}

impl Payload for Cooldowns {
    fn to_words(self) -> Words {
        [self.long_jump as u64, self.ram as u64, 0, 0]
    }

    fn from_words([long_jump, ram, ..]: Words) -> Self {
        Self { long_jump: long_jump as i32, ram: ram as i32 }
    }
}

fn handle(cx: &mut Cx, event: Event) {
    let Event::Spawned(reason) = event else { return };
    let legacy = if let SpawnReason::Born(birth) = reason { birth.legacy } else { None };
    let cooldowns = legacy.and_then(|legacy| legacy.read(FIRST_COOLDOWNS)).unwrap_or_else(|| Cooldowns::first(cx));
    cx.set(LONG_JUMP_COOLDOWN_TICKS, cooldowns.long_jump);
    cx.set(RAM_COOLDOWN_TICKS, cooldowns.ram);
}

/// The kid screams if the parent that it takes after does.
fn breed(cx: &mut Cx, partner: EntityId) {
    let legacy = FIRST_COOLDOWNS.with(Cooldowns::first(cx));
    let looks = if cx.level_random().boolean() { Looks::Parent } else { Looks::Partner };
    cx.host.apply(Effect::Breed { partner, child: Some(Birth::new(looks, Some(legacy))) });
}
