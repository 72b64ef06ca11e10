//! Putting an explanation together from a brain's state and its record.

use std::any::Any;

use super::{ActivityReport, Barrier, BehaviorReport, Explanation, MemoryReport};
use crate::activity::Activity;
use crate::blueprint::{ActivityOutline, BehaviorOutline};
use crate::brain::Brain;
use crate::cause::Cause;
use crate::game::Game;
use crate::memory::{AnyMemory, Condition, Memories};
use crate::observe::{Choices, Observe, Verdict};

impl<G: Game> Brain<G> {
    /// What it is doing at the time `now`, and why. This only reads: nothing is tried again.
    ///
    /// Memories are shown by their `Debug` form. Reasons are there from the moment at which
    /// [`Observe::Reasons`] or [`Observe::EventsAndReasons`] was set.
    pub fn explain(&self, now: i64) -> Explanation {
        let mut behaviors = Vec::new();
        for entry in &self.blueprint().outline().activities {
            for (_, behavior) in &entry.behaviors {
                self.report(behavior, entry.activity, 0, now, &mut behaviors);
            }
        }
        Explanation { memories: memories(self.memories()), behaviors, ..self.explain_briefly(now) }
    }

    /// Like [`explain`](Self::explain), without the lists of memories and behaviors, which cost the most.
    pub fn explain_briefly(&self, now: i64) -> Explanation {
        let choices = self.journal().map(|journal| journal.choices.clone()).unwrap_or_default();
        let (plan, aims) = (&self.blueprint().0, self.aim_reports(now));
        let standing = |entry: &ActivityOutline| self.standing(entry.activity, &choices, now);
        Explanation {
            time: now,
            has_reasons: self.observing().keeps_reasons(),
            activity: self.activity(),
            switch: choices.switch.map(|(time, from, by)| super::Switch {
                time,
                from,
                by: by.map(|id| plan.details[id.0 as usize].about.name),
            }),
            scheduled: choices.scheduled.filter(|_| plan.agenda.schedule.is_some()),
            grounds: self.grounds(&choices, now),
            obstacles: self.obstacles(&aims, now),
            setbacks: self.setbacks(now),
            aims,
            activities: plan.outline.activities.iter().map(standing).collect(),
            memories: Vec::new(),
            behaviors: Vec::new(),
            goals: Vec::new(),
            is_brain_ticked: true,
        }
    }

    /// How much it records.
    pub fn observing(&self) -> Observe {
        self.journal().map_or(Observe::Off, |journal| journal.level)
    }

    fn report(
        &self,
        behavior: &BehaviorOutline,
        activity: Activity,
        depth: usize,
        now: i64,
        all: &mut Vec<BehaviorReport>,
    ) {
        let (id, name, is_gate) = (behavior.id, behavior.name, behavior.gate.is_some());
        all.extend(self.why(id).map(|why| {
            let cause = if let Verdict::Unmet(condition) = why.verdict { self.root_of(condition, now) } else { None };
            BehaviorReport { id, name, activity, depth, is_gate, why, cause }
        }));
        behavior.children.iter().for_each(|(_, child)| self.report(child, activity, depth + 1, now, all));
    }

    /// The deepest cause of a condition that fails, if that says more than the condition does.
    fn root_of(&self, condition: Condition, now: i64) -> Option<Cause> {
        let mut chain = self.follow(self.unmet(condition), now).into_iter();
        chain.next().filter(|_| chain.len() > 0 && !self.memories().holds(condition))
    }

    fn standing(&self, activity: Activity, choices: &Choices, now: i64) -> ActivityReport {
        let agenda = &self.blueprint().0.agenda;
        if activity == self.activity() || agenda.core.contains(&activity) {
            return ActivityReport { activity, is_active: true, barriers: Vec::new(), cause: None };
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
        let cause = self.unmet_conditions(activity).next().and_then(|condition| self.root_of(condition, now));
        ActivityReport { activity, is_active: false, barriers, cause }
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
