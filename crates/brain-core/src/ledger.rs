//! What is known of a brain's memories and aims while reasons are recorded. It outlasts a rebuild.

use crate::bits::members;
use crate::cause::{Aim, Cause, Prospect};
use crate::memory::{AnyMemory, Memories};

#[derive(Clone, Debug, Default)]
pub(crate) struct Ledger {
    /// The time of the latest call on the brain.
    pub(crate) now: i64,
    /// Which memories were present when they were last looked at.
    presence: Vec<u64>,
    pub(crate) memories: Vec<MemoryRecord>,
    pub(crate) aims: Vec<AimRecord>,
}

#[derive(Clone, Debug)]
pub(crate) struct MemoryRecord {
    pub(crate) memory: AnyMemory,
    pub(crate) turn: Option<Turnover>,
    /// What its writer last said of why it is missing.
    pub(crate) absence: Option<Cause>,
    /// Why it was last given up.
    pub(crate) loss: Option<Cause>,
}

/// The last time that a memory came or went.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turnover {
    pub(crate) is_present: bool,
    pub(crate) time: i64,
    pub(crate) by: Option<&'static str>,
}

#[derive(Clone, Debug)]
pub(crate) struct AimRecord {
    pub(crate) aim: Aim,
    pub(crate) prospect: Prospect,
    pub(crate) successes: u32,
    pub(crate) last_success: Option<i64>,
    pub(crate) needs: Vec<NeedRecord>,
}

#[derive(Clone, Debug)]
pub(crate) struct NeedRecord {
    pub(crate) name: &'static str,
    pub(crate) was_ever_met: bool,
    /// Since when it has failed at every review, and why it did at the last.
    pub(crate) unmet: Option<(i64, Cause)>,
}

impl Ledger {
    /// Takes the memories as they are, without counting that as a change.
    pub(crate) fn start_from(&mut self, memories: &Memories) {
        let words = memories.registered().len().div_ceil(64);
        self.presence = (0..words).map(|index| memories.presence_word(index)).collect();
    }

    /// Puts down to `by` each memory that has come or gone since the last call.
    pub(crate) fn settle(&mut self, memories: &Memories, by: Option<&'static str>) {
        for index in 0..self.presence.len() {
            let word = memories.presence_word(index);
            for slot in members(index, word ^ std::mem::replace(&mut self.presence[index], word)) {
                let (memory, time) = (memories.registered()[slot], self.now);
                let (record, is_present) = (self.memory_mut(memory), memories.has(memory));
                record.turn = Some(Turnover { is_present, time, by });
                record.absence.take_if(|_| is_present);
            }
        }
    }

    pub(crate) fn memory(&self, memory: AnyMemory) -> Option<&MemoryRecord> {
        self.memories.iter().find(|record| record.memory == memory)
    }

    pub(crate) fn memory_mut(&mut self, memory: AnyMemory) -> &mut MemoryRecord {
        let blank = || MemoryRecord { memory, turn: None, absence: None, loss: None };
        entry(&mut self.memories, |record| record.memory == memory, blank)
    }

    pub(crate) fn aim_mut(&mut self, aim: Aim) -> &mut AimRecord {
        let blank = || AimRecord { aim, prospect: Prospect::Possible, successes: 0, last_success: None, needs: vec![] };
        entry(&mut self.aims, |record| record.aim == aim, blank)
    }
}

impl AimRecord {
    pub(crate) fn review(&mut self, name: &'static str, cause: Option<Cause>, now: i64) {
        let blank = || NeedRecord { name, was_ever_met: false, unmet: None };
        let need = entry(&mut self.needs, |need| need.name == name, blank);
        let since = need.unmet.as_ref().map_or(now, |&(since, _)| since);
        need.was_ever_met |= cause.is_none();
        need.unmet = cause.map(|cause| (since, cause.said(None, now)));
    }
}

fn entry<T>(all: &mut Vec<T>, is_it: impl Fn(&T) -> bool, blank: impl FnOnce() -> T) -> &mut T {
    let index = all.iter().position(is_it).unwrap_or_else(|| {
        all.push(blank());
        all.len() - 1
    });
    &mut all[index]
}
