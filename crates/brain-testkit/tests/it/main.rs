//! The kit's own tests.

mod conformance;
mod play;
mod rig;
mod world;
