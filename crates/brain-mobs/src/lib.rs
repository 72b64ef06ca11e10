//! Minecraft's brain mobs, and the goal mobs that live among them, ready to embed in a server.
//!
//! A server keeps one [`MobRegistry`], and one [`Mind`] for each mob. Every rule of the mob's AI is in here; the server
//! only answers facts and applies effects, through [`brain_host::Host`].
//!
//! ```
//! use brain_core::vanilla::activities::PANIC;
//! use brain_host::{EntityKey, Event, SpawnReason};
//! use brain_mobs::MobRegistry;
//! use brain_testkit::{TestEntity, TestWorld};
//!
//! // A test world stands in for the server.
//! let mut world = TestWorld::new();
//! let villager = world.spawn(TestEntity::of(EntityKey::Villager));
//! world.spawn(TestEntity::of(EntityKey::Zombie).at(4.5, 64.0, 0.5));
//!
//! let mobs = MobRegistry::vanilla();
//! let mut mind = mobs.create("minecraft:villager", 1, &mut world.host(villager))?;
//! mind.handle(&mut world.host(villager), Event::Spawned(SpawnReason::Natural));
//! for time in 1..=40 {
//!     world.set_time(time);
//!     let host = &mut world.host(villager);
//!     mind.begin_tick(host);
//!     mind.think(host);
//!     // The server steers and moves the body here.
//!     mind.end_tick(host);
//! }
//! assert_eq!(mind.brain().activity(), PANIC);
//! # Ok::<(), brain_mobs::CreateError>(())
//! ```
//!
//! Each mob's module has its table, its constants, its own behaviors, and rules to call through
//! [`Mind::with_context`]. A [`MobDefinition`] adds a mob of your own.

pub mod aims;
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
mod definition;
mod explain;
pub mod farm;
pub mod frog;
mod goal_table;
pub mod goat;
pub mod happy_ghast;
pub mod hoglin;
mod home;
pub mod iron_golem;
mod kind;
mod mind;
mod mob_goal;
pub mod nautilus;
mod needed_keys;
mod pickup;
pub mod piglin;
pub mod piglin_brute;
mod registry;
mod rivals;
mod saving;
mod selectors;
pub mod slime;
pub mod sniffer;
pub mod tadpole;
mod variant;
pub mod villager;
pub mod warden;
pub mod zoglin;
pub mod zombie;

pub use brain_core::{Explanation, LoadProblem};
pub use brain_host::{Interaction, MindQueries};
pub use definition::MobDefinition;
pub use goal_table::{GoalRow, GoalTable};
pub use kind::MobKind;
pub use mind::Mind;
pub use mob_goal::{AnyGoal, MobGoal};
pub use registry::{CreateError, EditError, MobRegistry};
pub use saving::versioned::SavedMind;
pub use selectors::Selector;
pub use variant::Variant;
