//! The table on a direct port of the game's design: maps, behavior objects for each mob, and sweeps in every tick.
//!
//! It is as fast as a careful programmer would make that design. Maps hash small numbers with `FxHash`, values and
//! lists reuse their allocations, the running behaviors are not collected into a list, and a tick allocates nothing.

mod behaviors;
mod state;

use std::fmt;

use brain_core::{Activity, Random};

use self::behaviors::{Boxed, Scanner};
use self::state::{Call, Map, State};
use super::subject::Subject;
use super::{Design, World, keys, sensors, table};

/// A brain of the direct port.
pub struct Port {
    state: State,
    sensors: Vec<Scanner>,
    /// By priority, ascending, and then by activity.
    behaviors: Map<i32, Map<Activity, Vec<Boxed>>>,
}

impl Port {
    fn new(seed: u64, world: &mut World) -> Self {
        let mut port =
            Self { state: State::new(&keys::all()), sensors: sensors::sensors::<Boxed>(), behaviors: Map::default() };
        for sensor in &mut port.sensors {
            sensor.countdown = world.random.int_below(sensor.rate);
        }
        for (activity, need, entries) in table::activities::<Boxed>() {
            port.state.add_activity(activity, need.into_iter().collect());
            for (priority, behavior) in entries {
                port.behaviors.entry(priority).or_default().entry(activity).or_default().push(behavior);
            }
        }
        port.behaviors.sort_keys();
        port.state.next_gate_seed = seed;
        Call { state: &mut port.state, world }.consult_schedule();
        port
    }
}

impl Design for Port {
    fn brains(count: usize, world: &mut World) -> Vec<Self> {
        (0..count as u64).map(|seed| Self::new(seed, world)).collect()
    }

    fn tick(&mut self, world: &mut World) {
        self.state.age();
        let call = &mut Call { state: &mut self.state, world };
        self.sensors.iter_mut().for_each(|sensor| sensor.tick(call));
        for (&activity, group) in self.behaviors.values_mut().flatten() {
            if call.is_active(activity) {
                for behavior in group.iter_mut().filter(|behavior| !behavior.is_running()) {
                    behavior.try_start(call);
                }
            }
        }
        for behavior in self.behaviors.values_mut().flat_map(Map::values_mut).flatten() {
            if behavior.is_running() {
                behavior.tick_or_stop(call);
            }
        }
    }

    fn outcome(&self) -> (Activity, Vec<&'static str>, usize) {
        let running = self.behaviors.values().flat_map(Map::values).flatten().map(|each| each.count_running());
        (self.state.activity(), self.state.present(), running.sum())
    }
}

impl fmt::Debug for Port {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Port").field(&self.outcome()).finish()
    }
}
