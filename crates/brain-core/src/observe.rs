//! What an observed brain records.

use std::fmt;

use crate::activity::Activity;
use crate::cause::Cause;
use crate::ledger::Ledger;
use crate::memory::{AnyMemory, Change, Condition, Memories};

/// How much a brain records. Recording never changes what it does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Observe {
    /// Nothing.
    #[default]
    Off,
    /// [`Observation`]s, which pile up until they are drained.
    Events,
    /// Those, and how each behavior's latest attempt went.
    EventsAndReasons,
    /// Only how each behavior's latest attempt went. Nothing piles up, so it can stay on.
    Reasons,
}

impl Observe {
    pub(crate) fn keeps_events(self) -> bool {
        matches!(self, Self::Events | Self::EventsAndReasons)
    }

    pub(crate) fn keeps_reasons(self) -> bool {
        matches!(self, Self::Reasons | Self::EventsAndReasons)
    }
}

/// Something that happened in a brain.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Observation {
    /// The non-core activity changed.
    Switched {
        /// The activity left.
        from: Activity,
        /// The activity entered.
        to: Activity,
    },
    /// A behavior started, or a one-shot succeeded. It follows whatever the start did.
    Started(BehaviorRef),
    /// A running behavior stopped. A one-shot does not run, and so does not stop.
    Stopped(BehaviorRef, StopCause),
    /// A memory was written.
    Written(AnyMemory),
    /// A memory that held a value was erased.
    Erased(AnyMemory),
    /// A memory's time to live ran out.
    Expired(AnyMemory),
    /// The brain took a new blueprint. Behavior ids from here on are that blueprint's.
    Rebuilt,
}

/// The number of a behavior within one blueprint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BehaviorId(pub(crate) u32);

impl BehaviorId {
    /// The number of no behavior, for what a sensor or a goal has met.
    pub const NONE: Self = Self(u32::MAX);
}

/// A behavior, as observations name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BehaviorRef {
    /// Its number.
    pub id: BehaviorId,
    /// Its name, which others in the table may share.
    pub name: &'static str,
    /// Where it stands.
    pub place: Place,
}

/// Where a behavior stands in its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// Directly in an activity.
    TopLevel,
    /// In a gate, at any depth.
    InGate,
    /// In a trigger gate, or first in a sequence.
    Trigger,
}

/// Why a behavior stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StopCause {
    /// It could not continue, or, for a gate, no child was left running.
    Finished,
    /// Its duration ran out.
    TimedOut,
    /// Its gate, or the whole brain, was stopped.
    Interrupted,
}

