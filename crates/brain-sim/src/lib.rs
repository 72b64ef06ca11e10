//! A headless simulator for Minecraft's brain mobs.

pub mod catalog;
pub mod scene;
pub mod terrain;
