//! Adds recordings of the game, each with the scene that lies beside it, to the tests in `tests/exact`.

#[path = "../tests/exact/digest.rs"]
mod digest;

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;
use std::{env, io};

use flate2::read::GzDecoder;

fn main() -> Result<(), Box<dyn Error>> {
    let scenes = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/exact/scenes");
    for recording in env::args().skip(1) {
        let stem = Path::new(recording.strip_suffix(".jsonl.gz").ok_or("a recording's name ends in .jsonl.gz")?);
        let copy = scenes.join(stem.file_name().ok_or("a recording has a name")?);
        let dump = io::read_to_string(GzDecoder::new(File::open(&recording)?))?;
        fs::write(copy.with_extension("mcfunction"), fs::read(stem.with_extension("mcfunction"))?)?;
        fs::write(copy.with_extension("digest"), digest::digest(&dump))?;
    }
    Ok(())
}
