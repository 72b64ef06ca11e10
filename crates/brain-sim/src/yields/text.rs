//! A yield for people.

use std::fmt::{self, Display, Formatter};

use super::product::ITEM;
use super::sampling::{MOST_RUNS, MOST_WORK};
use super::words::{count_of, interval, label, length, moment, number};
use super::{Flow, Rate, Row, Verdict, Yield};
use crate::files::problem::Bearing;
use crate::printing::{columns, grouped, printable, write_section};
use crate::scene::Note;

impl Display for Yield {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}", printable(&self.scene), self.headline())?;
        write_section(f, "Why", &self.why)?;
        for table in self.tables() {
            writeln!(f)?;
            columns(&table).iter().try_for_each(|line| writeln!(f, "  {line}"))?;
        }
        writeln!(f)?;
        self.remarks
            .iter()
            .map(String::as_str)
            .chain(self.method().lines())
            .try_for_each(|line| writeln!(f, "{}", printable(line)))?;
        write_section(f, "Warnings", &self.weighty_warnings().collect::<Vec<_>>())
    }
}

impl Yield {
    pub(super) fn headline(&self) -> String {
        match (self.verdict, self.stops) {
            (Verdict::Stops, Some(stops)) => {
                let runs = format!("{} of {}", stops.runs, count_of(self.runs, "run"));
                format!("stops at about {}, in {runs}", moment(stops.median.into()))
            }
            (Verdict::Nothing, _) => "makes nothing".to_owned(),
            _ => "steady".to_owned(),
        }
    }

    /// What is made and what is used up, each with its heading as the first row.
    pub(super) fn tables(&self) -> Vec<Vec<Vec<String>>> {
        let mut rows: Vec<_> = self.rows.iter().collect();
        let rank = |key: &String, row: &Row| (Some(key) != self.main.as_ref(), row.leading().net.mean == 0.0);
        let size = |row: &Row| row.leading().net.mean.abs();
        rows.sort_by(|a, b| rank(a.0, a.1).cmp(&rank(b.0, b.1)).then(size(b.1).total_cmp(&size(a.1))));
        let (used_up, made): (Vec<_>, Vec<_>) = rows.into_iter().partition(|(_, row)| row.leading().net.mean < 0.0);
        let has_run = self.rows.values().any(|row| row.while_running.is_some());
        let rate = if has_run { "per hour while it ran" } else { "per hour" };
        let lasting = (self.verdict == Verdict::Stops).then_some("lasting");
        let goes_on =
            |(key, row): &(&String, &Row)| key.starts_with(ITEM) && row.lasting.is_some_and(|it| it.net.mean > 0.0);
        let still_stored = made.iter().any(goes_on).then_some("into containers");

        let mut tables = Vec::new();
        if !made.is_empty() {
            let heading =
                ["made", rate, "95% interval", "into containers"].into_iter().chain(lasting).chain(still_stored);
            let cells = made.into_iter().map(|(key, row)| {
                let Flow { net, stored } = row.leading();
                let of_item = |rate: Rate| if key.starts_with(ITEM) { number(rate.mean) } else { String::new() };
                let still_stored = still_stored.and(row.lasting).map(|flow| of_item(flow.stored));
                let lasting = row.lasting.map(|flow| number(flow.net.mean));
                [label(key), number(net.mean), interval(net), of_item(stored)]
                    .into_iter()
                    .chain(lasting)
                    .chain(still_stored)
                    .collect()
            });
            tables.push([heading.map(str::to_owned).collect()].into_iter().chain(cells).collect());
        }
        if !used_up.is_empty() {
            let cells = used_up.into_iter().map(|(key, row)| {
                let net = row.leading().net;
                vec![label(key), number(-net.mean), format!("{} to {}", number(-net.high), number(-net.low))]
            });
            tables
                .push([["used up", rate, "95% interval"].map(str::to_owned).into()].into_iter().chain(cells).collect());
        }
        tables
    }

    pub(super) fn method(&self) -> String {
        let (runs, ticks, seed) = (count_of(self.runs, "run"), length(self.plan.ticks), self.seed);
        let warm_up = match self.plan.warm_up {
            0 => "with no warm-up".to_owned(),
            ticks => format!("after a warm-up of {}", length(ticks)),
        };
        let mut method = format!("Measured over {runs} of {ticks}, {warm_up}, with seed {seed}.");
        if self.has_moved {
            method += "\nEach run has the build at another place in a chunk.";
        }
        if self.runs == 1 {
            method += "\nThe intervals of one run cannot show how runs differ.";
        }
        if self.is_out_of_budget {
            let budget = format!("{MOST_RUNS} runs or {} entity ticks", grouped(MOST_WORK));
            method += &format!("\nThe budget of {budget} is spent; `--runs` asks for more.");
        }
        method
    }

    pub(super) fn weighty_warnings(&self) -> impl Iterator<Item = &Note> {
        self.warnings.iter().filter(|note| note.bearing != Bearing::Aside)
    }
}

impl Row {
    /// The rates that a table gives.
    pub(super) fn leading(&self) -> Flow {
        self.while_running.unwrap_or(self.measured)
    }
}
