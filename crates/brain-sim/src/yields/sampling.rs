//! Repeating runs until the main product is known well enough.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::Verdict;
use super::books::Rises;
use super::estimate::Rate;
use super::outcome::{self, Outcome, Window};
use super::plan::{Farm, Refusal};
use super::product::Product;

/// Half of the main product's interval, as a share of its rate, at which the runs end.
const PRECISION: f64 = 0.05;
/// The budget is counted in work and not in time, so that a seed gives the same result on every machine.
pub(super) const MOST_WORK: u64 = 20_000_000;
pub(super) const MOST_RUNS: usize = 256;
const FIRST_RUNS: usize = 4;
/// Fewer runs can agree by luck, and so end with too narrow an interval.
const RUNS_TO_TRUST: usize = 8;
/// A farm may start only by luck, so one that seems to make nothing gets so many runs, within half of the budget.
const RUNS_TO_GIVE_UP: usize = 24;
/// A run with fewer rises can seem to have stopped by mere chance.
const SPARSE_RISES: u32 = 8;

/// How far a measurement has come. More ticks are planned whenever the runs so far turn out to be too few.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The ticks that have passed, in all runs.
    pub done: u64,
    /// The ticks of all the runs that are planned.
    pub planned: u64,
}

/// The runs so far, in the order of their seeds.
#[derive(Debug, Default)]
pub(super) struct Sample {
    pub(super) runs: Vec<Outcome>,
    pub(super) is_out_of_budget: bool,
}

pub(super) fn sample(farm: &Farm<'_>, progress: &(impl Fn(Progress) + Sync)) -> Result<Sample, Refusal> {
    let fixed = farm.request.runs.map(|runs| runs.get() as usize);
    let (mut sample, mut planned, done) = (Sample::default(), fixed.unwrap_or(FIRST_RUNS), AtomicU64::new(0));
    while sample.runs.len() < planned {
        let planned_ticks = planned as u64 * u64::from(farm.plan.end());
        let tell = |ticks| {
            progress(Progress { done: done.fetch_add(ticks, Ordering::Relaxed) + ticks, planned: planned_ticks })
        };
        let batch = sample.runs.len()..planned.min(sample.runs.len() + MOST_RUNS);
        let outcomes: Vec<_> =
            batch.into_par_iter().with_max_len(1).map(|run| outcome::play(farm, run as u32, &tell)).collect();
        for outcome in outcomes {
            sample.runs.push(outcome?);
        }
        if fixed.is_none() {
            planned = sample.plan_more();
        }
    }
    Ok(sample)
}

impl Sample {
    /// How many runs there should be in all. It at most doubles them, since the spread of a few is a rough guide.
    fn plan_more(&mut self) -> usize {
        let (made, verdict) = (self.runs.len(), self.verdict());
        let work: u64 = self.runs.iter().map(|run| run.work).sum();
        let affordable = ((MOST_WORK * made as u64 / work.max(1)) as usize).min(MOST_RUNS);
        let uncertainty = self.main_rate(verdict).map_or(0.0, Rate::uncertainty);
        let wanted = if verdict == Verdict::Nothing {
            RUNS_TO_GIVE_UP.min(affordable / 2)
        } else if uncertainty > PRECISION && made >= RUNS_TO_TRUST {
            ((made as f64 * (uncertainty / PRECISION).powi(2)).min(2.0 * made as f64) as usize)
                .next_multiple_of(2)
                .max(made + 2)
        } else {
            RUNS_TO_TRUST
        };
        self.is_out_of_budget = uncertainty > PRECISION;
        wanted.min(affordable & !1)
    }

    pub(super) fn verdict(&self) -> Verdict {
        let rises: Vec<_> = self.runs.iter().filter_map(|run| Some(run.main?.1)).collect();
        let stopped = self.runs.iter().filter(|run| run.stop.is_some()).count();
        // What is merely rare ends late in as many runs as it begins early.
        let is_sparse = rises.iter().map(|rises| rises.count).sum::<u32>() < SPARSE_RISES * rises.len() as u32;
        let count = |is_of: fn(Rises, u32) -> bool| {
            self.runs.iter().filter(|run| run.main.is_some_and(|(_, rises)| is_of(rises, run.ticks / 2))).count()
        };
        let (early, late) = (count(|rises, middle| rises.first <= middle), count(|rises, middle| rises.last > middle));
        let has_causes = self.runs.iter().all(|run| run.stop.is_none() || !run.causes.is_empty());
        if rises.is_empty() {
            Verdict::Nothing
        } else if 2 * stopped >= rises.len() && (!is_sparse || has_causes || 2 * late < early) {
            Verdict::Stops
        } else {
            Verdict::Steady
        }
    }

    /// The main product of most runs.
    pub(super) fn main_product(&self) -> Option<Product> {
        let mut votes = BTreeMap::<Product, u32>::new();
        self.runs.iter().filter_map(|run| run.main).for_each(|(product, _)| *votes.entry(product).or_default() += 1);
        votes.into_iter().max_by_key(|&(_, votes)| votes).map(|(product, _)| product)
    }

    /// The windows whose rates lead the table: the measured ones, or for a farm that stops those in which it ran.
    pub(super) fn leading_windows(&self, verdict: Verdict) -> Vec<&Window> {
        match verdict {
            Verdict::Stops => self.runs.iter().filter_map(|run| run.stop.as_ref()?.running.as_ref()).collect(),
            _ => self.runs.iter().map(|run| &run.measured).collect(),
        }
    }

    fn main_rate(&self, verdict: Verdict) -> Option<Rate> {
        Some(Rate::over(&self.leading_windows(verdict), self.main_product()?, |window| &window.net))
    }
}
