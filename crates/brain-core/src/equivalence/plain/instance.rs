//! The behaviors of the plain kernel.

use std::collections::BTreeSet;

use super::state::State;
use crate::equivalence::script::{Body, TaskScript};
use crate::equivalence::world::{Entry, Subject};
use crate::split_mix;
use crate::{GateKind, LegacyRandom, Order, Policy, Random, Stream};

/// One brain's own object for a behavior of any kind.
pub(super) struct Instance<'a> {
    script: &'a TaskScript,
    pub(super) is_running: bool,
    end: Option<i64>,
    calls: u32,
    guards: Vec<Self>,
    /// With their weights, in the order that the last shuffle left.
    children: Vec<(u32, Self)>,
    private: Option<LegacyRandom>,
}

impl<'a> Instance<'a> {
    pub(super) fn new(script: &'a TaskScript) -> Self {
        let children = if let Body::Gate(_, children) = &script.body { &children[..] } else { &[] };
        Self {
            script,
            is_running: false,
            end: None,
            calls: 0,
            guards: script.guards.iter().map(Self::new).collect(),
            children: children.iter().map(|(weight, child)| (*weight, Self::new(child))).collect(),
            private: None,
        }
    }

    pub(super) fn try_start(&mut self, state: &mut State) -> bool {
        let TaskScript { number, conditions, body, on_start, ending, .. } = self.script;
        if !self.guards.iter_mut().all(|guard| guard.trigger(state)) || !state.all_hold(conditions) {
            return false;
        }
        let (is_willing, duration, times_out) = match body {
            Body::OneShot(hook) => (state.call(*number, "run", &mut self.calls, hook), None, false),
            Body::Timed(timed) => {
                let is_willing = state.call(*number, "can_start", &mut self.calls, &timed.can_start);
                (is_willing, Some(&timed.duration), timed.times_out)
            }
            Body::Gate(..) => (true, None, false),
        };
        if !is_willing {
            return false;
        }
        self.is_running = true;
        if let Some(range) = ending.run_for.as_ref().or(duration) {
            let drawn = range.start() + state.world.stream(Stream::Level).int_below(range.end() - range.start() + 1);
            self.end = (times_out || ending.run_for.is_some()).then_some(state.world.time + i64::from(drawn));
        }
        match body {
            Body::OneShot(_) => {}
            Body::Timed(timed) => _ = state.call(*number, "start", &mut self.calls, &timed.start),
            Body::Gate(gate, _) => {
                if gate.order == Order::Shuffled {
                    self.shuffle(state);
                }
                for (_, child) in &mut self.children {
                    let started = match gate.kind {
                        GateKind::Running => !child.is_running && child.try_start(state),
                        GateKind::Trigger => child.trigger(state),
                    };
                    if state.wants_rebuild || (started && gate.policy == Policy::RunOne) {
                        break;
                    }
                }
            }
        }
        on_start.iter().for_each(|hook| _ = state.call(*number, "on_start", &mut 0, hook));
        true
    }

    /// A trigger is a one-shot with no status.
    fn trigger(&mut self, state: &mut State) -> bool {
        let result = self.try_start(state);
        self.is_running = false;
        result
    }

    fn shuffle(&mut self, state: &mut State) {
        let random = self.private.get_or_insert_with(|| {
            state.gates_seeded += 1;
            LegacyRandom::new(split_mix(state.case.seed.wrapping_add(state.gates_seeded - 1)) as i64)
        });
        let mut key = |weight: u32| -f64::from(random.float()).powf(f64::from(1.0 / weight as f32));
        let mut keyed: Vec<_> = self.children.drain(..).map(|child| (key(child.0), child)).collect();
        keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.children.extend(keyed.into_iter().map(|(_, child)| child));
    }

    pub(super) fn tick_or_stop(&mut self, state: &mut State) {
        let TaskScript { number, body, ending, .. } = self.script;
        if self.is_overdue(state) || ending.stop_if.iter().any(|hook| state.call(*number, "stop_if", &mut 0, hook)) {
            return self.stop(state);
        }
        match body {
            Body::Timed(timed) if state.call(*number, "can_continue", &mut self.calls, &timed.can_continue) => {
                state.call(*number, "tick", &mut self.calls, &timed.tick);
            }
            Body::Gate(gate, _) if gate.kind == GateKind::Running => {
                for child in self.running_children() {
                    if !state.wants_rebuild {
                        child.tick_or_stop(state);
                    }
                }
                if self.running_children().is_empty() && !state.wants_rebuild {
                    self.stop(state);
                }
            }
            _ => self.stop(state),
        }
    }

    pub(super) fn stop(&mut self, state: &mut State) {
        let TaskScript { number, body, ending, .. } = self.script;
        self.is_running = false;
        self.running_children().into_iter().for_each(|child| child.stop(state));
        if let Body::Timed(timed) = body {
            state.world.log.push(Entry::TimedOut(self.is_overdue(state)));
            state.call(*number, "stop", &mut self.calls, &timed.stop);
        }
        ending.erases.iter().for_each(|&memory| state.erase(memory));
        ending.on_stop.iter().for_each(|hook| _ = state.call(*number, "on_stop", &mut 0, hook));
    }

    fn is_overdue(&self, state: &State) -> bool {
        self.end.is_some_and(|end| state.world.time > end)
    }

    fn running_children(&mut self) -> Vec<&mut Self> {
        running(self.children.iter_mut().map(|(_, child)| child))
    }

    pub(super) fn list_running(&self, numbers: &mut BTreeSet<usize>) {
        numbers.extend(self.is_running.then_some(self.script.number));
        self.children.iter().for_each(|(_, child)| child.list_running(numbers));
    }
}

pub(super) fn running<'i, 'a>(instances: impl Iterator<Item = &'i mut Instance<'a>>) -> Vec<&'i mut Instance<'a>> {
    instances.filter(|instance| instance.is_running).collect()
}