/// Why a behavior is running or not.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Why {
    /// The answer.
    pub verdict: Verdict,
    /// The time of the attempt or stop that the answer rests on.
    pub time: Option<i64>,
    /// What the behavior last said for itself, and when. This can be older than the verdict, but a refusal is
    /// forgotten once the behavior starts.
    pub remark: Option<(i64, String)>,
    /// The latest [obstacle](crate::Context::report_obstacle) that it met and has not got past, and when.
    pub obstacle: Option<(i64, String)>,
    /// When it last [put off](crate::Context::defer) its work, and why.
    pub(crate) deferral: Option<(i64, &'static str)>,
    /// Of the remark.
    pub(crate) tone: Tone,
    /// The remark, if it was given as a cause.
    pub(crate) cause: Option<Box<Cause>>,
    /// The obstacle as a cause, and since when it has met one.
    pub(crate) hindrance: Option<Box<(i64, Cause)>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tone {
    Plain,
    Refusal,
    Obstacle,
}

impl Why {
    /// The words that it gave in the very attempt or stop that the verdict rests on.
    pub fn reason(&self) -> Option<&str> {
        let remark = self.remark.as_ref().map(|(time, words)| (*time, words.as_str()));
        [remark, self.deferral].into_iter().flatten().find(|&(time, _)| Some(time) == self.time).map(|(_, words)| words)
    }

    /// Whether it counts as having succeeded, though it said that it could not do its work.
    pub(crate) fn ran_in_vain(&self) -> bool {
        let is_of_this_try = self.remark.as_ref().is_some_and(|(time, _)| Some(*time) == self.time);
        self.verdict == Verdict::Succeeded && self.tone != Tone::Plain && is_of_this_try
    }
}

/// The state of a behavior, or how its latest attempt went.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Verdict {
    /// It is running.
    Running,
    /// A one-shot succeeded.
    Succeeded,
    /// It ran and stopped.
    Stopped(StopCause),
    /// Its activity is not active.
    ActivityInactive(Activity),
    /// This condition did not hold.
    Unmet(Condition),
    /// Its start test, or a guard before it, said no.
    Refused,
    /// Its shuffled gate started this sibling first.
    LostDraw(&'static str),
    /// Its ordered gate started this sibling, which always comes before it.
    Preceded(&'static str),
    /// It has not been tried since reasons were first recorded.
    Untried,
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.reason() {
            Some(reason) if self.ran_in_vain() => write!(f, "ran, but {reason}")?,
            Some(reason) => write!(f, "{}: {reason}", self.verdict)?,
            None => self.verdict.fmt(f)?,
        }
        match &self.remark {
            Some((time, remark)) if Some(*time) != self.time => write!(f, " (at {time}: {remark})"),
            _ => Ok(()),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Verdict::Running => f.write_str("running"),
            Verdict::Succeeded => f.write_str("succeeded"),
            Verdict::Stopped(StopCause::Finished) => f.write_str("finished"),
            Verdict::Stopped(StopCause::TimedOut) => f.write_str("timed out"),
            Verdict::Stopped(StopCause::Interrupted) => f.write_str("interrupted"),
            Verdict::ActivityInactive(activity) => write!(f, "{activity} is not active"),
            Verdict::Unmet(condition) => write!(f, "needs {condition}"),
            Verdict::Refused => f.write_str("did not start"),
            Verdict::LostDraw(winner) => write!(f, "lost the draw to {winner}"),
            Verdict::Preceded(winner) => write!(f, "{winner} comes first"),
            Verdict::Untried => f.write_str("not tried"),
        }
    }
}

/// An observed brain's record.
#[derive(Clone, Debug, Default)]
pub(crate) struct Journal {
    pub(crate) observations: Vec<Observation>,
    pub(crate) level: Observe,
    /// By behavior id. Empty unless reasons are recorded.
    pub(crate) reasons: Vec<Why>,
    /// The behavior that is being called, to which a remark belongs.
    pub(crate) speaker: Option<BehaviorId>,
    /// The name of the behavior or sensor that is being called.
    pub(crate) author: Option<&'static str>,
    /// Of the behaviors, by id. Empty unless reasons are recorded.
    pub(crate) names: Vec<&'static str>,
    /// The latest remark that no behavior made.
    pub(crate) aside: Option<Cause>,
    pub(crate) ledger: Ledger,
    pub(crate) choices: Choices,
}

/// How the activity was last chosen.
#[derive(Clone, Debug, Default)]
pub(crate) struct Choices {
    /// When, from which activity, and by which behavior.
    pub(crate) switch: Option<(i64, Activity, Option<BehaviorId>)>,
    /// What that behavior had just said.
    pub(crate) switch_reason: Option<String>,
    /// When the schedule was read, and what it asked for.
    pub(crate) scheduled: Option<(i64, Activity)>,
    /// The list that the first possible one was taken from.
    pub(crate) preference: Vec<Activity>,
}

impl Journal {
    pub(crate) const UNTRIED: Why = Why {
        verdict: Verdict::Untried,
        time: None,
        remark: None,
        obstacle: None,
        deferral: None,
        tone: Tone::Plain,
        cause: None,
        hindrance: None,
    };

    /// Starts the reasons afresh, for a blueprint with behaviors of these names and these memories.
    pub(crate) fn reset_reasons(&mut self, names: impl Iterator<Item = &'static str>, memories: &Memories) {
        self.choices = Choices::default();
        if self.level.keeps_reasons() {
            self.names = names.collect();
            self.reasons = vec![Self::UNTRIED; self.names.len()];
            self.ledger.start_from(memories);
        }
    }

    /// Begins a call on the brain.
    #[cold]
    pub(crate) fn begin(&mut self, memories: &Memories, now: i64) {
        self.ledger.settle(memories, None);
        self.ledger.now = now;
    }

    /// Gives the word to a behavior, or to nobody.
    pub(crate) fn call_on(&mut self, behavior: Option<BehaviorId>, memories: &Memories) {
        self.speaker = behavior;
        self.call_on_name(behavior.and_then(|id| self.names.get(id.0 as usize).copied()), memories);
    }

    pub(crate) fn call_on_name(&mut self, author: Option<&'static str>, memories: &Memories) {
        self.ledger.settle(memories, std::mem::replace(&mut self.author, author));
    }

    pub(crate) fn record(&mut self, memories: &mut Memories, observation: Observation) {
        if self.level.keeps_events() {
            self.collect(memories);
            self.observations.push(observation);
        }
    }

    /// Moves the memories' own record into this one, which keeps everything in order.
    pub(crate) fn collect(&mut self, memories: &mut Memories) {
        let changes = memories.changes.iter_mut().flat_map(|changes| changes.oldest_first.drain(..));
        self.observations.extend(changes.map(|(memory, change)| match change {
            Change::Written => Observation::Written(memory),
            Change::Erased => Observation::Erased(memory),
            Change::Expired => Observation::Expired(memory),
        }));
    }

    pub(crate) fn judge(&mut self, behavior: BehaviorId, verdict: Verdict, time: i64) {
        if let Some(why) = self.reasons.get_mut(behavior.0 as usize) {
            if verdict == Verdict::Succeeded && why.tone == Tone::Refusal {
                why.remark.take_if(|(said, _)| *said != time);
            }
            (why.verdict, why.time) = (verdict, Some(time));
        }
    }

    pub(crate) fn speakers_reason(&mut self) -> Option<&mut Why> {
        self.reasons.get_mut(self.speaker?.0 as usize)
    }
}
