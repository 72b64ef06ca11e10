//! Listing the files of a data pack, within limits.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use walkdir::WalkDir;
use zip::ZipArchive;

use crate::files::limits::{MIB, unreadable};
use crate::files::problem::Problem;

pub(super) const MOST_FILES: usize = 100_000;
const LARGEST_ZIP_INDEX: u64 = 4 * MIB;

/// The paths from `pack` of the files in these folders of it. It stops at one more than a pack may have.
pub(super) fn list_folders(pack: &Path, folders: &[String]) -> Result<Vec<String>, Problem> {
    let mut files = Vec::new();
    let folders = folders.iter().map(|folder| pack.join(folder)).filter(|folder| folder.is_dir());
    for entry in folders.flat_map(|folder| WalkDir::new(folder).follow_links(true)) {
        let entry = entry.map_err(unreadable)?;
        if entry.file_type().is_file() {
            let parts = entry.path().strip_prefix(pack).map_err(unreadable)?.iter();
            files.push(parts.map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/"));
        }
        if files.len() > MOST_FILES {
            break;
        }
    }
    Ok(files)
}

/// The paths of all files in a zip file.
pub(super) fn list_zip(path: &Path) -> Result<Vec<String>, Problem> {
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
    Ok(archive.file_names().filter(|name| !name.ends_with('/')).map(str::to_owned).collect())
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
