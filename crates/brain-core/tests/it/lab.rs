//! A game whose host writes down what is called.

use std::ops::RangeInclusive;

use brain_core::*;

pub(crate) const FLAG: Memory<bool> = Memory::new("flag");
pub(crate) const COUNT: Memory<i32> = Memory::saved("count");

pub(crate) struct Lab;

impl Game for Lab {
    type Host<'a> = Bench;
    type Cache = ();

    fn enter(bench: &mut Bench, (): &mut ()) -> i64 {
        bench.time
    }

    fn random<'b>(bench: &'b mut Self::Host<'_>, stream: Stream) -> &'b mut dyn Random {
        match stream {
            Stream::Level => &mut bench.level,
            Stream::Body => &mut bench.body,
        }
    }
}

pub(crate) struct Bench {
    pub(crate) time: i64,
    pub(crate) level: LegacyRandom,
    pub(crate) body: LegacyRandom,
    pub(crate) calls: Vec<String>,
}

impl Bench {
    pub(crate) fn new() -> Self {
        Self { time: 0, level: LegacyRandom::new(42), body: LegacyRandom::new(0), calls: Vec::new() }
    }
}

/// A brain on its bench.
pub(crate) struct Trial {
    pub(crate) brain: Brain<Lab>,
    pub(crate) bench: Bench,
}

impl Trial {
    pub(crate) fn new(table: Table<Lab>) -> Self {
        let mut bench = Bench::new();
        Self { brain: Brain::new(&Blueprint::new(table).unwrap(), 1, &mut bench), bench }
    }

    pub(crate) fn idling(tasks: impl IntoIterator<Item = Task<Lab>>) -> Self {
        Self::new(idle(tasks))
    }

    pub(crate) fn remembering(memories: impl IntoIterator<Item = AnyMemory>) -> Self {
        Self::new(memories.into_iter().fold(Table::new(), Table::memory))
    }

    /// Ticks at the next time, and gives the calls made.
    pub(crate) fn tick(&mut self) -> Vec<String> {
        self.tick_at(self.bench.time + 1)
    }

    pub(crate) fn tick_at(&mut self, time: i64) -> Vec<String> {
        self.bench.time = time;
        self.brain.tick(&mut self.bench);
        std::mem::take(&mut self.bench.calls)
    }

    /// Does something between ticks, and gives the activity afterwards.
    pub(crate) fn with(&mut self, act: impl FnOnce(&mut Context<Lab>)) -> Activity {
        act(&mut self.brain.turn(&mut self.bench).cx);
        self.brain.activity()
    }

    pub(crate) fn memories(&mut self) -> &mut Memories {
        self.brain.memories_mut()
    }

    pub(crate) fn running(&self) -> Vec<&'static str> {
        self.brain.running().map(|behavior| behavior.name).collect()
    }
}

pub(crate) fn idle(tasks: impl IntoIterator<Item = Task<Lab>>) -> Table<Lab> {
    Table::new().activity(ActivityTable::new(Activity::IDLE).numbered_from(0, tasks))
}

pub(crate) fn note(cx: &mut Context<Lab>, call: impl Into<String>) {
    cx.host.calls.push(call.into());
}

/// A one-shot that notes its name, and gives `result`.
pub(crate) fn answering(name: &'static str, result: bool) -> Task<Lab> {
    Task::one_shot(name, move |cx| {
        note(cx, name);
        result
    })
}

pub(crate) fn succeeding(name: &'static str) -> Task<Lab> {
    answering(name, true)
}

/// A behavior that can always continue, and notes its hooks.
pub(crate) fn lasting(name: &'static str, ticks: RangeInclusive<i32>) -> Task<Lab> {
    Task::timed(Noting(name, Declaration::new(name).lasting(ticks)))
}

pub(crate) struct Noting(pub(crate) &'static str, pub(crate) Declaration);

impl Behavior<Lab> for Noting {
    type State = ();

    fn declare(&self) -> Declaration {
        self.1.clone()
    }

    fn start(&self, (): &mut (), cx: &mut Context<Lab>) {
        note(cx, format!("start {}", self.0));
    }

    fn can_continue(&self, (): &mut (), _: &mut Context<Lab>) -> bool {
        true
    }

    fn tick(&self, (): &mut (), cx: &mut Context<Lab>) {
        note(cx, format!("tick {}", self.0));
    }

    fn stop(&self, (): &mut (), cx: &mut Context<Lab>) {
        note(cx, format!("{} {}", if cx.timed_out() { "time out" } else { "stop" }, self.0));
    }
}

pub(crate) const FIRST: Gate = Gate { order: Order::Ordered, policy: Policy::RunOne, kind: GateKind::Running };
pub(crate) const ALL: Gate = Gate { policy: Policy::TryAll, ..FIRST };
pub(crate) const DRAWN: Gate = Gate { order: Order::Shuffled, ..FIRST };
pub(crate) const TRIGGER: Gate = Gate { kind: GateKind::Trigger, ..FIRST };

/// A gate whose children weigh the same.
pub(crate) fn gate(gate: Gate, children: impl IntoIterator<Item = Task<Lab>>) -> Task<Lab> {
    Task::gate("Gate", gate, children.into_iter().map(|child| (1, child)))
}
