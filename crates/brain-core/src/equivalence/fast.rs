//! A case on the real kernel.

use std::sync::LazyLock;

use super::script::{self, Act, Body, Case, Hook, MEMORIES, SCHEDULE_PERIOD, TaskScript, Timed};
use super::world::{Entry, Kernel, Report, Subject, World};
use crate::*;

pub(super) struct Fast {
    brain: Brain<Scripted>,
    world: World,
}

impl Fast {
    pub(super) fn new(case: &Case, level: Observe) -> Self {
        let mut world = World::new(case.seed);
        let mut brain = Brain::new(&Blueprint::new(table(case)).unwrap(), case.seed, &mut world);
        brain.observe(level);
        Self { brain, world }
    }
}

impl Kernel for Fast {
    fn tick(&mut self) {
        self.brain.tick(&mut self.world);
    }

    fn stop_all(&mut self) {
        self.brain.turn(&mut self.world).stop_all();
    }

    fn wants_rebuild(&self) -> bool {
        self.brain.wants_rebuild()
    }

    fn rebuild(&mut self) {
        self.brain.rebuild(&self.brain.blueprint().clone(), &mut self.world);
    }

    fn duplicate(&mut self) {
        self.brain = self.brain.clone();
    }

    fn report(&mut self) -> Report {
        self.brain.drain_observations().for_each(drop);
        let memories = self.brain.memories();
        let registered = memories.registered().iter().map(|memory| number(memory.name()));
        let value = |memory| Some((memory, (memories.get(key(memory))?.clone(), memories.ttl(key(memory)))));
        Report {
            log: std::mem::take(&mut self.world.log),
            activity: self.brain.activity(),
            default: self.brain.default_activity(),
            registered: registered.clone().collect(),
            values: registered.filter_map(value).collect(),
            running: self.brain.running().map(|behavior| number(behavior.name)).collect(),
        }
    }

    fn world(&mut self) -> &mut World {
        &mut self.world
    }

    fn act(&mut self, act: &Act) {
        self.brain.turn(&mut self.world).cx.perform(act);
    }
}

impl Subject for Context<'_, '_, Scripted> {
    fn host(&mut self) -> &mut World {
        self.host
    }

    fn perform(&mut self, act: &Act) {
        match *act {
            Act::Draw(Stream::Level) => _ = self.level_random().int_below(100),
            Act::Draw(Stream::Body) => _ = self.body_random().int_below(100),
            Act::Write { memory, ref value, ttl: None } => self.set(key(memory), value.clone()),
            Act::Write { memory, ref value, ttl: Some(ttl) } => self.set_for(key(memory), value.clone(), ttl),
            Act::Empty(memory) => self.memories.get_mut(key(memory)).into_iter().for_each(Vec::clear),
            Act::Erase(memory) => self.erase(key(memory)),
            Act::Clear => self.memories.clear(),
            Act::SwitchIfPossible(activity) => self.switch_if_possible(activity),
            Act::SwitchToFirstPossible(ref activities) => self.switch_to_first_possible(activities),
            Act::SwitchToDefault => self.switch_to_default(),
            Act::SetDefault(activity) => self.set_default_activity(activity),
            Act::ConsultSchedule => self.consult_schedule(),
            Act::RequestRebuild => self.request_rebuild(),
        }
    }

    fn has_value(&self, memory: usize) -> bool {
        self.has(key(memory))
    }

    fn current(&self) -> Activity {
        self.activity()
    }
}

struct Scripted;

impl Game for Scripted {
    type Host<'a> = World;
    type Cache = ();

    fn enter(world: &mut World, (): &mut ()) -> i64 {
        world.time
    }

    fn random<'b>(world: &'b mut Self::Host<'_>, stream: Stream) -> &'b mut dyn Random {
        world.stream(stream)
    }
}

