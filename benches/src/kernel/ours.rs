//! The table on `brain-core`.

use std::ops::RangeInclusive;

use brain_core::vanilla::schedules;
use brain_core::*;

use super::keys::{self, Key, Need};
use super::subject::{Entry, Rule, Subject};
use super::{Design, World, sensors, table};

/// A brain of `brain-core`.
#[derive(Debug)]
pub struct Kernel(Brain<Villagers>);

impl Kernel {
    /// Sets how much it records.
    pub fn observe(&mut self, level: Observe) {
        self.0.observe(level);
    }

    /// Takes what it has recorded, and counts it.
    pub fn drain(&mut self) -> usize {
        self.0.drain_observations().count()
    }
}

impl Design for Kernel {
    fn brains(count: usize, world: &mut World) -> Vec<Self> {
        let mut table = Table::new().sensors(sensors::sensors::<Task<Villagers>>()).schedule(schedules::VILLAGER);
        table = conditions(&keys::all()).fold(table, |table, registered| table.memory(registered.memory));
        for (activity, need, entries) in table::activities::<Task<Villagers>>() {
            let empty = ActivityTable::new(activity).when(conditions(need.as_slice()));
            table = table.activity(entries.into_iter().fold(empty, |own, (priority, task)| own.at(priority, task)));
        }
        let blueprint = Blueprint::new(table).expect("the table is well formed");
        (0..count as u64).map(|seed| Self(Brain::new(&blueprint, seed, world))).collect()
    }

    #[inline]
    fn tick(&mut self, world: &mut World) {
        self.0.tick(world);
    }

    fn outcome(&self) -> (Activity, Vec<&'static str>, usize) {
        let present = self.0.memories().iter().map(|(memory, _)| memory.name());
        (self.0.activity(), present.collect(), self.0.running().count())
    }
}

fn conditions(needs: &[Need]) -> impl Iterator<Item = Condition> {
    needs.iter().map(|&(_, condition)| condition)
}

struct Villagers;

impl Game for Villagers {
    type Host<'a> = World;
    type Cache = ();

    fn enter(world: &mut World, (): &mut ()) -> i64 {
        world.time
    }

    fn random<'b>(world: &'b mut Self::Host<'_>, _: Stream) -> &'b mut dyn Random {
        &mut world.random
    }

    fn scheduled(world: &mut World, (): &(), schedule: &Schedule, _: i64) -> Activity {
        schedule.at(world.clock)
    }
}

impl Entry for Task<Villagers> {
    type Sensor = Sensor<Villagers>;

    fn sensor(name: &'static str, rate: i32, rule: impl Rule) -> Self::Sensor {
        Sensor::with_state(SensorType::new(name), move |state, cx| _ = rule.attempt(state, cx)).every(rate)
    }

    fn one_shot(needs: &[Need], rule: impl Rule) -> Self {
        Self::one_shot_with("OneShot", move |state, cx| rule.attempt(state, cx)).when(conditions(needs))
    }

    fn timed(needs: &[Need], ticks: RangeInclusive<i32>, rule: impl Rule) -> Self {
        Self::timed(Timed(rule)).run_for(ticks).when(conditions(needs))
    }

    fn gate(gate: Gate, needs: &[Need], erases: Option<Need>, children: Vec<(u32, Self)>) -> Self {
        let task = Self::gate("Gate", gate, children).when(conditions(needs));
        erases.into_iter().fold(task, |task, (_, erased)| task.erasing(erased.memory))
    }
}

struct Timed<R>(R);

impl<R: Rule> Behavior<Villagers> for Timed<R> {
    type State = R::State;

    fn declare(&self) -> Declaration {
        Declaration::new("Timed")
    }

    fn can_start(&self, state: &mut R::State, cx: &mut Context<Villagers>) -> bool {
        self.0.attempt(state, cx)
    }

    fn start(&self, state: &mut R::State, cx: &mut Context<Villagers>) {
        self.0.start(state, cx);
    }

    fn can_continue(&self, state: &mut R::State, cx: &mut Context<Villagers>) -> bool {
        self.0.can_continue(state, cx)
    }

    fn tick(&self, state: &mut R::State, cx: &mut Context<Villagers>) {
        self.0.tick(state, cx);
    }

    fn stop(&self, state: &mut R::State, cx: &mut Context<Villagers>) {
        self.0.stop(state, cx);
    }
}

impl Subject for Context<'_, '_, Villagers> {
    #[inline]
    fn world(&mut self) -> &mut World {
        self.host
    }

    #[inline]
    fn get<T: MemoryValue>(&self, key: Key<T>) -> Option<&T> {
        self.memories.get(key.memory)
    }

    #[inline]
    fn has<T: MemoryValue>(&self, key: Key<T>) -> bool {
        self.memories.has(key.memory)
    }

    #[inline]
    fn set_for<T: MemoryValue>(&mut self, key: Key<T>, value: T, ttl: i64) {
        self.memories.set_for(key.memory, value, ttl);
    }

    #[inline]
    fn erase<T: MemoryValue>(&mut self, key: Key<T>) {
        self.memories.erase(key.memory);
    }

    #[inline]
    fn recycle<T: MemoryValue + Default>(&mut self, key: Key<T>) -> T {
        self.memories.recycle(key.memory)
    }

    #[inline]
    fn is_active(&self, activity: Activity) -> bool {
        Context::is_active(self, activity)
    }

    #[inline]
    fn switch_if_possible(&mut self, activity: Activity) {
        Context::switch_if_possible(self, activity);
    }

    #[inline]
    fn consult_schedule(&mut self) {
        Context::consult_schedule(self);
    }
}
