//! What a Minecraft brain asks of a server, and what it does to it.

pub use brain_core::vanilla::{BlockPos, Dimension, GlobalPos, Vec3};
