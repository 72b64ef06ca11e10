//! Reads the repository's text files, and replaces several of them as one.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;

/// A checkout of this project.
pub(crate) struct Repository {
    root: PathBuf,
}

pub(crate) struct TextFile {
    /// From the repository's root.
    pub(crate) path: String,
    pub(crate) text: String,
}

impl Repository {
    pub(crate) fn at(root: PathBuf) -> Self {
        Self { root }
    }

    /// The one that this program runs from. Cargo names it at run time too, which holds after a checkout has moved.
    pub(crate) fn own() -> Self {
        let package = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
        Self::at(Path::new(&package).join(".."))
    }

    pub(crate) fn path(&self, path: &str) -> PathBuf {
        self.root.join(path)
    }

    pub(crate) fn read(&self, path: &str) -> Result<String> {
        self.clean_text(path).with_context(|| format!("cannot read {path}"))
    }

    pub(crate) fn read_json<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        serde_json::from_str(&self.read(path)?).with_context(|| format!("{path} is not valid"))
    }

    /// Those of `files` that are missing or have another text.
    pub(crate) fn outdated(&self, files: Vec<TextFile>) -> Result<Vec<TextFile>> {
        let mut outdated = Vec::new();
        for file in files {
            let found =
                if_present(self.clean_text(&file.path)).with_context(|| format!("cannot read {}", file.path))?;
            if found.as_ref() != Some(&file.text) {
                outdated.push(file);
            }
        }
        Ok(outdated)
    }

    /// Writes all the files or none. Each is written beside its place, and they move in only when all are complete.
    pub(crate) fn write_all(&self, files: &[TextFile]) -> Result<()> {
        let stage = |file: &TextFile| {
            Staged::new(self.path(&file.path), &file.text).with_context(|| format!("cannot write {}", file.path))
        };
        commit(&files.iter().map(stage).collect::<Result<Vec<_>>>()?)
    }

    /// Without what an editor may have added: a byte order mark and carriage returns.
    fn clean_text(&self, path: &str) -> io::Result<String> {
        Ok(fs::read_to_string(self.path(path))?.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
    }
}

/// A file's next contents, waiting beside it.
struct Staged {
    target: PathBuf,
    waiting: PathBuf,
    previous: Option<Vec<u8>>,
}

impl Staged {
    fn new(target: PathBuf, text: &str) -> io::Result<Self> {
        let previous = if_present(fs::read(&target))?;
        let staged = Self { waiting: target.with_extension("staged"), target, previous };
        staged.target.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(&staged.waiting, text)?;
        Ok(staged)
    }

    fn move_in(&self) -> io::Result<()> {
        fs::rename(&self.waiting, &self.target)
    }

    fn undo(&self) -> io::Result<()> {
        match &self.previous {
            Some(bytes) => fs::write(&self.waiting, bytes).and_then(|()| self.move_in()),
            None => fs::remove_file(&self.target),
        }
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        // It is gone already if it has moved in.
        let _ = fs::remove_file(&self.waiting);
    }
}

fn commit(files: &[Staged]) -> Result<()> {
    for (moved, file) in files.iter().enumerate() {
        if let Err(error) = file.move_in() {
            let stuck = files[..moved].iter().filter(|file| file.undo().is_err());
            let stuck: String = stuck.map(|file| format!("; cannot restore {}", file.target.display())).collect();
            bail!("cannot replace {}: {error}{stuck}", file.target.display());
        }
    }
    Ok(())
}

fn if_present<T>(read: io::Result<T>) -> io::Result<Option<T>> {
    match read {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

#[test]
fn a_file_that_cannot_move_in_undoes_those_before_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("old"), "before").unwrap();
    let files = ["old", "new", "blocked"].map(|name| Staged::new(path(name), "after").unwrap());
    fs::create_dir(path("blocked")).unwrap();

    assert!(commit(&files).unwrap_err().to_string().contains("blocked"));
    drop(files);
    assert_eq!(fs::read_to_string(path("old")).unwrap(), "before");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2, "only `old` and `blocked` are left");
}
