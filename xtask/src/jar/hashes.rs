//! The hashes of files, in lowercase hexadecimal.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};

use anyhow::{Result, ensure};

use crate::pin::{Release, same};

/// Makes sure that `file` is the jar of `release`.
pub(crate) fn verify(file: &File, release: &Release) -> Result<()> {
    let Release { version, sha1: expected, size, .. } = release;
    let found = file.metadata()?.len();
    ensure!(found == *size, "it has {found} bytes, and the jar of {version}, with SHA-1 {expected}, has {size}");
    same("SHA-1", &sha1(file)?, expected)
}

pub(crate) fn sha1(file: impl Read + Seek) -> io::Result<String> {
    let mut hash = sha1_smol::Sha1::new();
    feed(file, |chunk| hash.update(chunk))?;
    Ok(hash.digest().to_string())
}

pub(crate) fn sha256(file: impl Read + Seek) -> io::Result<String> {
    let mut hash = hmac_sha256::Hash::new();
    feed(file, |chunk| hash.update(chunk))?;
    Ok(hash.finalize().map(|byte| format!("{byte:02x}")).concat())
}

fn feed(mut file: impl Read + Seek, mut update: impl FnMut(&[u8])) -> io::Result<()> {
    file.rewind()?;
    let mut reader = BufReader::new(file);
    while let chunk @ [_, ..] = reader.fill_buf()? {
        update(chunk);
        let length = chunk.len();
        reader.consume(length);
    }
    Ok(())
}
