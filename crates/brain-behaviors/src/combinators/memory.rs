//! Behaviors that only copy, erase and count down memories.

use std::fmt;
use std::ops::RangeInclusive;

use brain_core::{Behavior, Context, Declaration, Game, IntoTask, Memory, MemoryValue, Task};

use super::builder::OneShot;
use super::ticker::Ticker;

/// Copies one memory into another that is empty, for a while.
pub struct CopyMemoryWithExpiry<G: Game, T> {
    /// The memory to copy.
    pub from: Memory<T>,
    /// The memory to fill.
    pub to: Memory<T>,
    /// The copy's time to live is drawn from this.
    pub ticks: RangeInclusive<i32>,
    /// Asked once both memories are as they must be.
    pub test: fn(&mut Context<G>) -> bool,
    /// If set, only one try in so many of those that pass the test makes a copy. See [`Ticker`].
    pub interval: Option<RangeInclusive<i32>>,
}

impl<G: Game, T: MemoryValue> IntoTask<G> for CopyMemoryWithExpiry<G, T> {
    fn into_task(self) -> Task<G> {
        let begun = OneShot::<G>::new("CopyMemoryWithExpiry").present(self.from).absent(self.to);
        begun
            .run_with(move |ticker: &mut Ticker, cx, value| {
                if !(self.test)(cx) {
                    return cx.refuse_unless_said("has no cause to");
                }
                if self.interval.as_ref().is_some_and(|interval| !ticker.step(interval, cx.level_random())) {
                    return cx.refuse("is waiting out its interval");
                }
                let ttl = cx.level_random().between(self.ticks.clone());
                cx.set_for(self.to, value, ttl.into());
                true
            })
            .supplying(self.to)
    }
}

impl<G: Game, T> fmt::Debug for CopyMemoryWithExpiry<G, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CopyMemoryWithExpiry").field("from", &self.from).field("to", &self.to).finish_non_exhaustive()
    }
}

/// Erases a memory when a test passes.
pub struct EraseMemoryIf<G: Game, T> {
    /// The memory.
    pub memory: Memory<T>,
    /// Asked while the memory holds a value.
    pub test: fn(&mut Context<G>) -> bool,
}

impl<G: Game, T: MemoryValue> IntoTask<G> for EraseMemoryIf<G, T> {
    fn into_task(self) -> Task<G> {
        OneShot::<G>::new("EraseMemoryIf").needs(self.memory).run(move |cx| {
            if !(self.test)(cx) {
                return cx.refuse_unless_said("has no cause to");
            }
            cx.erase(self.memory);
            true
        })
    }
}

impl<G: Game, T> fmt::Debug for EraseMemoryIf<G, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("EraseMemoryIf").field("memory", &self.memory).finish_non_exhaustive()
    }
}

/// Lowers a counter by 1 in each tick, and erases it a tick after it has reached 0, or when it is stopped.
#[derive(Clone, Copy, Debug)]
pub struct CountDownCooldownTicks(pub Memory<i32>);

impl<G: Game> Behavior<G> for CountDownCooldownTicks {
    type State = ();

    fn declare(&self) -> Declaration {
        Declaration::new("CountDownCooldownTicks").when([self.0.present()]).never_timing_out()
    }

    fn can_continue(&self, (): &mut (), cx: &mut Context<G>) -> bool {
        cx.get(self.0).is_some_and(|left| left > 0) || cx.refuse_with(|| format!("{} has run out", self.0.name()))
    }

    fn tick(&self, (): &mut (), cx: &mut Context<G>) {
        if let Some(left) = cx.get(self.0) {
            cx.set(self.0, left.saturating_sub(1));
        }
    }

    fn stop(&self, (): &mut (), cx: &mut Context<G>) {
        cx.erase(self.0);
    }
}
