//! How large a file may be, so that a bad one is refused in little time and memory. The manual states the same figures.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::problem::Problem;

pub(crate) const MIB: u64 = 1 << 20;
/// Of a file, and of what it or a region's chunk unpacks to.
pub(super) const BYTES: u64 = 16 * MIB;
pub(super) const NESTING: usize = 128;
/// In all the regions of a build, air included.
pub(super) const BLOCKS: u64 = 1 << 24;
/// Of items, as in the game.
pub(crate) const LARGEST_STACK: i32 = 99;
pub(super) const MOBS: usize = 100_000;

/// About how many bytes NBT will take once it is decoded. One byte of a file can become hundreds, so tags are weighed
/// before any is built.
#[derive(Debug, Default)]
pub(super) struct Weight(pub(super) u64);

impl Weight {
    /// A key with its value, in a table that may be half empty.
    pub(super) const ENTRY: u64 = 220;
    /// The smallest table.
    pub(super) const TABLE: u64 = 220;
    /// An element of a list that is no number.
    pub(super) const ELEMENT: u64 = 80;
    const HEAVIEST: u64 = 128 * MIB;

    pub(super) fn add(&mut self, bytes: u64) -> Result<(), Problem> {
        self.0 += bytes;
        if self.0 > Self::HEAVIEST {
            let limit = Self::HEAVIEST / MIB;
            return Err(Problem::new(format!("too many tags: they would take more than {limit} MiB of memory")));
        }
        Ok(())
    }
}

pub(super) fn too_deep() -> Problem {
    Problem::new(format!("its tags are nested more than {NESTING} deep"))
}

pub(crate) fn too_large() -> Problem {
    Problem::new(format!("it is larger than {} MiB", BYTES / MIB))
}

/// All of a file.
pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, Problem> {
    read_packed(File::open(path).map_err(unreadable)?)
}

/// All of a file, wherever it is kept.
pub(super) fn read_packed(source: impl Read) -> Result<Vec<u8>, Problem> {
    let bytes = read_within_limit(source).map_err(unreadable)?;
    bytes.ok_or_else(too_large)
}

/// All that a decompressor gives.
pub(super) fn unpack(decoder: impl Read) -> Result<Vec<u8>, Problem> {
    let broken = |error| Problem::new(format!("its compressed data is truncated or corrupt: {error}"));
    let bytes = read_within_limit(decoder).map_err(broken)?;
    bytes.ok_or_else(|| Problem::new(format!("it unpacks to more than {} MiB", BYTES / MIB)))
}

pub(super) fn unreadable(error: impl std::fmt::Display) -> Problem {
    Problem::new(format!("cannot read it: {error}"))
}

/// `None` if there is more than a file may hold.
pub(crate) fn read_within_limit(source: impl Read) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    source.take(BYTES + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= BYTES).then_some(bytes))
}
