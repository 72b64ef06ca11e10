//! The weighted shuffle of a gate's children.

use smallvec::SmallVec;

use crate::random::Random;

/// The game divides in 32 bits, and only then widens.
pub(crate) fn exponent(weight: u32) -> f64 {
    (1.0 / weight as f32).into()
}

/// Each child, in the present order, draws a key; they are then sorted stably, the greatest key first.
pub(crate) fn shuffle(order: &mut [u8], exponents: &[f64], random: &mut impl Random) {
    let mut keys = SmallVec::<[f64; 16]>::with_capacity(order.len());
    for sorted in 0..order.len() {
        let child = order[sorted];
        let key = f64::from(random.float()).powf(exponents[usize::from(child)]);
        keys.push(key);
        let mut at = sorted;
        while at > 0 && keys[at - 1] < key {
            (keys[at], order[at]) = (keys[at - 1], order[at - 1]);
            at -= 1;
        }
        (keys[at], order[at]) = (key, child);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::LegacyRandom;

    fn orders(seed: i64, weights: &[u32], count: usize) -> Vec<Vec<u8>> {
        let exponents: Vec<_> = weights.iter().map(|&weight| exponent(weight)).collect();
        let mut order: Vec<u8> = (0..weights.len() as u8).collect();
        let mut random = LegacyRandom::new(seed);
        let next = |_| {
            shuffle(&mut order, &exponents, &mut random);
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
