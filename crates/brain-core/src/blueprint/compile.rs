//! Laying out a checked table.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use super::outline::{ActivityOutline, BehaviorOutline, Outline, SensorOutline};
use super::plan::{Children, Group, Node, Plan, Scanner, Timer, Work};
use crate::activity::Activity;
use crate::agenda::{Agenda, AgendaEntry};
use crate::game::Game;
use crate::memory::{AnyMemory, Layout};
use crate::observe::{BehaviorId, BehaviorRef, Place};
use crate::shuffle;
use crate::table::Table;
use crate::task::{Body, GateKind, Order, Task};

pub(super) fn compile<G: Game>(table: Table<G>, memories: Vec<AnyMemory>) -> Plan<G> {
    let Table { shared, sensors, activities, core, default, schedule, rank, .. } = table;
    let layout = Layout::new(memories, &shared);
    let entries = activities.iter().map(|entry| AgendaEntry {
        activity: entry.activity,
        test: layout.compile(&entry.conditions),
        erases: entry.erases.clone().into(),
    });
    let agenda = Agenda { entries: entries.collect(), core: core.into(), default, schedule };

    let mut ranked: Vec<_> = activities.into_iter().enumerate().collect();
    ranked.sort_by_key(|(added, entry)| rank(entry.activity, *added));
    let mut outlines = Vec::new();
    let mut tasks = Vec::new();
    for (_, entry) in ranked {
        let activity = entry.activity;
        tasks.extend(entry.tasks.into_iter().map(|(priority, task)| (priority, activity, task)));
        outlines.push(ActivityOutline {
            activity,
            conditions: entry.conditions,
            erases: entry.erases,
            behaviors: vec![],
        });
    }
    // Stable, so rank and then declaration decide within a priority.
    tasks.sort_by_key(|&(priority, ..)| priority);
    let places: Vec<_> = tasks.iter().map(|&(priority, activity, _)| (priority, activity)).collect();

    let mut nodes = Nodes::new(&layout);
    for (_, activity, task) in tasks {
        nodes.enqueue([task], activity, Place::TopLevel);
    }
    nodes.finish();
    for outline in &mut outlines {
        let own = places.iter().enumerate().filter(|(_, place)| place.1 == outline.activity);
        outline.behaviors = own.map(|(id, &(priority, _))| (priority, nodes.outline(id))).collect();
    }

    let mut listed: Vec<_> = layout.keys.iter().copied().filter(|memory| !memory.is_state()).collect();
    listed.sort_by_key(|memory| memory.name());
    let outline = Outline {
        sensors: sensors.iter().map(|sensor| SensorOutline { kind: sensor.kind, scan_rate: sensor.rate }).collect(),
        memories: listed,
        activities: outlines,
    };
    let sensors = sensors.into_iter().map(|sensor| {
        let cell = if sensor.scan.has_state { nodes.new_cell() } else { UNUSED_CELL };
        Scanner { rate: sensor.rate, cell, scan: sensor.scan }
    });
    let sensors = sensors.collect();
    let Nodes { done, cells, ends, shufflers, first_orders, .. } = nodes;
    Plan {
        routes: routes(&places, &agenda),
        layout: Arc::new(layout),
        agenda,
        sensors,
        nodes: done.into(),
        top_level: places.len(),
        cells,
        ends,
        shufflers: shufflers.into(),
        first_orders: first_orders.into(),
        outline,
    }
}

fn routes(places: &[(i32, Activity)], agenda: &Agenda) -> Box<[Box<[Group]>]> {
    let mut groups = Vec::new();
    let mut start = 0;
    for run in places.chunk_by(|a, b| a == b) {
        groups.push((run[0].1, start..start + run.len()));
        start += run.len();
    }
    let route = |current: Option<Activity>| {
        let tried = groups.iter().filter(|(activity, _)| Some(*activity) == current || agenda.core.contains(activity));
        tried.map(|(_, group)| group.clone()).collect()
    };
    agenda.entries.iter().map(|entry| Some(entry.activity)).chain([None]).map(route).collect()
}

const UNUSED_CELL: usize = 0;

