//! The weighted shuffle of a gate's children.

use std::f32::consts::LN_2;

use smallvec::SmallVec;

use crate::random::Random;

/// The most that [`estimate_log`] is off by, with room for the rounding of what is done with it.
const LOG_ERROR: f32 = 3e-5;

/// For each child as declared, the power that its draw is raised to. The game divides in 32 bits.
pub(crate) struct Weights(Box<[f32]>);

impl Weights {
    pub(crate) fn new(weights: &[u32]) -> Self {
        Self(weights.iter().map(|&weight| 1.0 / weight as f32).collect())
    }

    /// Each child, in the present order, draws a key; they are then sorted stably, the greatest key first.
    pub(crate) fn shuffle<R: Random + Clone>(&self, order: &mut [u8], random: &mut R) {
        let before = random.clone();
        let is_settled = match order.len() {
            0..=4 => self.shuffle_by_estimates::<4>(order, random),
            5..=8 => self.shuffle_by_estimates::<8>(order, random),
            9..=12 => self.shuffle_by_estimates::<12>(order, random),
            _ => false,
        };
        if !is_settled {
            *random = before;
            self.shuffle_exactly(order, random);
        }
    }

    /// Ranks the children by estimates of their keys' logarithms, several at a time and with no branch to mispredict.
    /// If two are too close to call, it leaves the order alone and gives false.
    #[inline]
    fn shuffle_by_estimates<const LANES: usize>(&self, order: &mut [u8], random: &mut impl Random) -> bool {
        let count = order.len();
        let (mut children, mut draws, mut exponents) = ([0; LANES], [0.5; LANES], [0.0; LANES]);
        for (lane, &child) in (0..LANES).zip(&*order) {
            (children[lane], draws[lane], exponents[lane]) = (child, random.float(), self.0[usize::from(child)]);
        }
        let mut keys = [0.0; LANES];
        let mut has_zero = false;
        for lane in 0..LANES {
            keys[lane] = estimate_log(draws[lane]) * exponents[lane];
            has_zero |= draws[lane] == 0.0;
        }
        let mut ranks = [0_u32; LANES];
        for key in &keys[..count] {
            let at_least = key - 2.0 * LOG_ERROR;
            for lane in 0..LANES {
                ranks[lane] += u32::from(at_least > keys[lane]);
            }
        }
        // A pair that is too close counts for neither of the two.
        if has_zero || ranks[..count].iter().sum::<u32>() as usize != count * count.saturating_sub(1) / 2 {
            return false;
        }
        for (&rank, child) in ranks[..count].iter().zip(children) {
            order[rank as usize] = child;
        }
        true
    }

    #[cold]
    fn shuffle_exactly(&self, order: &mut [u8], random: &mut impl Random) {
        let mut keys = SmallVec::<[f64; 32]>::with_capacity(order.len());
        for sorted in 0..order.len() {
            let child = order[sorted];
            let key = f64::from(random.float()).powf(self.0[usize::from(child)].into());
            keys.push(key);
            let mut at = sorted;
            while at > 0 && keys[at - 1] < key {
                (keys[at], order[at]) = (keys[at - 1], order[at - 1]);
                at -= 1;
            }
            (keys[at], order[at]) = (key, child);
        }
    }
}

