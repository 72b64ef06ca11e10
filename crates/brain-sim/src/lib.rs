//! A headless simulator for Minecraft's brain mobs.
//!
//! A [`Scene`] is a list of the game's own commands. A [`Simulator`] runs it, as often as you like, into a [`Report`]:
//!
//! ```
//! use brain_sim::{Options, Simulator};
//!
//! let commands = "
//!     time set 2000
//!     fill -8 63 -8 8 63 8 stone
//!     setblock 3 64 3 lectern
//!     summon villager 0 64 0
//!     tick step 20s";
//!
//! let simulator = Simulator::new();
//! let scene = simulator.parse("library", commands)?;
//! let report = simulator.run(&scene, &Options::default());
//! assert!(report.figure(&["mobs", "villager", "activity_first_tick", "work"]).is_some());
//! assert!(report.to_string().contains("became a librarian"));
//! # Ok::<(), brain_sim::SceneError>(())
//! ```

mod bench;
mod dump;
pub mod files;
mod printing;
mod record;
mod report;
mod running;
mod scene;
mod simulation;
mod simulator;
mod survey;
#[cfg(test)]
mod tests;
pub mod trace;
pub mod why;
pub mod yields;

pub use bench::Timings;
pub use printing::for_terminal;
pub use report::{Figure, Report};
pub use running::Options;
pub use scene::{Note, Scene, SceneError};
pub use simulator::Simulator;
pub use survey::Missing;
