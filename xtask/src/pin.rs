//! Which server jar `data/` describes.

use std::fmt::Display;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use crate::facts::Format;
use crate::files::{Repository, TextFile};

pub(crate) const PATH: &str = "data/pin.json";

#[derive(Deserialize, Serialize)]
pub(crate) struct Pin {
    format: Format,
    pub(crate) source: String,
    /// The URL of the list of all versions.
    pub(crate) manifest: String,
    #[serde(flatten)]
    pub(crate) release: Release,
    pub(crate) game_jar: NestedJar,
}

/// One version's server jar, as the manifest lists it.
#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct Release {
    pub(crate) version: String,
    pub(crate) url: String,
    pub(crate) sha1: String,
    pub(crate) size: u64,
    pub(crate) java: u32,
}

/// The game's own jar, inside the bundler.
#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct NestedJar {
    pub(crate) path: String,
    pub(crate) sha256: String,
}

impl Pin {
    pub(crate) fn read(repository: &Repository) -> Result<Self> {
        repository.read_json(PATH)
    }

    pub(crate) fn file(&self) -> Result<TextFile> {
        Ok(TextFile { path: PATH.into(), text: serde_json::to_string_pretty(self)? + "\n" })
    }
}

impl Release {
    pub(crate) fn confirm(&self, found: &Self) -> Result<()> {
        same("SHA-1", &found.sha1, &self.sha1)?;
        same("URL", &found.url, &self.url)?;
        same("size", found.size, self.size)?;
        same("Java release", found.java, self.java)
    }
}

impl NestedJar {
    pub(crate) fn confirm(&self, found: Option<&Self>) -> Result<()> {
        let found = found.context("it holds no game jar")?;
        same("game jar's path", &found.path, &self.path)?;
        same("game jar's SHA-256", &found.sha256, &self.sha256)
    }
}

pub(crate) fn same<T: Display + PartialEq>(what: &str, found: T, expected: T) -> Result<()> {
    ensure!(found == expected, "the {what} is {found}, and should be {expected}");
    Ok(())
}
