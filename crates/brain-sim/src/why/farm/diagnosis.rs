//! The answer about a whole farm.

use std::fmt;

use brain_core::{Aim, CauseKind};
use brain_host::BlockPos;
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::printing::printable;
use crate::scene::Note;

/// What holds a farm up at the end of a tick. `Display` gives the page that `brain-sim why` prints without `--mob`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The scene's name.
    pub scene: String,
    /// The question's seed.
    pub seed: u64,
    /// The question's tick.
    pub tick: u64,
    /// What the farm seems built for, and how that has gone.
    pub progress: Vec<Progress>,
    /// At most five, the likeliest first.
    pub causes: Vec<FarmCause>,
    /// Where the scene relies on something that is not simulated.
    pub warnings: Vec<Note>,
}

/// How one aim of a farm's mobs has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Which aim.
    pub aim: Aim,
    /// How often they have brought it about.
    pub successes: u32,
    /// When they last did.
    pub last_success: Option<i64>,
    /// They never have, or not for much longer than is usual.
    pub is_stalled: bool,
}

/// One thing that holds a farm up. `Display` gives one line, and `{:#}` each of its effects on a line of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FarmCause {
    /// What is the case.
    pub words: String,
    /// What sort of thing that is.
    pub kind: CauseKind,
    /// The block to look at.
    pub place: Option<BlockPos>,
    /// Since when it has held the farm up, if that is known.
    pub since: Option<i64>,
    /// How much it does.
    pub severity: Severity,
    /// What follows from it, step by step.
    pub effects: Vec<String>,
    /// The names of the mobs that it holds up.
    pub mobs: Vec<String>,
}

/// How much a cause holds a farm up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// What it is in the way of has stopped, or never began.
    Stops,
    /// The farm still runs.
    Slows,
}

impl Severity {
    pub(super) fn stops_if(is_stalled: bool) -> Self {
        if is_stalled { Self::Stops } else { Self::Slows }
    }
}

impl FarmCause {
    pub(super) fn new(kind: CauseKind, words: String, place: Option<BlockPos>, severity: Severity) -> Self {
        Self { words, kind, place, since: None, severity, effects: Vec::new(), mobs: Vec::new() }
    }

    fn heading(&self) -> &'static str {
        match (self.severity, self.kind) {
            (Severity::Stops, CauseKind::Waiting) => "What it waits for",
            (Severity::Stops, _) => "What stops it",
            (Severity::Slows, _) => "What holds it back",
        }
    }

    fn whom(&self) -> String {
        const NAMED: usize = 3;
        let named = self.mobs[..self.mobs.len().min(NAMED)].join(", ");
        match self.mobs.len() {
            0 => String::new(),
            1..=NAMED => format!(" ({named})"),
            all => format!(" ({named} and {} more)", all - NAMED),
        }
    }
}

impl fmt::Display for FarmCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.words))?;
        let (gap, first) = if f.alternate() { ("\n     ", 0) } else { (" ", self.effects.len().saturating_sub(1)) };
        self.effects[first..].iter().try_for_each(|effect| write!(f, "{gap}-> {}", printable(effect)))?;
        f.write_str(&printable(&self.whom()))
    }
}

impl Serialize for FarmCause {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let value = json!({
            "words": self.words,
            "kind": self.kind.name(),
            "place": self.place.map(<[i32; 3]>::from),
            "since": self.since,
            "severity": if self.severity == Severity::Stops { "stops" } else { "slows" },
            "effects": self.effects,
            "mobs": self.mobs,
        });
        value.serialize(serializer)
    }
}

impl Diagnosis {
    /// The answer as indented JSON, without the warnings.
    pub fn to_json(&self) -> String {
        let aims = Vec::from_iter(self.progress.iter().map(|it| {
            json!({ "name": it.aim.name, "successes": it.successes, "last_success": it.last_success, "is_stalled": it.is_stalled })
        }));
        let value = json!({ "version": 1, "scene": self.scene, "seed": self.seed, "time": self.tick, "aims": aims, "causes": self.causes });
        format!("{value:#}")
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}, tick {}, seed {}", printable(&self.scene), self.tick, self.seed)?;
        for title in ["What stops it", "What it waits for", "What holds it back"] {
            let mut causes = self.causes.iter().zip(1..).filter(|(cause, _)| cause.heading() == title).peekable();
            causes.peek().map_or(Ok(()), |_| writeln!(f, "\n{title}"))?;
            causes.try_for_each(|(cause, rank)| writeln!(f, "  {rank}. {cause:#}"))?;
        }
        if self.causes.is_empty() {
            let is_running = !self.progress.is_empty() && self.progress.iter().all(|it| !it.is_stalled);
            let advice = if is_running { "" } else { " Try more ticks, or ask one mob with --mob." };
            writeln!(f, "\nNothing was found in its way.{advice}")?;
        }
        let Some(width) = self.progress.iter().map(|it| it.aim.name.len()).max() else { return Ok(()) };
        writeln!(f, "\nWhat its mobs seem to be there for")?;
        self.progress.iter().try_for_each(|it| {
            let record = match (it.successes, it.last_success) {
                (_, None) => "never".to_owned(),
                (1, Some(last)) => format!("once, at tick {last}"),
                (count, Some(last)) => format!("{count} times, last at tick {last}"),
            };
            writeln!(f, "  {:width$}  {record}", it.aim.name)
        })
    }
}
