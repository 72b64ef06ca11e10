//! What a behavior or sensor works with.

use std::fmt;

use crate::activity::Activity;
use crate::agenda::{Agenda, Course};
use crate::game::{Embeds, Game};
use crate::memory::{AnyMemory, Memories, Memory, MemoryValue};
use crate::observe::{Journal, Observation, Why};
use crate::random::{LegacyRandom, Random, Stream};

/// One call's view of a brain and its host. Write it as `&mut Context<MyGame>`.
pub struct Context<'a, 'h, G: Game> {
    /// The world.
    pub host: &'a mut G::Host<'h>,
    /// The brain's memories. The commonest operations are also methods of the context.
    pub memories: &'a mut Memories,
    /// What the game keeps for each brain.
    pub cache: &'a mut G::Cache,
    pub(crate) agenda: &'a Agenda,
    pub(crate) control: &'a mut Control,
    pub(crate) now: i64,
}

/// The part of a brain that behaviors steer.
#[derive(Clone, Debug)]
pub(crate) struct Control {
    pub(crate) course: Course,
    pub(crate) private: LegacyRandom,
    pub(crate) wants_rebuild: bool,
    pub(crate) timed_out: bool,
    pub(crate) journal: Option<Box<Journal>>,
}

impl<G: Game> Context<'_, '_, G> {
    /// The time in ticks.
    #[inline]
    pub fn now(&self) -> i64 {
        self.now
    }

    /// The ticks from `time` until now; negative if it lies ahead.
    #[inline]
    pub fn since(&self, time: i64) -> i64 {
        self.now.saturating_sub(time)
    }

    /// The time `ticks` from now.
    #[inline]
    pub fn after(&self, ticks: impl Into<i64>) -> i64 {
        self.now.saturating_add(ticks.into())
    }

    /// The stream that the whole level shares.
    #[inline]
    pub fn level_random(&mut self) -> &mut dyn Random {
        G::random(self.host, Stream::Level)
    }

    /// The creature's own stream.
    #[inline]
    pub fn body_random(&mut self) -> &mut dyn Random {
        G::random(self.host, Stream::Body)
    }

    /// The brain's own stream, whose draws the host does not see.
    pub fn private_random(&mut self) -> &mut dyn Random {
        &mut self.control.private
    }

    /// A copy of a memory's value. For a list, borrow it with `cx.memories.get`.
    #[inline]
    pub fn get<T: MemoryValue + Copy>(&self, memory: Memory<T>) -> Option<T> {
        self.memories.get(memory).copied()
    }

    /// See [`Memories::has`].
    #[inline]
    pub fn has(&self, memory: impl Into<AnyMemory>) -> bool {
        self.memories.has(memory)
    }

    /// See [`Memories::set`].
    #[inline]
    pub fn set<T: MemoryValue>(&mut self, memory: Memory<T>, value: T) {
        self.memories.set(memory, value);
    }

    /// See [`Memories::set_for`].
    #[inline]
    pub fn set_for<T: MemoryValue>(&mut self, memory: Memory<T>, value: T, ttl: i64) {
        self.memories.set_for(memory, value, ttl);
    }

    /// See [`Memories::erase`].
    #[inline]
    pub fn erase(&mut self, memory: impl Into<AnyMemory>) {
        self.memories.erase(memory);
    }

    /// In a stop hook: whether the behavior is stopping past the end of its duration.
    pub fn timed_out(&self) -> bool {
        self.control.timed_out
    }

    /// Ends the brain tick as soon as this behavior returns, and leaves word for the brain's owner to
    /// [rebuild](crate::Brain::rebuild) it. The brain does not tick again until then.
    pub fn request_rebuild(&mut self) {
        self.control.wants_rebuild = true;
    }

    /// This context, as the behaviors of an embedded game see it.
    #[inline]
    pub fn inner<Inner: Game>(&mut self) -> Context<'_, '_, Inner>
    where
        G: Embeds<Inner>,
    {
        let Self { host, memories, cache, agenda, control, now } = self;
        Context { host: G::inner(host), memories, cache, agenda, control, now: *now }
    }
}

/// Choosing the activity. A switch erases the memories that the activities left ask for, and stops no behavior.
impl<G: Game> Context<'_, '_, G> {
    /// The schedule is read only when more than this many ticks have passed since it last was.
    const SCHEDULE_THROTTLE: i64 = 20;

