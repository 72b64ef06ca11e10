//! `pack.mcmeta`: a pack's overlays, and its filter on the packs before it.

use regex_lite::Regex;
use serde::Deserialize;

use crate::files::problem::{Problem, quoted};

pub(super) const FILE: &str = "pack.mcmeta";
const LARGEST: usize = 64 << 10;
/// The data pack format of 26.3, as major and minor number.
const OUR_FORMAT: (u32, u32) = (121, 0);

#[derive(Debug, Default)]
pub(super) struct Metadata {
    /// The folders of the overlays for our format. A later one wins.
    pub(super) overlays: Vec<String>,
    pub(super) filter: Filter,
}

impl Metadata {
    pub(super) fn parse(json: &str) -> Result<Self, Problem> {
        if json.len() > LARGEST {
            return Err(Problem::new(format!("it is larger than {} KiB", LARGEST >> 10)));
        }
        let written: Written = serde_json::from_str(json.trim_start_matches('\u{feff}'))
            .map_err(|error| Problem::new(format!("it does not describe a pack: {error}")))?;
        let mut metadata = Self::default();
        for overlay in written.overlays.entries {
            if overlay.applies().map_err(|problem| problem.within(&overlay.directory))? {
                metadata.overlays.push(overlay.directory);
            }
        }
        for Blocked { namespace, path } in written.filter.block {
            metadata.filter.namespaces.push(pattern(&namespace)?);
            metadata.filter.paths.push(pattern(&path)?);
        }
        Ok(metadata)
    }
}

/// Which files of earlier packs, and of the game, a pack hides.
#[derive(Debug, Default)]
pub(super) struct Filter {
    namespaces: Vec<Regex>,
    paths: Vec<Regex>,
}

impl Filter {
    /// As in the game, the namespace and the path need not match the same entry.
    pub(super) fn hides(&self, file: &str) -> bool {
        let Some((namespace, path)) = file.strip_prefix("data/").and_then(|id| id.split_once('/')) else {
            return false;
        };
        self.namespaces.iter().any(|pattern| pattern.is_match(namespace))
            && self.paths.iter().any(|pattern| pattern.is_match(path))
    }
}

fn pattern(text: &str) -> Result<Regex, Problem> {
    Regex::new(text).map_err(|error| Problem::new(format!("the filter {} cannot be read: {error}", quoted(text))))
}

#[derive(Deserialize)]
struct Written {
    #[serde(default)]
    overlays: Overlays,
    #[serde(default)]
    filter: WrittenFilter,
}

#[derive(Default, Deserialize)]
struct Overlays {
    entries: Vec<Overlay>,
}

#[derive(Default, Deserialize)]
struct WrittenFilter {
    block: Vec<Blocked>,
}

/// A pattern that is left out is empty, and so matches everything.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Blocked {
    namespace: String,
    path: String,
}

#[derive(Deserialize)]
struct Overlay {
    directory: String,
    min_format: Option<Format>,
    max_format: Option<Format>,
    /// How packs gave the range before 1.21.9.
    formats: Option<Majors>,
}

impl Overlay {
    fn applies(&self) -> Result<bool, Problem> {
        let is_plain = self.directory.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
        if !is_plain || self.directory.trim_matches('.').is_empty() {
            return Err(Problem::new("an overlay's `directory` must be the name of one folder in the pack"));
        }
        let (least, most) = match (self.min_format, self.max_format, self.formats) {
            (Some(least), Some(most), _) => (least.with_minor_or(0), most.with_minor_or(u32::MAX)),
            (None, None, Some(Majors::One(major))) => ((major, 0), (major, u32::MAX)),
            (None, None, Some(Majors::Range { min_inclusive, max_inclusive }))
            | (None, None, Some(Majors::Pair(min_inclusive, max_inclusive))) => {
                ((min_inclusive, 0), (max_inclusive, u32::MAX))
            }
            _ => return Err(Problem::new("an overlay needs both `min_format` and `max_format`, or else `formats`")),
        };
        if least > most {
            return Err(Problem::new("the overlay's lowest format is above its highest"));
        }
        Ok((least..=most).contains(&OUR_FORMAT))
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "expected a format such as 121 or [121, 0]")]
enum Format {
    Major(u32),
    Listed([u32; 1]),
    Full(u32, u32),
}

impl Format {
    fn with_minor_or(self, minor: u32) -> (u32, u32) {
        match self {
            Self::Major(major) | Self::Listed([major]) => (major, minor),
            Self::Full(major, minor) => (major, minor),
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "expected a format, a list of two, or `min_inclusive` and `max_inclusive`")]
enum Majors {
    One(u32),
    Pair(u32, u32),
    Range { min_inclusive: u32, max_inclusive: u32 },
}
