//! The spread of each figure over the runs.

use std::collections::BTreeMap;

use crate::record::{Figures, Measure};

/// One figure, over all runs. A first or last tick is taken over the runs in which the event happened; any other
/// figure counts as 0 in a run without it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// The mean.
    pub mean: f64,
    /// The sample standard deviation, or 0 for a single run.
    pub sd: f64,
    /// The least value.
    pub min: f64,
    /// The greatest value.
    pub max: f64,
    /// The number of runs that it is taken over.
    pub n: u32,
}

/// Takes runs one at a time. Given them in the same order, it gives the same bits.
#[derive(Debug, Default)]
pub(crate) struct Statistics {
    runs: u32,
    spreads: BTreeMap<Vec<String>, (Measure, Spread)>,
}

/// Welford's running mean and sum of squared deviations.
#[derive(Clone, Copy, Debug)]
struct Spread {
    n: u32,
    mean: f64,
    squares: f64,
    min: f64,
    max: f64,
}

impl Statistics {
    pub(crate) fn add(&mut self, run: Figures) {
        const EMPTY: Spread = Spread { n: 0, mean: 0.0, squares: 0.0, min: f64::INFINITY, max: f64::NEG_INFINITY };
        self.runs += 1;
        for (path, (measure, value)) in run {
            self.spreads.entry(path).or_insert((measure, EMPTY)).1.add(value);
        }
    }

    pub(crate) fn finish(self) -> BTreeMap<Vec<String>, Figure> {
        let figures = self.spreads.into_iter().map(|(path, (measure, mut spread))| {
            while measure == Measure::Amount && spread.n < self.runs {
                spread.add(0.0);
            }
            let Spread { n, mean, squares, min, max } = spread;
            (path, Figure { mean, sd: (squares / f64::from(n.max(2) - 1)).sqrt(), min, max, n })
        });
        figures.collect()
    }
}

impl Spread {
    fn add(&mut self, value: f64) {
        let deviation = value - self.mean;
        self.n += 1;
        self.mean += deviation / f64::from(self.n);
        self.squares += deviation * (value - self.mean);
        (self.min, self.max) = (self.min.min(value), self.max.max(value));
    }
}

#[test]
fn a_missing_amount_is_zero_and_a_missing_tick_is_left_out() {
    let path = |name: &str| vec![name.to_owned()];
    let run = |value| [(path("count"), (Measure::Amount, value)), (path("tick"), (Measure::Tick, value))].into();
    let mut statistics = Statistics::default();
    [run(2.0), Figures::new(), run(4.0)].into_iter().for_each(|run| statistics.add(run));
    let figures = statistics.finish();
    assert_eq!(figures[&path("count")], Figure { mean: 2.0, sd: 2.0, min: 0.0, max: 4.0, n: 3 });
    assert_eq!(figures[&path("tick")], Figure { mean: 3.0, sd: 2.0_f64.sqrt(), min: 2.0, max: 4.0, n: 2 });
}
