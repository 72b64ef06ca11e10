//! `brain-sim inspect`

use std::path::PathBuf;

use anyhow::{Result, bail};
use brain_sim::files;

use crate::place::Place;
use crate::terminal::remark;

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {
    /// A world's folder, a region (.mca), a structure (.nbt), a schematic (.litematic, .schem), or a text or log with what `/data get` printed
    file: PathBuf,
    #[command(flatten)]
    place: Place,
    /// Prints a list with one object for each brain mob
    #[arg(long)]
    json: bool,
}

pub(crate) fn inspect(arguments: &Arguments) -> Result<String> {
    let Arguments { file, place, .. } = arguments;
    let found = match place.in_world(file) {
        Some(part) => files::inspect_world(&part)?,
        None if place.is_given() => bail!("{}: --area and --dimension are for a world's folder", file.display()),
        None => files::inspect(file)?,
    };
    found.warnings().iter().for_each(|warning| remark(&format!("warning: {warning}")));
    Ok(if arguments.json { found.to_json() } else { found.to_string() })
}
