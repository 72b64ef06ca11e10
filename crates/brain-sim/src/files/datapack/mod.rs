//! Data packs, as folders or zip files: their structures, tags, timelines and loot tables.

mod fingerprint;
mod json;
mod listing;
mod loot;
mod metadata;
mod refusals;
mod schedule;
mod tags;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use self::listing::{MOST_FILES, list_folders, list_zip};
pub(crate) use self::loot::read_loot;
use self::metadata::{Filter, Metadata};
pub(crate) use self::refusals::check_applicable;
pub(crate) use self::schedule::{Schedules, read_schedules};
pub(crate) use self::tags::read_tags;
use super::limits::{self, MIB, unreadable};
use super::problem::{Note, Problem};
use super::text;

/// Of all tag files together, of all timelines, and of the files that are compared with the game's.
const JSON_BYTES: u64 = 2 * MIB;

/// A data pack whose files have been listed, with its overlays laid over it.
#[derive(Debug)]
pub(crate) struct Datapack {
    path: PathBuf,
    /// From the path that the game knows a file by, which begins with `data/`, to where the pack keeps it.
    files: BTreeMap<String, String>,
    filter: Filter,
}

/// A data pack that is open for reading.
pub(crate) struct Reader<'a> {
    pack: &'a Datapack,
    zip: Option<ZipArchive<BufReader<File>>>,
}

impl Datapack {
    /// Opens packs from the lowest to the highest. Each loses the files that the filter of a later one hides.
    pub(crate) fn open_all(paths: &[PathBuf]) -> Result<Vec<Self>, Note> {
        let mut packs = Vec::<Self>::new();
        for path in paths {
            let pack = Self::open(path)?;
            for earlier in &mut packs {
                earlier.files.retain(|file, _| !pack.filter.hides(file));
            }
            packs.push(pack);
        }
        Ok(packs)
    }

    pub(crate) fn open(path: &Path) -> Result<Self, Note> {
        let mut pack = Self { path: path.to_owned(), files: BTreeMap::new(), filter: Filter::default() };
        let at_pack = |problem: Problem| problem.at(&path.display().to_string(), None);
        if !path.is_dir() && !path.is_file() {
            return Err(at_pack(Problem::new("there is no such data pack: expected a folder or a zip file")));
        }
        let zipped = path.is_file().then(|| list_zip(path)).transpose().map_err(at_pack)?;
        let has_metadata = match &zipped {
            Some(files) => files.iter().any(|file| file == metadata::FILE),
            None => path.join(metadata::FILE).is_file(),
        };
        let Metadata { overlays, filter } = if has_metadata { pack.metadata()? } else { Metadata::default() };
        let roots: Vec<_> =
            [String::new()].into_iter().chain(overlays.into_iter().map(|folder| folder + "/")).collect();
        let folders: Vec<_> = roots.iter().map(|root| format!("{root}data/")).collect();
        let stored = zipped.map_or_else(|| list_folders(path, &folders), Ok).map_err(at_pack)?;
        if stored.len() > MOST_FILES {
            return Err(at_pack(Problem::new(format!("the data pack has more than {MOST_FILES} files"))));
        }
        for (root, folder) in roots.iter().zip(&folders) {
            let files = stored.iter().filter(|file| file.starts_with(folder));
            pack.files.extend(files.map(|file| (file[root.len()..].to_owned(), file.clone())));
        }
        if pack.files.is_empty() && !has_metadata && !path.join("data").is_dir() {
            return Err(at_pack(Problem::new("it is no data pack: it has no folder `data` at its top")));
        }
        Ok(Self { filter, ..pack })
    }

    /// The paths of its files, in order.
    pub(crate) fn files(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    pub(crate) fn has(&self, file: &str) -> bool {
        self.files.contains_key(file)
    }

    /// Where the user finds one of its files.
    pub(crate) fn place_of(&self, file: &str) -> String {
        self.path.join(self.stored(file)).display().to_string()
    }

    pub(crate) fn reader(&self) -> Result<Reader<'_>, Problem> {
        if self.path.is_dir() {
            return Ok(Reader { pack: self, zip: None });
        }
        let file = BufReader::new(File::open(&self.path).map_err(unreadable)?);
        Ok(Reader { pack: self, zip: Some(ZipArchive::new(file).map_err(unreadable)?) })
    }

    fn stored<'a>(&'a self, file: &'a str) -> &'a str {
        self.files.get(file).map_or(file, String::as_str)
    }

    fn metadata(&self) -> Result<Metadata, Note> {
        let mut room = u64::MAX;
        let json = self.reader().and_then(|mut reader| reader.read_text(metadata::FILE, &mut room));
        json.and_then(|json| Metadata::parse(&json)).map_err(|problem| problem.at(&self.place_of(metadata::FILE), None))
    }
}

impl Reader<'_> {
    pub(crate) fn read(&mut self, file: &str) -> Result<Vec<u8>, Problem> {
        let stored = self.pack.stored(file);
        match &mut self.zip {
            None => limits::read_file(&self.pack.path.join(stored)),
            Some(archive) => limits::unpack(archive.by_name(stored).map_err(unreadable)?),
        }
    }

    /// Reads a JSON file that is no larger than `room`, and takes its size off that.
    fn read_text(&mut self, file: &str, room: &mut u64) -> Result<String, Problem> {
        let bytes = self.read(file)?;
        let too_large =
            || Problem::new(format!("the packs' JSON files of this kind are larger than {} MiB", JSON_BYTES / MIB));
        *room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        text::decode(&bytes).map(str::to_owned).map_err(|(line, problem)| problem.inside(format_args!("line {line}")))
    }
}

/// Where a pack keeps the thing called `id`, whose namespace may be left out.
pub(crate) fn file_of(folder: &str, id: &str, extension: &str) -> String {
    let (namespace, path) = id.split_once(':').unwrap_or(("minecraft", id));
    format!("data/{namespace}/{folder}/{path}.{extension}")
}
