//! A kernel for creature AI, built on memories, sensors and activities.
//!
//! Sensors fill typed memories, and behaviors start when the memories they ask for are there. The rules are those of
//! Minecraft Java Edition's brains, but only the [`vanilla`] module knows that game.
//!
//! ```
//! use brain_core::*;
//!
//! struct Yard { time: i64, random: SeededRandom, mice: u32 }
//!
//! struct Cats;
//! impl Game for Cats {
//!     type Host<'a> = Yard;
//!     type Cache = ();
//!     fn enter(yard: &mut Yard, _: &mut ()) -> i64 { yard.time }
//!     fn random<'b>(yard: &'b mut Self::Host<'_>, _: Stream) -> &'b mut dyn Random { &mut yard.random }
//! }
//!
//! const SEES_MOUSE: Memory<()> = Memory::new("sees_mouse");
//!
//! let eyes = Sensor::<Cats>::new(SensorType::new("eyes"), |cx| {
//!     cx.memories.set_or_erase(SEES_MOUSE, (cx.host.mice > 0).then_some(()));
//! });
//! let pounce = Task::<Cats>::one_shot("Pounce", |cx| {
//!     cx.host.mice -= 1;
//!     cx.erase(SEES_MOUSE);
//!     true
//! });
//! let idle = ActivityTable::new(Activity::IDLE).at(0, pounce.when([SEES_MOUSE.present()]));
//! let cat = Blueprint::new(Table::new().sensors([eyes]).activity(idle))?;
//!
//! let mut yard = Yard { time: 0, random: SeededRandom::new(1), mice: 5 };
//! let mut brain = Brain::new(&cat, 1, &mut yard);
//! for time in 1..=40 {
//!     yard.time = time;
//!     brain.tick(&mut yard);
//! }
//! assert_eq!(yard.mice, 3); // one for each scan
//! # Ok::<(), BlueprintError>(())
//! ```

mod activity;
mod agenda;
mod behavior;
mod bits;
mod blueprint;
mod brain;
mod cause;
mod context;
mod edit;
#[cfg(test)]
mod equivalence;
mod erased;
mod explain;
mod game;
mod gate_stream;
mod hash;
mod ledger;
mod memory;
mod observe;
mod prefetch;
mod progress;
mod random;
mod reasons;
mod record;
mod runner;
mod save;
mod schedule;
mod sensor;
mod shuffle;
mod spill;
mod table;
mod task;
pub mod vanilla;

pub use activity::Activity;
pub use behavior::{Behavior, DEFAULT_DURATION, Declaration, State};
pub use blueprint::{ActivityOutline, BehaviorOutline, Blueprint, BlueprintError, Outline, SensorOutline};
pub use brain::{Brain, Turn};
pub use cause::{Aim, Cause, CauseKind, Prospect};
pub use context::Context;
pub use edit::Named;
pub use explain::{
    ActivityReport, AimReport, Barrier, BehaviorReport, Explanation, GoalReport, MemoryReport, Obstacle, Switch,
};
pub use game::{Embedding, Embeds, Game};
pub use hash::split_mix;
pub use memory::{AnyMemory, Condition, LoadProblem, Loaded, Memories, Memory, MemoryValue, Presence, Snapshot};
pub use observe::{BehaviorId, BehaviorRef, Observation, Observe, Place, StopCause, Verdict, Why};
pub use prefetch::{Depth, Prefetch};
pub use random::{LegacyRandom, Random, SeededRandom, Stream};
pub use save::{Compound, Loading, Names, Persist, Tag};
pub use schedule::Schedule;
pub use sensor::{DEFAULT_SCAN_RATE, Sensor, SensorType};
pub use table::{ActivityTable, Table};
pub use task::{Gate, GateKind, IntoTask, Order, Policy, Task};
