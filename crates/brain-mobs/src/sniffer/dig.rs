//! Digging, the seed, and getting up again.

use std::ops::RangeInclusive;

use brain_behaviors::Acts;
use brain_core::vanilla::memories::*;
use brain_core::{Behavior, Declaration};
use brain_host::state::SNIFFER_STATE;
use brain_host::{Cx, Effect, EntityFlag, GameEvent, LootTable, Minecraft, MobContext, SnifferState, Sound};

use super::mood::{SEED_TICK, enter, lose_interest};
use super::sniff::{can_dig, can_sniff, head_block};

/// For how many ticks after a whole dig it does not sniff.
pub const DIG_COOLDOWN: i64 = 9600;
/// How many explored positions it keeps, the newest first.
pub const EXPLORED_KEPT: usize = 21;

/// Lies down and digs. Only a dig that runs its whole time costs the [cooldown](DIG_COOLDOWN).
#[derive(Clone, Debug)]
pub struct Digging {
    /// For how long.
    pub ticks: RangeInclusive<i32>,
}

impl Behavior<Minecraft> for Digging {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("Digging")
            .when([IS_PANICKING.absent(), WALK_TARGET.absent(), SNIFFER_DIGGING.present(), SNIFF_COOLDOWN.absent()])
            .lasting(self.ticks.clone())
    }

    fn can_start(&self, (): &mut (), cx: &mut Cx) -> bool {
        can_sniff(cx)
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        enter(cx, SnifferState::Digging);
    }

    fn can_continue(&self, (): &mut (), cx: &mut Cx) -> bool {
        cx.require(cx.has(SNIFFER_DIGGING), "has lost interest")
            && can_dig(cx)
            && cx.require(!cx.me().has(EntityFlag::InLove), "is in love")
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        if cx.timed_out() { cx.set_for(SNIFF_COOLDOWN, (), DIG_COOLDOWN) } else { lose_interest(cx) }
    }
}

/// Gets up after a dig, and notes the block that it stands on as explored.
#[derive(Clone, Copy, Debug)]
pub struct FinishedDigging {
    /// How long that takes.
    pub ticks: i32,
}

impl Behavior<Minecraft> for FinishedDigging {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("FinishedDigging")
            .when([IS_PANICKING.absent(), WALK_TARGET.absent(), SNIFFER_DIGGING.present(), SNIFF_COOLDOWN.present()])
            .lasting(self.ticks..=self.ticks)
    }

    fn start(&self, (): &mut (), cx: &mut Cx) {
        enter(cx, SnifferState::Rising);
    }

    fn can_continue(&self, (): &mut (), cx: &mut Cx) -> bool {
        cx.require(cx.has(SNIFFER_DIGGING), "has lost interest")
    }

    fn stop(&self, (): &mut (), cx: &mut Cx) {
        enter(cx, SnifferState::Idling);
        if cx.timed_out() {
            note_explored(cx);
        }
        cx.erase(SNIFFER_DIGGING);
        cx.set(SNIFFER_HAPPY, true);
    }
}

fn note_explored(cx: &mut Cx) {
    const UNDER_FEET: f64 = 1e-5;
    let ground = cx.body().supporting_block.unwrap_or(cx.position().up(-UNDER_FEET).block());
    let kept = if cx.has(SNIFFER_EXPLORED_POSITIONS) { EXPLORED_KEPT - 1 } else { 0 };
    let mut explored = cx.memories.recycle(SNIFFER_EXPLORED_POSITIONS);
    explored.truncate(kept);
    explored.insert(0, cx.here(ground));
    cx.set(SNIFFER_EXPLORED_POSITIONS, explored);
}

/// The noise of a dig, and its seed.
pub(super) fn turn_the_soil(cx: &mut Cx) {
    const NOISE_INTERVAL: i32 = 10;
    if cx.shown(SNIFFER_STATE) != SnifferState::Digging {
        return;
    }
    let ticks_lived = cx.body().ticks_lived;
    if ticks_lived % NOISE_INTERVAL == 0 {
        cx.host.apply(Effect::GameEvent(head_block(cx).center(), GameEvent::EntityAction));
    }
    if cx.get(SEED_TICK) == Some(ticks_lived) {
        cx.host.apply(Effect::DropLoot(LootTable::SnifferDigging, head_block(cx).corner()));
        cx.play(Sound::SnifferDropSeed, 1.0, 1.0);
    }
}
