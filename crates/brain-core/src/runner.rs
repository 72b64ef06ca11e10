//! One brain tick: sensors, the start phase and the run phase.

use crate::bits::Bits;
use crate::blueprint::{Children, Node, Plan, Work};
use crate::context::Context;
use crate::game::Game;
use crate::hash::mix;
use crate::memory::Cell;
use crate::observe::{BehaviorId, Observation, StopCause, Verdict};
use crate::random::{LegacyRandom, Random};
use crate::shuffle::shuffle;
use crate::task::{GateKind, Moment, Order, Policy};

/// How far one brain's sensors and behaviors have got.
#[derive(Clone, Debug)]
pub(crate) struct Progress {
    pub(crate) running: Bits,
    cells: Box<[Cell]>,
    ends: Box<[i64]>,
    orders: Box<[u8]>,
    streams: Box<[u64]>,
    /// For each sensor, the brain tick of its next scan.
    scans: Box<[i64]>,
    next_scan: i64,
}

impl Progress {
    pub(crate) fn new<G: Game>(plan: &Plan<G>, seed: u64, body_random: &mut dyn Random) -> Self {
        let first_scan = |rate: i32| i64::from(body_random.int_below(rate).clamp(1, rate));
        Self {
            running: Bits::with_capacity(plan.nodes.len()),
            cells: (0..plan.cells).map(|_| Cell::default()).collect(),
            ends: vec![0; plan.ends].into(),
            orders: plan.first_orders.clone(),
            streams: plan.shufflers.iter().map(|&gate| gate_stream(seed, gate).state()).collect(),
            scans: plan.sensors.iter().map(|sensor| sensor.rate).map(first_scan).collect(),
            next_scan: 1,
        }
    }
}

pub(crate) fn gate_stream(seed: u64, gate: BehaviorId) -> LegacyRandom {
    LegacyRandom::resume(mix(mix(seed).wrapping_add(u64::from(gate.0) + 1)))
}

pub(crate) struct Runner<'r, G: Game> {
    pub(crate) plan: &'r Plan<G>,
    pub(crate) progress: &'r mut Progress,
}

