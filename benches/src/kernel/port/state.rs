//! The port's memories and activities.

use std::any::Any;

use brain_core::vanilla::schedules;
use brain_core::{Activity, MemoryValue, Presence};
use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use crate::kernel::World;
use crate::kernel::keys::{self, Key, Need};
use crate::kernel::subject::Subject;

pub(super) type Map<K, V> = IndexMap<K, V, FxBuildHasher>;

const SCHEDULE_THROTTLE: i64 = 20;

pub(super) type Conditions = Box<[(u32, Presence)]>;

pub(super) fn conditions(needs: &[Need]) -> Conditions {
    needs.iter().map(|&(number, condition)| (number, condition.presence)).collect()
}

pub(super) struct State {
    memories: Map<u32, Slot>,
    requirements: Map<Activity, Conditions>,
    active: IndexSet<Activity, FxBuildHasher>,
    last_consulted: i64,
    /// Gates are seeded in the order of their first shuffles, as the kernel's are.
    pub(super) next_gate_seed: u64,
}

#[derive(Default)]
struct Slot {
    /// Kept when the memory is erased, for the next write.
    value: Option<Box<dyn Any>>,
    is_present: bool,
    ttl: i64,
}

impl State {
    pub(super) fn new(registered: &[Need]) -> Self {
        Self {
            memories: registered.iter().map(|&(number, _)| (number, Slot::default())).collect(),
            requirements: Map::default(),
            active: [Activity::CORE, Activity::IDLE].into_iter().collect(),
            last_consulted: -9999,
            next_gate_seed: 0,
        }
    }

    pub(super) fn add_activity(&mut self, activity: Activity, needs: Vec<Need>) {
        self.requirements.insert(activity, conditions(&needs));
    }

    pub(super) fn age(&mut self) {
        for slot in self.memories.values_mut().filter(|slot| slot.is_present && slot.ttl != i64::MAX) {
            slot.is_present = slot.ttl > 0;
            slot.ttl -= 1;
        }
    }

    pub(super) fn meets(&self, conditions: &Conditions) -> bool {
        conditions.iter().all(|(number, presence)| {
            self.memories.get(number).is_some_and(|slot| match presence {
                Presence::Present => slot.is_present,
                Presence::Absent => !slot.is_present,
                Presence::Registered => true,
            })
        })
    }

    pub(super) fn erase(&mut self, number: u32) {
        if let Some(slot) = self.memories.get_mut(&number) {
            slot.is_present = false;
        }
    }

    pub(super) fn activity(&self) -> Activity {
        self.active[1]
    }

    pub(super) fn present(&self) -> Vec<&'static str> {
        let present = keys::all().into_iter().filter(|(number, _)| self.memories[number].is_present);
        present.map(|(_, registered)| registered.memory.name()).collect()
    }
}

/// What the port's behaviors work with.
pub(super) struct Call<'a> {
    pub(super) state: &'a mut State,
    pub(super) world: &'a mut World,
}

impl Subject for Call<'_> {
    #[inline]
    fn world(&mut self) -> &mut World {
        self.world
    }

    #[inline]
    fn get<T: MemoryValue>(&self, key: Key<T>) -> Option<&T> {
        self.state.memories.get(&key.number).filter(|slot| slot.is_present)?.value.as_ref()?.downcast_ref()
    }

    #[inline]
    fn has<T: MemoryValue>(&self, key: Key<T>) -> bool {
        self.state.memories.get(&key.number).is_some_and(|slot| slot.is_present)
    }

    #[inline]
    fn set_for<T: MemoryValue>(&mut self, key: Key<T>, value: T, ttl: i64) {
        let Some(slot) = self.state.memories.get_mut(&key.number) else { return };
        (slot.is_present, slot.ttl) = (!value.is_nothing(), ttl);
        match slot.value.as_mut().and_then(|held| held.downcast_mut()) {
            Some(held) => *held = value,
            None => slot.value = Some(Box::new(value)),
        }
    }

    #[inline]
    fn erase<T: MemoryValue>(&mut self, key: Key<T>) {
        self.state.erase(key.number);
    }

    #[inline]
    fn recycle<T: MemoryValue + Default>(&mut self, key: Key<T>) -> T {
        let held = self.state.memories.get_mut(&key.number).and_then(|slot| slot.value.as_mut()?.downcast_mut());
        held.map(std::mem::take).unwrap_or_default()
    }

    #[inline]
    fn is_active(&self, activity: Activity) -> bool {
        self.state.active.contains(&activity)
    }

    fn switch_if_possible(&mut self, activity: Activity) {
        let is_possible = self.state.requirements.get(&activity).is_some_and(|needs| self.state.meets(needs));
        let activity = if is_possible { activity } else { Activity::IDLE };
        if !self.is_active(activity) {
            self.state.active.clear();
            self.state.active.extend([Activity::CORE, activity]);
        }
    }

    #[inline]
    fn consult_schedule(&mut self) {
        if self.world.time - self.state.last_consulted > SCHEDULE_THROTTLE {
            self.state.last_consulted = self.world.time;
            let due = schedules::VILLAGER.at(self.world.clock);
            if !self.is_active(due) {
                self.switch_if_possible(due);
            }
        }
    }
}
