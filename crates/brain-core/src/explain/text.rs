//! An explanation as a page for people.

use std::fmt::{self, Formatter};
use std::ops::Range;

use super::{ActivityReport, Barrier, BehaviorReport, Explanation, GoalReport, Obstacle};
use crate::cause::Cause;
use crate::memory::{Condition, Presence};
use crate::observe::{StopCause, Verdict};

/// Where a list of names is wrapped.
const PAGE_WIDTH: usize = 110;

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.is_brain_ticked {
            self.write_summary(f)?;
            let others = self.activities.iter().filter(|entry| !entry.is_active);
            table(f, "Other activities", others.map(|entry| (entry.activity.to_string(), self.kept_out(entry))))?;
        } else {
            writeln!(f, "Its brain is not ticked: only its goals run.")?;
            self.write_obstacles(f)?;
        }
        let memories = self.memories.iter().map(|entry| {
            let left = entry.ticks_left.map(|left| format!(" ({} left)", ticks(left))).unwrap_or_default();
            (entry.memory.name().to_owned(), format!("{}{left}", entry.value))
        });
        table(f, "Memories", memories)?;
        table(
            f,
            "Goals",
            self.goals.iter().map(|goal| (marked(goal.is_running, 0, &goal.name), self.goal_words(goal))),
        )?;
        if self.is_brain_ticked { self.write_behaviors(f) } else { Ok(()) }
    }
}

impl Explanation {
    fn write_summary(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "Activity: {}", self.activity)?;
        if let Some(switch) = self.switch {
            let by = switch.by.map(|by| format!(", when {by} switched from {}", switch.from)).unwrap_or_default();
            write!(f, ", since tick {}{by}", switch.time)?;
        }
        writeln!(f, "\nBecause: {}", self.why_active())?;
        if let Some((time, due)) = self.scheduled.filter(|&(_, due)| due != self.activity) {
            writeln!(f, "Schedule: asked for {due}{}", self.age(time))?;
        }
        self.write_obstacles(f)
    }

    fn write_obstacles(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if !self.has_reasons {
            return writeln!(f, "Reasons are not being recorded.");
        }
        if self.obstacles.is_empty() {
            writeln!(f, "\nIn its way: nothing in the last {} ticks", Self::OBSTACLE_TICKS)?;
        }
        for (title, all) in [("In its way", &self.obstacles), ("Setbacks", &self.setbacks)] {
            all.first().map_or(Ok(()), |_| writeln!(f, "\n{title}"))?;
            all.iter().try_for_each(|met| writeln!(f, "  {met}"))?;
        }
        Ok(())
    }

    /// The behaviors of an inactive activity all have one reason, so only their names are given.
    fn write_behaviors(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let of = |entry: &ActivityReport| {
            let activity = entry.activity;
            self.behaviors.iter().filter(move |behavior| behavior.activity == activity)
        };
        let mut dormant = Vec::new();
        for entry in &self.activities {
            let (shown, rest): (Vec<_>, Vec<_>) =
                of(entry).partition(|behavior| !matches!(behavior.why.verdict, Verdict::ActivityInactive(_)));
            let title = if entry.is_active { "Behaviors of" } else { "Still running from" };
            let row = |behavior: &BehaviorReport| {
                let is_running = behavior.why.verdict == Verdict::Running;
                (marked(is_running, behavior.depth, behavior.name), self.behavior_words(behavior))
            };
            table(f, &format!("{title} {}", entry.activity), shown.into_iter().map(row))?;
            dormant.extend((!rest.is_empty()).then(|| (entry.activity.to_string(), names(&rest))));
        }
        table(f, "Not tried, because their activity is not active", dormant.into_iter())
    }

    /// Why a behavior is running or not, as the page words it.
    pub fn behavior_words(&self, behavior: &BehaviorReport) -> String {
        let why = &behavior.why;
        let verdict = match why.verdict {
            Verdict::Running => "running".to_owned(),
            Verdict::Succeeded => "ran".to_owned(),
            Verdict::Stopped(StopCause::Finished) if behavior.is_gate => "has nothing running in it".to_owned(),
            Verdict::Stopped(StopCause::Finished) => "stopped".to_owned(),
            Verdict::Unmet(condition) => {
                // A cause that many lines share is told on the first.
                let first = self.behaviors.iter().find(|other| other.cause == behavior.cause);
                let is_first = first.is_none_or(|first| first.id == behavior.id);
                with_cause(unmet(condition), behavior.cause.as_ref().filter(|_| is_first))
            }
            Verdict::Untried if behavior.depth > 0 && self.has_reasons => "its gate has not tried it".to_owned(),
            other => other.to_string(),
        };
        let mut words = match (why.verdict, why.reason()) {
            (Verdict::Refused, Some(reason)) => reason.to_owned(),
            (_, Some(reason)) if why.ran_in_vain() => format!("ran, but {reason}"),
            (_, Some(reason)) => format!("{verdict}: {reason}"),
            (_, None) => verdict,
        };
        words += &why.time.filter(|_| why.verdict != Verdict::Running).map(|time| self.age(time)).unwrap_or_default();
        if let Some((time, remark)) = why.remark.as_ref().filter(|(time, _)| Some(*time) != why.time) {
            words += &format!("; at tick {time}: {remark}");
        }
        words
    }

    /// Why a goal is running or not, as the page words it.
    pub fn goal_words(&self, goal: &GoalReport) -> String {
        match (&goal.blocked_by, &goal.remark) {
            _ if goal.is_running => "running".to_owned(),
            (Some(blocker), _) => blocker.clone(),
            (None, Some((time, remark))) => format!("{remark}{}", self.age(*time)),
            (None, None) => "not running".to_owned(),
        }
    }

    /// Why the present activity runs, as the page words it.
    pub fn why_active(&self) -> String {
        if self.grounds.is_empty() { "nothing has switched away from it".to_owned() } else { self.grounds.join("; ") }
    }

    /// What keeps an activity out, as the page words it.
    pub fn kept_out(&self, entry: &ActivityReport) -> String {
        let is_due = self.scheduled.is_some_and(|(_, due)| due == entry.activity);
        let mut cause = entry.cause.as_ref();
        let barriers = Vec::from_iter(entry.barriers.iter().map(|barrier| {
            let has_cause = matches!(barrier, Barrier::Unmet(_) | Barrier::AwaitsSwitch(_));
            with_cause(barrier_words(barrier), cause.take_if(|_| has_cause))
        }));
        match (is_due, barriers.is_empty()) {
            _ if entry.is_active => "active".to_owned(),
            (true, true) => "was due when the schedule was last read".to_owned(),
            (true, false) => format!("is due, but {}", barriers.join("; ")),
            (false, true) => "is possible, but nothing has switched to it".to_owned(),
            (false, false) => barriers.join("; "),
        }
    }

    fn age(&self, time: i64) -> String {
        match self.time.saturating_sub(time) {
            ..=0 => String::new(),
            age => format!(" ({} ago)", ticks(age)),
        }
    }
}

