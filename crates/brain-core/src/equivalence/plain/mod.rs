//! The rules with no shortcut: maps, a sweep on every tick, and an object with a status for every behavior.

mod instance;
mod state;

use std::collections::{BTreeMap, BTreeSet};

use super::script::{self, ACTIVITIES, Act, Case};
use super::world::{Kernel, Report, Subject, World};
use crate::{Activity, Stream};
use instance::{Instance, running};
use state::{State, Value};

pub(super) struct Plain<'a> {
    state: State<'a>,
    /// For each sensor, its countdown and its state.
    sensors: Vec<(i32, u32)>,
    /// By priority, then by the activity's rank.
    groups: BTreeMap<(i32, i64), (Activity, Vec<Instance<'a>>)>,
}

impl<'a> Plain<'a> {
    pub(super) fn new(case: &'a Case) -> Self {
        let state = State::new(case, World::new(case.seed));
        let mut plain = Self { state, sensors: Vec::new(), groups: BTreeMap::new() };
        plain.build(Vec::new());
        plain
    }

    fn build(&mut self, saved: Vec<(usize, Value)>) {
        let state = &mut self.state;
        let case = state.case;
        case.memories.iter().for_each(|&memory| state.register(memory));
        self.sensors.clear();
        for sensor in &case.sensors {
            self.sensors.push((state.world.stream(Stream::Body).int_below(sensor.rate), 0));
            sensor.registers.iter().for_each(|&memory| state.register(memory));
        }
        self.groups.clear();
        for entry in &case.activities {
            for (priority, task) in &entry.tasks {
                state.register_task(task);
                let group = self.groups.entry((*priority, rank(case, entry.activity)));
                group.or_insert((entry.activity, Vec::new())).1.push(Instance::new(task));
            }
        }
        saved.into_iter().for_each(|(memory, (value, ttl))| state.write(memory, value, ttl));
        if case.keyframes.is_some() {
            state.consult_schedule();
        }
    }
}

fn rank(case: &Case, activity: Activity) -> i64 {
    let added = case.activities.iter().position(|entry| entry.activity == activity).unwrap() as i64;
    let bucket = ACTIVITIES.iter().find(|entry| entry.0 == activity).unwrap().1;
    if case.has_vanilla_order { 100 * i64::from(bucket) - added } else { added }
}

impl Kernel for Plain<'_> {
    fn tick(&mut self) {
        let state = &mut self.state;
        for slot in state.slots.values_mut() {
            match slot {
                Some((_, Some(ttl))) if *ttl <= 0 => *slot = None,
                Some((_, Some(ttl))) => *ttl -= 1,
                _ => {}
            }
        }
        for (index, (sensor, (countdown, calls))) in state.case.sensors.iter().zip(&mut self.sensors).enumerate() {
            *countdown -= 1;
            if *countdown <= 0 {
                *countdown = sensor.rate;
                state.call(index, "scan", calls, &sensor.scan);
            }
        }
        for (activity, group) in self.groups.values_mut() {
            if state.is_active(*activity) {
                for instance in group {
                    if !instance.is_running && !state.wants_rebuild {
                        instance.try_start(state);
                    }
                }
            }
        }
        for instance in running(self.groups.values_mut().flat_map(|group| &mut group.1)) {
            if !state.wants_rebuild {
                instance.tick_or_stop(state);
            }
        }
    }

    fn stop_all(&mut self) {
        for instance in running(self.groups.values_mut().flat_map(|group| &mut group.1)) {
            instance.stop(&mut self.state);
        }
    }

    fn wants_rebuild(&self) -> bool {
        self.state.wants_rebuild
    }

    fn rebuild(&mut self) {
        self.stop_all();
        let saved = self.state.values().filter(|&(memory, _)| script::is_saved(memory)).collect();
        let gates_seeded = self.state.gates_seeded;
        self.state = State::new(self.state.case, std::mem::replace(&mut self.state.world, World::new(0)));
        self.state.gates_seeded = gates_seeded;
        self.build(saved);
    }

    fn duplicate(&mut self) {}

    fn report(&mut self) -> Report {
        let mut running = BTreeSet::new();
        self.groups.values().flat_map(|group| &group.1).for_each(|instance| instance.list_running(&mut running));
        Report {
            log: std::mem::take(&mut self.state.world.log),
            activity: self.state.current,
            default: self.state.default,
            registered: self.state.slots.keys().copied().collect(),
            values: self.state.values().collect(),
            running,
        }
    }

    fn world(&mut self) -> &mut World {
        &mut self.state.world
    }

    fn act(&mut self, act: &Act) {
        self.state.perform(act);
    }
}
