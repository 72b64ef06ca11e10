//! Reads a server jar without running it.

mod archive;
mod class;
mod hashes;
mod mobs;
mod registries;
mod schedules;
mod tags;

use std::fs::File;

use anyhow::{Context, Result, bail};
use serde::Deserialize;

pub(crate) use archive::check_size;
pub(crate) use hashes::{sha1, sha256, verify};

use self::archive::Archive;
use crate::facts::{Facts, List, Origin, Tags};
use crate::pin::{NestedJar, Release, same};

const VERSIONS_LIST: &str = "META-INF/versions.list";

pub(crate) struct Jar {
    game: Archive,
    pub(crate) version: String,
    java: u32,
    /// Absent if the file was the game's own jar, without the bundler around it.
    pub(crate) nested: Option<NestedJar>,
}

impl Jar {
    pub(crate) fn open(file: &File) -> Result<Self> {
        #[derive(Deserialize)]
        struct About {
            id: String,
            java_version: u32,
        }

        let mut outer = Archive::open(file)?;
        let (mut game, nested) = if outer.contains(VERSIONS_LIST) {
            let nested = listed_game_jar(&outer.read(VERSIONS_LIST)?)?;
            (unbundle(&mut outer, &nested)?, Some(nested))
        } else {
            (outer, None)
        };
        let About { id, java_version } = game.read_json("version.json")?;
        Ok(Self { game, version: id, java: java_version, nested })
    }

    /// Holds what the jar says of itself against `release`.
    pub(crate) fn confirm(&self, release: &Release) -> Result<()> {
        same("version", &self.version, &release.version)?;
        same("Java release", self.java, release.java)
    }

    /// Tags are read for the registries that `wanted` has.
    pub(crate) fn facts(&mut self, origin: &Origin, wanted: &Tags) -> Result<Facts> {
        let game = &mut self.game;
        let sensors = registries::sensors(game)?;
        Ok(Facts {
            memories: List::new(origin, registries::memories(game)?),
            activities: List::new(origin, registries::activities(game)?),
            schedules: List::new(origin, schedules::read(game)?),
            mobs: List::new(origin, mobs::read(game, &sensors)?),
            sensors: List::new(origin, sensors),
            tags: wanted.refilled(&origin.source, |registry| tags::read(game, registry))?,
        })
    }
}

fn listed_game_jar(list: &[u8]) -> Result<NestedJar> {
    let list = String::from_utf8_lossy(list);
    let lines: Vec<_> = list.lines().filter(|line| !line.trim().is_empty()).collect();
    let [line] = lines[..] else { bail!("{VERSIONS_LIST} should list one game jar, and lists {}", lines.len()) };
    let [sha256, _id, path] = line.split('\t').collect::<Vec<_>>()[..] else {
        bail!("{VERSIONS_LIST} should hold a hash, an id and a path, with tabs between them");
    };
    Ok(NestedJar { path: format!("META-INF/versions/{path}"), sha256: sha256.to_ascii_lowercase() })
}

fn unbundle(bundler: &mut Archive, nested: &NestedJar) -> Result<Archive> {
    let file = bundler.unpack(&nested.path)?;
    let game = Archive::open(&file).with_context(|| format!("in {}", nested.path))?;
    same("SHA-256", &sha256(&file)?, &nested.sha256)
        .with_context(|| format!("{} is not what {VERSIONS_LIST} lists", nested.path))?;
    Ok(game)
}
