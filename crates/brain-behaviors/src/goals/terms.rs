//! What a goal declares about itself.

use std::borrow::Cow;

use brain_core::{AnyMemory, Table};
use brain_host::{EffectKind, EffectKinds, Minecraft};
use goal_scheduler::{Flags, Pace, ScheduledGoal};

/// A goal that knows its own name, flags and pace, so that a mob's list of goals need only give its priority.
pub trait Declared {
    /// Its terms. It is asked once, when the list is made.
    fn declare(&self) -> Terms;
}

/// The terms on which a goal runs, and what it needs of its mind and its host.
#[derive(Clone, Debug)]
#[must_use]
pub struct Terms {
    name: Cow<'static, str>,
    flags: Flags,
    pace: Pace,
    memories: Vec<AnyMemory>,
    shared: Vec<AnyMemory>,
    effects: EffectKinds,
}

impl Terms {
    /// A goal that holds no flag, is ticked in full passes, and needs nothing.
    pub fn new(name: impl Into<Cow<'static, str>>) -> Self {
        let (memories, shared) = (Vec::new(), Vec::new());
        let (flags, pace, effects) = (Flags::EMPTY, Pace::FullPasses, EffectKinds::EMPTY);
        Self { name: name.into(), flags, pace, memories, shared, effects }
    }

    /// Sets the controls that it holds while it runs.
    pub fn holding(self, flags: impl Into<Flags>) -> Self {
        Self { flags: flags.into(), ..self }
    }

    /// Has it ticked in light passes too.
    pub fn every_tick(self) -> Self {
        Self { pace: Pace::EveryTick, ..self }
    }

    /// Adds a memory that its mind must have.
    pub fn registers(mut self, memory: impl Into<AnyMemory>) -> Self {
        self.memories.push(memory.into());
        self
    }

    /// Adds a memory that its mind must have, and let other minds read.
    pub fn shares(mut self, memory: impl Into<AnyMemory>) -> Self {
        let memory = memory.into();
        self.shared.push(memory);
        self.registers(memory)
    }

    /// Adds effects that a host must carry out for it.
    pub fn applying(self, effects: impl IntoIterator<Item = EffectKind>) -> Self {
        Self { effects: self.effects.union(effects.into_iter().collect()), ..self }
    }

    /// The effects that a host must carry out for it.
    pub fn effects(&self) -> EffectKinds {
        self.effects
    }

    /// A goal on these terms, for a scheduler.
    pub fn schedule<G>(&self, priority: i32, goal: G) -> ScheduledGoal<G> {
        let mut scheduled = ScheduledGoal::new(self.name.clone(), priority, goal).holding(self.flags);
        scheduled.pace = self.pace;
        scheduled
    }

    /// A table that also has the goal's memories.
    pub fn complete(&self, table: Table<Minecraft>) -> Table<Minecraft> {
        let table = self.memories.iter().fold(table, |table, &memory| table.memory(memory));
        self.shared.iter().fold(table, |table, &memory| table.share(memory))
    }
}
