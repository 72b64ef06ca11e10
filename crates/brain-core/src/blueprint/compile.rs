//! Laying out a checked table.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use super::outline::{ActivityOutline, BehaviorOutline, Outline, SensorOutline};
use super::placing::Placing;
use super::plan::{Children, Detail, Node, Plan, Route, Work};
use crate::activity::Activity;
use crate::agenda::{Agenda, AgendaEntry};
use crate::bits::bit;
use crate::game::Game;
use crate::memory::{AnyMemory, Layout, Masks};
use crate::observe::{BehaviorId, BehaviorRef, Place};
use crate::record::Field;
use crate::shuffle::Weights;
use crate::table::Table;
use crate::task::{Body, GateKind, Task};

pub(super) fn compile<G: Game>(table: Table<G>, memories: Vec<AnyMemory>) -> Plan<G> {
    let Table { shared, sensors, activities, core, default, schedule, rank, .. } = table;
    let layout = Layout::new(memories, &shared);
    let entries = activities.iter().map(|entry| AgendaEntry {
        activity: entry.activity,
        test: layout.compile(&entry.conditions),
        erases: entry.erases.clone().into(),
    });
    let entries: Box<[_]> = entries.collect();
    let tested = entries.iter().try_fold(0, |tested, entry| Some(tested | entry.test.in_one_word()?.tested));
    let agenda = Agenda { entries, core: core.into(), default, schedule, tested };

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
    let Nodes { mut done, details, .. } = nodes;
    let mut placing = Placing::default();
    let sensors = sensors.into_iter().map(|sensor| placing.place_sensor(sensor)).collect();
    let mut by_activity = Vec::from_iter(0..places.len());
    by_activity.sort_by_key(|&id| (!agenda.core.contains(&places[id].1), agenda.index(places[id].1)));
    by_activity.into_iter().for_each(|id| placing.place(id, &mut done, &details));
    Plan {
        routes: routes(&places, &agenda),
        layout: Arc::new(layout),
        agenda,
        sensors,
        nodes: done.into(),
        details: details.into(),
        top_level: words(places.len(), |_| true),
        group_ends: group_ends(&places),
        storage: placing.finish(),
        outline,
    }
}

fn routes(places: &[(i32, Activity)], agenda: &Agenda) -> Box<[Route]> {
    let route = |current: Option<Activity>| {
        words(places.len(), |id| Some(places[id].1) == current || agenda.core.contains(&places[id].1))
    };
    agenda.entries.iter().map(|entry| Some(entry.activity)).chain([None]).map(route).collect()
}

fn words(behaviors: usize, includes: impl Fn(usize) -> bool) -> Route {
    let mut words = vec![0; behaviors.div_ceil(64)];
    (0..behaviors).filter(|&id| includes(id)).for_each(|id| words[id / 64] |= bit(id));
    words.into()
}

fn group_ends(places: &[(i32, Activity)]) -> Box<[usize]> {
    let mut ends = Vec::new();
    for group in places.chunk_by(|a, b| a == b) {
        let end = ends.len() + group.len();
        ends.resize(end, end);
    }
    ends.into()
}

/// Numbers behaviors breadth first, which keeps the top level and each gate's children contiguous.
struct Nodes<'a, G: Game> {
    layout: &'a Layout,
    done: Vec<Node<G>>,
    details: Vec<Detail<G>>,
    waiting: VecDeque<(Task<G>, Activity, Place)>,
    numbered: usize,
    /// By behavior id, for the outline.
    weights: Vec<Vec<u32>>,
}

impl<'a, G: Game> Nodes<'a, G> {
    fn new(layout: &'a Layout) -> Self {
        let (done, details, waiting, weights) = Default::default();
        Self { layout, done, details, waiting, numbered: 0, weights }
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
            self.add(task, activity, place);
        }
    }

    fn add(&mut self, task: Task<G>, activity: Activity, place: Place) {
        let id = BehaviorId(self.done.len() as u32);
        let stays_running = task.stays_running();
        let guards = self.enqueue(task.guards, activity, Place::Trigger);
        let mut weights = Vec::new();
        let (has_state, work) = match task.body {
            Body::OneShot(action) => (action.has_state, Work::OneShot(action.call)),
            Body::Timed(hooks) => (hooks.has_state(), Work::Timed(hooks)),
            Body::Gate(gate, children) => {
                weights.extend(children.iter().map(|&(weight, _)| weight));
                let place = if gate.kind == GateKind::Running { Place::InGate } else { Place::Trigger };
                let ids = self.enqueue(children.into_iter().map(|(_, child)| child), activity, place);
                let (order, stream) = Default::default();
                let children = Children { gate, ids, order, stream, weights: Weights::new(&weights) };
                (false, Work::Gate(Box::new(children)))
            }
        };
        let test = self.layout.compile(&task.conditions);
        let masks = test.in_one_word().filter(|_| guards.is_empty());
        let (shortest, longest) = task.duration.clone().map_or((0, 0), |range| range.into_inner());
        self.weights.push(weights);
        self.done.push(Node {
            masks: masks.unwrap_or(Masks::ALWAYS),
            needs_full_test: masks.is_none(),
            is_done_when_tried: !stays_running && task.modifiers.is_empty() && matches!(work, Work::OneShot(_)),
            work,
            cell: 0,
            end: Field::default(),
            shortest,
            longest,
            has_duration: task.duration.is_some(),
            times_out: task.duration.is_some() && task.times_out,
            stays_running,
            has_modifiers: !task.modifiers.is_empty(),
            has_erases: !task.erases.is_empty(),
        });
        self.details.push(Detail {
            test,
            guards,
            has_state,
            is_test: task.is_test,
            modifiers: task.modifiers.into(),
            erases: task.erases.into(),
            supplies: task.supplies.into(),
            about: BehaviorRef { id, name: task.name, place },
            activity,
            conditions: task.conditions.into(),
        });
    }

    fn outline(&self, id: usize) -> BehaviorOutline {
        let (node, detail) = (&self.done[id], &self.details[id]);
        let (gate, children) = match &node.work {
            Work::Gate(children) => (Some(children.gate), children.ids.clone()),
            _ => (None, 0..0),
        };
        BehaviorOutline {
            id: detail.about.id,
            name: detail.about.name,
            conditions: detail.conditions.to_vec(),
            is_guarded: !detail.guards.is_empty(),
            duration: node.has_duration.then_some(node.shortest..=node.longest),
            times_out: node.times_out,
            erases: detail.erases.to_vec(),
            gate,
            children: self.weights[id].iter().copied().zip(children.map(|child| self.outline(child))).collect(),
        }
    }
}
