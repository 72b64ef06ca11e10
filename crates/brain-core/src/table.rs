//! The description of a kind of brain, as its author writes it.

use std::fmt;

use crate::activity::Activity;
use crate::game::{Embeds, Game};
use crate::memory::{AnyMemory, Condition, Memory};
use crate::schedule::Schedule;
use crate::sensor::{Sensor, SensorType};
use crate::task::{IntoTask, Task};

/// The sensors, memories and activities of a kind of brain. [`Blueprint::new`](crate::Blueprint::new) checks it.
pub struct Table<G: Game> {
    pub(crate) memories: Vec<AnyMemory>,
    pub(crate) shared: Vec<AnyMemory>,
    pub(crate) sensors: Vec<Sensor<G>>,
    pub(crate) activities: Vec<ActivityTable<G>>,
    pub(crate) core: Vec<Activity>,
    pub(crate) default: Activity,
    pub(crate) schedule: Option<Schedule>,
    pub(crate) rank: fn(Activity, usize) -> i64,
    pub(crate) missing: Vec<Missing>,
}

/// What an edit looked for and did not find.
#[derive(Clone, Copy)]
pub(crate) enum Missing {
    Activity(Activity),
    Behavior(&'static str, Option<Activity>),
    Sensor(SensorType),
}

impl<G: Game> Table<G> {
    /// An empty table, whose core activity is [`Activity::CORE`] and whose default is [`Activity::IDLE`].
    pub fn new() -> Self {
        let (memories, shared, sensors, activities, missing) = Default::default();
        let (core, default) = (vec![Activity::CORE], Activity::IDLE);
        Self {
            memories,
            shared,
            sensors,
            activities,
            core,
            default,
            schedule: None,
            rank: |_, added| added as i64,
            missing,
        }
    }

    /// Registers a memory that no sensor or behavior declares, or [state](Memory::state).
    pub fn memory(mut self, memory: impl Into<AnyMemory>) -> Self {
        self.memories.push(memory.into());
        self
    }

    /// Lets other creatures read a memory, through a [`Snapshot`](crate::Snapshot). This does not register it.
    pub fn share(mut self, memory: impl Into<AnyMemory>) -> Self {
        self.shared.push(memory.into());
        self
    }

    /// Adds sensors. Those due in one tick scan in the order added.
    pub fn sensors(mut self, sensors: impl IntoIterator<Item = Sensor<G>>) -> Self {
        self.sensors.extend(sensors);
        self
    }

    /// Adds an activity. Adding one again appends its behaviors and replaces its conditions, and also what it erases
    /// if the new list is not empty.
    pub fn activity(mut self, added: ActivityTable<G>) -> Self {
        match self.activities.iter_mut().find(|known| known.activity == added.activity) {
            Some(known) => {
                known.tasks.extend(added.tasks);
                known.conditions = added.conditions;
                if !added.erases.is_empty() {
                    known.erases = added.erases;
                }
            }
            None => self.activities.push(added),
        }
        self
    }

    /// Makes one more activity always active.
    pub fn core_activity(mut self, activity: Activity) -> Self {
        self.core.push(activity);
        self
    }

    /// Sets the activity that a brain starts in and falls back to.
    pub fn default_activity(self, default: Activity) -> Self {
        Self { default, ..self }
    }

    /// Gives it a schedule, which each brain consults once when it is made.
    pub fn schedule(self, schedule: Schedule) -> Self {
        Self { schedule: Some(schedule), ..self }
    }

    /// Decides which activity's behaviors go first at equal priority: the lowest rank, given the activity and its
    /// place in the order added. By default that place is the rank.
    pub fn rank_activities_by(self, rank: fn(Activity, usize) -> i64) -> Self {
        Self { rank, ..self }
    }

    /// This table, for a game that embeds this one.
    pub fn embed<Outer: Embeds<G>>(self) -> Table<Outer> {
        let Self { memories, shared, sensors, activities, core, default, schedule, rank, missing } = self;
        let sensors = sensors.into_iter().map(Sensor::embed).collect();
        let activities = activities.into_iter().map(ActivityTable::embed).collect();
        Table { memories, shared, sensors, activities, core, default, schedule, rank, missing }
    }
}

impl<G: Game> Default for Table<G> {
    fn default() -> Self {
        Self::new()
    }
}

impl<G: Game> fmt::Debug for Table<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { sensors, activities, .. } = self;
        f.debug_struct("Table").field("sensors", sensors).field("activities", activities).finish_non_exhaustive()
    }
}

/// One activity's part of a [`Table`].
///
/// A priority is only an order: lower numbers are tried and ticked first, and nothing is pre-empted.
pub struct ActivityTable<G: Game> {
    pub(crate) activity: Activity,
    pub(crate) conditions: Vec<Condition>,
    pub(crate) erases: Vec<AnyMemory>,
    pub(crate) tasks: Vec<(i32, Task<G>)>,
}

impl<G: Game> ActivityTable<G> {
    /// An activity with no behaviors, which is always possible.
    pub fn new(activity: Activity) -> Self {
        Self { activity, conditions: Vec::new(), erases: Vec::new(), tasks: Vec::new() }
    }

    /// Adds a behavior at a priority.
    pub fn at<Kind>(mut self, priority: i32, behavior: impl IntoTask<G, Kind>) -> Self {
        self.tasks.push((priority, behavior.into_task()));
        self
    }

    /// Adds a behavior at the priority after that of the last one added, or at 0.
    pub fn then<Kind>(self, behavior: impl IntoTask<G, Kind>) -> Self {
        let priority = self.tasks.last().map_or(0, |(last, _)| last.saturating_add(1));
        self.at(priority, behavior)
    }

    /// Adds behaviors at the priorities `first`, `first + 1` and so on.
    pub fn numbered_from(mut self, first: i32, tasks: impl IntoIterator<Item = Task<G>>) -> Self {
        self.tasks.extend((first..=i32::MAX).zip(tasks));
        self
    }

    /// Adds conditions for switching to it. They are not tested again while it is active.
    pub fn when(mut self, conditions: impl IntoIterator<Item = Condition>) -> Self {
        self.conditions.extend(conditions);
        self
    }

    /// Erases a memory on leaving it.
    pub fn erasing(mut self, memory: impl Into<AnyMemory>) -> Self {
        self.erases.push(memory.into());
        self
    }

    /// Makes it need a memory, and erase that memory on leaving.
    pub fn gated_by<T>(self, memory: Memory<T>) -> Self {
        self.when([memory.present()]).erasing(memory)
    }

    fn embed<Outer: Embeds<G>>(self) -> ActivityTable<Outer> {
        let tasks = self.tasks.into_iter().map(|(priority, task)| (priority, task.embed())).collect();
        ActivityTable { activity: self.activity, conditions: self.conditions, erases: self.erases, tasks }
    }
}

impl<G: Game> fmt::Debug for ActivityTable<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple(self.activity.name()).field(&self.tasks).finish()
    }
}
