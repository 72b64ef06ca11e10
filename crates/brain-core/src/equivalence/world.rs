//! The host that both kernels run in, and the record that they are compared by.

use std::collections::{BTreeMap, BTreeSet};

use super::script::{Act, Answer, Hook};
use crate::{Activity, Random, SeededRandom, Stream};

/// What a run asks of a kernel between ticks.
pub(super) trait Kernel {
    fn world(&mut self) -> &mut World;
    fn act(&mut self, act: &Act);
    fn tick(&mut self);
    fn stop_all(&mut self);
    fn wants_rebuild(&self) -> bool;
    fn rebuild(&mut self);
    fn duplicate(&mut self);
    /// Takes the log.
    fn report(&mut self) -> Report;
}

/// What a hook asks of a kernel.
pub(super) trait Subject {
    fn host(&mut self) -> &mut World;
    fn perform(&mut self, act: &Act);
    fn has_value(&self, memory: usize) -> bool;
    fn current(&self) -> Activity;

    /// Logs the call, and follows the hook's script. `calls` is the caller's state.
    fn call(&mut self, caller: usize, moment: &'static str, calls: &mut u32, hook: &Hook) -> bool {
        *calls += 1;
        let entry = Entry::Call { caller, moment, calls: *calls, activity: self.current() };
        self.host().log.push(entry);
        hook.acts.iter().for_each(|act| self.perform(act));
        match hook.answer {
            Answer::Always(answer) => answer,
            Answer::Mostly(times) => !self.host().stream(Stream::Level).one_in(times),
            Answer::Has(memory) => self.has_value(memory),
        }
    }
}

#[derive(Debug, PartialEq)]
pub(super) struct Report {
    pub(super) log: Vec<Entry>,
    pub(super) activity: Activity,
    pub(super) default: Activity,
    pub(super) registered: BTreeSet<usize>,
    /// Each value with its time to live.
    pub(super) values: BTreeMap<usize, (Vec<i8>, Option<i64>)>,
    pub(super) running: BTreeSet<usize>,
}

#[derive(Debug, PartialEq)]
pub(super) enum Entry {
    Call { caller: usize, moment: &'static str, calls: u32, activity: Activity },
    Draw { stream: Stream, bound: i32 },
    TimedOut(bool),
}

pub(super) struct World {
    pub(super) time: i64,
    pub(super) log: Vec<Entry>,
    random: SeededRandom,
    stream: Stream,
}

impl World {
    pub(super) fn new(seed: u64) -> Self {
        Self { time: 0, log: Vec::new(), random: SeededRandom::new(seed), stream: Stream::Level }
    }

    pub(super) fn stream(&mut self, stream: Stream) -> &mut dyn Random {
        self.stream = stream;
        self
    }
}

impl Random for World {
    fn int_below(&mut self, bound: i32) -> i32 {
        self.log.push(Entry::Draw { stream: self.stream, bound });
        self.random.int_below(bound)
    }

    fn float(&mut self) -> f32 {
        panic!("a kernel draws only ints from its host")
    }

    fn double(&mut self) -> f64 {
        self.float().into()
    }

    fn boolean(&mut self) -> bool {
        self.float() < 0.5
    }

    fn gaussian(&mut self) -> f64 {
        self.double()
    }
}
