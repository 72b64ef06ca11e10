//! What a sniffer shows itself to be doing, and the behaviors that are only for show.

use std::ops::RangeInclusive;

use brain_behaviors::Acts;
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration, Memory};
use brain_host::state::SNIFFER_STATE;
use brain_host::{Cx, EntityEvent, Minecraft, MobContext, SnifferState, Sound};

/// How many ticks into a dig the seed comes up.
pub const SEED_DELAY: i32 = 120;
/// How many ticks it will have lived by then.
/// How many ticks it will have lived when the seed comes up.
pub const SEED_TICK: Memory<i32> = Memory::state("seed_tick");

/// Takes up a state, with its sound, even if that is the present one.
pub(super) fn enter(cx: &mut Cx, state: SnifferState) {
    const BABY_PITCH: f32 = 1.3;
    match state {
        SnifferState::FeelingHappy => cx.play(Sound::SnifferHappy, 1.0, 1.0),
        SnifferState::Scenting => cx.play(Sound::SnifferScenting, 1.0, if cx.is_baby() { BABY_PITCH } else { 1.0 }),
        SnifferState::Sniffing => cx.play(Sound::SnifferSniffing, 1.0, 1.0),
        SnifferState::Rising => cx.play(Sound::SnifferDiggingStop, 1.0, 1.0),
        SnifferState::Digging => {
            cx.set(SEED_TICK, cx.body().ticks_lived.wrapping_add(SEED_DELAY));
            cx.send_entity_event(EntityEvent::SnifferDigs);
        }
        _ => {}
    }
    cx.set_shown(SNIFFER_STATE, state);
}

/// Drops any search or dig.
pub fn lose_interest(cx: &mut Cx) {
    cx.erase(SNIFFER_DIGGING);
    cx.erase(SNIFFER_SNIFFING_TARGET);
    enter(cx, SnifferState::Idling);
}

/// Raises its nose for a while, to no end.
#[derive(Clone, Debug)]
pub struct Scenting {
    /// For how long.
    pub ticks: RangeInclusive<i32>,
}

impl Behavior<Minecraft> for Scenting {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("Scenting")
            .when([IS_PANICKING.absent(), SNIFFER_DIGGING.absent(), SNIFFER_SNIFFING_TARGET.absent()])
            .when([SNIFFER_HAPPY.absent(), BREED_TARGET.absent()])
            .lasting(self.ticks.clone())
    }

    fn can_start(&self, (): &mut (), cx: &mut Cx) -> bool {
        cx.require(!cx.has(TEMPTING_PLAYER), "is tempted by food")
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        enter(cx, SnifferState::Scenting);
    }

    fn can_continue(&self, (): &mut (), _: &mut Cx) -> bool {
        true
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        enter(cx, SnifferState::Idling);
    }
}

/// Shows its joy after a dig, and then erases `sniffer_happy`.
#[derive(Clone, Debug)]
pub struct FeelingHappy {
    /// For how long.
    pub ticks: RangeInclusive<i32>,
}

impl Behavior<Minecraft> for FeelingHappy {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("FeelingHappy").when([SNIFFER_HAPPY.present()]).lasting(self.ticks.clone())
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        enter(cx, SnifferState::FeelingHappy);
    }

    fn can_continue(&self, (): &mut (), _: &mut Cx) -> bool {
        true
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        enter(cx, SnifferState::Idling);
        cx.erase(SNIFFER_HAPPY);
    }
}
