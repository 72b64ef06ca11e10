//! What the runs of a scene came to.

mod json;
mod statistics;
mod text;

use std::collections::BTreeMap;

pub(crate) use self::json::rounded;
pub use self::statistics::Figure;
pub(crate) use self::statistics::Statistics;
use crate::record::Story;
use crate::scene::Note;

/// The outcome of running a scene. It [displays](std::fmt::Display) as a short account for people.
#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) scene: String,
    pub(crate) ticks: u64,
    pub(crate) runs: u32,
    pub(crate) seed: u64,
    pub(crate) figures: BTreeMap<Vec<String>, Figure>,
    /// Of the first run.
    pub(crate) story: Story,
    pub(crate) warnings: Vec<Note>,
}

impl Report {
    /// A figure by its keys in the [JSON form](Self::to_json), such as `["spawned", "iron_golem", "count"]`.
    /// `None` if that never happened in any run.
    pub fn figure(&self, path: &[&str]) -> Option<Figure> {
        self.figures.get(&path.iter().map(|&part| part.to_owned()).collect::<Vec<_>>()).copied()
    }

    /// What the scene's `data get` commands answered in the first run, a line each.
    pub fn printed(&self) -> &[String] {
        &self.story.printed
    }

    /// Where the scene relies on something that is not simulated, or a command did nothing. Those that change the
    /// result come first.
    pub fn warnings(&self) -> &[Note] {
        &self.warnings
    }

    /// The figures whose paths begin with `prefix`, each with the rest of its path.
    fn figures_under<'a>(&'a self, prefix: &'a [&str]) -> impl Iterator<Item = (&'a [String], Figure)> {
        let matching = self.figures.iter().filter(|(path, _)| path.iter().take(prefix.len()).eq(prefix.iter()));
        matching.map(|(path, &figure)| (&path[prefix.len()..], figure))
    }
}
