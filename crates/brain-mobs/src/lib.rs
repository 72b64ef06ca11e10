//! Minecraft's brain mobs, ready to embed in a server.
//!
//! A server keeps one [`MobRegistry`], and one [`Mind`] for each mob. Every rule of the mob's AI is in here; the server
//! only answers facts and applies effects, through [`brain_host::Host`].
//!
//! ```
//! use brain_host::{Event, Host};
//! use brain_mobs::{CreateError, Mind, MobRegistry};
//!
//! fn spawn(mobs: &MobRegistry, seed: u64, host: &mut dyn Host) -> Result<Mind, CreateError> {
//!     mobs.create("minecraft:villager", seed, host)
//! }
//!
//! fn tick(mind: &mut Mind, host: &mut dyn Host, inbox: &mut Vec<Event>) {
//!     mind.begin_tick(host);
//!     mind.think(host);
//!     // The server steers and moves the body here.
//!     mind.end_tick(host);
//!     for event in inbox.drain(..) {
//!         mind.handle(host, event);
//!     }
//! }
//!
//! assert!(MobRegistry::vanilla().get("villager").is_some());
//! ```

pub mod allay;
mod amphibian;
pub mod armadillo;
pub mod axolotl;
pub mod breeze;
pub mod camel;
mod collision;
mod common;
pub mod copper_golem;
pub mod creaking;
mod effects;
mod explain;
pub mod frog;
pub mod goat;
pub mod happy_ghast;
pub mod hoglin;
mod home;
mod kind;
mod mind;
mod mob_goal;
pub mod nautilus;
mod pickup;
pub mod piglin;
pub mod piglin_brute;
mod queries;
mod registry;
mod rivals;
mod saving;
mod selectors;
pub mod sniffer;
mod species;
pub mod tadpole;
pub mod villager;
pub mod warden;
pub mod zoglin;

pub use brain_core::{Explanation, LoadProblem};
pub use kind::MobKind;
pub use mind::Mind;
pub use mob_goal::{AnyGoal, MobGoal};
pub use queries::MindQueries;
pub use registry::{CreateError, EditError, MobRegistry};
pub use saving::versioned::SavedMind;
pub use selectors::Selector;
pub use species::{Interaction, Variant};