fn table(case: &Case) -> Table<Scripted> {
    let sensors = case.sensors.iter().enumerate().map(|(index, script)| {
        let scan = script.scan.clone();
        let kind = SensorType::new(name(index));
        let sensor = Sensor::<Scripted>::with_state(kind, move |calls, cx| _ = cx.call(index, "scan", calls, &scan));
        script.registers.iter().map(|&memory| key(memory)).fold(sensor.every(script.rate), Sensor::registers)
    });
    let mut table = Table::new().sensors(sensors).default_activity(case.default);
    table = case.memories.iter().map(|&memory| key(memory)).fold(table, Table::memory);
    table = case.second_core.into_iter().fold(table, Table::core_activity);
    for script in &case.activities {
        let entry = ActivityTable::new(script.activity).when(script.conditions.iter().map(condition));
        let entry = script.erases.iter().map(|&memory| key(memory)).fold(entry, ActivityTable::erasing);
        table = table.activity(script.tasks.iter().fold(entry, |entry, (at, script)| entry.at(*at, task(script))));
    }
    if let Some(keyframes) = &case.keyframes {
        table = table.schedule(Schedule::new("day", keyframes.clone()).repeating(SCHEDULE_PERIOD));
    }
    if case.has_vanilla_order { table.rank_activities_by(vanilla::activity_rank) } else { table }
}

fn task(script: &TaskScript) -> Task<Scripted> {
    let TaskScript { number, guards, conditions, body, on_start, ending } = script.clone();
    let mut built = match body {
        Body::OneShot(hook) => {
            Task::<Scripted>::one_shot_with(name(number), move |calls, cx| cx.call(number, "run", calls, &hook))
        }
        Body::Timed(timed) => Task::timed(Numbered(number, *timed)),
        Body::Gate(gate, children) => {
            Task::gate(name(number), gate, children.iter().map(|(weight, child)| (*weight, task(child))))
        }
    };
    built = guards.iter().rev().map(task).fold(built.when(conditions.iter().map(condition)), Task::after);
    built = ending.run_for.into_iter().fold(built, Task::run_for);
    built = ending.erases.into_iter().map(key).fold(built, Task::erasing);
    let modifier = |moment, hook: Hook| move |cx: &mut Context<Scripted>| cx.call(number, moment, &mut 0, &hook);
    if let Some(hook) = on_start.map(|hook| modifier("on_start", hook)) {
        built = built.on_start(move |cx| _ = hook(cx));
    }
    if let Some(hook) = ending.on_stop.map(|hook| modifier("on_stop", hook)) {
        built = built.on_stop(move |cx| _ = hook(cx));
    }
    ending.stop_if.map(|hook| modifier("stop_if", hook)).into_iter().fold(built, Task::stop_if)
}

struct Numbered(usize, Timed);

impl Behavior<Scripted> for Numbered {
    type State = u32;

    fn declare(&self) -> Declaration {
        let declared = Declaration::new(name(self.0)).lasting(self.1.duration.clone());
        if self.1.times_out { declared } else { declared.never_timing_out() }
    }

    fn can_start(&self, calls: &mut u32, cx: &mut Context<Scripted>) -> bool {
        cx.call(self.0, "can_start", calls, &self.1.can_start)
    }

    fn start(&self, calls: &mut u32, cx: &mut Context<Scripted>) {
        cx.call(self.0, "start", calls, &self.1.start);
    }

    fn can_continue(&self, calls: &mut u32, cx: &mut Context<Scripted>) -> bool {
        cx.call(self.0, "can_continue", calls, &self.1.can_continue)
    }

    fn tick(&self, calls: &mut u32, cx: &mut Context<Scripted>) {
        cx.call(self.0, "tick", calls, &self.1.tick);
    }

    fn stop(&self, calls: &mut u32, cx: &mut Context<Scripted>) {
        cx.host.log.push(Entry::TimedOut(cx.timed_out()));
        cx.call(self.0, "stop", calls, &self.1.stop);
    }
}

fn condition(&(memory, presence): &(usize, Presence)) -> Condition {
    Condition { memory: key(memory).any(), presence }
}

fn key(memory: usize) -> Memory<Vec<i8>> {
    if script::is_saved(memory) { Memory::saved(name(memory)) } else { Memory::new(name(memory)) }
}

/// Memories, sensors and tasks are named by their numbers.
fn name(number: usize) -> &'static str {
    static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| (0..100 * MEMORIES).map(|n| n.to_string()).collect());
    &NAMES[number]
}

fn number(name: &str) -> usize {
    name.parse().unwrap()
}