impl<G: Game> Runner<'_, G> {
    pub(crate) fn tick(&mut self, cx: &mut Context<G>) {
        if cx.control.wants_rebuild {
            return;
        }
        let brain_tick = cx.memories.age();
        if brain_tick >= self.progress.next_scan {
            self.scan(brain_tick, cx);
            if cx.control.wants_rebuild {
                return;
            }
        }
        // Two copies of the walk, so that an unobserved brain never asks whether it is observed.
        if cx.control.journal.is_some() {
            self.start_and_run::<true>(cx);
        } else {
            self.start_and_run::<false>(cx);
        }
        Self::speak_as::<true>(None, cx);
    }

    pub(crate) fn stop_all(&mut self, cx: &mut Context<G>) {
        while let Some(id) = self.progress.running.next(0, self.plan.top_level) {
            self.stop::<true>(id, StopCause::Interrupted, cx);
        }
        Self::speak_as::<true>(None, cx);
    }

    fn scan(&mut self, brain_tick: i64, cx: &mut Context<G>) {
        let Progress { scans, cells, next_scan, .. } = self.progress;
        *next_scan = i64::MAX;
        for (sensor, due) in self.plan.sensors.iter().zip(scans) {
            if brain_tick >= *due {
                *due = brain_tick + i64::from(sensor.rate);
                (sensor.scan.call)(&mut cells[sensor.cell], cx);
            }
            *next_scan = (*next_scan).min(*due);
        }
    }

    fn start_and_run<const OBSERVED: bool>(&mut self, cx: &mut Context<G>) {
        let plan = self.plan;
        let mut activity = cx.control.course.current_index;
        let mut route = &plan.routes[activity][..];
        while let [group, later @ ..] = route {
            for (id, node) in group.clone().zip(&plan.nodes[group.clone()]) {
                // Most behaviors end here, on one mask test.
                let is_worth_trying = OBSERVED || !node.guards.is_empty() || cx.memories.pass(&node.test);
                if is_worth_trying && !self.progress.running.contains(id) {
                    self.try_start::<OBSERVED>(id, cx);
                    if cx.control.wants_rebuild {
                        return;
                    }
                }
            }
            route = later;
            // After a switch, the walk goes on from the same place in the new activity's route.
            if cx.control.course.current_index != activity {
                activity = cx.control.course.current_index;
                route = &plan.routes[activity];
                route = &route[route.partition_point(|next| next.start < group.end)..];
            }
        }

        // A behavior's turn changes no other's status, so the live set is the one that the phase began with.
        let mut from = 0;
        while let Some(id) = self.progress.running.next(from, plan.top_level).filter(|_| !cx.control.wants_rebuild) {
            self.tick_or_stop::<OBSERVED>(id, cx);
            from = id + 1;
        }
    }

    fn try_start<const OBSERVED: bool>(&mut self, id: usize, cx: &mut Context<G>) -> bool {
        let node = &self.plan.nodes[id];
        for guard in node.guards.clone() {
            if !self.try_start::<OBSERVED>(guard, cx) {
                Self::blame_guard::<OBSERVED>(node, &self.plan.nodes[guard], cx);
                return false;
            }
        }
        if !cx.memories.pass(&node.test) {
            if OBSERVED && let Some(&unmet) = node.conditions.iter().find(|&&each| !cx.memories.holds(each)) {
                Self::judge::<OBSERVED>(node, Verdict::Unmet(unmet), cx);
            }
            return false;
        }
        Self::speak_as::<OBSERVED>(Some(node), cx);
        let is_willing = match &node.work {
            Work::OneShot(action) => (action.call)(&mut self.progress.cells[node.cell], cx),
            Work::Timed(hooks) => hooks.can_start(&mut self.progress.cells[node.cell], cx),
            Work::Gate(_) => true,
        };
        if !is_willing {
            Self::judge::<OBSERVED>(node, Verdict::Refused, cx);
            return false;
        }
        if node.stays_running {
            self.progress.running.insert(id);
        }
        if let Some(timer) = &node.timer {
            let duration = cx.level_random().between(timer.duration.clone());
            if let Some(end) = timer.end {
                self.progress.ends[end] = cx.after(duration);
            }
        }
        match &node.work {
            Work::OneShot(_) => {}
            Work::Timed(hooks) => hooks.start(&mut self.progress.cells[node.cell], cx),
            Work::Gate(children) => self.start_children::<OBSERVED>(children, cx),
        }
        Self::speak_as::<OBSERVED>(Some(node), cx);
        Self::call_modifiers(node, Moment::Started, cx);
        Self::judge::<OBSERVED>(node, Verdict::Succeeded, cx);
        if !node.is_test {
            Self::record::<OBSERVED>(Observation::Started(node.about), cx);
        }
        true
    }

    fn start_children<const OBSERVED: bool>(&mut self, children: &Children, cx: &mut Context<G>) {
        if let Some(stream) = children.stream {
            let mut random = LegacyRandom::resume(self.progress.streams[stream]);
            shuffle(&mut self.progress.orders[children.order.clone()], &children.exponents, &mut random);
            self.progress.streams[stream] = random.state();
        }
        for at in children.order.clone() {
            let child = self.child(children, at);
            let started = self.try_start::<OBSERVED>(child, cx);
            if cx.control.wants_rebuild {
                return;
            }
            if started && children.gate.policy == Policy::RunOne {
                if OBSERVED {
                    let winner = self.plan.nodes[child].about.name;
                    let lost = match children.gate.order {
                        Order::Ordered => Verdict::Preceded(winner),
                        Order::Shuffled => Verdict::LostDraw(winner),
                    };
                    for later in at + 1..children.order.end {
                        Self::judge::<OBSERVED>(&self.plan.nodes[self.child(children, later)], lost, cx);
                    }
                }
                return;
            }
        }
    }

    fn tick_or_stop<const OBSERVED: bool>(&mut self, id: usize, cx: &mut Context<G>) {
        let node = &self.plan.nodes[id];
        if self.is_overdue(node, cx) {
            return self.stop::<OBSERVED>(id, StopCause::TimedOut, cx);
        }
        Self::speak_as::<OBSERVED>(Some(node), cx);
        let continues = !Self::call_modifiers(node, Moment::Continuing, cx)
            && match &node.work {
                Work::Timed(hooks) => hooks.advance(&mut self.progress.cells[node.cell], cx),
                Work::Gate(children) if children.gate.kind == GateKind::Running => {
                    self.tick_children::<OBSERVED>(children, cx)
                }
                _ => false,
            };
        if !continues {
            self.stop::<OBSERVED>(id, StopCause::Finished, cx);
        }
    }

    /// Whether the gate goes on: a child is left running, or the tick has ended and the rebuild will stop it.
    fn tick_children<const OBSERVED: bool>(&mut self, children: &Children, cx: &mut Context<G>) -> bool {
        match children.gate.policy {
            Policy::RunOne => {
                if let Some(child) = self.first_running(children).filter(|_| !cx.control.wants_rebuild) {
                    self.tick_or_stop::<OBSERVED>(child, cx);
                }
            }
            Policy::TryAll => {
                for at in children.order.clone() {
                    let child = self.child(children, at);
                    if self.progress.running.contains(child) && !cx.control.wants_rebuild {
                        self.tick_or_stop::<OBSERVED>(child, cx);
                    }
                }
            }
        }
        cx.control.wants_rebuild || self.first_running(children).is_some()
    }

    fn stop<const OBSERVED: bool>(&mut self, id: usize, cause: StopCause, cx: &mut Context<G>) {
        let node = &self.plan.nodes[id];
        self.progress.running.remove(id);
        if let Work::Gate(children) = &node.work
            && self.first_running(children).is_some()
        {
            for at in children.order.clone() {
                let child = self.child(children, at);
                if self.progress.running.contains(child) {
                    self.stop::<OBSERVED>(child, StopCause::Interrupted, cx);
                }
            }
        }
        Self::speak_as::<OBSERVED>(Some(node), cx);
        cx.control.timed_out = self.is_overdue(node, cx);
        if let Work::Timed(hooks) = &node.work {
            hooks.stop(&mut self.progress.cells[node.cell], cx);
        }
        node.erases.iter().for_each(|&memory| cx.memories.erase(memory));
        Self::call_modifiers(node, Moment::Stopped, cx);
        Self::judge::<OBSERVED>(node, Verdict::Stopped(cause), cx);
        Self::record::<OBSERVED>(Observation::Stopped(node.about, cause), cx);
    }

    #[inline]
    fn child(&self, children: &Children, at: usize) -> usize {
        children.ids.start + usize::from(self.progress.orders[at])
    }

    #[inline]
    fn first_running(&self, children: &Children) -> Option<usize> {
        self.progress.running.next(children.ids.start, children.ids.end)
    }

    #[inline]
    fn is_overdue(&self, node: &Node<G>, cx: &Context<G>) -> bool {
        node.timer.as_ref().and_then(|timer| timer.end).is_some_and(|end| cx.now > self.progress.ends[end])
    }

    /// Whether one of them asked for a stop.
    #[inline]
    fn call_modifiers(node: &Node<G>, moment: Moment, cx: &mut Context<G>) -> bool {
        node.modifiers.iter().any(|(at, action)| *at == moment && (action.call)(&mut Cell::default(), cx))
    }

    #[inline]
    fn speak_as<const OBSERVED: bool>(node: Option<&Node<G>>, cx: &mut Context<G>) {
        if OBSERVED && let Some(journal) = &mut cx.control.journal {
            journal.speaker = node.map(|node| node.about.id);
        }
    }

    #[inline]
    fn judge<const OBSERVED: bool>(node: &Node<G>, verdict: Verdict, cx: &mut Context<G>) {
        if OBSERVED && let Some(journal) = &mut cx.control.journal {
            journal.judge(node.about.id, verdict, cx.now);
        }
    }

    /// A guard is not in the outline, so its reason becomes that of the behavior it guards.
    #[inline]
    fn blame_guard<const OBSERVED: bool>(node: &Node<G>, guard: &Node<G>, cx: &mut Context<G>) {
        if OBSERVED
            && let Some(journal) = &mut cx.control.journal
            && let Some(why) = journal.reasons.get(guard.about.id.0 as usize).cloned()
        {
            journal.reasons[node.about.id.0 as usize] = why;
        }
    }

    #[inline]
    fn record<const OBSERVED: bool>(observation: Observation, cx: &mut Context<G>) {
        if OBSERVED && let Some(journal) = &mut cx.control.journal {
            journal.record(cx.memories, observation);
        }
    }
}