    /// The active activity that is not a core one.
    #[inline]
    pub fn activity(&self) -> Activity {
        self.control.course.current
    }

    /// Whether an activity is the current one or a core one.
    #[inline]
    pub fn is_active(&self, activity: Activity) -> bool {
        activity == self.activity() || self.agenda.core.contains(&activity)
    }

    /// Whether the table has this activity and its conditions hold.
    #[inline]
    pub fn is_possible(&self, activity: Activity) -> bool {
        self.agenda.entry(activity).is_some_and(|entry| self.memories.pass(&entry.test))
    }

    /// Switches to `activity` if it is possible, and otherwise to the default.
    pub fn switch_if_possible(&mut self, activity: Activity) {
        self.switch(if self.is_possible(activity) { activity } else { self.control.course.default });
    }

    /// Switches to the first possible activity. If none is, nothing changes.
    pub fn switch_to_first_possible(&mut self, activities: &[Activity]) {
        if let Some(journal) = &mut self.control.journal {
            activities.clone_into(&mut journal.choices.preference);
        }
        if let Some(&activity) = activities.iter().find(|&&activity| self.is_possible(activity)) {
            self.switch(activity);
        }
    }

    /// Switches to the default activity, possible or not.
    pub fn switch_to_default(&mut self) {
        self.switch(self.control.course.default);
    }

    /// Changes the default activity, without switching.
    pub fn set_default_activity(&mut self, activity: Activity) {
        self.control.course.default = activity;
    }

    /// Takes up the scheduled activity if possible, at most once in 21 ticks. No schedule means idle.
    pub fn consult_schedule(&mut self) {
        if self.control.course.last_consulted.is_some_and(|last| self.since(last) <= Self::SCHEDULE_THROTTLE) {
            return;
        }
        self.control.course.last_consulted = Some(self.now);
        let schedule = self.agenda.schedule.as_ref();
        let due = schedule.map_or(Activity::IDLE, |schedule| G::scheduled(self.host, self.cache, schedule, self.now));
        if let Some(journal) = &mut self.control.journal {
            journal.choices.scheduled = Some((self.now, due));
        }
        if !self.is_active(due) {
            self.switch_if_possible(due);
        }
    }

    fn switch(&mut self, to: Activity) {
        if self.is_active(to) {
            return;
        }
        for entry in &self.agenda.entries {
            if self.is_active(entry.activity) {
                entry.erases.iter().for_each(|&memory| self.memories.erase(memory));
            }
        }
        let from = std::mem::replace(&mut self.control.course.current, to);
        self.control.course.current_index = self.agenda.index(to);
        if let Some(journal) = &mut self.control.journal {
            journal.choices.switch = Some((self.now, from, journal.speaker));
            journal.record(self.memories, Observation::Switched { from, to });
        }
    }
}

/// Giving reasons. The words are only made while [reasons are recorded](crate::Observe::Reasons), so making them must
/// not draw, write or change anything.
impl<G: Game> Context<'_, '_, G> {
    /// Whether reasons are recorded. Ask before a look-up that only a reason needs.
    #[inline]
    pub fn wants_reasons(&self) -> bool {
        self.control.journal.as_ref().is_some_and(|journal| journal.level.keeps_reasons())
    }

    /// Says what the behavior found, for whoever asks [why](crate::Brain::why).
    #[inline]
    pub fn remark(&mut self, words: impl FnOnce() -> String) {
        if self.wants_reasons() {
            self.say(words(), Tone::Plain);
        }
    }

    /// Gives a reason and returns false: `return cx.refuse("is a baby")`.
    #[inline]
    pub fn refuse(&mut self, reason: &'static str) -> bool {
        self.refuse_with(|| reason.to_owned())
    }

    /// Like [`refuse`](Self::refuse), for a reason with particulars.
    #[inline]
    pub fn refuse_with(&mut self, reason: impl FnOnce() -> String) -> bool {
        if self.wants_reasons() {
            self.say(reason(), Tone::Refusal);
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
            self.say(words(), Tone::Obstacle);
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
        self.control.journal.as_mut()?.speakers_reason()
    }

    #[cold]
    fn say(&mut self, words: String, tone: Tone) {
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

impl<G: Game> fmt::Debug for Context<'_, '_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("now", &self.now).field("memories", &self.memories).finish_non_exhaustive()
    }
}
