//! A blueprint's activities, and which of them one brain is in.

use crate::activity::Activity;
use crate::memory::{AnyMemory, Test};
use crate::schedule::Schedule;

/// The activities of a blueprint.
#[derive(Debug)]
pub(crate) struct Agenda {
    /// In the order added.
    pub(crate) entries: Box<[AgendaEntry]>,
    pub(crate) core: Box<[Activity]>,
    pub(crate) default: Activity,
    pub(crate) schedule: Option<Schedule>,
    /// The slots that the activities' conditions test, if all are among the first 64.
    pub(crate) tested: Option<u64>,
}

#[derive(Debug)]
pub(crate) struct AgendaEntry {
    pub(crate) activity: Activity,
    pub(crate) test: Test,
    pub(crate) erases: Box<[AnyMemory]>,
}

impl Agenda {
    #[inline]
    pub(crate) fn entry(&self, activity: Activity) -> Option<&AgendaEntry> {
        self.entries.iter().find(|entry| entry.activity == activity)
    }

    /// Its place among the entries; one past the last for an activity that was never added.
    pub(crate) fn index(&self, activity: Activity) -> usize {
        self.entries.iter().position(|entry| entry.activity == activity).unwrap_or(self.entries.len())
    }
}

/// One brain's place in the agenda.
#[derive(Clone, Debug)]
pub(crate) struct Course {
    pub(crate) current: Activity,
    pub(crate) current_index: usize,
    pub(crate) default: Activity,
    /// The earliest time at which the schedule is read again.
    pub(crate) next_consultation: i64,
    /// The last choice since a switch that changed nothing: a hash of its candidates, and which tested slots were present.
    pub(crate) settled: (u64, u64),
}

impl Course {
    /// The hash of no candidates, among which a choice never changes anything.
    pub(crate) const UNSETTLED: (u64, u64) = (0, 0);

    pub(crate) fn new(agenda: &Agenda) -> Self {
        let default = agenda.default;
        Self {
            current: default,
            current_index: agenda.index(default),
            default,
            next_consultation: i64::MIN,
            settled: Self::UNSETTLED,
        }
    }
}
