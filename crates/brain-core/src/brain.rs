//! One creature's brain.

use std::fmt;
use std::sync::Arc;

use crate::activity::Activity;
use crate::agenda::Course;
use crate::blueprint::Blueprint;
use crate::context::{Context, Control};
use crate::game::Game;
use crate::gate_stream::GateSeeds;
use crate::hash::mix;
use crate::memory::{Condition, Memories};
use crate::observe::{BehaviorId, BehaviorRef, Journal, Observation, Observe, Verdict, Why};
use crate::prefetch::{Depth, Prefetch};
use crate::progress::Progress;
use crate::random::{LegacyRandom, Stream};
use crate::runner::Runner;

/// The state of one creature: its memories, its activity, and how far its sensors and behaviors have got.
///
/// It holds no table of its own and borrows nothing. It is `Send + Sync + Clone + 'static`.
pub struct Brain<G: Game> {
    blueprint: Blueprint<G>,
    memories: Memories,
    cache: G::Cache,
    control: Control,
    progress: Progress,
}

impl<G: Game> Brain<G> {
    /// A brain with no memories. Each sensor draws its first delay from the body's stream. With a schedule, the
    /// brain consults it at once.
    ///
    /// `seed` feeds its private streams. The n-th gate to shuffle, from 0, is seeded with
    /// [`split_mix`](crate::split_mix)`(seed + n)`.
    pub fn new(blueprint: &Blueprint<G>, seed: u64, host: &mut G::Host<'_>) -> Self {
        let plan = &blueprint.0;
        let mut brain = Self {
            blueprint: blueprint.clone(),
            memories: Memories::new(Arc::clone(&plan.layout)),
            cache: G::Cache::default(),
            control: Control {
                course: Course::new(&plan.agenda),
                private: LegacyRandom::resume(mix(mix(seed))),
                gates: GateSeeds::new(seed),
                wants_rebuild: false,
                timed_out: false,
                journal: None,
            },
            progress: Progress::new(plan, G::random(host, Stream::Body)),
        };
        brain.take_up_schedule(host);
        brain
    }

    /// One brain tick: memories age, due sensors scan, stopped behaviors of the active activities are tried, and
    /// running ones are ticked.
    pub fn tick(&mut self, host: &mut G::Host<'_>) {
        self.turn(host).tick();
    }

    /// Borrows the brain together with its host, to switch activities, write memories and tick in one call.
    #[inline]
    pub fn turn<'a, 'h>(&'a mut self, host: &'a mut G::Host<'h>) -> Turn<'a, 'h, G> {
        let Self { blueprint, memories, cache, control, progress } = self;
        let plan = &*blueprint.0;
        let now = G::enter(host, cache);
        let listening = control.journal.as_mut().filter(|journal| journal.level.keeps_reasons());
        let wants_reasons = listening.map(|journal| journal.begin(memories, now)).is_some();
        Turn {
            cx: Context { host, memories, cache, agenda: &plan.agenda, control, now, wants_reasons },
            runner: Runner { plan, progress },
        }
    }

    /// Whether a behavior has [asked for a rebuild](Context::request_rebuild).
    pub fn wants_rebuild(&self) -> bool {
        self.control.wants_rebuild
    }

    /// Stops every behavior and starts afresh on `blueprint`, keeping only saved memories and state.
    pub fn rebuild(&mut self, blueprint: &Blueprint<G>, host: &mut G::Host<'_>) {
        self.turn(host).stop_all();
        self.replace(blueprint, host);
    }

    /// Like [`rebuild`](Self::rebuild), but running behaviors are dropped without their stop hooks, as the game drops
    /// them when it loads a brain.
    pub fn replace(&mut self, blueprint: &Blueprint<G>, host: &mut G::Host<'_>) {
        let plan = &blueprint.0;
        let mut memories = Memories::new(Arc::clone(&plan.layout));
        memories.inherit(&self.memories);
        if let Some(journal) = &mut self.control.journal {
            journal.record(&mut self.memories, Observation::Rebuilt);
            journal.ledger.settle(&self.memories, None);
            journal.reset_reasons(plan.details.iter().map(|detail| detail.about.name), &memories);
        }
        memories.record_changes(self.memories.changes.take());
        self.memories = memories;
        self.progress = Progress::new(plan, G::random(host, Stream::Body));
        self.control.course = Course::new(&plan.agenda);
        self.control.wants_rebuild = false;
        self.blueprint = blueprint.clone();
        self.take_up_schedule(host);
    }

    fn take_up_schedule(&mut self, host: &mut G::Host<'_>) {
        if self.blueprint.0.agenda.schedule.is_some() {
            self.turn(host).cx.consult_schedule();
        }
    }

    /// Names the memory at one depth that its next tick will probably read. It changes nothing.
    #[inline]
    pub fn prefetch(&self, depth: Depth, cache: &mut impl Prefetch) {
        let Progress { states, record, .. } = &self.progress;
        self.memories.prefetch(depth, cache);
        match depth {
            Depth::Own => cache.whole(self),
            Depth::Lists => {
                cache.whole(states.used());
                cache.whole(record.bytes());
            }
            Depth::Values => states.used().iter().for_each(|state| state.prefetch(cache)),
        }
    }

