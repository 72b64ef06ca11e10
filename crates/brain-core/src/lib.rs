//! A memory, sensor and activity kernel for game creatures, with Minecraft's registries.

pub mod vanilla;
