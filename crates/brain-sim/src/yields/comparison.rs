//! Two designs side by side.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display, Formatter};

use serde::Serialize;

use super::json::{Figure, Json};
use super::words::{interval, label, number};
use super::{Rate, Verdict, Yield};
use crate::printing::{columns, printable};

/// How a second design differs from a first. It [displays](Display) as both yields and a table of the differences.
#[derive(Clone, Copy, Debug)]
pub struct Comparison<'a> {
    pub(super) a: &'a Yield,
    pub(super) b: &'a Yield,
}

#[derive(Serialize)]
struct Difference {
    #[serde(flatten)]
    figure: Figure,
    real: bool,
}

impl<'a> Comparison<'a> {
    /// Compares `b` with `a`.
    pub fn new(a: &'a Yield, b: &'a Yield) -> Self {
        Self { a, b }
    }

    /// How much more of a product the second makes than the first, over the measured ticks. The difference is real if
    /// it [is significant](Rate::is_significant).
    pub fn difference(&self, product: &str) -> Rate {
        self.b.per_hour(product).minus(self.a.per_hour(product))
    }

    /// Both yields and their differences as one line of JSON, in the format that the manual describes.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Both<'a> {
            a: Json<'a>,
            b: Json<'a>,
            difference: BTreeMap<&'a str, Difference>,
        }
        let entry = |key| {
            let rate = self.difference(key);
            (key, Difference { figure: rate.into(), real: rate.is_significant() })
        };
        let both = Both { a: self.a.json(), b: self.b.json(), difference: self.products().map(entry).collect() };
        serde_json::to_string(&both).expect("all keys are strings")
    }

    /// The main products come first.
    fn products(&self) -> impl Iterator<Item = &'a str> {
        let (mains, mut seen) = (self.a.main.iter().chain(&self.b.main), BTreeSet::new());
        mains
            .chain(self.a.rows.keys())
            .chain(self.b.rows.keys())
            .map(String::as_str)
            .filter(move |&key| seen.insert(key))
    }

    pub(super) fn table(&self) -> Vec<Vec<String>> {
        let heading = ["per hour", "A", "B", "B - A", "95% interval", "real"].map(str::to_owned).into();
        let rows = self.products().map(|key| {
            let (rates, difference) =
                ([self.a, self.b].map(|one| number(one.per_hour(key).mean)), self.difference(key));
            let real = if difference.is_significant() { "yes" } else { "no" }.to_owned();
            [label(key)].into_iter().chain(rates).chain([number(difference.mean), interval(difference), real]).collect()
        });
        [heading].into_iter().chain(rows).collect()
    }

    pub(super) fn conclusion(&self) -> String {
        let Some(key) = self.a.main.as_ref().or(self.b.main.as_ref()) else {
            return "Neither makes anything.".to_owned();
        };
        let (difference, product) = (self.difference(key), label(key));
        let mut conclusion = if difference.is_significant() {
            let (better, gain) = (if difference.mean > 0.0 { "B" } else { "A" }, number(difference.mean.abs()));
            format!("The difference in {product} is real: {better} is ahead by {gain} per hour.")
        } else {
            format!("The difference in {product} may be chance.")
        };
        for (name, _) in [("A", self.a), ("B", self.b)].iter().filter(|(_, one)| one.verdict == Verdict::Stops) {
            conclusion += &format!(" {name} stops, so its rate holds only for the measured ticks.");
        }
        conclusion
    }
}

impl Display for Comparison<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "A is {}\nB is {}", self.a, self.b)?;
        writeln!(f, "{} against {}\n", printable(&self.b.scene), printable(&self.a.scene))?;
        columns(&self.table()).iter().try_for_each(|line| writeln!(f, "  {line}"))?;
        writeln!(f, "\n{}", self.conclusion())
    }
}
