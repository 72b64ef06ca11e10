//! Where a store gets its minds.
//!
//! A server with one kind of mind would call its `MobRegistry` directly. These stores also run the changed mobs of
//! example 5, and the stand-ins of the conformance test.

use brain_host::{Host, Think};
use brain_mobs::{Mind, MobRegistry};

/// A maker of minds.
pub trait Minds {
    /// What it makes.
    type Mind: Think;

    /// A mind for a mob of this type. `None` if the host cannot run one.
    fn make(&self, kind: &str, seed: u64, host: &mut dyn Host) -> Option<Self::Mind>;
}

impl Minds for MobRegistry {
    type Mind = Mind;

    fn make(&self, kind: &str, seed: u64, host: &mut dyn Host) -> Option<Mind> {
        self.create(kind, seed, host).ok()
    }
}
