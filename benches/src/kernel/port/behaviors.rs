//! The port's behaviors, gates and sensors: objects that hold their own conditions, status and state.

use std::ops::RangeInclusive;

use brain_core::{Gate, GateKind, LegacyRandom, Order, Policy, Random, split_mix};

use super::state::{Call, Conditions, conditions};
use crate::kernel::keys::Need;
use crate::kernel::subject::{Entry, Rule};

pub(super) type Boxed = Box<dyn Control>;

pub(super) trait Control {
    fn is_running(&self) -> bool;
    fn try_start(&mut self, call: &mut Call) -> bool;
    fn tick_or_stop(&mut self, call: &mut Call);

    /// Itself and its children.
    fn count_running(&self) -> usize {
        self.is_running().into()
    }
}

impl Entry for Boxed {
    type Sensor = Scanner;

    fn sensor(_: &'static str, rate: i32, rule: impl Rule) -> Scanner {
        let mut state = Default::default();
        Scanner { rate, countdown: 0, scan: Box::new(move |call| _ = rule.attempt(&mut state, call)) }
    }

    fn one_shot(needs: &[Need], rule: impl Rule) -> Self {
        Box::new(OneShot { is_running: false, conditions: conditions(needs), state: Default::default(), rule })
    }

    fn timed(needs: &[Need], ticks: RangeInclusive<i32>, rule: impl Rule) -> Self {
        Box::new(Timed { end: None, ticks, conditions: conditions(needs), state: Default::default(), rule })
    }

    fn gate(gate: Gate, needs: &[Need], erases: Option<Need>, children: Vec<(u32, Self)>) -> Self {
        let children = children.into_iter().map(|(weight, behavior)| Child { behavior, weight, key: 0.0 }).collect();
        let (erases, random) = (erases.map(|(number, _)| number), None);
        Box::new(Gated { is_running: false, gate, conditions: conditions(needs), erases, children, random })
    }
}

pub(super) struct Scanner {
    pub(super) rate: i32,
    pub(super) countdown: i32,
    scan: Box<dyn FnMut(&mut Call)>,
}

impl Scanner {
    pub(super) fn tick(&mut self, call: &mut Call) {
        self.countdown -= 1;
        if self.countdown <= 0 {
            self.countdown = self.rate;
            (self.scan)(call);
        }
    }
}

struct OneShot<R: Rule> {
    is_running: bool,
    conditions: Conditions,
    rule: R,
    state: R::State,
}

impl<R: Rule> Control for OneShot<R> {
    fn is_running(&self) -> bool {
        self.is_running
    }

    fn try_start(&mut self, call: &mut Call) -> bool {
        self.is_running = call.state.meets(&self.conditions) && self.rule.attempt(&mut self.state, call);
        self.is_running
    }

    fn tick_or_stop(&mut self, _: &mut Call) {
        self.is_running = false;
    }
}

struct Timed<R: Rule> {
    /// While it runs.
    end: Option<i64>,
    ticks: RangeInclusive<i32>,
    conditions: Conditions,
    rule: R,
    state: R::State,
}

impl<R: Rule> Control for Timed<R> {
    fn is_running(&self) -> bool {
        self.end.is_some()
    }

    fn try_start(&mut self, call: &mut Call) -> bool {
        let starts = call.state.meets(&self.conditions) && self.rule.attempt(&mut self.state, call);
        if starts {
            self.end = Some(call.world.time + i64::from(call.world.random.between(self.ticks.clone())));
            self.rule.start(&mut self.state, call);
        }
        starts
    }

    fn tick_or_stop(&mut self, call: &mut Call) {
        if Some(call.world.time) <= self.end && self.rule.can_continue(&mut self.state, call) {
            self.rule.tick(&mut self.state, call);
        } else {
            self.end = None;
            self.rule.stop(&mut self.state, call);
        }
    }
}

struct Gated {
    is_running: bool,
    gate: Gate,
    conditions: Conditions,
    erases: Option<u32>,
    children: Vec<Child>,
    random: Option<LegacyRandom>,
}

struct Child {
    behavior: Boxed,
    weight: u32,
    key: f64,
}

impl Control for Gated {
    fn is_running(&self) -> bool {
        self.is_running
    }

    fn try_start(&mut self, call: &mut Call) -> bool {
        self.is_running = call.state.meets(&self.conditions);
        if !self.is_running {
            return false;
        }
        if self.gate.order == Order::Shuffled {
            let random = self.random.get_or_insert_with(|| {
                call.state.next_gate_seed += 1;
                LegacyRandom::new(split_mix(call.state.next_gate_seed - 1) as i64)
            });
            for child in &mut self.children {
                child.key = -f64::from(random.float()).powf((1.0 / child.weight as f32).into());
            }
            self.children.sort_by(|a, b| a.key.total_cmp(&b.key));
        }
        for child in &mut self.children {
            // A trigger has no status to ask for.
            let is_stopped = self.gate.kind == GateKind::Trigger || !child.behavior.is_running();
            if is_stopped && child.behavior.try_start(call) && self.gate.policy == Policy::RunOne {
                break;
            }
        }
        true
    }

    fn tick_or_stop(&mut self, call: &mut Call) {
        self.is_running = false;
        if self.gate.kind == GateKind::Running {
            for child in self.children.iter_mut().filter(|child| child.behavior.is_running()) {
                child.behavior.tick_or_stop(call);
                self.is_running |= child.behavior.is_running();
            }
        }
        if let Some(number) = self.erases.filter(|_| !self.is_running) {
            call.state.erase(number);
        }
    }

    fn count_running(&self) -> usize {
        let children = self.children.iter().map(|child| child.behavior.count_running());
        if self.is_running { 1 + children.sum::<usize>() } else { 0 }
    }
}
