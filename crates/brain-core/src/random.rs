//! Random streams.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{RngCore, SeedableRng};

/// A stream of random numbers. Rules use these five draws only, so a test can script them.
///
/// Its methods track their caller, so that a stream can log who drew.
pub trait Random {
    /// Uniform in `0..bound`. A bound below 1 gives 0.
    #[track_caller]
    fn int_below(&mut self, bound: i32) -> i32;
    /// Uniform in `[0, 1)`.
    #[track_caller]
    fn float(&mut self) -> f32;
    /// Uniform in `[0, 1)`.
    #[track_caller]
    fn double(&mut self) -> f64;
    /// True half of the time.
    #[track_caller]
    fn boolean(&mut self) -> bool;
    /// Normal, with mean 0 and deviation 1.
    #[track_caller]
    fn gaussian(&mut self) -> f64;

    /// Uniform in `range`. It draws even when the range holds one number.
    #[track_caller]
    fn between(&mut self, range: RangeInclusive<i32>) -> i32 {
        let (min, max) = range.into_inner();
        min.saturating_add(self.int_below(max.saturating_sub(min).saturating_add(1)))
    }

    /// True once in `times`, on average: when a draw below `times` gives 0.
    #[track_caller]
    fn one_in(&mut self, times: i32) -> bool {
        self.int_below(times) == 0
    }

    /// An index into a list of `len` elements, always in bounds. `None`, with no draw, for an empty list.
    #[track_caller]
    fn index(&mut self, len: usize) -> Option<usize> {
        let last = len.checked_sub(1)?;
        let drawn = self.int_below(i32::try_from(len).unwrap_or(i32::MAX));
        Some(usize::try_from(drawn).unwrap_or(0).min(last))
    }

    /// Within `spread` of `mean`, and most likely near it. Two doubles.
    #[track_caller]
    fn triangle(&mut self, mean: f64, spread: f64) -> f64 {
        mean + spread * (self.double() - self.double())
    }
}

impl dyn Random + '_ {
    /// Shuffles uniformly, from the end of the list down, with one draw fewer than there are elements.
    #[track_caller]
    pub fn shuffle<T>(&mut self, list: &mut [T]) {
        for len in (2..=list.len()).rev() {
            list.swap(len - 1, self.index(len).unwrap_or(0));
        }
    }
}

/// Which of the host's streams a rule draws from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stream {
    /// Shared by everything in the level. Durations are drawn from it.
    Level,
    /// The creature's own. Sensors' first delays are drawn from it.
    Body,
}

/// The default stream: PCG, with well-mixed results even from neighboring seeds.
#[derive(Clone, Debug, PartialEq)]
pub struct SeededRandom(Pcg32);

impl SeededRandom {
    /// The stream that `seed` always gives.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// 64 random bits, such as the seed of another stream.
    pub fn next_seed(&mut self) -> u64 {
        self.0.next_u64()
    }
}

impl Random for SeededRandom {
    #[inline]
    fn int_below(&mut self, bound: i32) -> i32 {
        // The bias of a 64-bit fraction is below 2^-33, which spares a rejection loop.
        ((u128::from(self.0.next_u64()) * bound.max(1) as u128) >> 64) as i32
    }

    #[inline]
    fn float(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    #[inline]
    fn double(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    fn boolean(&mut self) -> bool {
        self.0.next_u32() & 1 == 1
    }

    fn gaussian(&mut self) -> f64 {
        gaussian_pair(self).0
    }
}

/// The 48-bit generator of Java's standard library, which Minecraft uses. It matches draw for draw.
#[derive(Clone, Debug, PartialEq)]
pub struct LegacyRandom {
    state: u64,
    spare_gaussian: Option<f64>,
}

impl LegacyRandom {
    const MULTIPLIER: u64 = 0x5_DEEC_E66D;
    const MASK: u64 = (1 << 48) - 1;

    /// The stream that Java gives for `seed`.
    pub fn new(seed: i64) -> Self {
        Self::resume(seed as u64 ^ Self::MULTIPLIER)
    }

    /// Any `i32`.
    pub fn int(&mut self) -> i32 {
        self.bits(32)
    }

    /// Any of the `i64`s that two `i32`s can make.
    pub fn long(&mut self) -> i64 {
        (i64::from(self.int()) << 32).wrapping_add(self.int().into())
    }

    /// A new stream, seeded from this one.
    pub fn fork(&mut self) -> Self {
        Self::new(self.long())
    }

    #[inline]
    pub(crate) fn resume(state: u64) -> Self {
        Self { state: state & Self::MASK, spare_gaussian: None }
    }

    /// The generator's 48 bits.
    #[inline]
    pub fn state(&self) -> u64 {
        self.state
    }

    #[inline]
    fn bits(&mut self, count: u32) -> i32 {
        self.state = self.state.wrapping_mul(Self::MULTIPLIER).wrapping_add(11) & Self::MASK;
        (self.state >> (48 - count)) as i32
    }
}

impl Random for LegacyRandom {
    #[inline]
    fn int_below(&mut self, bound: i32) -> i32 {
        let bound = bound.max(1);
        if bound.count_ones() == 1 {
            return ((i64::from(bound) * i64::from(self.bits(31))) >> 31) as i32;
        }
        loop {
            let sample = self.bits(31);
            let result = sample % bound;
            // A sample from the last, incomplete run of `bound` numbers would favor small results.
            if (sample - result).checked_add(bound - 1).is_some() {
                return result;
            }
        }
    }

    #[inline]
    fn float(&mut self) -> f32 {
        self.bits(24) as f32 / (1 << 24) as f32
    }

    #[inline]
    fn double(&mut self) -> f64 {
        ((i64::from(self.bits(26)) << 27) + i64::from(self.bits(27))) as f64 / (1_u64 << 53) as f64
    }

    fn boolean(&mut self) -> bool {
        self.bits(1) == 1
    }

    fn gaussian(&mut self) -> f64 {
        self.spare_gaussian.take().unwrap_or_else(|| {
            let (first, second) = gaussian_pair(self);
            self.spare_gaussian = Some(second);
            first
        })
    }
}

/// Marsaglia's polar method.
fn gaussian_pair(random: &mut impl Random) -> (f64, f64) {
    loop {
        let (x, y) = (2.0 * random.double() - 1.0, 2.0 * random.double() - 1.0);
        let square = x * x + y * y;
        if square > 0.0 && square < 1.0 {
            let scale = (-2.0 * square.ln() / square).sqrt();
            return (x * scale, y * scale);
        }
    }
}
