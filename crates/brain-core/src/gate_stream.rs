//! The streams that shuffled gates draw from.

use crate::hash::split_mix;
use crate::random::LegacyRandom;

/// Hands each gate of a brain its stream when it first shuffles. The count goes on through rebuilds.
#[derive(Clone, Debug)]
pub(crate) struct GateSeeds {
    seed: u64,
    count: u16,
}

/// A gate's number and the state of its stream, in one word.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct GateStream(pub(crate) i64);

impl GateSeeds {
    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, count: 0 }
    }

    #[cold]
    pub(crate) fn next(&mut self) -> GateStream {
        let stream = GateStream::new(self.count, &LegacyRandom::new(split_mix(self.seed) as i64));
        (self.seed, self.count) = (self.seed.wrapping_add(1), (self.count + 1) % GateStream::NUMBERS);
        stream
    }
}

impl GateStream {
    /// That of a gate which has not shuffled yet.
    pub(crate) const NONE: Self = Self(-1);
    const STATE_BITS: u32 = 48;
    /// Numbers only name gates in logs, so they may wrap. This keeps the sign bit clear.
    const NUMBERS: u16 = 1 << 15;

    #[inline]
    pub(crate) fn new(number: u16, random: &LegacyRandom) -> Self {
        Self(i64::from(number) << Self::STATE_BITS | random.state() as i64)
    }

    #[inline]
    pub(crate) fn number(self) -> u16 {
        (self.0 >> Self::STATE_BITS) as u16
    }

    #[inline]
    pub(crate) fn random(self) -> LegacyRandom {
        LegacyRandom::resume(self.0 as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gates_start_as_in_the_recordings() {
        let mut seeds = GateSeeds::new(0x6FCB_F443_13A6_1B2E);
        let streams = [seeds.next(), seeds.next()].map(|stream| (stream.number(), stream.random().state()));
        assert_eq!(streams, [(0, 161_751_759_153_439), (1, 119_073_524_718_461)]);
    }
}
