//! The memories and activities of the plain kernel.

use std::collections::BTreeMap;

use crate::equivalence::script::{ACTIVITIES, Act, Body, Case, SCHEDULE_PERIOD, TaskScript};
use crate::equivalence::world::{Subject, World};
use crate::{Activity, GateKind, Presence};

/// A value and its time to live.
pub(super) type Value = (Vec<i8>, Option<i64>);

pub(super) struct State<'a> {
    pub(super) case: &'a Case,
    pub(super) world: World,
    pub(super) slots: BTreeMap<usize, Option<Value>>,
    pub(super) current: Activity,
    pub(super) default: Activity,
    last_lookup: i64,
    pub(super) wants_rebuild: bool,
    /// How many gates have shuffled so far, in all builds.
    pub(super) gates_seeded: u64,
}

impl<'a> State<'a> {
    pub(super) fn new(case: &'a Case, world: World) -> Self {
        let (current, default) = (case.default, case.default);
        Self {
            case,
            world,
            slots: BTreeMap::new(),
            current,
            default,
            last_lookup: -9999,
            wants_rebuild: false,
            gates_seeded: 0,
        }
    }

    pub(super) fn register(&mut self, memory: usize) {
        self.slots.insert(memory, None);
    }

    pub(super) fn register_task(&mut self, task: &TaskScript) {
        task.conditions.iter().for_each(|&(memory, _)| self.register(memory));
        if let Body::Gate(gate, children) = &task.body
            && gate.kind == GateKind::Running
        {
            children.iter().for_each(|(_, child)| self.register_task(child));
        }
    }

    pub(super) fn write(&mut self, memory: usize, value: Vec<i8>, ttl: Option<i64>) {
        if let Some(slot) = self.slots.get_mut(&memory) {
            *slot = (!value.is_empty()).then_some((value, ttl.filter(|&ttl| ttl != i64::MAX)));
        }
    }

    pub(super) fn erase(&mut self, memory: usize) {
        self.write(memory, Vec::new(), None);
    }

    pub(super) fn values(&self) -> impl Iterator<Item = (usize, Value)> {
        self.slots.iter().filter_map(|(&memory, slot)| Some((memory, slot.clone()?)))
    }

    pub(super) fn all_hold(&self, conditions: &[(usize, Presence)]) -> bool {
        conditions.iter().all(|(memory, presence)| {
            matches!(
                (presence, self.slots.get(memory)),
                (Presence::Registered, Some(_)) | (Presence::Present, Some(Some(_))) | (Presence::Absent, Some(None))
            )
        })
    }

    pub(super) fn is_active(&self, activity: Activity) -> bool {
        activity == self.current || activity == Activity::CORE || Some(activity) == self.case.second_core
    }

    fn is_possible(&self, activity: Activity) -> bool {
        let last_added = self.case.activities.iter().rfind(|entry| entry.activity == activity);
        last_added.is_some_and(|entry| self.all_hold(&entry.conditions))
    }

    fn switch(&mut self, to: Activity) {
        if self.is_active(to) {
            return;
        }
        for (left, _) in ACTIVITIES {
            let entry = self.case.activities.iter().rfind(|entry| entry.activity == left && !entry.erases.is_empty());
            if let Some(entry) = entry.filter(|_| self.is_active(left)) {
                entry.erases.iter().for_each(|&memory| self.erase(memory));
            }
        }
        self.current = to;
    }

    fn switch_if_possible(&mut self, activity: Activity) {
        self.switch(if self.is_possible(activity) { activity } else { self.default });
    }

    pub(super) fn consult_schedule(&mut self) {
        if self.world.time - self.last_lookup <= 20 {
            return;
        }
        self.last_lookup = self.world.time;
        let tick = self.world.time.rem_euclid(SCHEDULE_PERIOD.into());
        let keyframes = self.case.keyframes.as_deref().unwrap_or(&[(0, Activity::IDLE)]);
        let due = keyframes.iter().rfind(|keyframe| i64::from(keyframe.0) <= tick).or(keyframes.last()).unwrap().1;
        if !self.is_active(due) {
            self.switch_if_possible(due);
        }
    }
}

impl Subject for State<'_> {
    fn host(&mut self) -> &mut World {
        &mut self.world
    }

    fn perform(&mut self, act: &Act) {
        match *act {
            Act::Draw(stream) => _ = self.world.stream(stream).int_below(100),
            Act::Write { memory, ref value, ttl } => self.write(memory, value.clone(), ttl),
            Act::Empty(memory) => self.slots.get_mut(&memory).into_iter().flatten().for_each(|held| held.0.clear()),
            Act::Erase(memory) => self.erase(memory),
            Act::Clear => self.slots.values_mut().for_each(|slot| *slot = None),
            Act::SwitchIfPossible(activity) => self.switch_if_possible(activity),
            Act::SwitchToFirstPossible(ref activities) => {
                if let Some(&first) = activities.iter().find(|&&activity| self.is_possible(activity)) {
                    self.switch(first);
                }
            }
            Act::SwitchToDefault => self.switch(self.default),
            Act::SetDefault(activity) => self.default = activity,
            Act::ConsultSchedule => self.consult_schedule(),
            Act::RequestRebuild => self.wants_rebuild = true,
        }
    }

    fn has_value(&self, memory: usize) -> bool {
        self.all_hold(&[(memory, Presence::Present)])
    }

    fn current(&self) -> Activity {
        self.current
    }
}
