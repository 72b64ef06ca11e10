//! What a behavior or sensor works with.

use std::fmt;

use crate::activity::Activity;
use crate::agenda::{Agenda, Course};
use crate::game::{Embeds, Game};
use crate::gate_stream::GateSeeds;
use crate::memory::{AnyMemory, Memories, Memory, MemoryValue};
use crate::observe::{Journal, Observation};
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
    /// What the journal says, kept at hand since every refusal asks.
    pub(crate) wants_reasons: bool,
}

/// The part of a brain that behaviors steer.
#[derive(Clone, Debug)]
pub(crate) struct Control {
    pub(crate) course: Course,
    pub(crate) private: LegacyRandom,
    pub(crate) gates: GateSeeds,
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

    /// The stream for list shuffles: the [host's](Game::shuffle_random) if it has one, and else the brain's own.
    pub fn shuffle_random(&mut self) -> &mut dyn Random {
        G::shuffle_random(self.host).unwrap_or(&mut self.control.private)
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
        let Self { host, memories, cache, agenda, control, now, wants_reasons } = self;
        Context { host: G::inner(host), memories, cache, agenda, control, now: *now, wants_reasons: *wants_reasons }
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
    #[inline]
    pub fn switch_to_first_possible(&mut self, activities: &[Activity]) {
        let choice =
            self.agenda.tested.map(|tested| (Activity::hash_of_all(activities), self.memories.present_among(tested)));
        if self.wants_reasons || choice != Some(self.control.course.settled) {
            self.control.course.settled = choice.unwrap_or(Course::UNSETTLED);
            self.choose_among(activities);
        }
    }

    fn choose_among(&mut self, activities: &[Activity]) {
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

    /// What the schedule asks for now, if there is one. This switches nothing.
    pub fn scheduled(&mut self) -> Option<Activity> {
        Some(G::scheduled(self.host, self.cache, self.agenda.schedule.as_ref()?, self.now))
    }

    /// Takes up the scheduled activity if possible, at most once in 21 ticks. No schedule means idle.
    pub fn consult_schedule(&mut self) {
        if self.now < self.control.course.next_consultation {
            return;
        }
        self.control.course.next_consultation = self.after(Self::SCHEDULE_THROTTLE + 1);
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
        self.control.course.settled = Course::UNSETTLED;
        if let Some(journal) = &mut self.control.journal {
            journal.choices.switch = Some((self.now, from, journal.speaker));
            let said = journal.speakers_reason().and_then(|why| why.remark.clone());
            journal.choices.switch_reason = said.filter(|&(time, _)| time == self.now).map(|(_, words)| words);
            journal.record(self.memories, Observation::Switched { from, to });
        }
    }
}

impl<G: Game> fmt::Debug for Context<'_, '_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").field("now", &self.now).field("memories", &self.memories).finish_non_exhaustive()
    }
}
