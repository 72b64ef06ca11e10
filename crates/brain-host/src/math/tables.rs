//! Small tables of sines and arcsines, worked out by the compiler so that every platform has the same.

use std::f64::consts::FRAC_PI_2;

/// Steps of the game's sine table per radian.
pub(super) const STEPS: f64 = 10_430.378_350_470_453;

#[derive(Clone, Copy)]
pub(super) struct Angle {
    pub(super) radians: f64,
    pub(super) sin: f64,
    pub(super) cos: f64,
}

/// The sine of so many steps. The game's one table would fill a processor's cache, so two angles are added instead.
#[inline]
pub(super) fn sine_of_step(step: u16) -> f32 {
    let [coarse, fine] = step.to_be_bytes().map(usize::from);
    let ((sin, cos), (fine_sin, fine_cos)) = (COARSE[coarse], FINE[fine]);
    (sin * fine_cos + cos * fine_sin) as f32
}

/// The angle whose sine is the nearest multiple of 1/256, for a sine from 0 to a little over √½.
#[inline]
pub(super) fn nearest_arcsine(sine: f64) -> Angle {
    /// Adding it rounds to a whole number, ties to even, which then stands in the lowest bits.
    const ROUNDER: f64 = (1_u64 << 52) as f64;
    let index = (sine * 256.0 + ROUNDER).to_bits() as u8;
    ARCSINES[usize::from(index).min(ARCSINES.len() - 1)]
}

static COARSE: [(f64, f64); 256] = sines(256.0);
static FINE: [(f64, f64); 256] = sines(1.0);

static ARCSINES: [Angle; 184] = {
    let mut table = [Angle { radians: 0.0, sin: 0.0, cos: 1.0 }; 184];
    let mut index = 1;
    while index < table.len() {
        let sin = index as f64 / 256.0;
        let (mut radians, mut rounds) = (sin, 0);
        while rounds < 6 {
            let (found, slope) = sin_cos(radians);
            radians -= (found - sin) / slope;
            rounds += 1;
        }
        table[index] = Angle { radians, sin, cos: sin_cos(radians).1 };
        index += 1;
    }
    table
};

const fn sines(stride: f64) -> [(f64, f64); 256] {
    let mut table = [(0.0, 1.0); 256];
    let mut index = 0;
    while index < table.len() {
        table[index] = sin_cos(index as f64 * stride / STEPS);
        index += 1;
    }
    table
}

/// By Taylor's series around the nearest quarter turn, for an angle that is not negative.
const fn sin_cos(radians: f64) -> (f64, f64) {
    /// What a quarter turn has over the nearest `f64`.
    const REMAINDER: f64 = 6.123_233_995_736_766e-17;
    let quarters = (radians / FRAC_PI_2 + 0.5) as u32;
    let rest = radians - quarters as f64 * FRAC_PI_2 - quarters as f64 * REMAINDER;
    let (mut sin, mut cos, mut power) = (1.0, 1.0, 24.0);
    while power > 0.0 {
        sin = 1.0 - sin * rest * rest / (power * (power + 1.0));
        cos = 1.0 - cos * rest * rest / (power * (power - 1.0));
        power -= 2.0;
    }
    sin *= rest;
    [(sin, cos), (cos, -sin), (-sin, -cos), (-cos, sin)][quarters as usize % 4]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_step_has_the_sine_of_the_plain_table() {
        for step in 0..=u16::MAX {
            assert_eq!(sine_of_step(step), (f64::from(step) / STEPS).sin() as f32, "step {step}");
        }
    }

    #[test]
    fn arcsines_are_true_to_the_last_bits_and_ties_round_to_even() {
        for half_steps in 0..=364 {
            let sine = f64::from(half_steps) / 512.0;
            let (found, rounded) = (nearest_arcsine(sine), (sine * 256.0).round_ties_even() / 256.0);
            assert_eq!(found.sin, rounded);
            assert!((found.radians - rounded.asin()).abs() < 1e-15 && (found.cos - rounded.asin().cos()).abs() < 1e-15);
        }
    }
}
