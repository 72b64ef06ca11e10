//! The report for people.

use std::fmt::{self, Display, Formatter};

use brain_core::Activity;

use super::{Figure, Report};
use crate::printing::{padded, printable, width};
use crate::record::{Life, TIMELINE_COLUMNS};

const PAGE_WIDTH: usize = 100;
const TICKS_PER_SECOND: u64 = 20;
const TICKS_PER_HOUR: f64 = 72_000.0;

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let runs = if self.runs == 1 { "1 run".to_owned() } else { format!("{} runs", grouped(self.runs.into())) };
        writeln!(
            f,
            "{}: {} ticks ({}), {runs}, seed {}",
            printable(&self.scene),
            grouped(self.ticks),
            duration(self.ticks),
            self.seed
        )?;
        if self.ticks == 0 {
            writeln!(f, "\nNo time passed. Add a line like `tick step 1200` to the scene.")?;
        } else if self.figures_under(&["mobs"]).next().is_none() {
            writeln!(f, "\nNo mob was watched.")?;
        } else if !self.story.lives.is_empty() {
            self.write_timelines(f)?;
            self.write_milestones(f)?;
        }
        self.write_mobs(f)?;
        self.write_totals(f)?;
        write_section(f, &self.of_first_run("Data"), self.printed())?;
        write_section(f, "Warnings", self.warnings())
    }
}

impl Report {
    fn write_timelines(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const MARKS: usize = 4;
        let lives: Vec<_> = self.story.lives.iter().filter(|life| life.has_brain).collect();
        if lives.is_empty() {
            return Ok(());
        }
        let (name_width, role_width) = (self.name_width(), widest(lives.iter().map(|life| life.role)));
        let marks = (0..MARKS).map(|mark| format!("|{}", grouped(self.ticks * mark as u64 / MARKS as u64)));
        let axis: String = marks.map(|mark| format!("{mark:0$}", TIMELINE_COLUMNS / MARKS)).collect();
        let mut rows = vec![format!("{:>1$}  {2}", "tick", name_width + 2 + role_width, axis.trim_end())];
        let mut legend = Vec::new();
        for life in lives {
            let line: String = life.timeline().map(|activity| activity.map_or(' ', glyph)).collect();
            rows.push(format!("{}  {:role_width$}  {}", padded(&life.name, name_width), life.role, line.trim_end()));
            legend.extend(life.timeline().flatten().map(|activity| format!("{} {}", glyph(activity), activity.name())));
        }
        legend.sort_by(|a, b| a.chars().skip(1).cmp(b.chars().skip(1)));
        legend.dedup();
        rows.push(format!("{:1$}  {2}", "", name_width + 2 + role_width, legend.join("   ")));
        rows.extend((self.story.untold > 0).then(|| format!("and {} more", grouped(self.story.untold as u64))));
        write_section(f, &self.of_first_run("Activities"), &rows)
    }

    fn write_milestones(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let phrases = |life: &Life| -> Vec<String> {
            let times = |times: u32| if times > 1 { format!(" ×{times}") } else { String::new() };
            life.milestones.iter().map(|one| format!("{} @{}{}", one.what, one.first_tick, times(one.times))).collect()
        };
        let rows = self.story.lives.iter().flat_map(|life| wrapped(&life.name, self.name_width(), phrases(life)));
        write_section(f, &self.of_first_run("Milestones (@ first tick)"), &rows.collect::<Vec<_>>())
    }

    /// How each type of mob spent its time.
    fn write_mobs(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut rows = Vec::new();
        for (path, distance) in self.figures_under(&["mobs"]).filter(|(path, _)| path[1] == "distance") {
            let prefix = ["mobs", &path[0], "activity_share"];
            let mut shares: Vec<_> = self.figures_under(&prefix).collect();
            shares.sort_by(|a, b| b.1.mean.total_cmp(&a.1.mean));
            let shares =
                shares.into_iter().map(|(activity, share)| format!("{} {:.1}%", activity[0], share.mean * 100.0));
            let walked = format!("{} blocks moved in all", grouped(distance.mean.round() as u64));
            rows.extend(wrapped(&path[0], 0, shares.chain([walked]).collect()));
        }
        write_section(f, "Time spent", &rows)
    }

