//! A [Valence](https://crates.io/crates/valence) plugin that gives a server the game's mobs.
//!
//! Add [`MobsPlugin`] to the app, and a [`Mobs`] to each layer that has them. Players then see mobs move, look, sound,
//! hold things, sleep, fight and die, and can hit them, feed them and give them items.
//!
//! ```no_run
#![doc = include_str!("../examples/server.rs")]
//! ```
//!
//! All rules are those of [`brain_world`]. This crate only translates between that and Minecraft 1.20.1.

mod cues;
mod fields;
mod level;
mod listener;
mod mirror;
mod names;
mod players;
mod plugin;
mod terrain;
mod viewers;
mod why;

pub use level::{Mob, MobChange, Mobs, SpawnError};
pub use listener::Listener;
pub use plugin::MobsPlugin;
pub use why::WhyPlugin;
