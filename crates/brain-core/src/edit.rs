//! Changing a table that someone else wrote, by the names in it.

use crate::activity::Activity;
use crate::game::Game;
use crate::sensor::{Sensor, SensorType};
use crate::table::{Missing, Table};
use crate::task::{Body, IntoTask, Task};

/// Which behaviors an edit is for: all of a name, in gates too. A plain `&str` means every activity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Named {
    name: &'static str,
    activity: Option<Activity>,
}

impl Named {
    /// Those of a name in one activity.
    pub const fn within(activity: Activity, name: &'static str) -> Self {
        Self { name, activity: Some(activity) }
    }

    fn covers(self, activity: Activity) -> bool {
        self.activity.is_none_or(|only| only == activity)
    }
}

impl From<&'static str> for Named {
    fn from(name: &'static str) -> Self {
        Self { name, activity: None }
    }
}

/// Editing. A name that matches nothing is an error when the blueprint is built, so a typing mistake cannot pass.
impl<G: Game> Table<G> {
    /// Adds a behavior to an activity, after those of its priority. The activity keeps its conditions.
    pub fn add_behavior<Kind>(mut self, activity: Activity, priority: i32, behavior: impl IntoTask<G, Kind>) -> Self {
        match self.activities.iter_mut().find(|entry| entry.activity == activity) {
            Some(entry) => entry.tasks.push((priority, behavior.into_task())),
            None => self.missing.push(Missing::Activity(activity)),
        }
        self
    }

    /// Puts a behavior in the place of others, at their priority or weight.
    pub fn replace_behavior<Kind>(self, named: impl Into<Named>, behavior: impl IntoTask<G, Kind>) -> Self {
        let replacement = behavior.into_task();
        self.edit(named.into(), &mut |_| Some(replacement.clone()))
    }

    /// Puts behaviors through `change`, which can give them modifiers.
    pub fn modify_behavior(self, named: impl Into<Named>, mut change: impl FnMut(Task<G>) -> Task<G>) -> Self {
        self.edit(named.into(), &mut |task| Some(change(task)))
    }

    /// Takes behaviors out. Memories that only they registered are registered no longer.
    pub fn remove_behavior(self, named: impl Into<Named>) -> Self {
        self.edit(named.into(), &mut |_| None)
    }

    /// Whether an edit by this name would find anything.
    pub fn has_behavior(&self, named: impl Into<Named>) -> bool {
        fn holds<G: Game>(task: &Task<G>, name: &str) -> bool {
            task.name == name
                || matches!(&task.body, Body::Gate(_, children) if children.iter().any(|(_, child)| holds(child, name)))
        }
        let named = named.into();
        let covered = self.activities.iter().filter(|entry| named.covers(entry.activity));
        covered.flat_map(|entry| &entry.tasks).any(|(_, task)| holds(task, named.name))
    }

    /// Puts a sensor in the place of the one of a kind.
    pub fn replace_sensor(self, kind: SensorType, sensor: Sensor<G>) -> Self {
        self.splice_sensor(kind, Some(sensor))
    }

    /// Takes a sensor out.
    pub fn remove_sensor(self, kind: SensorType) -> Self {
        self.splice_sensor(kind, None)
    }

    fn splice_sensor(mut self, kind: SensorType, replacement: Option<Sensor<G>>) -> Self {
        match self.sensors.iter().position(|sensor| sensor.kind == kind) {
            Some(index) => _ = self.sensors.splice(index..=index, replacement),
            None => self.missing.push(Missing::Sensor(kind)),
        }
        self
    }

    fn edit(mut self, named: Named, change: &mut Change<'_, G>) -> Self {
        if !self.has_behavior(named) {
            self.missing.push(Missing::Behavior(named.name, named.activity));
        }
        for entry in self.activities.iter_mut().filter(|entry| named.covers(entry.activity)) {
            edit_all(&mut entry.tasks, named.name, change);
        }
        self
    }
}

type Change<'a, G> = dyn FnMut(Task<G>) -> Option<Task<G>> + 'a;

/// Children go first, so that what an edit puts in is never edited itself.
fn edit_all<G: Game, Rank>(tasks: &mut Vec<(Rank, Task<G>)>, name: &str, change: &mut Change<'_, G>) {
    let edit_one = |(rank, mut task): (Rank, Task<G>)| {
        if let Body::Gate(_, children) = &mut task.body {
            edit_all(children, name, change);
        }
        Some((rank, if task.name == name { change(task)? } else { task }))
    };
    *tasks = std::mem::take(tasks).into_iter().filter_map(edit_one).collect();
}
