//! The named random streams of loot tables.

use brain_core::Random;
use rustc_hash::FxHashMap;

use super::xoroshiro::XoroshiroRandom;

/// The MD5 digest of a sequence's name, which is all that its stream depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct SequenceName(u128);

impl SequenceName {
    pub(super) fn new(id: &str) -> Self {
        Self(u128::from_be_bytes(md5::compute(crate::names::namespaced(id)).0))
    }
}

/// A world's random sequences. Each is made on first use, and is shared by all tables that name it.
#[derive(Clone, Debug)]
pub struct RandomSequences {
    world_seed: u64,
    streams: FxHashMap<SequenceName, XoroshiroRandom>,
}

impl RandomSequences {
    /// Those of a new world.
    pub fn new(world_seed: u64) -> Self {
        Self { world_seed, streams: FxHashMap::default() }
    }

    /// The sequence with an id such as `minecraft:gameplay/piglin_bartering`.
    pub fn named(&mut self, id: &str) -> &mut dyn Random {
        self.stream(SequenceName::new(id))
    }

    pub(super) fn stream(&mut self, name: SequenceName) -> &mut XoroshiroRandom {
        self.streams.entry(name).or_insert_with(|| XoroshiroRandom::salted(self.world_seed, name.0))
    }
}