/// The cause, and below it each thing that follows.
impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let said = self.chain.first().and_then(|root| Some((root.by, root.time?)));
        match said {
            Some((Some(by), time)) => {
                write!(f, "! {} ({}, tick {time})", self.words, by.trim_start_matches("minecraft:"))?
            }
            Some((None, time)) => write!(f, "! {} (tick {time})", self.words)?,
            None => write!(f, "! {}", self.words)?,
        }
        self.chain.iter().skip(1).try_for_each(|link| write!(f, "\n    -> {}", link.words))
    }
}

fn barrier_words(barrier: &Barrier) -> String {
    match barrier {
        Barrier::Unmet(condition) => unmet(*condition),
        Barrier::Unscheduled(hours) => format!("is scheduled {}", hours_in_words(hours)),
        Barrier::Outranked(winner) => format!("is possible, but {winner} comes first"),
        Barrier::AwaitsSwitch(name) => format!("waits for {name}"),
    }
}

pub(super) fn hours_in_words(hours: &[Range<u32>]) -> String {
    let stretch = |hours: &Range<u32>| match hours.end {
        u32::MAX => format!("from {} on", hours.start),
        end => format!("from {} to {end}", hours.start),
    };
    hours.iter().map(stretch).collect::<Vec<_>>().join(" and ")
}

fn with_cause(words: String, cause: Option<&Cause>) -> String {
    match cause {
        Some(cause) => format!("{words}: {}", cause.words),
        None => words,
    }
}

fn unmet(condition: Condition) -> String {
    let memory = condition.memory.name();
    match condition.presence {
        Presence::Present => format!("needs the memory {memory}"),
        Presence::Absent => format!("is held back by the memory {memory}"),
        Presence::Registered => format!("needs the memory {memory} in its table"),
    }
}

fn ticks(count: i64) -> String {
    if count == 1 { "1 tick".to_owned() } else { format!("{count} ticks") }
}

fn marked(is_running: bool, depth: usize, name: &str) -> String {
    format!("{} {}{name}", if is_running { '>' } else { ' ' }, "  ".repeat(depth))
}

/// Each name once, without the gates, in lines that fit the page.
fn names(behaviors: &[&BehaviorReport]) -> String {
    let (mut seen, mut text, mut line) = (Vec::new(), String::new(), 0);
    for behavior in behaviors.iter().filter(|behavior| !behavior.is_gate) {
        if seen.contains(&behavior.name) {
            continue;
        }
        if line + behavior.name.len() > PAGE_WIDTH - 16 {
            (text, line) = (text + ",\n", 0);
        } else if !seen.is_empty() {
            text += ", ";
        }
        text += behavior.name;
        line += behavior.name.len() + 2;
        seen.push(behavior.name);
    }
    text
}

/// Two columns under a title. Nothing is written if there are no rows.
fn table(f: &mut Formatter<'_>, title: &str, rows: impl Iterator<Item = (String, String)>) -> fmt::Result {
    let rows: Vec<_> = rows.collect();
    let Some(width) = rows.iter().map(|(label, _)| label.chars().count()).max() else { return Ok(()) };
    writeln!(f, "\n{title}")?;
    let line_break = format!("\n{:1$}", "", width + 4);
    rows.iter().try_for_each(|(label, words)| writeln!(f, "  {label:width$}  {}", words.replace('\n', &line_break)))
}