/// Numbers behaviors breadth first, which keeps the top level and each gate's children contiguous.
struct Nodes<'a, G: Game> {
    layout: &'a Layout,
    done: Vec<Node<G>>,
    waiting: VecDeque<(Task<G>, Activity, Place)>,
    numbered: usize,
    /// By behavior id, for the outline.
    weights: Vec<Vec<u32>>,
    cells: usize,
    ends: usize,
    shufflers: Vec<BehaviorId>,
    first_orders: Vec<u8>,
}

impl<'a, G: Game> Nodes<'a, G> {
    fn new(layout: &'a Layout) -> Self {
        let (done, waiting, weights, shufflers, first_orders) = Default::default();
        Self { layout, done, waiting, numbered: 0, weights, cells: UNUSED_CELL + 1, ends: 0, shufflers, first_orders }
    }

    fn enqueue(&mut self, tasks: impl IntoIterator<Item = Task<G>>, activity: Activity, place: Place) -> Range<usize> {
        let first = self.numbered;
        for task in tasks {
            self.waiting.push_back((task, activity, place));
            self.numbered += 1;
        }
        first..self.numbered
    }

    fn finish(&mut self) {
        while let Some((task, activity, place)) = self.waiting.pop_front() {
            let node = self.node(task, activity, place);
            self.done.push(node);
        }
    }

    fn new_cell(&mut self) -> usize {
        self.cells += 1;
        self.cells - 1
    }

    fn node(&mut self, task: Task<G>, activity: Activity, place: Place) -> Node<G> {
        let id = BehaviorId(self.done.len() as u32);
        let stays_running = task.stays_running();
        let guards = self.enqueue(task.guards, activity, Place::Trigger);
        let mut weights = Vec::new();
        let (has_state, work) = match task.body {
            Body::OneShot(action) => (action.has_state, Work::OneShot(action)),
            Body::Timed(hooks) => (hooks.has_state(), Work::Timed(hooks)),
            Body::Gate(gate, children) => {
                weights.extend(children.iter().map(|&(weight, _)| weight));
                let place = if gate.kind == GateKind::Running { Place::InGate } else { Place::Trigger };
                let ids = self.enqueue(children.into_iter().map(|(_, child)| child), activity, place);
                let order = self.first_orders.len()..self.first_orders.len() + ids.len();
                self.first_orders.extend((0..=u8::MAX).take(ids.len()));
                let stream = (gate.order == Order::Shuffled).then(|| {
                    self.shufflers.push(id);
                    self.shufflers.len() - 1
                });
                let exponents = weights.iter().map(|&weight| shuffle::exponent(weight)).collect();
                (false, Work::Gate(Box::new(Children { gate, ids, order, stream, exponents })))
            }
        };
        self.weights.push(weights);
        let end = task.times_out.then(|| {
            self.ends += 1;
            self.ends - 1
        });
        Node {
            test: self.layout.compile(&task.conditions),
            guards,
            work,
            cell: if has_state { self.new_cell() } else { UNUSED_CELL },
            timer: task.duration.map(|duration| Timer { duration, end }),
            stays_running,
            is_test: task.is_test,
            modifiers: task.modifiers.into(),
            erases: task.erases.into(),
            about: BehaviorRef { id, name: task.name, place },
            activity,
            conditions: task.conditions.into(),
        }
    }

    fn outline(&self, id: usize) -> BehaviorOutline {
        let node = &self.done[id];
        let (gate, children) = match &node.work {
            Work::Gate(children) => (Some(children.gate), children.ids.clone()),
            _ => (None, 0..0),
        };
        BehaviorOutline {
            id: node.about.id,
            name: node.about.name,
            conditions: node.conditions.to_vec(),
            is_guarded: !node.guards.is_empty(),
            duration: node.timer.as_ref().map(|timer| timer.duration.clone()),
            times_out: node.timer.as_ref().is_some_and(|timer| timer.end.is_some()),
            erases: node.erases.to_vec(),
            gate,
            children: self.weights[id].iter().copied().zip(children.map(|child| self.outline(child))).collect(),
        }
    }
}
