//! What brains did while a test ticked them.

use brain_core::{AnyMemory, BehaviorRef, Observation, Place};

/// What happened in one or more ticks.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// Everything, oldest first.
    pub observations: Vec<Observation>,
}

impl Report {
    pub(crate) fn of(observations: impl Iterator<Item = Observation>) -> Self {
        Self { observations: observations.collect() }
    }

    /// Whether a behavior outside any gate started. For a one-shot, that means that it succeeded.
    pub fn started(&self) -> bool {
        self.starts().any(|behavior| behavior.place == Place::TopLevel)
    }

    /// Whether a running behavior outside any gate stopped.
    pub fn stopped(&self) -> bool {
        self.stops().any(|behavior| behavior.place == Place::TopLevel)
    }

    /// How often behaviors of a name started or succeeded, in gates or not.
    pub fn starts_of(&self, name: &str) -> usize {
        self.starts().filter(|behavior| behavior.name == name).count()
    }

    /// How often behaviors of a name stopped, in gates or not.
    pub fn stops_of(&self, name: &str) -> usize {
        self.stops().filter(|behavior| behavior.name == name).count()
    }

    /// Whether a memory was written.
    pub fn wrote(&self, memory: impl Into<AnyMemory>) -> bool {
        self.observations.contains(&Observation::Written(memory.into()))
    }

    fn starts(&self) -> impl Iterator<Item = &BehaviorRef> {
        self.observations.iter().filter_map(|seen| if let Observation::Started(it) = seen { Some(it) } else { None })
    }

    fn stops(&self) -> impl Iterator<Item = &BehaviorRef> {
        self.observations.iter().filter_map(|seen| if let Observation::Stopped(it, _) = seen { Some(it) } else { None })
    }
}
