//! Files that are written whole or not at all.
//!
//! What is being written has no name, so nothing is left of it however the program ends. It is copied to a name beside
//! its destination only when it is complete, and then renamed.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::{self, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, ensure};
use same_file::{Handle, is_same_file};
use tempfile::TempPath;

use crate::keepsakes;

/// What a shell reports of a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

/// Held while drafts have names. Ctrl-C waits for it.
static NAMING: Mutex<()> = Mutex::new(());

/// A file in the making. Its errors name it.
#[derive(Debug)]
pub(crate) struct Output {
    /// As the user gave it.
    name: PathBuf,
    file: File,
    /// `None` if `file` is a pipe or a device, which cannot be replaced and is written directly.
    destination: Option<PathBuf>,
}

impl Output {
    /// Refuses a path that could not be written in the end.
    pub(crate) fn create(name: &Path) -> io::Result<Self> {
        let (file, destination) = open(name).map_err(|error| named(name, &error))?;
        Ok(Self { name: name.to_owned(), file, destination })
    }

    /// Refuses to replace a file, or one in a folder, that the command also uses as `what`.
    pub(crate) fn keep_clear_of(&self, other: &Path, what: &str) -> Result<()> {
        let overlaps = |own: &PathBuf| {
            resolve(other).is_ok_and(|other| own.starts_with(other))
                || other.is_file() && is_same_file(own, other).unwrap_or(false)
        };
        ensure!(!self.destination.as_ref().is_some_and(overlaps), "{}: this is also {what}", self.name.display());
        Ok(())
    }

    /// Puts finished files in place. None is, until all are safely on the disk.
    pub(crate) fn commit(outputs: impl IntoIterator<Item = Self>) -> Result<()> {
        let naming = || NAMING.lock().unwrap_or_else(PoisonError::into_inner);
        // It fails if Ctrl-C is ignored or handled already, and either will do.
        let _ = ctrlc::try_set_handler(move || {
            let _guard = naming();
            std::process::exit(INTERRUPTED)
        });
        let _guard = naming();
        let mut drafts = Vec::new();
        for Self { name, file, destination } in outputs {
            let Some(destination) = destination else { continue };
            drafts.push((copy_beside(file, &destination).map_err(|error| named(&name, &error))?, destination, name));
        }
        for (draft, destination, name) in drafts {
            draft.persist(destination).map_err(|failure| named(&name, &failure.error))?;
        }
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes).map_err(|error| named(&self.name, &error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush().map_err(|error| named(&self.name, &error))
    }
}

fn open(name: &Path) -> io::Result<(File, Option<PathBuf>)> {
    if name.is_dir() || name.to_string_lossy().ends_with(path::is_separator) {
        return Err(io::Error::other("this is a folder, and a file is needed"));
    }
    keepsakes::check_name(name)?;
    match File::options().write(true).open(name) {
        Ok(file) if !file.metadata()?.is_file() => return Ok((file, None)),
        Ok(_) if is_printed_to(name) => return Err(io::Error::other("this is also where the program prints")),
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let destination = resolve(name)?;
    keepsakes::check_destination(&destination)?;
    Ok((tempfile::tempfile_in(folder_of(&destination))?, Some(destination)))
}

/// Replacing such a file would lose all that is printed, and all that the shell was appending to.
fn is_printed_to(name: &Path) -> bool {
    let streams = [Handle::stdout(), Handle::stderr()];
    Handle::from_path(name).is_ok_and(|file| streams.into_iter().flatten().any(|stream| stream == file))
}

/// Follows links, so that a link stays one. The file need not exist, but its folder must.
fn resolve(name: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(name).or_else(|error| {
        let name = path::absolute(name)?;
        Ok(fs::canonicalize(folder_of(&name))?.join(name.file_name().ok_or(error)?))
    })
}

fn copy_beside(mut file: File, destination: &Path) -> io::Result<TempPath> {
    // Made as any new file is, since a temporary one would be private to the user.
    let mut draft = tempfile::Builder::new().make_in(folder_of(destination), |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(destination) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    file.rewind()?;
    io::copy(&mut file, draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    Ok(draft.into_temp_path())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn named(name: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", name.display()))
}
