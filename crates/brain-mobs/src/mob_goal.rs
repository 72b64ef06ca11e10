//! A goal as a mind stores it.

use std::fmt;

use brain_core::{Cause, Context, Embeds, Game};
use brain_host::Minecraft;
use goal_scheduler::Goal;

/// A goal that a [`Mind`](crate::Mind) can run. Every [`Goal`] over a `Context<G>` is one, if it is
/// `Clone + Send + Sync + 'static`.
pub trait MobGoal<G: Game>: for<'a, 'h> Goal<Context<'a, 'h, G>> + Send + Sync + 'static {
    /// A copy, with the state that it has now.
    fn boxed_clone(&self) -> Box<dyn MobGoal<G>>;
}

impl<G: Game, T> MobGoal<G> for T
where
    T: for<'a, 'h> Goal<Context<'a, 'h, G>> + Clone + Send + Sync + 'static,
{
    fn boxed_clone(&self) -> Box<dyn MobGoal<G>> {
        Box::new(self.clone())
    }
}

/// A goal in one of a mind's [selectors](crate::Mind::goals): the game's, or one that its host added.
pub struct AnyGoal<G: Game = Minecraft> {
    origin: Origin<G>,
    /// What it last said for itself while reasons were recorded, and when.
    remark: Option<Box<(i64, Cause)>>,
}

enum Origin<G: Game> {
    Game(Box<dyn MobGoal<Minecraft>>),
    Host(Box<dyn MobGoal<G>>),
}

impl<G: Embeds<Minecraft>> AnyGoal<G> {
    pub(crate) fn built_in(goal: Box<dyn MobGoal<Minecraft>>) -> Self {
        Self { origin: Origin::Game(goal), remark: None }
    }

    pub(crate) fn added(goal: impl MobGoal<G>) -> Self {
        Self { origin: Origin::Host(Box::new(goal)), remark: None }
    }

    /// Whether the game gives the mob this goal.
    pub fn is_built_in(&self) -> bool {
        matches!(self.origin, Origin::Game(_))
    }

    pub(crate) fn remark(&self) -> Option<&(i64, Cause)> {
        self.remark.as_deref()
    }
}

macro_rules! forward {
    ($($hook:ident $(-> $answer:ty)?),*) => {$(
        fn $hook(&mut self, cx: &mut Context<G>) $(-> $answer)? {
            let (answer, words) = cx.overhear(|cx| match &mut self.origin {
                Origin::Game(goal) => goal.$hook(&mut cx.inner::<Minecraft>()),
                Origin::Host(goal) => goal.$hook(cx),
            });
            if let Some(words) = words {
                self.remark = Some(Box::new((cx.now(), words)));
            }
            answer
        }
    )*};
}

impl<G: Embeds<Minecraft>> Goal<Context<'_, '_, G>> for AnyGoal<G> {
    forward!(can_start -> bool, can_continue -> bool, is_interruptible -> bool, start, tick, stop);
}

impl<G: Embeds<Minecraft>> Clone for AnyGoal<G> {
    fn clone(&self) -> Self {
        let origin = match &self.origin {
            Origin::Game(goal) => Origin::Game((**goal).boxed_clone()),
            Origin::Host(goal) => Origin::Host((**goal).boxed_clone()),
        };
        Self { origin, remark: self.remark.clone() }
    }
}

impl<G: Embeds<Minecraft>> fmt::Debug for AnyGoal<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AnyGoal").field("is_built_in", &self.is_built_in()).finish_non_exhaustive()
    }
}
