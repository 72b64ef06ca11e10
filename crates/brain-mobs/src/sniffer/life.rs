//! The sniffer's rules outside its brain.

use brain_behaviors::{Acts, place_score};
use brain_core::vanilla::activities::{DIG, IDLE, SNIFF};
use brain_host::state::SNIFFER_STATE;
use brain_host::{Cx, Effect, EffectKind, EntityId, Event, Habits, ItemKey, MobContext, SnifferState, Sound};

use super::{dig, mood, table};
use crate::definition::MobDefinition;

pub(crate) static DEFINITION: MobDefinition = MobDefinition::new("sniffer", |_| table::table())
    .with_one_table()
    .needing_effects(EFFECTS)
    .with_habits(HABITS)
    .on_begin_tick(dig::turn_the_soil)
    .choosing_activity(|cx| cx.switch_to_first_possible(&[DIG, SNIFF, IDLE]))
    .on_event(|cx, event| {
        if let Event::Died { .. } = event {
            mood::enter(cx, SnifferState::Idling);
        }
    });

const EFFECTS: &[EffectKind] = {
    use EffectKind::*;
    &[Jump, Show, Breed, DropItem, DropLoot, GameEvent]
};

const HABITS: Habits = {
    let mut habits = Habits::PLAIN;
    habits.place_score = place_score::animal;
    habits.can_mate = can_mate;
    habits.breed = lay_egg;
    habits
};

fn can_mate(cx: &mut Cx, partner: EntityId) -> bool {
    let is_at_leisure =
        |state| matches!(state, SnifferState::Idling | SnifferState::Scenting | SnifferState::FeelingHappy);
    is_at_leisure(cx.shown(SNIFFER_STATE)) && cx.peer(partner, SNIFFER_STATE.memory()).is_none_or(is_at_leisure)
}

fn lay_egg(cx: &mut Cx, partner: EntityId) {
    cx.host.apply(Effect::Breed { partner, child: None });
    let random = cx.body_random();
    let pitch = (random.float() - random.float()) * 0.2 + 0.5;
    cx.play(Sound::SnifferEggPlop, 1.0, pitch);
    cx.host.apply(Effect::DropItem(ItemKey::SnifferEgg, cx.position()));
}
