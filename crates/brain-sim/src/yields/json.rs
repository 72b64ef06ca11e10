//! A yield for programs.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Number;

use super::product::ITEM;
use super::{Rate, Row, Stops, Verdict, Yield};
use crate::report::rounded;

type Rates<'a> = BTreeMap<&'a str, Figure>;

#[derive(Serialize)]
pub(super) struct Figure {
    mean: Number,
    low: Number,
    high: Number,
}

#[derive(Serialize)]
pub(super) struct Json<'a> {
    scenario: &'a str,
    verdict: Verdict,
    main: Option<&'a str>,
    per_hour: Rates<'a>,
    into_containers: Rates<'a>,
    while_running: Rates<'a>,
    lasting: Rates<'a>,
    stops: Option<Stops>,
    why: &'a [String],
    remarks: &'a [String],
    warm_up: u32,
    ticks: u32,
    runs: u32,
    seed: u64,
    out_of_budget: bool,
}

impl Yield {
    /// All figures as one line of JSON, in the format that the manual describes.
    pub fn to_json(&self) -> String {
        serde_json::to_string(&self.json()).expect("all keys are strings")
    }

    pub(super) fn json(&self) -> Json<'_> {
        let rates = |pick: fn(&str, &Row) -> Option<Rate>| {
            self.rows.iter().filter_map(|(key, row)| Some((key.as_str(), pick(key, row)?.into()))).collect()
        };
        Json {
            scenario: &self.scene,
            verdict: self.verdict,
            main: self.main.as_deref(),
            per_hour: rates(|_, row| Some(row.measured.net)),
            into_containers: rates(|key, row| key.starts_with(ITEM).then_some(row.measured.stored)),
            while_running: rates(|_, row| Some(row.while_running?.net)),
            lasting: rates(|_, row| Some(row.lasting?.net)),
            stops: self.stops,
            why: &self.why,
            remarks: &self.remarks,
            warm_up: self.plan.warm_up,
            ticks: self.plan.ticks,
            runs: self.runs,
            seed: self.seed,
            out_of_budget: self.is_out_of_budget,
        }
    }
}

impl From<Rate> for Figure {
    fn from(rate: Rate) -> Self {
        Self { mean: rounded(rate.mean), low: rounded(rate.low), high: rounded(rate.high) }
    }
}
