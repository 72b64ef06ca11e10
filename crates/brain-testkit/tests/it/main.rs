//! The kit's own tests.

mod conformance;
mod rig;
mod world;
