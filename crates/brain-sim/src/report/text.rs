//! The report for people.

use std::cmp::Reverse;
use std::fmt::{self, Display, Formatter};

use brain_core::Activity;

use super::{Figure, Report};
use crate::printing::{columns, duration, grouped, padded, printable, width, write_section};
use crate::record::{Container, Life, TIMELINE_COLUMNS};

const PAGE_WIDTH: usize = 100;
const MOST_CONTAINERS: usize = 12;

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
        self.write_containers(f)?;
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
                rows.push(vec![format!("{} {verb}", path[0]), self.spread(count), first.unwrap_or_default()]);
            }
        }
        if rows.is_empty() {
            return Ok(());
        }
        rows.insert(0, ["", "count", "first tick"].map(str::to_owned).into());
        let mut lines = columns(&rows);
        lines.push("An item counts each time that it is dropped. `brain-sim yield` gives the rates.".to_owned());
        write_section(f, if self.runs > 1 { "Totals (mean ± standard deviation)" } else { "Totals" }, &lines)
    }

    /// The fullest come first, and hoppers last.
    fn write_containers(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let total = |container: &Container| container.items.iter().map(|&(_, count)| count).sum::<u32>();
        let mut all: Vec<_> = self.story.containers.iter().collect();
        all.sort_by_key(|container| (container.name == "hopper", Reverse(total(container)), container.pos));
        let label = |container: &Container| format!("{} at {}", container.name, container.pos);
        let shown = &all[..all.len().min(MOST_CONTAINERS)];
        let label_width = shown.iter().map(|container| width(&label(container))).max().unwrap_or(0);
        let mut rows = Vec::new();
        for container in shown {
            let items = container.items.iter().map(|&(item, count)| format!("{} {item}", grouped(count.into())));
            rows.extend(wrapped(&label(container), label_width, items.collect()));
        }
        rows.extend(
            (all.len() > shown.len()).then(|| format!("and {} more", grouped((all.len() - shown.len()) as u64))),
        );
        write_section(f, &self.of_first_run("Containers at the end"), &rows)
    }

    fn spread(&self, figure: Figure) -> String {
        if self.runs == 1 { grouped(figure.mean as u64) } else { format!("{:.1} ± {:.1}", figure.mean, figure.sd) }
    }

    fn of_first_run(&self, title: &str) -> String {
        if self.runs > 1 { format!("{title} in the first run") } else { title.to_owned() }
    }

    fn name_width(&self) -> usize {
        widest(self.story.lives.iter().map(|life| life.name.as_str()))
    }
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
