//! A rate with its 95% interval.

use std::collections::BTreeMap;

use super::HOUR;
use super::outcome::{SPANS, Window};
use super::product::Product;

/// Student's t for a two-sided 95% interval, from one degree of freedom up.
const STUDENT: [f64; 10] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];

const ROUNDING_VARIANCE: f64 = 1.0 / 12.0;

/// So many in an hour of 72,000 ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rate {
    /// The best estimate.
    pub mean: f64,
    /// The low end of the 95% interval.
    pub low: f64,
    /// The high end of the 95% interval.
    pub high: f64,
    standard_error: f64,
    degrees_of_freedom: f64,
}

/// Picks one kind of gains from a window.
pub(super) type Gains = fn(&Window) -> &BTreeMap<Product, [i64; SPANS]>;

impl Rate {
    pub(super) const ZERO: Self = Self { mean: 0.0, low: 0.0, high: 0.0, standard_error: 0.0, degrees_of_freedom: 1.0 };

    /// Over one window of each run. Runs are independent, so each is a sample; a single one is taken span by span.
    pub(super) fn over(windows: &[&Window], product: Product, gains: Gains) -> Self {
        let counts = |window| gains(window).get(&product).copied().unwrap_or_default();
        let samples: Vec<_> = match *windows {
            [only] => counts(only).into_iter().zip(only.ticks).collect(),
            _ => windows.iter().map(|&window| (counts(window).iter().sum(), window.ticks.iter().sum())).collect(),
        };
        Self::of(&samples)
    }

    /// The net rates of each run's early and late window, if the late one is really and clearly lower.
    pub(super) fn decline(runs: &[&[Window; 2]], product: Product) -> Option<[Self; 2]> {
        const CLEARLY: f64 = 0.9;
        let rate = |end: usize| Self::over(&Vec::from_iter(runs.iter().map(|ends| &ends[end])), product, |it| &it.net);
        let [early, late] = (runs.len() > 1).then(|| [0, 1].map(rate))?;
        (late.minus(early).high < 0.0 && late.mean < CLEARLY * early.mean).then_some([early, late])
    }

    /// From at least two counts, each with its ticks: their sums' ratio, with the error of a ratio.
    fn of(samples: &[(i64, u32)]) -> Self {
        let (n, samples) =
            (samples.len() as f64, samples.iter().map(|&(count, ticks)| (count as f64, f64::from(ticks) / HOUR)));
        let (total, hours) =
            samples.clone().fold((0.0, 0.0), |(total, all), (count, hours)| (total + count, all + hours));
        if hours == 0.0 {
            return Self::ZERO;
        }
        let mean = total / hours;
        let squares: f64 = samples.clone().map(|(count, hours)| (count - mean * hours).powi(2)).sum();
        // Whole counts can agree by luck, though their rates do not, so their spread is no less than that of rounding.
        let variance = (squares / (n - 1.0)).max(if total == 0.0 { 0.0 } else { ROUNDING_VARIANCE });
        let mut rate = Self::around(mean, (variance * n).sqrt() / hours, n - 1.0);
        if samples.clone().all(|(count, _)| count >= 0.0) {
            rate.low = rate.low.max(0.0);
        } else if samples.clone().all(|(count, _)| count <= 0.0) {
            rate.high = rate.high.min(0.0);
        }
        rate
    }

    fn around(mean: f64, standard_error: f64, degrees_of_freedom: f64) -> Self {
        let margin = student(degrees_of_freedom) * standard_error;
        Self { mean, low: mean - margin, high: mean + margin, standard_error, degrees_of_freedom }
    }

    /// By how much it exceeds another, after Welch.
    pub(super) fn minus(self, other: Self) -> Self {
        let variance = |rate: Self| rate.standard_error.powi(2);
        let weight = |rate: Self| variance(rate).powi(2) / rate.degrees_of_freedom;
        let sum = variance(self) + variance(other);
        let degrees_of_freedom = if sum > 0.0 { sum.powi(2) / (weight(self) + weight(other)) } else { 1.0 };
        Self::around(self.mean - other.mean, sum.sqrt(), degrees_of_freedom)
    }

    /// Half of the interval, as a share of the mean.
    pub(super) fn uncertainty(self) -> f64 {
        let margin = (self.high - self.mean).max(self.mean - self.low);
        if margin == 0.0 { 0.0 } else { margin / self.mean.abs() }
    }

    /// Whether 0 is outside the interval.
    pub fn is_significant(self) -> bool {
        self.low > 0.0 || self.high < 0.0
    }
}

/// Beyond the table, the first terms of Fisher's expansion are good to three decimals.
fn student(degrees_of_freedom: f64) -> f64 {
    let n = degrees_of_freedom.round().max(1.0);
    STUDENT.get(n as usize - 1).copied().unwrap_or(1.959_964 + 2.372_27 / n + 2.822_5 / n.powi(2) + 2.555_8 / n.powi(3))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_near(found: [f64; 3], expected: [f64; 3]) {
        assert!(found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 0.002), "{found:?}");
    }

    fn hourly(counts: &[i64]) -> Rate {
        Rate::of(&counts.iter().map(|&count| (count, 72_000)).collect::<Vec<_>>())
    }

    #[test]
    fn the_interval_is_students() {
        assert_near([11.0, 30.0, 120.0].map(student), [2.201, 2.042, 1.980]);
        let rate = hourly(&[8, 10, 12]);
        assert_near([rate.low, rate.mean, rate.high], [5.031, 10.0, 14.969]);
        assert_eq!(hourly(&[0, 0, 3]).low, 0.0);
        assert!(hourly(&[9, 9]).low < 7.0 && hourly(&[0, 0]) == Rate::ZERO);
    }

    #[test]
    fn a_difference_has_the_error_of_both() {
        let difference = hourly(&[18, 20, 22]).minus(hourly(&[8, 10, 12]));
        assert_near([difference.low, difference.mean, difference.high], [5.467, 10.0, 14.533]);
    }
}
