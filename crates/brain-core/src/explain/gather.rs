//! Putting an explanation together from a brain's state and its record.

use std::any::Any;

use super::{ActivityReport, Barrier, BehaviorReport, Explanation, MemoryReport, Obstacle};
use crate::activity::Activity;
use crate::blueprint::BehaviorOutline;
use crate::brain::Brain;
use crate::game::Game;
use crate::memory::{AnyMemory, Memories};
use crate::observe::{Choices, Observe};

impl<G: Game> Brain<G> {
    /// What it is doing at the time `now`, and why. This only reads: nothing is tried again.
    ///
    /// Memories are shown by their `Debug` form. Reasons are there from the moment at which
    /// [`Observe::Reasons`] or [`Observe::EventsAndReasons`] was set.
    pub fn explain(&self, now: i64) -> Explanation {
        let choices = self.journal().map(|journal| journal.choices.clone()).unwrap_or_default();
        let outline = self.blueprint().outline();
        let mut behaviors = Vec::new();
        for entry in &outline.activities {
            entry.behaviors.iter().for_each(|(_, behavior)| self.report(behavior, entry.activity, 0, &mut behaviors));
        }
        Explanation {
            time: now,
            has_reasons: self.observing().keeps_reasons(),
            activity: self.activity(),
            switch: choices.switch.map(|(time, from, by)| super::Switch {
                time,
                from,
                by: behaviors.iter().find(|behavior| Some(behavior.id) == by).map(|behavior| behavior.name),
            }),
            scheduled: choices.scheduled.filter(|_| self.blueprint().0.agenda.schedule.is_some()),
            obstacles: obstacles(&behaviors, now),
            activities: outline.activities.iter().map(|entry| self.standing(entry.activity, &choices)).collect(),
            memories: memories(self.memories()),
            behaviors,
            goals: Vec::new(),
            is_brain_ticked: true,
        }
    }

    /// How much it records.
    pub fn observing(&self) -> Observe {
        self.journal().map_or(Observe::Off, |journal| journal.level)
    }

    fn report(&self, behavior: &BehaviorOutline, activity: Activity, depth: usize, all: &mut Vec<BehaviorReport>) {
        let (id, name, is_gate) = (behavior.id, behavior.name, behavior.gate.is_some());
        all.extend(self.why(id).map(|why| BehaviorReport { id, name, activity, depth, is_gate, why }));
        behavior.children.iter().for_each(|(_, child)| self.report(child, activity, depth + 1, all));
    }

    fn standing(&self, activity: Activity, choices: &Choices) -> ActivityReport {
        let agenda = &self.blueprint().0.agenda;
        if activity == self.activity() || agenda.core.contains(&activity) {
            return ActivityReport { activity, is_active: true, barriers: Vec::new() };
        }
        let mut barriers: Vec<_> = self.unmet_conditions(activity).map(Barrier::Unmet).collect();
        let hours = agenda.schedule.as_ref().map(|schedule| schedule.stretches(activity)).unwrap_or_default();
        if !hours.is_empty() && choices.scheduled.is_some_and(|(_, due)| due != activity) {
            barriers.push(Barrier::Unscheduled(hours));
        }
        let rank = |wanted| choices.preference.iter().position(|&listed| listed == wanted);
        if barriers.is_empty() && rank(self.activity()).zip(rank(activity)).is_some_and(|(taken, own)| taken < own) {
            barriers.push(Barrier::Outranked(self.activity()));
        }
        ActivityReport { activity, is_active: false, barriers }
    }
}

impl Memories {
    /// The value of a memory whose type is not known, to be downcast.
    pub fn get_any(&self, memory: AnyMemory) -> Option<&dyn Any> {
        self.present_cells().find(|(key, _)| *key == memory)?.1.any()
    }
}

fn memories(memories: &Memories) -> Vec<MemoryReport> {
    let report =
        |(memory, value)| MemoryReport { memory, value: format!("{value:?}"), ticks_left: memories.ttl(memory) };
    let mut reports: Vec<_> = memories.iter().map(report).collect();
    reports.sort_by_key(|report| (report.memory.is_state(), report.memory.name()));
    reports
}

fn obstacles(behaviors: &[BehaviorReport], now: i64) -> Vec<Obstacle> {
    let met = behaviors.iter().filter_map(|behavior| {
        let (time, words) = behavior.why.obstacle.clone()?;
        Some(Obstacle { id: behavior.id, behavior: behavior.name, time, words })
    });
    let mut recent: Vec<_> = met.filter(|met| now.saturating_sub(met.time) <= Explanation::OBSTACLE_TICKS).collect();
    recent.sort_by_key(|obstacle| obstacle.id);
    recent
}
