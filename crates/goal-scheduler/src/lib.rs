//! Prioritized goals that compete for a creature's controls, as in Minecraft's goal AI.
//!
//! A [`Goal`] works on a context of your choosing, which the [`GoalScheduler`] borrows for one tick at a time. Each
//! control [`Flag`] belongs to one running goal at most, and the lower priority number wins it.
//!
//! ```
//! use goal_scheduler::{Flag, Goal, GoalScheduler, Pass, ScheduledGoal};
//!
//! struct Sheep {
//!     sees_wolf: bool,
//! }
//!
//! struct Graze;
//! impl Goal<Sheep> for Graze {
//!     fn can_start(&mut self, _: &mut Sheep) -> bool {
//!         true
//!     }
//! }
//!
//! struct Flee;
//! impl Goal<Sheep> for Flee {
//!     fn can_start(&mut self, sheep: &mut Sheep) -> bool {
//!         sheep.sees_wolf
//!     }
//! }
//!
//! let mut sheep = Sheep { sees_wolf: false };
//! let mut goals = GoalScheduler::<Box<dyn Goal<Sheep>>>::new();
//! goals.add(&mut sheep, ScheduledGoal::new("graze", 5, Box::new(Graze) as _).holding([Flag::Move, Flag::Look]));
//! goals.add(&mut sheep, ScheduledGoal::new("flee", 1, Box::new(Flee) as _).holding([Flag::Move]));
//!
//! goals.tick(&mut sheep, Pass::Full);
//! assert_eq!(goals.holder_of(Flag::Move), Some("graze"));
//!
//! sheep.sees_wolf = true;
//! goals.tick(&mut sheep, Pass::Full);
//! assert!(goals.running().eq(["flee"]));
//! ```
//!
//! # A context that borrows
//!
//! The scheduler is generic over the goals that it stores, not over their context, so it names no lifetime:
//!
//! ```
//! use goal_scheduler::{Goal, GoalScheduler, Pass, ScheduledGoal};
//!
//! struct View<'a> {
//!     log: &'a mut Vec<&'static str>,
//! }
//!
//! struct Bleat;
//! impl Goal<View<'_>> for Bleat {
//!     fn can_start(&mut self, view: &mut View) -> bool {
//!         view.log.push("baa");
//!         false
//!     }
//! }
//!
//! type AnyGoal = Box<dyn for<'a> Goal<View<'a>> + Send + Sync>;
//! let mut goals = GoalScheduler::<AnyGoal>::from_iter([ScheduledGoal::new("bleat", 0, Box::new(Bleat) as _)]);
//! let mut log = Vec::new();
//! goals.tick(&mut View { log: &mut log }, Pass::Full);
//! assert_eq!(log, ["baa"]);
//! ```

mod flags;
mod goal;
mod pace;
mod scheduler;

pub use flags::{Flag, Flags};
pub use goal::{Goal, ScheduledGoal};
pub use pace::{Pace, Pass};
pub use scheduler::{GoalScheduler, Order};
