//! Data packs, as folders or zip files: their structures, tags and villager schedule.

mod refusals;
mod schedule;
mod tags;

use std::cell::Cell;
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;
use zip::ZipArchive;

pub(crate) use self::refusals::check_applicable;
pub(crate) use self::schedule::{Schedules, read_schedules};
pub(crate) use self::tags::read_tags;
use super::limits::{self, MIB, unreadable};
use super::problem::{Note, Problem};
use super::text;

const MOST_FILES: usize = 100_000;
/// Of all tag files together, and of the schedule.
const JSON_BYTES: u64 = 2 * MIB;
const LARGEST_ZIP_INDEX: u64 = 4 * MIB;

/// A data pack whose files have been listed.
#[derive(Debug)]
pub(crate) struct Datapack {
    path: PathBuf,
    /// Each begins with `data/`.
    files: BTreeSet<String>,
}

/// A data pack that is open for reading.
pub(crate) enum Reader<'a> {
    Folder(&'a Path),
    Zip(ZipArchive<BufReader<File>>),
}

impl Datapack {
    pub(crate) fn open(path: &Path) -> Result<Self, Note> {
        let list = || {
            let files = if path.is_dir() {
                list_folder(path)?
            } else if path.is_file() {
                list_zip(path)?
            } else {
                return Err(Problem::new("there is no such data pack: expected a folder or a zip file"));
            };
            if files.len() > MOST_FILES {
                Err(Problem::new(format!("the data pack has more than {MOST_FILES} files")))
            } else if files.is_empty() && !path.join("data").is_dir() && !path.join("pack.mcmeta").is_file() {
                Err(Problem::new("it is no data pack: it has no folder `data` at its top"))
            } else {
                Ok(files)
            }
        };
        let files = list().map_err(|problem| problem.at(&path.display().to_string(), None))?;
        Ok(Self { path: path.to_owned(), files })
    }

    /// The paths of its files, in order.
    pub(crate) fn files(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(String::as_str)
    }

    pub(crate) fn has(&self, file: &str) -> bool {
        self.files.contains(file)
    }

    /// Where the user finds one of its files.
    pub(crate) fn place_of(&self, file: &str) -> String {
        self.path.join(file).display().to_string()
    }

    pub(crate) fn reader(&self) -> Result<Reader<'_>, Problem> {
        if self.path.is_dir() {
            return Ok(Reader::Folder(&self.path));
        }
        let file = BufReader::new(File::open(&self.path).map_err(unreadable)?);
        ZipArchive::new(file).map(Reader::Zip).map_err(unreadable)
    }
}

impl Reader<'_> {
    pub(crate) fn read(&mut self, file: &str) -> Result<Vec<u8>, Problem> {
        match self {
            Self::Folder(folder) => limits::read_file(&folder.join(file)),
            Self::Zip(archive) => limits::unpack(archive.by_name(file).map_err(unreadable)?),
        }
    }

    /// Reads a JSON file that is no larger than `room`, and takes its size off that.
    fn read_text(&mut self, file: &str, room: &mut u64) -> Result<String, Problem> {
        let bytes = self.read(file)?;
        let too_large =
            || Problem::new(format!("the packs' tags or schedule are larger than {} MiB", JSON_BYTES / MIB));
        *room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        text::decode(&bytes).map(str::to_owned).map_err(|(line, problem)| problem.inside(format_args!("line {line}")))
    }
}

/// Where a pack keeps the thing called `id`, whose namespace may be left out.
fn file_of(folder: &str, id: &str, extension: &str) -> String {
    let (namespace, path) = id.split_once(':').unwrap_or(("minecraft", id));
    format!("data/{namespace}/{folder}/{path}.{extension}")
}

fn list_folder(path: &Path) -> Result<BTreeSet<String>, Problem> {
    let walk = WalkDir::new(path).follow_links(true).min_depth(1).into_iter();
    let mut files = BTreeSet::new();
    for entry in walk.filter_entry(|entry| entry.depth() > 1 || entry.file_name() == "data") {
        let entry = entry.map_err(unreadable)?;
        if entry.file_type().is_file() {
            let parts = entry.path().strip_prefix(path).map_err(unreadable)?.iter();
            files.insert(parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"));
        }
        if files.len() > MOST_FILES {
            break;
        }
    }
    Ok(files)
}

fn list_zip(path: &Path) -> Result<BTreeSet<String>, Problem> {
    let file = File::open(path).map_err(unreadable)?;
    let left = Cell::new(LARGEST_ZIP_INDEX);
    let archive =
        ZipArchive::new(Metered { file: BufReader::new(file), left: &left }).map_err(|error| match left.get() {
            0 => Problem::new(format!(
                "the zip file is corrupt, or its index is larger than {} MiB",
                LARGEST_ZIP_INDEX / MIB
            )),
            _ => Problem::new(format!("the data pack is neither a folder nor a whole zip file: {error}")),
        })?;
    let files = archive.file_names().filter(|name| name.starts_with("data/") && !name.ends_with('/'));
    Ok(files.take(MOST_FILES + 1).map(str::to_owned).collect())
}

/// A file that seems to end once so many bytes of it have been read.
struct Metered<'a> {
    file: BufReader<File>,
    left: &'a Cell<u64>,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = (&mut self.file).take(self.left.get()).read(buffer)?;
        self.left.set(self.left.get() - count as u64);
        Ok(count)
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }

    fn stream_position(&mut self) -> io::Result<u64> {
        self.file.stream_position()
    }
}
