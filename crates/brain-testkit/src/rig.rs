//! One bare brain in a test world.

use brain_core::vanilla::{activities, memories};
use brain_core::{
    Activity, ActivityTable, AnyMemory, Blueprint, Brain, IntoTask, Memory, MemoryValue, Observe, Sensor, Table,
};
use brain_host::{Cx, EntityId, Host, Minecraft, Summary, state};

use crate::entity::TestEntity;
use crate::report::Report;
use crate::world::TestWorld;

/// A bare brain and its world, for testing one behavior or sensor.
///
/// Only the brain ticks: nobody moves, and no event is delivered.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rig {
    /// The world.
    pub world: TestWorld,
    /// The brain's body.
    pub id: EntityId,
    /// The brain, which records events and reasons.
    pub brain: Brain<Minecraft>,
}

/// A table without sensors or behaviors, in which all of the game's memories are registered and all of its activities
/// are possible. Add to it for [`Rig::table`].
pub fn open_table() -> Table<Minecraft> {
    let table = memories::ALL.iter().chain(state::ALL).copied().fold(Table::new(), Table::memory);
    activities::ALL.iter().copied().map(ActivityTable::new).fold(table, Table::activity)
}

impl Rig {
    /// A brain of an [open table](open_table) with one core behavior.
    #[track_caller]
    pub fn task<Kind>(world: TestWorld, body: EntityId, task: impl IntoTask<Minecraft, Kind>) -> Self {
        Self::table(world, body, open_table().activity(ActivityTable::new(Activity::CORE).at(0, task)))
    }

    /// A brain of an [open table](open_table) whose sensors all scan in every tick, in the order given.
    #[track_caller]
    pub fn sensors(world: TestWorld, body: EntityId, sensors: impl IntoIterator<Item = Sensor<Minecraft>>) -> Self {
        Self::table(world, body, open_table().sensors(sensors.into_iter().map(|sensor| sensor.every(1))))
    }

    /// A brain of any table. The draws of making it are left out of the record.
    ///
    /// # Panics
    /// If the table has a mistake.
    #[track_caller]
    pub fn table(mut world: TestWorld, body: EntityId, table: Table<Minecraft>) -> Self {
        let blueprint = match Blueprint::new(table) {
            Ok(blueprint) => blueprint,
            Err(mistake) => panic!("{mistake}"),
        };
        let mut brain = Brain::new(&blueprint, body.0, &mut world.host(body));
        brain.observe(Observe::EventsAndReasons);
        world[body].random.draws.clear();
        Self { world, id: body, brain }
    }

    /// Ticks at the next game time.
    pub fn tick(&mut self) -> Report {
        self.tick_at(self.world.info.time + 1)
    }

    /// Ticks once, at a game time. The body has then lived one tick longer, and its summary is published.
    pub fn tick_at(&mut self, time: i64) -> Report {
        self.world.set_time(time);
        self.me_mut().live_one_tick();
        self.brain.cache_mut().forget_sight();
        self.brain.drain_observations().for_each(drop);
        let mut host = self.world.host(self.id);
        self.brain.tick(&mut host);
        let mut summary = Summary::default();
        summary.refresh(self.brain.memories_mut());
        host.publish(&summary);
        Report::of(self.brain.drain_observations())
    }

    /// Ticks at every game time up to and including `last`, and reports on all those ticks together.
    pub fn tick_through(&mut self, last: i64) -> Report {
        let times = self.world.info.time + 1..=last;
        Report::of(times.flat_map(|time| self.tick_at(time).observations))
    }

    /// Calls a function with the context that behaviors get, without a tick.
    pub fn with<R>(&mut self, call: impl FnOnce(&mut Cx) -> R) -> R {
        call(&mut self.brain.turn(&mut self.world.host(self.id)).cx)
    }

    /// The body.
    pub fn me(&self) -> &TestEntity {
        &self.world[self.id]
    }

    /// The body, to change.
    pub fn me_mut(&mut self) -> &mut TestEntity {
        &mut self.world[self.id]
    }

    /// A copy of a memory's value.
    pub fn get<T: MemoryValue + Clone>(&self, memory: Memory<T>) -> Option<T> {
        self.brain.memories().get(memory).cloned()
    }

    /// Whether a memory holds a value.
    pub fn has(&self, memory: impl Into<AnyMemory>) -> bool {
        self.brain.memories().has(memory)
    }

    /// Writes a memory.
    ///
    /// # Panics
    /// If it is not registered, since the write would be lost.
    #[track_caller]
    pub fn set<T: MemoryValue>(&mut self, memory: Memory<T>, value: T) -> &mut Self {
        assert!(self.brain.memories().holds(memory.registered()), "`{}` is not registered", memory.name());
        self.brain.memories_mut().set(memory, value);
        self
    }

    /// Erases a memory.
    pub fn erase(&mut self, memory: impl Into<AnyMemory>) -> &mut Self {
        self.brain.memories_mut().erase(memory);
        self
    }

    /// Whether any behavior is running.
    pub fn is_running(&self) -> bool {
        self.brain.running().next().is_some()
    }

    /// In words, why each behavior is running or not. It makes a good message for an assertion.
    pub fn why(&self) -> String {
        let behaviors = self.brain.blueprint().outline().behaviors();
        let lines =
            behaviors.iter().filter_map(|(_, each)| Some(format!("{}: {}", each.name, self.brain.why(each.id)?)));
        lines.collect::<Vec<_>>().join("\n")
    }
}