    fn write_totals(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut rows = Vec::new();
        for (section, verb) in [("spawned", "spawned"), ("gone", "died or vanished"), ("items_dropped", "dropped")] {
            let prefix = [section];
            // Item entities are told of by what they hold.
            let counts = self
                .figures_under(&prefix)
                .filter(|(path, _)| path[0] != "item" && path.get(1).is_none_or(|key| key == "count"));
            for (path, count) in counts {
                let first =
                    self.figure(&[section, &path[0], "first_tick"]).map(|tick| grouped(tick.mean.round() as u64));
                let rate = self.spread(count, TICKS_PER_HOUR / self.ticks as f64);
                rows.push([format!("{} {verb}", path[0]), self.spread(count, 1.0), rate, first.unwrap_or_default()]);
            }
        }
        if rows.is_empty() {
            return Ok(());
        }
        rows.insert(0, ["", "count", "per hour", "first tick"].map(str::to_owned));
        let [a, b, c, d] = std::array::from_fn(|column| widest(rows.iter().map(|row| row[column].as_str())));
        let line =
            |[what, count, rate, first]: &[String; 4]| format!("{what:a$}   {count:>b$}   {rate:>c$}   {first:>d$}");
        let title = if self.runs > 1 { "Totals (mean ± standard deviation)" } else { "Totals" };
        write_section(f, title, &rows.iter().map(line).collect::<Vec<_>>())
    }

    fn spread(&self, figure: Figure, scale: f64) -> String {
        let mean = figure.mean * scale;
        match self.runs {
            1 if scale == 1.0 => grouped(mean as u64),
            1 => format!("{mean:.1}"),
            _ => format!("{mean:.1} ± {:.1}", figure.sd * scale),
        }
    }

    fn of_first_run(&self, title: &str) -> String {
        if self.runs > 1 { format!("{title} in the first run") } else { title.to_owned() }
    }

    fn name_width(&self) -> usize {
        widest(self.story.lives.iter().map(|life| life.name.as_str()))
    }
}

/// Writes nothing if there are no rows.
fn write_section(f: &mut Formatter<'_>, title: &str, rows: &[impl Display]) -> fmt::Result {
    if !rows.is_empty() {
        writeln!(f, "\n{title}")?;
    }
    rows.iter().try_for_each(|row| writeln!(f, "  {}", printable(&row.to_string()).trim_end()))
}

/// A label and a list, broken between phrases into rows that fit the page.
fn wrapped(label: &str, label_width: usize, phrases: Vec<String>) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for phrase in phrases {
        match rows.last_mut() {
            None => rows.push(format!("{}  {phrase}", padded(label, label_width))),
            Some(row) if width(row) + width(&phrase) + 5 <= PAGE_WIDTH => *row += &format!(", {phrase}"),
            Some(row) => {
                row.push(',');
                rows.push(format!("{:1$}  {phrase}", "", label_width.max(width(label))));
            }
        }
    }
    rows
}

fn glyph(activity: Activity) -> char {
    match activity.name() {
        "idle" => '·',
        "work" => '█',
        "meet" => '▒',
        "rest" => '▁',
        "play" => '~',
        "panic" => '!',
        "admire_item" => '$',
        other => other.chars().next().unwrap_or('?').to_ascii_uppercase(),
    }
}

fn widest<'a>(texts: impl Iterator<Item = &'a str>) -> usize {
    texts.map(width).max().unwrap_or(0)
}

/// With a comma between thousands.
fn grouped(number: u64) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

fn duration(ticks: u64) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    let parts = [(seconds / 3600, "h"), (seconds / 60 % 60, "min"), (seconds % 60, "s")];
    let parts: Vec<_> =
        parts.iter().filter(|(count, _)| *count > 0).map(|(count, unit)| format!("{count} {unit}")).collect();
    if parts.is_empty() { "under 1 s".to_owned() } else { parts.join(" ") }
}
