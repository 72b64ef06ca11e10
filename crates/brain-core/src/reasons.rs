//! What behaviors say of themselves.

use crate::cause::{Aim, Cause, CauseKind, Prospect};
use crate::context::Context;
use crate::game::Game;
use crate::ledger::Ledger;
use crate::memory::AnyMemory;
use crate::observe::{Tone, Why};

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
            why.hindrance = None;
        }
    }

    /// Calls a rule that is no behavior, such as a goal, and returns with its result the last thing that it said.
    #[inline]
    pub fn overhear<R>(&mut self, rule: impl FnOnce(&mut Self) -> R) -> (R, Option<Cause>) {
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
        self.record(Cause::new(CauseKind::Other, reason), Tone::Refusal);
    }

    /// The words are made in here, so that a behavior needs no registers or stack for them.
    #[cold]
    #[inline(never)]
    fn say(&mut self, words: impl FnOnce() -> String, tone: Tone) {
        self.record(Cause::new(CauseKind::Other, words()), tone);
    }

    #[cold]
    #[inline(never)]
    fn say_cause(&mut self, cause: impl FnOnce(&mut Self) -> Cause, tone: Tone) {
        let cause = cause(self);
        self.record(cause, tone);
    }

    fn record(&mut self, cause: Cause, tone: Tone) {
        let Some(journal) = &mut self.control.journal else { return };
        let cause = cause.said(journal.author, self.now);
        let Some(why) = journal.speakers_reason() else { return journal.aside = Some(cause) };
        let is_bare = cause.kind == CauseKind::Other && cause.lead.is_none() && cause.place.is_none();
        if tone == Tone::Obstacle {
            let since = why.hindrance.as_ref().map_or(self.now, |known| known.0);
            why.obstacle = Some((self.now, cause.to_string()));
            why.hindrance = Some(Box::new((since, cause.clone())));
        }
        let (words, cause) = if is_bare { (cause.words, None) } else { (cause.to_string(), Some(Box::new(cause))) };
        (why.remark, why.tone, why.cause) = (Some((self.now, words)), tone, cause);
    }
}

/// Giving causes, which an explanation can [follow](crate::Brain::follow). Each closure is called only while reasons are
/// recorded. It may look things up, but must not draw, write or change anything.
impl<G: Game> Context<'_, '_, G> {
    /// Like [`refuse`](Self::refuse), with a cause.
    #[inline]
    pub fn refuse_for(&mut self, cause: impl FnOnce(&mut Self) -> Cause) -> bool {
        if self.wants_reasons() {
            self.say_cause(cause, Tone::Refusal);
        }
        false
    }

    /// Like [`report_obstacle`](Self::report_obstacle), with a cause.
    #[inline]
    pub fn report_cause(&mut self, cause: impl FnOnce(&mut Self) -> Cause) -> bool {
        if self.wants_reasons() {
            self.say_cause(cause, Tone::Obstacle);
        }
        false
    }

    /// Says why a memory that this sensor or rule writes is missing. It does nothing if the memory is there.
    #[inline]
    pub fn explain_absence(&mut self, memory: impl Into<AnyMemory>, cause: impl FnOnce(&mut Self) -> Cause) {
        if self.wants_reasons() {
            self.note_absence(memory.into(), cause);
        }
    }

    /// Says why it gives up a memory that it would rather keep, in words that can follow "when". That stays among its
    /// [setbacks](crate::Explanation::setbacks) until it loses the memory again.
    #[inline]
    pub fn report_loss(&mut self, memory: impl Into<AnyMemory>, cause: impl FnOnce(&mut Self) -> Cause) {
        if self.wants_reasons() {
            self.note_loss(memory.into(), cause);
        }
    }

    /// Says how an aim stands: each of its needs by name, with the cause if it is not met.
    pub fn review_aim(
        &mut self,
        aim: Aim,
        prospect: Prospect,
        needs: impl IntoIterator<Item = (&'static str, Option<Cause>)>,
    ) {
        let now = self.now;
        let Some(record) = self.ledger().map(|ledger| ledger.aim_mut(aim)) else { return };
        record.prospect = prospect;
        needs.into_iter().for_each(|(need, cause)| record.review(need, cause, now));
    }

    /// Says that it has just brought an aim about.
    #[inline]
    pub fn achieve(&mut self, aim: Aim) {
        let now = self.now;
        if let Some(ledger) = self.ledger() {
            let record = ledger.aim_mut(aim);
            (record.successes, record.last_success) = (record.successes.saturating_add(1), Some(now));
        }
    }

    /// For how many ticks the current activity has run, if reasons are recorded and the switch to it was.
    pub fn ticks_in_activity(&self) -> Option<i64> {
        self.control.journal.as_ref()?.choices.switch.map(|(time, ..)| self.since(time))
    }

    #[inline]
    fn ledger(&mut self) -> Option<&mut Ledger> {
        if self.wants_reasons() { self.control.journal.as_mut().map(|journal| &mut journal.ledger) } else { None }
    }

    #[cold]
    #[inline(never)]
    fn note_absence(&mut self, memory: AnyMemory, cause: impl FnOnce(&mut Self) -> Cause) {
        let Some(cause) = (!self.has(memory)).then(|| cause(self)) else { return };
        if let Some(journal) = &mut self.control.journal {
            journal.ledger.memory_mut(memory).absence = Some(cause.said(journal.author, self.now));
        }
    }

    #[cold]
    #[inline(never)]
    fn note_loss(&mut self, memory: AnyMemory, cause: impl FnOnce(&mut Self) -> Cause) {
        let cause = cause(self);
        if let Some(journal) = &mut self.control.journal {
            journal.ledger.memory_mut(memory).loss = Some(cause.clone().said(journal.author, self.now));
        }
        self.record(cause, Tone::Plain);
    }
}
