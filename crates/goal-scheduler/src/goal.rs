//! The contract of a goal, and the terms on which it is scheduled.

use std::borrow::Cow;

use crate::flags::Flags;
use crate::pace::Pace;

/// Something that a creature does for a while, given a context `C`.
#[expect(unused_variables, reason = "the default hooks name their arguments for the reader")]
pub trait Goal<C: ?Sized> {
    /// The start test. It is asked only when the goal could have its flags, and may change state even when it says no.
    fn can_start(&mut self, cx: &mut C) -> bool;

    /// Asked of a running goal in each full pass. By default it is the start test.
    fn can_continue(&mut self, cx: &mut C) -> bool {
        self.can_start(cx)
    }

    /// Whether a stronger goal may take its flags just now. By default, always.
    fn is_interruptible(&mut self, cx: &mut C) -> bool {
        true
    }

    /// Runs once it has its flags.
    fn start(&mut self, cx: &mut C) {}

    /// One tick's work. The first comes in the pass that starts it.
    fn tick(&mut self, cx: &mut C) {}

    /// Runs once it has stopped.
    fn stop(&mut self, cx: &mut C) {}
}

impl<C: ?Sized, G: Goal<C> + ?Sized> Goal<C> for Box<G> {
    fn can_start(&mut self, cx: &mut C) -> bool {
        G::can_start(self, cx)
    }

    fn can_continue(&mut self, cx: &mut C) -> bool {
        G::can_continue(self, cx)
    }

    fn is_interruptible(&mut self, cx: &mut C) -> bool {
        G::is_interruptible(self, cx)
    }

    fn start(&mut self, cx: &mut C) {
        G::start(self, cx);
    }

    fn tick(&mut self, cx: &mut C) {
        G::tick(self, cx);
    }

    fn stop(&mut self, cx: &mut C) {
        G::stop(self, cx);
    }
}

/// A goal with its name, priority, flags and pace.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ScheduledGoal<G> {
    /// Tells it from the other goals of its scheduler.
    pub name: Cow<'static, str>,
    /// The lower number is the stronger.
    pub priority: i32,
    /// What it holds while it runs. With no flag it runs beside all others.
    pub flags: Flags,
    /// In which passes it is ticked.
    pub pace: Pace,
    /// The goal itself.
    pub goal: G,
}

impl<G> ScheduledGoal<G> {
    /// A goal that has no flags and is ticked in full passes.
    pub fn new(name: impl Into<Cow<'static, str>>, priority: i32, goal: G) -> Self {
        Self { name: name.into(), priority, flags: Flags::EMPTY, pace: Pace::FullPasses, goal }
    }

    /// Sets its flags.
    #[must_use]
    pub fn holding(self, flags: impl Into<Flags>) -> Self {
        Self { flags: flags.into(), ..self }
    }

    /// Has it ticked in light passes too.
    #[must_use]
    pub fn every_tick(self) -> Self {
        Self { pace: Pace::EveryTick, ..self }
    }

    /// These terms, for the goal in another form, such as boxed.
    pub fn map<H>(self, convert: impl FnOnce(G) -> H) -> ScheduledGoal<H> {
        let Self { name, priority, flags, pace, goal } = self;
        ScheduledGoal { name, priority, flags, pace, goal: convert(goal) }
    }
}
