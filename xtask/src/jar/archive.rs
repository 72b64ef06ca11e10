//! A zip file that gives out only as much as an honest jar would.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use zip::ZipArchive;

const MAX_JAR_BYTES: u64 = 512 << 20;
/// For a class or a data file, which is held in memory.
const MAX_ENTRY_BYTES: u64 = 4 << 20;
/// All that is read from an archive may be this many times its size.
const MAX_EXPANSION: u64 = 20;

pub(super) struct Archive {
    zip: ZipArchive<BufReader<File>>,
    /// How many more bytes it may give out.
    allowance: u64,
}

impl Archive {
    pub(super) fn open(file: &File) -> Result<Self> {
        let metadata = file.metadata()?;
        ensure!(metadata.is_file(), "it is not a file");
        check_size(metadata.len())?;
        let zip = ZipArchive::new(BufReader::new(file.try_clone()?)).context("it is cut short, or is no zip file")?;
        Ok(Self { zip, allowance: metadata.len() * MAX_EXPANSION })
    }

    pub(super) fn contains(&self, name: &str) -> bool {
        self.zip.index_for_name(name).is_some()
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.zip.file_names()
    }

    pub(super) fn read(&mut self, name: &str) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.copy(name, MAX_ENTRY_BYTES, &mut bytes).with_context(|| format!("cannot read {name}"))?;
        Ok(bytes)
    }

    pub(super) fn read_json<T: DeserializeOwned>(&mut self, name: &str) -> Result<T> {
        serde_json::from_slice(&self.read(name)?).with_context(|| format!("{name} is not valid"))
    }

    /// A jar in this jar, as a temporary file.
    pub(super) fn unpack(&mut self, name: &str) -> Result<File> {
        let mut file = tempfile::tempfile().context("cannot make a temporary file")?;
        self.copy(name, MAX_JAR_BYTES, &mut file).with_context(|| format!("cannot unpack {name}"))?;
        Ok(file)
    }

    fn copy(&mut self, name: &str, max_bytes: u64, into: &mut impl Write) -> Result<()> {
        ensure!(self.contains(name), "the jar has no such file");
        let entry = self.zip.by_name(name)?;
        let declared = entry.size();
        ensure!(declared <= max_bytes, "it declares {declared} bytes, and the limit is {max_bytes}");
        self.allowance = self.allowance.checked_sub(declared).with_context(|| {
            format!("the jar expands to more than {MAX_EXPANSION} times its size, as a compression bomb does")
        })?;
        let found = io::copy(&mut entry.take(declared + 1), into)?;
        ensure!(found == declared, "it does not have the {declared} bytes that it declares");
        Ok(())
    }
}

pub(crate) fn check_size(jar_bytes: u64) -> Result<()> {
    ensure!(jar_bytes <= MAX_JAR_BYTES, "it has {jar_bytes} bytes, and the limit is {MAX_JAR_BYTES}");
    Ok(())
}
