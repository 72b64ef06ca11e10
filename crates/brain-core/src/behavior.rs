//! The contract of a behavior that runs for a while.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use crate::context::Context;
use crate::game::Game;
use crate::memory::{AnyMemory, Condition};

/// A behavior that starts, is ticked, and stops. One value serves every brain of a blueprint.
///
/// It starts when its conditions hold and [`can_start`](Self::can_start) agrees; its duration is then drawn from the
/// level's stream. From that same tick on it is ticked while it has time left and can continue, even if its activity
/// has been left.
#[expect(unused_variables, reason = "the default hooks name their arguments for the reader")]
pub trait Behavior<G: Game>: Send + Sync + 'static {
    /// What one brain keeps for this behavior. It outlasts a stop, and is not saved.
    type State: State;

    /// Its name, conditions and duration.
    fn declare(&self) -> Declaration;

    /// The start test. It may draw and write, even when it says no.
    fn can_start(&self, state: &mut Self::State, cx: &mut Context<G>) -> bool {
        true
    }

    /// Runs once it has started.
    fn start(&self, state: &mut Self::State, cx: &mut Context<G>) {}

    /// Asked before each tick. By default a behavior stops in the tick in which it started.
    fn can_continue(&self, state: &mut Self::State, cx: &mut Context<G>) -> bool {
        false
    }

    /// One tick's work.
    fn tick(&self, state: &mut Self::State, cx: &mut Context<G>) {}

    /// Runs once it has stopped, for any reason.
    fn stop(&self, state: &mut Self::State, cx: &mut Context<G>) {}
}

/// What a behavior or sensor can keep for each brain. It starts as the default value.
pub trait State: Default + Clone + Debug + Send + Sync + 'static {}

impl<S: Default + Clone + Debug + Send + Sync + 'static> State for S {}

/// The fixed facts about a [`Behavior`].
#[derive(Clone, Debug)]
pub struct Declaration {
    pub(crate) name: &'static str,
    pub(crate) conditions: Vec<Condition>,
    pub(crate) supplies: Vec<AnyMemory>,
    pub(crate) duration: RangeInclusive<i32>,
    pub(crate) times_out: bool,
}

/// The duration of a behavior that declares none, in ticks.
pub const DEFAULT_DURATION: i32 = 60;

impl Declaration {
    /// A behavior with no conditions, which times out after [`DEFAULT_DURATION`] ticks.
    pub fn new(name: &'static str) -> Self {
        Self {
            name,
            conditions: Vec::new(),
            supplies: Vec::new(),
            duration: DEFAULT_DURATION..=DEFAULT_DURATION,
            times_out: true,
        }
    }

    /// Adds conditions for starting. Their memories become registered.
    pub fn when(mut self, conditions: impl IntoIterator<Item = Condition>) -> Self {
        self.conditions.extend(conditions);
        self
    }

    /// See [`Task::supplying`](crate::Task::supplying).
    pub fn supplying(mut self, memory: impl Into<AnyMemory>) -> Self {
        self.supplies.push(memory.into());
        self
    }

    /// Sets the range that its duration is drawn from. A duration of `d` allows `d + 1` ticks.
    pub fn lasting(self, ticks: RangeInclusive<i32>) -> Self {
        Self { duration: ticks, ..self }
    }

    /// Lets it run past its duration, which is still drawn.
    pub fn never_timing_out(self) -> Self {
        Self { times_out: false, ..self }
    }
}
