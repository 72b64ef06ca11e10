//! A table and a run, as data that both kernels can follow.

use std::ops::RangeInclusive;

use crate::{Activity, Gate, Presence, Stream};

/// How many memories there are. Tables register only some of them.
pub(super) const MEMORIES: usize = 150;

/// Activities with their buckets in the game's hash map. Three pairs share one.
pub(super) const ACTIVITIES: [(Activity, u8); 7] = [
    (Activity::CORE, 1),
    (Activity::IDLE, 5),
    (Activity::new("rest"), 1),
    (Activity::new("play"), 0),
    (Activity::new("fight"), 14),
    (Activity::new("swim"), 14),
    (Activity::new("pre_raid"), 5),
];

pub(super) const SCHEDULE_PERIOD: u32 = 60;

pub(super) fn is_saved(memory: usize) -> bool {
    memory.is_multiple_of(3)
}

#[derive(Clone, Debug)]
pub(super) struct Case {
    pub(super) seed: u64,
    pub(super) memories: Vec<usize>,
    pub(super) sensors: Vec<SensorScript>,
    pub(super) activities: Vec<ActivityScript>,
    pub(super) second_core: Option<Activity>,
    pub(super) default: Activity,
    /// In the order of their ticks.
    pub(super) keyframes: Option<Vec<(u32, Activity)>>,
    pub(super) has_vanilla_order: bool,
    pub(super) steps: Vec<Step>,
}

#[derive(Clone, Debug)]
pub(super) enum Step {
    Tick,
    /// Time passes without the brain.
    Skip(i64),
    Act(Act),
    StopAll,
    /// The run goes on with a clone of the brain.
    Duplicate,
}

#[derive(Clone, Debug)]
pub(super) struct SensorScript {
    pub(super) rate: i32,
    pub(super) registers: Vec<usize>,
    pub(super) scan: Hook,
}

#[derive(Clone, Debug)]
pub(super) struct ActivityScript {
    pub(super) activity: Activity,
    pub(super) conditions: Vec<(usize, Presence)>,
    pub(super) erases: Vec<usize>,
    pub(super) tasks: Vec<(i32, TaskScript)>,
}

#[derive(Clone, Debug)]
pub(super) struct TaskScript {
    /// Unique in a case.
    pub(super) number: usize,
    pub(super) guards: Vec<TaskScript>,
    pub(super) conditions: Vec<(usize, Presence)>,
    pub(super) body: Body,
    pub(super) on_start: Option<Hook>,
    pub(super) ending: Ending,
}

/// The modifiers that a trigger cannot have.
#[derive(Clone, Debug, Default)]
pub(super) struct Ending {
    pub(super) run_for: Option<RangeInclusive<i32>>,
    pub(super) stop_if: Option<Hook>,
    pub(super) erases: Vec<usize>,
    pub(super) on_stop: Option<Hook>,
}

#[derive(Clone, Debug)]
pub(super) enum Body {
    OneShot(Hook),
    Timed(Box<Timed>),
    Gate(Gate, Vec<(u32, TaskScript)>),
}

#[derive(Clone, Debug)]
pub(super) struct Timed {
    pub(super) duration: RangeInclusive<i32>,
    pub(super) times_out: bool,
    pub(super) can_start: Hook,
    pub(super) start: Hook,
    pub(super) can_continue: Hook,
    pub(super) tick: Hook,
    pub(super) stop: Hook,
}

#[derive(Clone, Debug)]
pub(super) struct Hook {
    pub(super) acts: Vec<Act>,
    pub(super) answer: Answer,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Answer {
    Always(bool),
    /// No, once in so many draws.
    Mostly(i32),
    Has(usize),
}

#[derive(Clone, Debug)]
pub(super) enum Act {
    Draw(Stream),
    Write {
        memory: usize,
        value: Vec<i8>,
        ttl: Option<i64>,
    },
    /// Empties a list in place.
    Empty(usize),
    Erase(usize),
    Clear,
    SwitchIfPossible(Activity),
    SwitchToFirstPossible(Vec<Activity>),
    SwitchToDefault,
    SetDefault(Activity),
    ConsultSchedule,
    RequestRebuild,
}
