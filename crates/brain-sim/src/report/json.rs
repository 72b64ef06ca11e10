//! The report for programs.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::{Number, Value};

use super::{Figure, Report};

const SECTIONS: [&str; 7] =
    ["mobs", "spawned", "gone", "items_dropped", "items_left", "blocks_changed", "container_items"];
/// Every type of mob has these, even if they are empty.
const MOB_GROUPS: [&str; 5] = ["activity_first_tick", "activity_share", "child_starts", "memory_first_tick", "starts"];

#[derive(Serialize)]
#[serde(untagged)]
enum Node<'a> {
    Plain(Value),
    Figure { mean: Number, sd: Number, min: Number, max: Number, n: u32 },
    Group(IndexMap<&'a str, Node<'a>>),
}

impl Report {
    /// All figures as one line of JSON, in the format that the manual describes.
    pub fn to_json(&self) -> String {
        let heading =
            [("scenario", self.scene.clone().into()), ("ticks", self.ticks.into()), ("runs", self.runs.into())];
        let mut root = Node::Group(heading.into_iter().map(|(key, value)| (key, Node::Plain(value))).collect());
        SECTIONS.into_iter().for_each(|section| _ = root.at([section]));
        for (path, &Figure { mean, sd, min, max, n }) in &self.figures {
            let [mean, sd, min, max] = [mean, sd, min, max].map(rounded);
            *root.at(path.iter().map(String::as_str)) = Node::Figure { mean, sd, min, max, n };
        }
        for (path, _) in self.figures_under(&["mobs"]) {
            MOB_GROUPS.into_iter().for_each(|group| _ = root.at(["mobs", &path[0], group]));
        }
        serde_json::to_string(&root).expect("all keys are strings")
    }
}

impl<'a> Node<'a> {
    /// The node at a path. Those that are missing are added as empty groups.
    fn at(&mut self, path: impl IntoIterator<Item = &'a str>) -> &mut Self {
        path.into_iter().fold(self, |node, key| match node {
            Self::Group(members) => members.entry(key).or_insert_with(|| Self::Group(IndexMap::new())),
            leaf => leaf,
        })
    }
}

/// Five significant digits, or one decimal if that is more. A whole number has no point.
pub(crate) fn rounded(value: f64) -> Number {
    let text = if value.abs() < 1e4 { format!("{value:.4e}") } else { format!("{value:.1}") };
    let value = text.parse().unwrap_or(value);
    Number::from_f64(value).filter(|_| value.fract() != 0.0).unwrap_or_else(|| (value as i64).into())
}
