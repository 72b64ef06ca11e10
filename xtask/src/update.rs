//! Gets a server jar, holds it against the pin and reads its facts.

use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::download;
use crate::facts::{Facts, Origin};
use crate::files::Repository;
use crate::jar::{self, Jar};
use crate::pin::{self, Pin, Release};

const NOT_PINNED: &str = "it is not the pinned jar (--unpinned accepts another)";

/// What `data/` should hold, going by a jar.
pub(crate) struct Update {
    pub(crate) facts: Facts,
    /// Present if a download confirmed or moved it.
    pub(crate) pin: Option<Pin>,
}

pub(crate) enum Source {
    File(PathBuf),
    /// Without a version, the pinned one.
    Download {
        version: Option<String>,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Trust {
    /// Only the pinned jar will do.
    Pinned,
    /// Any jar will do.
    Unpinned,
    /// The downloaded jar becomes the pinned one.
    Repin,
}

impl Update {
    pub(crate) fn read(repository: &Repository, known: &Facts, source: &Source, trust: Trust) -> Result<Self> {
        let pin = Pin::read(repository)?;
        match source {
            Source::File(path) => {
                let read = || from_file(&File::open(path)?, &pin, known, trust);
                let facts = read().with_context(|| format!("cannot use {}", path.display()))?;
                Ok(Self { facts, pin: None })
            }
            Source::Download { version } => {
                let release = look_up(version.as_ref().unwrap_or(&pin.release.version), &pin, trust)?;
                from_download(&release, pin, known, trust).with_context(|| format!("cannot use {}", release.url))
            }
        }
    }
}

fn from_file(file: &File, pin: &Pin, known: &Facts, trust: Trust) -> Result<Facts> {
    if trust == Trust::Pinned {
        jar::verify(file, &pin.release).context(NOT_PINNED)?;
        return read_facts(Jar::open(file)?, &pin.release.sha1, pin, known, trust);
    }
    // Opened first, so that a broken file is refused without the wait for its hash.
    let jar = Jar::open(file)?;
    read_facts(jar, &jar::sha1(file)?, pin, known, trust)
}

fn look_up(version: &str, pin: &Pin, trust: Trust) -> Result<Release> {
    let pinned = &pin.release.version;
    ensure!(trust != Trust::Pinned || version == pinned, "{pinned} is pinned; {version} needs --unpinned or --repin");
    let release = download::look_up(&pin.manifest, version)?;
    if trust == Trust::Pinned {
        pin.release.confirm(&release).with_context(|| format!("the manifest contradicts {}", pin::PATH))?;
    }
    Ok(release)
}

fn from_download(release: &Release, mut pin: Pin, known: &Facts, trust: Trust) -> Result<Update> {
    const NOT_LISTED: &str = "the download is not what the manifest lists";
    let file = download::jar(release)?;
    jar::verify(&file, release).context(NOT_LISTED)?;
    let jar = Jar::open(&file)?;
    jar.confirm(release).context(NOT_LISTED)?;
    if trust == Trust::Repin {
        pin.release = release.clone();
        pin.game_jar = jar.nested.clone().context("it is no bundler, so it cannot be pinned")?;
    }
    let facts = read_facts(jar, &release.sha1, &pin, known, trust)?;
    pin.source = "Confirmed against the manifest and the download.".into();
    Ok(Update { facts, pin: (trust != Trust::Unpinned).then_some(pin) })
}

fn read_facts(mut jar: Jar, sha1: &str, pin: &Pin, known: &Facts, trust: Trust) -> Result<Facts> {
    if trust == Trust::Pinned {
        let confirmed = jar.confirm(&pin.release).and_then(|()| pin.game_jar.confirm(jar.nested.as_ref()));
        confirmed.with_context(|| format!("it has the pinned SHA-1, but contradicts {}", pin::PATH))?;
    }
    let game_version = jar.version.clone();
    let source = if sha1 == pin.release.sha1 {
        format!("Read from the pinned server jar of {game_version}, with SHA-1 {sha1}.")
    } else {
        format!("Read from a jar of {game_version} with SHA-1 {sha1}. Not confirmed against the pinned server jar.")
    };
    let facts = jar.facts(&Origin { game_version, source }, &known.tags)?;
    facts.validate()?;
    Ok(facts)
}
