//! The sniffer's rules outside its brain.

use brain_behaviors::{Acts, place_score};
use brain_core::vanilla::activities::{DIG, IDLE, SNIFF};
use brain_host::state::SNIFFER_STATE;
use brain_host::{Cx, Effect, EntityId, Event, Habits, ItemKey, MobContext, SnifferState, Sound};

use super::{dig, mood, table};
use crate::species::Species;

pub(crate) static SPECIES: Species = Species {
    habits: {
        let mut habits = Habits::PLAIN;
        habits.place_score = place_score::animal;
        habits.can_mate = can_mate;
        habits.breed = lay_egg;
        habits
    },
    begin_tick: Some(dig::turn_the_soil),
    after_brain: |cx| cx.switch_to_first_possible(&[DIG, SNIFF, IDLE]),
    handle: |cx, event| {
        if let Event::Died { .. } = event {
            mood::enter(cx, SnifferState::Idling);
        }
    },
    ..Species::new("sniffer", |_| table::table())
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
