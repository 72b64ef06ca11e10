//! The frog's rules outside its brain.

use brain_behaviors::place_score;
use brain_core::vanilla::activities::{IDLE, LAY_SPAWN, LONG_JUMP, SWIM, TONGUE};
use brain_core::vanilla::memories::{IS_PREGNANT, LONG_JUMP_COOLDOWN_TICKS, NEAREST_ATTACKABLE};
use brain_core::{Cause, Prospect};
use brain_host::{Cx, Effect, EffectKind, EntityId, Event, Habits};

use super::table::{TIME_BETWEEN_LONG_JUMPS, table};
use crate::aims;
use crate::definition::MobDefinition;

pub(crate) static DEFINITION: MobDefinition = MobDefinition::new("frog", |_| table())
    .with_one_table()
    .needing_effects(EFFECTS)
    .with_habits(HABITS)
    .choosing_activity(|cx| cx.switch_to_first_possible(&[TONGUE, LAY_SPAWN, LONG_JUMP, SWIM, IDLE]))
    .reviewing_aims(|cx| {
        let hunger = Cause::consequence("has no prey").for_lack_of(NEAREST_ATTACKABLE);
        let hunger = Some(hunger).filter(|_| !cx.has(NEAREST_ATTACKABLE));
        aims::review(cx, aims::MEAL, Prospect::Possible, |_| vec![("prey", hunger)]);
    })
    .on_event(handle);

const EFFECTS: &[EffectKind] = {
    use EffectKind::*;
    &[SetYaw, SetFriction, SetVelocity, Show, Breed, Fling, Remove, PlaceBlock, GameEvent]
};

const HABITS: Habits = {
    let mut habits = Habits::PLAIN;
    habits.breed = conceive;
    habits.place_score = place_score::animal;
    habits
};

fn handle(cx: &mut Cx, event: Event) {
    if let Event::Spawned(_) = event {
        let ticks = cx.level_random().between(TIME_BETWEEN_LONG_JUMPS);
        cx.set(LONG_JUMP_COOLDOWN_TICKS, ticks);
    }
}

/// The frog that did the courting carries the spawn.
fn conceive(cx: &mut Cx, partner: EntityId) {
    cx.host.apply(Effect::Breed { partner, child: None });
    cx.set(IS_PREGNANT, ());
}
