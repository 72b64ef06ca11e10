//! What the table and its rules ask of either design.

use std::ops::RangeInclusive;

use brain_core::{Activity, Gate, MemoryValue, State};

use super::World;
use super::keys::{Key, Need};

/// A brain and its world, as a rule sees them.
pub(super) trait Subject {
    fn world(&mut self) -> &mut World;
    fn get<T: MemoryValue>(&self, key: Key<T>) -> Option<&T>;
    fn has<T: MemoryValue>(&self, key: Key<T>) -> bool;
    /// `i64::MAX` means for ever.
    fn set_for<T: MemoryValue>(&mut self, key: Key<T>, value: T, ttl: i64);
    fn erase<T: MemoryValue>(&mut self, key: Key<T>);
    /// Takes a list out of its memory, to refill its allocation.
    fn recycle<T: MemoryValue + Default>(&mut self, key: Key<T>) -> T;
    fn is_active(&self, activity: Activity) -> bool;
    fn switch_if_possible(&mut self, activity: Activity);
    fn consult_schedule(&mut self);

    #[inline(always)]
    fn set<T: MemoryValue>(&mut self, key: Key<T>, value: T) {
        self.set_for(key, value, i64::MAX);
    }

    /// Stands for an effect on the world.
    #[inline]
    fn act(&mut self, deed: u64) {
        let world = self.world();
        world.deeds = (world.deeds.rotate_left(5) ^ deed).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    }
}

/// A behavior's hooks. A one-shot or a sensor has only the first.
pub(super) trait Rule: Send + Sync + 'static {
    type State: State;

    fn attempt(&self, state: &mut Self::State, subject: &mut impl Subject) -> bool;

    fn start(&self, _: &mut Self::State, _: &mut impl Subject) {}

    fn can_continue(&self, _: &mut Self::State, _: &mut impl Subject) -> bool {
        false
    }

    fn tick(&self, _: &mut Self::State, _: &mut impl Subject) {}

    fn stop(&self, _: &mut Self::State, _: &mut impl Subject) {}
}

/// An entry of the table, in one design's form.
pub(super) trait Entry: Sized {
    type Sensor;

    fn sensor(name: &'static str, rate: i32, rule: impl Rule) -> Self::Sensor;
    fn one_shot(needs: &[Need], rule: impl Rule) -> Self;
    fn timed(needs: &[Need], ticks: RangeInclusive<i32>, rule: impl Rule) -> Self;
    /// `erases` names a memory to erase on stopping.
    fn gate(gate: Gate, needs: &[Need], erases: Option<Need>, children: Vec<(u32, Self)>) -> Self;
}

/// An activity, with its condition and its entries by priority.
pub(super) type Listing<E> = (Activity, Option<Need>, Vec<(i32, E)>);
