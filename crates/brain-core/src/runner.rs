//! One brain tick: sensors, the start phase and the run phase.
//!
//! Most tries are refused and most runs go on, so those two paths are inlined into the walks, and the rest is not.

use crate::bits::{bit, members};
use crate::blueprint::{Children, Node, Plan, Work};
use crate::context::Context;
use crate::erased::Seat;
use crate::game::Game;
use crate::gate_stream::GateStream;
use crate::observe::{BehaviorId, Observation, StopCause, Verdict};
use crate::progress::Progress;
use crate::task::{GateKind, Moment, Order, Policy};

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
        // Two copies of the walks, so that an unobserved brain never asks whether it is observed.
        if cx.control.journal.is_some() {
            self.start_phase::<true>(cx);
            self.run_phase::<true>(cx);
            Self::speak_as::<true>(None, cx);
        } else {
            self.start_phase::<false>(cx);
            self.run_phase::<false>(cx);
        }
    }

    pub(crate) fn stop_all(&mut self, cx: &mut Context<G>) {
        for (index, top_level) in self.plan.top_level.iter().enumerate() {
            for id in members(index, top_level & self.progress.running.word(index)) {
                self.stop::<true>(id, StopCause::Interrupted, cx);
            }
        }
        Self::speak_as::<true>(None, cx);
    }

    fn scan(&mut self, brain_tick: i64, cx: &mut Context<G>) {
        let Progress { record, states, next_scan, .. } = self.progress;
        let (now, mut shortest_wait) = (brain_tick as i32, i32::MAX);
        for (index, sensor) in self.plan.sensors.iter().enumerate() {
            let mut wait = record.get(sensor.due).wrapping_sub(now);
            if wait <= 0 {
                wait = sensor.rate;
                record.set(sensor.due, now.wrapping_add(wait));
                if let Some(journal) = &mut cx.control.journal {
                    journal.call_on_name(Some(self.plan.outline.sensors[index].kind.name()), cx.memories);
                }
                (sensor.scan.call)(Seat { states, number: sensor.cell }, cx);
            }
            shortest_wait = shortest_wait.min(wait);
        }
        *next_scan = brain_tick + i64::from(shortest_wait);
    }

    /// In both phases, a behavior's turn changes the status of no other at the top level. So a word of the running set
    /// is read once.
    fn start_phase<const OBSERVED: bool>(&mut self, cx: &mut Context<G>) {
        let (plan, nodes) = (self.plan, &*self.plan.nodes);
        let mut from = 0;
        'route: loop {
            let activity = cx.control.course.current_index;
            let mut ahead = !(bit(from) - 1);
            for (index, route) in plan.routes[activity].iter().enumerate().skip(from / 64) {
                for id in members(index, route & ahead & !self.progress.running.word(index)) {
                    let node = &nodes[id];
                    if !Self::explains::<OBSERVED>(cx) && !cx.memories.fit(node.masks) {
                        continue;
                    }
                    self.try_fitting::<OBSERVED>(id, node, cx);
                    if cx.control.wants_rebuild {
                        return;
                    }
                    if cx.control.course.current_index != activity {
                        self.finish_group::<OBSERVED>(id, cx);
                        if cx.control.wants_rebuild {
                            return;
                        }
                        from = plan.group_ends[id];
                        continue 'route;
                    }
                }
                ahead = u64::MAX;
            }
            return;
        }
    }

    /// After a switch the rest of the group is still tried, and only then does the walk take the new activity's route.
    #[cold]
    fn finish_group<const OBSERVED: bool>(&mut self, switcher: usize, cx: &mut Context<G>) {
        for id in switcher + 1..self.plan.group_ends[switcher] {
            if !self.progress.running.contains(id) && !cx.control.wants_rebuild {
                self.try_start::<OBSERVED>(id, cx);
            }
        }
    }

    fn run_phase<const OBSERVED: bool>(&mut self, cx: &mut Context<G>) {
        for (index, top_level) in self.plan.top_level.iter().enumerate() {
            for id in members(index, top_level & self.progress.running.word(index)) {
                if cx.control.wants_rebuild {
                    return;
                }
                self.tick_or_stop::<OBSERVED>(id, cx);
            }
        }
    }

    #[inline(always)]
    fn try_start<const OBSERVED: bool>(&mut self, id: usize, cx: &mut Context<G>) -> bool {
        let node = &self.plan.nodes[id];
        (Self::explains::<OBSERVED>(cx) || cx.memories.fit(node.masks)) && self.try_fitting::<OBSERVED>(id, node, cx)
    }

    /// Goes on with a behavior whose masks fit. A brain that keeps reasons skips those, as it must know which condition fails.
    #[inline(always)]
    fn try_fitting<const OBSERVED: bool>(&mut self, id: usize, node: &Node<G>, cx: &mut Context<G>) -> bool {
        if (Self::explains::<OBSERVED>(cx) || node.needs_full_test) && !self.passes_full_test::<OBSERVED>(id, cx) {
            return false;
        }
        Self::speak_as::<OBSERVED>(Some(id), cx);
        let is_willing = match &node.work {
            Work::OneShot(call) => call(self.seat(node), cx),
            Work::Timed(hooks) => hooks.can_start(self.seat(node), cx),
            Work::Gate(_) => true,
        };
        if !is_willing {
            Self::judge::<OBSERVED>(id, Verdict::Refused, cx);
        } else if OBSERVED || !node.is_done_when_tried {
            self.start::<OBSERVED>(id, node, cx);
        }
        is_willing
    }

    #[inline(never)]
    fn passes_full_test<const OBSERVED: bool>(&mut self, id: usize, cx: &mut Context<G>) -> bool {
        let detail = &self.plan.details[id];
        for guard in detail.guards.clone() {
            if !self.try_start::<OBSERVED>(guard, cx) {
                Self::blame_guard::<OBSERVED>(id, guard, cx);
                return false;
            }
        }
        let passes = cx.memories.pass(&detail.test);
        if OBSERVED
            && !passes
            && let Some(&unmet) = detail.conditions.iter().find(|&&each| !cx.memories.holds(each))
        {
            Self::judge::<OBSERVED>(id, Verdict::Unmet(unmet), cx);
        }
        passes
    }

    #[inline(never)]
    fn start<const OBSERVED: bool>(&mut self, id: usize, node: &Node<G>, cx: &mut Context<G>) {
        if node.stays_running {
            self.progress.running.insert(id);
        }
        if node.has_duration {
            let duration = cx.level_random().between(node.shortest..=node.longest);
            if node.times_out {
                self.progress.set_end(node.end, cx.now, duration, &self.plan.storage.ends);
            }
        }
        match &node.work {
            Work::OneShot(_) => {}
            Work::Timed(hooks) => hooks.start(self.seat(node), cx),
            Work::Gate(children) => self.start_children::<OBSERVED>(children, cx),
        }
        Self::speak_as::<OBSERVED>(Some(id), cx);
        if node.has_modifiers {
            self.call_modifiers(id, Moment::Started, cx);
        }
        Self::judge::<OBSERVED>(id, Verdict::Succeeded, cx);
        if OBSERVED && !self.plan.details[id].is_test {
            Self::record(Observation::Started(self.plan.details[id].about), cx);
        }
    }

    #[inline]
    fn start_children<const OBSERVED: bool>(&mut self, children: &Children, cx: &mut Context<G>) {
        if children.gate.order == Order::Shuffled {
            let record = &mut self.progress.record;
            let kept = record.get(children.stream);
            let stream = if kept == GateStream::NONE { cx.control.gates.next() } else { kept };
            let mut random = stream.random();
            children.weights.shuffle(record.order_mut(children.order), &mut random);
            record.set(children.stream, GateStream::new(stream.number(), &random));
            if OBSERVED {
                G::on_gate_shuffled(cx.host, stream.number(), children.ids.len());
            }
        }
        for at in 0..children.order.children {
            let child = self.child(children, at);
            let started = self.try_start::<OBSERVED>(child, cx);
            if cx.control.wants_rebuild {
                return;
            }
            if started && children.gate.policy == Policy::RunOne {
                if OBSERVED {
                    let winner = self.plan.details[child].about.name;
                    let lost = match children.gate.order {
                        Order::Ordered => Verdict::Preceded(winner),
                        Order::Shuffled => Verdict::LostDraw(winner),
                    };
                    for later in at + 1..children.order.children {
                        Self::judge::<OBSERVED>(self.child(children, later), lost, cx);
                    }
                }
                return;
            }
        }
    }

    #[inline(always)]
    fn tick_or_stop<const OBSERVED: bool>(&mut self, id: usize, cx: &mut Context<G>) {
        let node = &self.plan.nodes[id];
        if self.is_overdue(node, cx) {
            return self.stop::<OBSERVED>(id, StopCause::TimedOut, cx);
        }
        Self::speak_as::<OBSERVED>(Some(id), cx);
        let continues = !(node.has_modifiers && self.call_modifiers(id, Moment::Continuing, cx))
            && match &node.work {
                Work::Timed(hooks) => hooks.advance(self.seat(node), cx),
                Work::Gate(children) if children.gate.kind == GateKind::Running => {
                    // With no child running the gate ends, unless the tick has ended and the rebuild will stop it.
                    match self.first_running(children) {
                        Some(first) => self.tick_children::<OBSERVED>(children, first, cx),
                        None => cx.control.wants_rebuild,
                    }
                }
                _ => false,
            };
        if !continues {
            self.stop::<OBSERVED>(id, StopCause::Finished, cx);
        }
    }

    /// Whether the gate goes on. `first` is the running child with the lowest id.
    #[inline(never)]
    fn tick_children<const OBSERVED: bool>(&mut self, children: &Children, first: usize, cx: &mut Context<G>) -> bool {
        if children.gate.policy == Policy::RunOne {
            if !cx.control.wants_rebuild {
                self.tick_or_stop::<OBSERVED>(first, cx);
            }
            return self.progress.running.contains(first) || cx.control.wants_rebuild;
        }
        for at in 0..children.order.children {
            let child = self.child(children, at);
            if self.progress.running.contains(child) && !cx.control.wants_rebuild {
                self.tick_or_stop::<OBSERVED>(child, cx);
            }
        }
        cx.control.wants_rebuild || self.first_running(children).is_some()
    }

    #[inline(never)]
    fn stop<const OBSERVED: bool>(&mut self, id: usize, cause: StopCause, cx: &mut Context<G>) {
        let plan = self.plan;
        let node = &plan.nodes[id];
        self.progress.running.remove(id);
        if let Work::Gate(children) = &node.work
            && self.first_running(children).is_some()
        {
            for at in 0..children.order.children {
                let child = self.child(children, at);
                if self.progress.running.contains(child) {
                    self.stop::<OBSERVED>(child, StopCause::Interrupted, cx);
                }
            }
        }
        Self::speak_as::<OBSERVED>(Some(id), cx);
        cx.control.timed_out = self.is_overdue(node, cx);
        if let Work::Timed(hooks) = &node.work {
            hooks.stop(self.seat(node), cx);
        }
        if node.has_erases {
            plan.details[id].erases.iter().for_each(|&memory| cx.memories.erase(memory));
        }
        if node.has_modifiers {
            self.call_modifiers(id, Moment::Stopped, cx);
        }
        Self::judge::<OBSERVED>(id, Verdict::Stopped(cause), cx);
        if OBSERVED {
            Self::record(Observation::Stopped(plan.details[id].about, cause), cx);
        }
    }

    #[inline(always)]
    fn explains<const OBSERVED: bool>(cx: &Context<G>) -> bool {
        OBSERVED && cx.wants_reasons
    }

    #[inline]
    fn seat(&mut self, node: &Node<G>) -> Seat<'_> {
        Seat { states: &mut self.progress.states, number: node.cell as usize }
    }

    #[inline]
    fn child(&self, children: &Children, at: u32) -> usize {
        children.ids.start + self.progress.record.child(children.order, at)
    }

    #[inline]
    fn first_running(&self, children: &Children) -> Option<usize> {
        self.progress.running.next(children.ids.start, children.ids.end)
    }

    #[inline]
    fn is_overdue(&self, node: &Node<G>, cx: &Context<G>) -> bool {
        node.times_out && self.progress.is_past(node.end, cx.now)
    }

    /// Whether one of them asked for a stop.
    #[inline(never)]
    fn call_modifiers(&mut self, id: usize, moment: Moment, cx: &mut Context<G>) -> bool {
        let plan = self.plan;
        let mut modifiers = plan.details[id].modifiers.iter();
        modifiers.any(|(at, action)| *at == moment && (action.call)(self.seat(&plan.nodes[id]), cx))
    }

    #[inline]
    fn speak_as<const OBSERVED: bool>(id: Option<usize>, cx: &mut Context<G>) {
        if OBSERVED && let Some(journal) = &mut cx.control.journal {
            journal.call_on(id.map(|id| BehaviorId(id as u32)), cx.memories);
        }
    }

    #[inline]
    fn judge<const OBSERVED: bool>(id: usize, verdict: Verdict, cx: &mut Context<G>) {
        if OBSERVED && let Some(journal) = &mut cx.control.journal {
            journal.judge(BehaviorId(id as u32), verdict, cx.now);
        }
    }

    /// A guard is not in the outline, so its reason becomes that of the behavior it guards.
    #[inline]
    fn blame_guard<const OBSERVED: bool>(id: usize, guard: usize, cx: &mut Context<G>) {
        if OBSERVED
            && let Some(journal) = &mut cx.control.journal
            && let Some(why) = journal.reasons.get(guard).cloned()
        {
            journal.reasons[id] = why;
        }
    }

    fn record(observation: Observation, cx: &mut Context<G>) {
        if let Some(journal) = &mut cx.control.journal {
            journal.record(cx.memories, observation);
        }
    }
}