    /// Its blueprint.
    pub fn blueprint(&self) -> &Blueprint<G> {
        &self.blueprint
    }

    /// Its memories.
    pub fn memories(&self) -> &Memories {
        &self.memories
    }

    /// Its memories, to write between ticks.
    pub fn memories_mut(&mut self) -> &mut Memories {
        &mut self.memories
    }

    /// What the game keeps for it.
    pub fn cache_mut(&mut self) -> &mut G::Cache {
        &mut self.cache
    }

    /// The active activity that is not a core one.
    pub fn activity(&self) -> Activity {
        self.control.course.current
    }

    /// Whether an activity is the current one or a core one.
    pub fn is_active(&self, activity: Activity) -> bool {
        activity == self.activity() || self.blueprint.0.agenda.core.contains(&activity)
    }

    /// The activity that it falls back to.
    pub fn default_activity(&self) -> Activity {
        self.control.course.default
    }

    /// The running behaviors: the top level in table order, then those in gates.
    pub fn running(&self) -> impl Iterator<Item = BehaviorRef> {
        let details = self.blueprint.0.details.iter().enumerate();
        details.filter(|&(id, _)| self.progress.running.contains(id)).map(|(_, detail)| detail.about)
    }
}

/// Observing.
impl<G: Game> Brain<G> {
    /// Sets how much is recorded from now on, and drops what has been.
    pub fn observe(&mut self, level: Observe) {
        let mut journal = Journal { level, ..Journal::default() };
        journal.reset_reasons(self.blueprint.0.details.iter().map(|detail| detail.about.name), &self.memories);
        self.control.journal = (level != Observe::Off).then(|| Box::new(journal));
        self.memories.record_changes(level.keeps_events().then(Box::default));
    }

    /// Takes what has happened since the last call, oldest first.
    pub fn drain_observations(&mut self) -> impl Iterator<Item = Observation> {
        self.control.journal.iter_mut().flat_map(|journal| {
            journal.collect(&mut self.memories);
            journal.observations.drain(..)
        })
    }

    /// Why a behavior is running or not, from what was recorded when it was last tried: nothing is tried again.
    /// `None` for an id that this blueprint does not have.
    pub fn why(&self, behavior: BehaviorId) -> Option<Why> {
        let id = behavior.0 as usize;
        let plan = &self.blueprint.0;
        let activity = plan.details.get(id)?.activity;
        let recorded = self.control.journal.as_ref().and_then(|journal| journal.reasons.get(id));
        let mut why = recorded.cloned().unwrap_or(Journal::UNTRIED);
        if self.progress.running.contains(id) {
            why.verdict = Verdict::Running;
        } else if activity != self.activity() && !plan.agenda.core.contains(&activity) {
            (why.verdict, why.time) = (Verdict::ActivityInactive(activity), None);
        }
        Some(why)
    }

    pub(crate) fn journal(&self) -> Option<&Journal> {
        self.control.journal.as_deref()
    }

    /// The conditions that keep an activity from being possible now.
    pub fn unmet_conditions(&self, activity: Activity) -> impl Iterator<Item = Condition> {
        let outline = self.blueprint.outline().activities.iter().filter(move |entry| entry.activity == activity);
        outline.flat_map(|entry| &entry.conditions).copied().filter(|&condition| !self.memories.holds(condition))
    }
}

impl<G: Game> Clone for Brain<G> {
    fn clone(&self) -> Self {
        Self {
            blueprint: self.blueprint.clone(),
            memories: self.memories.clone(),
            cache: self.cache.clone(),
            control: self.control.clone(),
            progress: self.progress.clone(),
        }
    }
}

impl<G: Game> fmt::Debug for Brain<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Brain")
            .field("activity", &self.activity())
            .field("running", &self.running().map(|behavior| behavior.name).collect::<Vec<_>>())
            .field("memories", &self.memories)
            .finish_non_exhaustive()
    }
}

/// A brain and its host, borrowed together for one call.
pub struct Turn<'a, 'h, G: Game> {
    /// The context that behaviors get.
    pub cx: Context<'a, 'h, G>,
    runner: Runner<'a, G>,
}

impl<G: Game> Turn<'_, '_, G> {
    /// See [`Brain::tick`].
    pub fn tick(&mut self) {
        self.runner.tick(&mut self.cx);
    }

    /// Whether a behavior has [asked for a rebuild](Context::request_rebuild).
    #[inline]
    pub fn wants_rebuild(&self) -> bool {
        self.cx.control.wants_rebuild
    }

    /// Stops every running behavior, in table order, with its stop hook. The activity stays.
    pub fn stop_all(&mut self) {
        self.runner.stop_all(&mut self.cx);
    }
}

impl<G: Game> fmt::Debug for Turn<'_, '_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Turn").field("cx", &self.cx).finish_non_exhaustive()
    }
}
