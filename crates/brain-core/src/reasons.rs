//! What behaviors say of themselves.

use crate::context::Context;
use crate::game::Game;
use crate::observe::Why;

/// Giving reasons. The words are only made while [reasons are recorded](crate::Observe::Reasons), so making them must
/// not draw, write or change anything.
impl<G: Game> Context<'_, '_, G> {
    /// Whether reasons are recorded. Ask before a look-up that only a reason needs.
    #[inline]
    pub fn wants_reasons(&self) -> bool {
        self.wants_reasons
    }

    /// Says what the behavior found, for whoever asks [why](crate::Brain::why).
    #[inline]
    pub fn remark(&mut self, words: impl FnOnce() -> String) {
        if self.wants_reasons() {
            self.say(words, Tone::Plain);
        }
    }

    /// Gives a reason and returns false: `return cx.refuse("is a baby")`.
    #[inline]
    pub fn refuse(&mut self, reason: &'static str) -> bool {
        if self.wants_reasons() {
            self.say_refusal(reason);
        }
        false
    }

    /// Like [`refuse`](Self::refuse), for a reason with particulars.
    #[inline]
    pub fn refuse_with(&mut self, reason: impl FnOnce() -> String) -> bool {
        if self.wants_reasons() {
            self.say(reason, Tone::Refusal);
        }
        false
    }

    /// Like [`refuse`](Self::refuse), unless a test that the behavior called has just given a reason of its own.
    #[inline]
    #[doc(hidden)]
    pub fn refuse_unless_said(&mut self, reason: &'static str) -> bool {
        let now = self.now;
        let is_said = self.own_record().is_some_and(|why| why.remark.as_ref().is_some_and(|(time, _)| *time == now));
        !is_said && self.refuse(reason)
    }

    /// Returns `test`, and gives `otherwise` as the reason if it is false. Chains with `&&`.
    #[inline]
    pub fn require(&mut self, test: bool, otherwise: &'static str) -> bool {
        test || self.refuse(otherwise)
    }

    /// Returns false, for a behavior that acts only now and then. What it said when it last acted is kept.
    #[inline]
    pub fn defer(&mut self, reason: &'static str) -> bool {
        let now = self.now;
        if let Some(why) = self.own_record() {
            why.deferral = Some((now, reason));
        }
        false
    }

    /// Remarks that the creature wants something and cannot have it, and returns false. An
    /// [explanation](crate::Explanation::obstacles) puts this first, until it is [cleared](Self::clear_obstacle) or old.
    #[inline]
    pub fn report_obstacle(&mut self, words: impl FnOnce() -> String) -> bool {
        if self.wants_reasons() {
            self.say(words, Tone::Obstacle);
        }
        false
    }

    /// Says that the behavior has got past its obstacle.
    #[inline]
    pub fn clear_obstacle(&mut self) {
        if let Some(why) = self.own_record()
            && let Some(past) = why.obstacle.take()
        {
            why.remark.take_if(|remark| *remark == past);
        }
    }

    /// Calls a rule that is no behavior, such as a goal, and returns with its result the last thing that it said.
    #[inline]
    #[doc(hidden)]
    pub fn overhear<R>(&mut self, rule: impl FnOnce(&mut Self) -> R) -> (R, Option<String>) {
        let take = |cx: &mut Self| cx.control.journal.as_mut().and_then(|journal| journal.aside.take());
        take(self);
        (rule(self), take(self))
    }

    #[inline]
    fn own_record(&mut self) -> Option<&mut Why> {
        if self.wants_reasons() { self.control.journal.as_mut()?.speakers_reason() } else { None }
    }

    #[cold]
    #[inline(never)]
    fn say_refusal(&mut self, reason: &'static str) {
        self.record(reason.to_owned(), Tone::Refusal);
    }

    /// The words are made in here, so that a behavior needs no registers or stack for them.
    #[cold]
    #[inline(never)]
    fn say(&mut self, words: impl FnOnce() -> String, tone: Tone) {
        self.record(words(), tone);
    }

    fn record(&mut self, words: String, tone: Tone) {
        let Some(journal) = &mut self.control.journal else { return };
        let Some(why) = journal.speakers_reason() else { return journal.aside = Some(words) };
        if tone == Tone::Obstacle {
            why.obstacle = Some((self.now, words.clone()));
        }
        (why.remark, why.is_remark_a_refusal) = (Some((self.now, words)), tone == Tone::Refusal);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Tone {
    Plain,
    Refusal,
    Obstacle,
}