/// The natural logarithm of a draw above 0: its exponent, and four terms of the series of `2 artanh` for its mantissa.
/// Never positive, as the series falls short.
#[inline]
fn estimate_log(draw: f32) -> f32 {
    let bits = draw.to_bits();
    let exponent = (bits >> 23) as i32 - 127;
    let mantissa = f32::from_bits(bits & 0x7F_FFFF | 1.0_f32.to_bits());
    let ratio = (mantissa - 1.0) / (mantissa + 1.0);
    let square = ratio * ratio;
    exponent as f32 * LN_2 + ratio * (2.0 + square * (2.0 / 3.0 + square * (2.0 / 5.0 + square * (2.0 / 7.0))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::LegacyRandom;

    fn orders(seed: i64, weights: &[u32], count: usize) -> Vec<Vec<u8>> {
        let prepared = Weights::new(weights);
        let mut order: Vec<u8> = (0..weights.len() as u8).collect();
        let mut random = LegacyRandom::new(seed);
        let next = |_| {
            prepared.shuffle(&mut order, &mut random);
            order.clone()
        };
        (0..count).map(next).collect()
    }

    #[test]
    fn the_order_carries_over_to_the_next_shuffle() {
        assert_eq!(orders(42, &[2, 2, 1], 2), [[0, 2, 1], [1, 2, 0]]);
    }

    #[test]
    fn a_weight_of_zero_comes_last() {
        assert!(orders(1, &[0, 1, 5], 50).iter().all(|order| order[2] == 0));
    }

    #[test]
    fn estimates_stay_within_their_error() {
        let all = 1 << 24;
        for numerator in (1..all).step_by(101).chain(1..4096).chain(all - 4096..all) {
            let draw = numerator as f32 / all as f32;
            let estimate = estimate_log(draw);
            let error = (f64::from(estimate) - f64::from(draw).ln()).abs();
            assert!(estimate < 0.0 && error < f64::from(LOG_ERROR) * 0.6, "{draw}: {estimate} is off by {error}");
        }
    }

    /// Draws from so few values that ties, near ties and zeros are common.
    #[derive(Clone, Debug, PartialEq)]
    struct Coarse(LegacyRandom);

    impl Random for Coarse {
        fn float(&mut self) -> f32 {
            (self.int_below(16) * (1 << 20) + self.int_below(3) * self.int_below(200)) as f32 / (1 << 24) as f32
        }

        fn int_below(&mut self, bound: i32) -> i32 {
            self.0.int_below(bound)
        }

        fn double(&mut self) -> f64 {
            self.0.double()
        }

        fn boolean(&mut self) -> bool {
            self.0.boolean()
        }

        fn gaussian(&mut self) -> f64 {
            self.0.gaussian()
        }
    }

    #[track_caller]
    fn check_against_exact<R: Random + Clone + PartialEq + std::fmt::Debug>(weights: &[u32], mut random: R) {
        let prepared = Weights::new(weights);
        let mut order = Vec::from_iter(0..weights.len() as u8);
        for _ in 0..40 {
            let (mut exact, mut exact_random) = (order.clone(), random.clone());
            prepared.shuffle_exactly(&mut exact, &mut exact_random);
            prepared.shuffle(&mut order, &mut random);
            assert_eq!((&order, &random), (&exact, &exact_random), "weights {weights:?}");
        }
    }

    #[test]
    fn estimates_give_the_exact_order() {
        const WEIGHTS: [u32; 12] = [1, 1, 1, 2, 2, 2, 4, 5, 8, 0, 1000, u32::MAX];
        let mut random = LegacyRandom::new(26);
        for case in 0..600 {
            let kinds = if case % 4 == 0 { WEIGHTS.len() } else { 9 };
            let weights: Vec<_> = (0..case % 15).map(|_| WEIGHTS[random.index(kinds).unwrap()]).collect();
            check_against_exact(&weights, random.fork());
            check_against_exact(&weights, Coarse(random.fork()));
        }
    }

    #[test]
    fn shuffles_match_the_game() {
        #[derive(serde::Deserialize)]
        struct Recorded {
            shuffles: Vec<(i64, Vec<u32>, Vec<Vec<u8>>)>,
        }
        let recorded: Recorded = serde_json::from_str(include_str!("../tests/recorded/random.json")).unwrap();
        assert!(!recorded.shuffles.is_empty());
        for (seed, weights, expected) in recorded.shuffles {
            assert_eq!(orders(seed, &weights, expected.len()), expected, "seed {seed}, weights {weights:?}");
        }
    }
}
