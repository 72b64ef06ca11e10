//! The kit's own tests.

mod rig;
mod world;
