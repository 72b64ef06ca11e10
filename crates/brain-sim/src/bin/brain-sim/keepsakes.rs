//! Knowing a player's scenes, builds and saves, which no output may replace.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// Never written, even as a new file.
const SCENES: [&str; 6] = ["mcfunction", "nbt", "snbt", "schem", "schematic", "litematic"];
const REGIONS: [&str; 3] = ["mca", "mcc", "mcr"];
/// Gzip, plain NBT and zip. Nothing that the program writes begins so.
const SIGNATURES: [&[u8]; 3] = [&[0x1f, 0x8b], &[10, 0], b"PK\x03\x04"];
/// What is written here, and so may be written again inside a world's folder.
const OWN: [&str; 3] = ["html", "htm", "jsonl"];

/// Refuses a path by its name alone.
pub(crate) fn check_name(path: &Path) -> io::Result<()> {
    if has_extension(path, &SCENES) {
        return Err(io::Error::other("this is the name of a scene, which is never written"));
    }
    if has_extension(path, &REGIONS) {
        return Err(io::Error::other("this is the name of a region, which is never written"));
    }
    Ok(())
}

/// Refuses a path without links by its name, by what the file holds, or by the world that it is a part of.
pub(crate) fn check_destination(path: &Path) -> io::Result<()> {
    check_name(path)?;
    if !path.is_file() {
        return Ok(());
    }
    let mut start = Vec::new();
    File::open(path)?.take(4).read_to_end(&mut start)?;
    let is_in_a_world = path.ancestors().skip(1).any(|folder| folder.join("level.dat").is_file());
    if SIGNATURES.iter().any(|signature| start.starts_with(signature)) || is_in_a_world && !has_extension(path, &OWN) {
        return Err(io::Error::other("this is a save, a build or an archive, which is never replaced"));
    }
    Ok(())
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|known| own.eq_ignore_ascii_case(known)))
}
