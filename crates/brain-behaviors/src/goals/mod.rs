//! The goals that several of Minecraft's mobs share.

mod terms;

pub use terms::{Declared, Terms};
