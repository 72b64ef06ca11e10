//! Causes, and the aims that they stand in the way of.

use std::fmt;

use crate::activity::Activity;
use crate::memory::AnyMemory;

/// One link of an answer to "why not?". It can lead on to a deeper one, which [`Brain::follow`](crate::Brain::follow)
/// finds in what sensors and behaviors have said.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cause {
    /// What sort of thing it is.
    pub kind: CauseKind,
    /// What is the case.
    pub words: String,
    /// The cell to look at, as x, y and z.
    pub place: Option<[i32; 3]>,
    /// The behavior or sensor that said so.
    pub by: Option<&'static str>,
    /// When it last said so.
    pub time: Option<i64>,
    pub(crate) lead: Option<Lead>,
}

/// Where the next link is to be found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Lead {
    Cause(Box<Cause>),
    /// That a memory is missing.
    Lack(AnyMemory),
    /// Whatever would write a missing memory.
    Supplier(AnyMemory),
    Behavior(&'static str),
    Activity(Activity),
    ObstacleAt([i32; 3]),
}

impl Cause {
    /// A cause with no place, which leads nowhere.
    pub fn new(kind: CauseKind, words: impl Into<String>) -> Self {
        Self { kind, words: words.into(), place: None, by: None, time: None, lead: None }
    }

    /// A link that only follows from a deeper one.
    pub fn consequence(words: impl Into<String>) -> Self {
        Self::new(CauseKind::Consequence, words)
    }

    /// Gives it a place.
    #[must_use]
    pub fn at(self, place: impl Into<[i32; 3]>) -> Self {
        Self { place: Some(place.into()), ..self }
    }

    /// Leads on to a deeper cause, if one is known.
    #[must_use]
    pub fn because(self, deeper: impl Into<Option<Self>>) -> Self {
        Self { lead: deeper.into().map(|deeper| Lead::Cause(Box::new(deeper))), ..self }
    }

    /// Leads on to a missing memory, and from there to whatever would write it. Once the memory is there, the cause is
    /// out of date and is left out.
    #[must_use]
    pub fn for_lack_of(self, memory: impl Into<AnyMemory>) -> Self {
        Self { lead: Some(Lead::Lack(memory.into())), ..self }
    }

    /// Leads on to what stops the behavior of this name.
    #[must_use]
    pub fn ask_behavior(self, name: &'static str) -> Self {
        Self { lead: Some(Lead::Behavior(name)), ..self }
    }

    /// Leads on to what keeps an activity out.
    #[must_use]
    pub fn ask_activity(self, activity: Activity) -> Self {
        Self { lead: Some(Lead::Activity(activity)), ..self }
    }

    /// Leads on to the obstacle that any behavior has lately met on the way to a place.
    #[must_use]
    pub fn ask_way_to(self, place: impl Into<[i32; 3]>) -> Self {
        Self { lead: Some(Lead::ObstacleAt(place.into())), ..self }
    }

    /// The deepest of the causes that were given with [`because`](Self::because).
    pub fn root(&self) -> &Self {
        match &self.lead {
            Some(Lead::Cause(deeper)) => deeper.root(),
            _ => self,
        }
    }

    pub(crate) fn said(self, by: Option<&'static str>, time: i64) -> Self {
        Self { by, time: Some(time), ..self }
    }
}

/// Its words, and those of its [root](Cause::root).
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.lead {
            Some(Lead::Cause(_)) => write!(f, "{}: {}", self.words, self.root().words),
            _ => f.write_str(&self.words),
        }
    }
}

/// What sort of thing a [`Cause`] is. The earlier a kind, the surer it is that changing the cause helps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum CauseKind {
    /// A rule or tag of the world, or a switch in it.
    Setting,
    /// Something about the creature itself, such as a flag of its body.
    Trait,
    /// A block that is in the way, or is the wrong one.
    Obstruction,
    /// What it needs is taken, full or used up.
    Taken,
    /// What it needs is too far away.
    Distance,
    /// Another creature is there that should not be.
    Presence,
    /// What it needs is not there at all.
    Absence,
    /// Words that were given without a kind.
    Other,
    /// Another creature is not ready, for reasons of its own.
    Peer,
    /// It follows from something else.
    Consequence,
    /// It passes with time.
    Waiting,
}

impl CauseKind {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Setting => "setting",
            Self::Trait => "trait",
            Self::Obstruction => "obstruction",
            Self::Taken => "taken",
            Self::Distance => "distance",
            Self::Presence => "presence",
            Self::Absence => "absence",
            Self::Other => "other",
            Self::Peer => "peer",
            Self::Consequence => "consequence",
            Self::Waiting => "waiting",
        }
    }

    /// Whether it is a thing that stands in the way, and not a mere lack.
    pub fn is_barrier(self) -> bool {
        self <= Self::Obstruction
    }
}

/// Something that a creature can bring about, such as a child or a harvest. It has needs, which are
/// [reviewed](crate::Context::review_aim) side by side, so that one that fails does not hide the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Aim {
    /// What it does: "summon a golem".
    pub name: &'static str,
    /// That it does not: "summons no golem".
    pub failure: &'static str,
    /// The behavior that takes the last step. Its obstacle is the aim's too.
    pub behavior: &'static str,
}

impl Aim {
    /// An aim of one's own.
    pub const fn new(name: &'static str, failure: &'static str, behavior: &'static str) -> Self {
        Self { name, failure, behavior }
    }
}

/// How much a creature's surroundings suggest an [`Aim`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    /// It is not for this creature.
    None,
    /// It could be, but nothing around it says so.
    Possible,
    /// Part of what it needs is at hand, so the rest is in its way.
    Evident,
}
