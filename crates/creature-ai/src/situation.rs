//! The kernel's context in the rules' own terms: meters, and seconds in place of ticks.

use brain_core::{Memory, MemoryValue};

use crate::intent::Intent;
use crate::scene::Cx;
use crate::space::Position;
use crate::units::{Meters, Seconds};
use crate::world::Other;

/// What the rules share, as methods of their context.
pub(crate) trait Situation {
    fn here(&self) -> Position;

    fn distance(&self, to: Position) -> f32 {
        self.here().distance(to)
    }

    fn is_near(&self, point: Position, range: Meters) -> bool {
        self.here().is_within(range, point)
    }

    /// Writes a memory that is gone in the tick that comes `time` after this one.
    fn hold<T: MemoryValue>(&mut self, memory: Memory<T>, value: T, time: Seconds);

    /// Whether the moment in `since` lies at least `time` back.
    fn has_lasted(&self, since: Memory<i64>, time: Seconds) -> bool;

    /// Keeps a memory current. An observer hears only of its coming and going, not of each new value.
    fn refresh<T: MemoryValue>(&mut self, memory: Memory<T>, value: Option<T>);

    /// The nearest player or creature in range that `fits`.
    fn nearest_other(&mut self, range: Meters, fits: impl Fn(&Self, &Other) -> bool) -> Option<Other>;

    /// Says what a rule did or found, and returns true.
    fn succeed(&mut self, words: impl FnOnce() -> String) -> bool;

    /// Sets what the body does, says why, and returns true.
    fn steer(&mut self, intent: Intent, words: impl FnOnce() -> String) -> bool;
}

impl Situation for Cx<'_, '_> {
    fn here(&self) -> Position {
        self.host.body.position
    }

    fn hold<T: MemoryValue>(&mut self, memory: Memory<T>, value: T, time: Seconds) {
        self.set_for(memory, value, self.host.rate.ticks(time) - 1);
    }

    fn has_lasted(&self, since: Memory<i64>, time: Seconds) -> bool {
        self.get(since).is_some_and(|moment| self.since(moment) >= self.host.rate.ticks(time))
    }

    fn refresh<T: MemoryValue>(&mut self, memory: Memory<T>, value: Option<T>) {
        match (self.memories.get_mut(memory), value) {
            (Some(held), Some(value)) => *held = value,
            (_, value) => self.memories.set_or_erase(memory, value),
        }
    }

    fn nearest_other(&mut self, range: Meters, fits: impl Fn(&Self, &Other) -> bool) -> Option<Other> {
        self.cache.others.clear();
        self.host.world.others_near(range.0, &mut self.cache.others);
        nearest(&self.cache.others, range, |other| self.distance(other.position), |other| fits(self, other))
    }

    fn succeed(&mut self, words: impl FnOnce() -> String) -> bool {
        self.remark(words);
        true
    }

    fn steer(&mut self, intent: Intent, words: impl FnOnce() -> String) -> bool {
        self.host.intent = if intent.is_finite() { intent } else { Intent::Stand };
        self.succeed(words)
    }
}

/// The nearest thing in range that `fits`, which may cost a ray or a path and so is asked last.
pub(crate) fn nearest<T: Copy>(
    things: &[T],
    range: Meters,
    distance: impl Fn(&T) -> f32,
    fits: impl Fn(&T) -> bool,
) -> Option<T> {
    let mut best: Option<(f32, T)> = None;
    for thing in things {
        let distance = distance(thing);
        if distance <= range.0 && best.is_none_or(|(least, _)| distance < least) && fits(thing) {
            best = Some((distance, *thing));
        }
    }
    best.map(|(_, thing)| thing)
}
