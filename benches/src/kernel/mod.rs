//! One villager-sized table, run by the kernel and by a direct port of the game's design.
//!
//! The table has an adult villager's sensors, activities, priorities, gates, weights and conditions. Its behaviors are
//! stand-ins that read and write memories, draw and keep state, and ask nothing of a world. They are written once and
//! compiled for both sides, so what differs is the kernel alone.

mod keys;
mod ours;
mod port;
mod rules;
mod sensors;
mod subject;
mod table;

use brain_core::{Activity, SeededRandom};

pub use self::ours::Kernel;
pub use self::port::Port;

const DAY: usize = 24_000;

/// One way to run the table.
pub trait Design: Sized {
    /// So many new brains, each with its number as its seed.
    fn brains(count: usize, world: &mut World) -> Vec<Self>;
    /// One brain tick.
    fn tick(&mut self, world: &mut World);
    /// The current activity, the memories that hold a value, and the number of behaviors that run.
    fn outcome(&self) -> (Activity, Vec<&'static str>, usize);
}

/// The host of every brain.
#[derive(Clone, Debug, PartialEq)]
pub struct World {
    time: i64,
    /// The schedule's clock, for the brain that is ticking.
    clock: i64,
    random: SeededRandom,
    /// A hash of all that the behaviors have done, in order.
    deeds: u64,
}

/// Villagers whose clocks are spread evenly over the day, so that each tick is an average of all hours.
#[derive(Debug)]
pub struct Village<D> {
    /// The brains, in the order in which they tick.
    pub brains: Vec<D>,
    world: World,
}

impl<D: Design> Village<D> {
    /// A village of so many, before its first tick.
    pub fn new(count: usize) -> Self {
        let mut world = World { time: 0, clock: 0, random: SeededRandom::new(1), deeds: 0 };
        Self { brains: D::brains(count, &mut world), world }
    }

    /// Ticks every brain once.
    pub fn tick(&mut self) {
        self.world.time += 1;
        let spacing = (DAY << 16) / self.brains.len().max(1);
        for (number, brain) in self.brains.iter_mut().enumerate() {
            self.world.clock = self.world.time + ((number * spacing) >> 16) as i64;
            brain.tick(&mut self.world);
        }
    }

    /// Whether both have made the same draws, done the same deeds, and left every brain in the same state.
    pub fn agrees_with(&self, other: &Village<impl Design>) -> bool {
        self.world == other.world && self.brains.iter().map(D::outcome).eq(other.brains.iter().map(Design::outcome))
    }
}
