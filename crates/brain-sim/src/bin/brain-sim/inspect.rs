//! `brain-sim inspect`

use std::path::PathBuf;

use anyhow::Result;

use crate::terminal::remark;

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {
    /// A region (.mca), a structure (.nbt), a schematic (.litematic, .schem), or a text or log with what `/data get` printed
    file: PathBuf,
    /// Prints a list with one object for each brain mob
    #[arg(long)]
    json: bool,
}

pub(crate) fn inspect(arguments: &Arguments) -> Result<String> {
    let found = brain_sim::files::inspect(&arguments.file)?;
    found.warnings().iter().for_each(|warning| remark(&format!("warning: {warning}")));
    Ok(if arguments.json { found.to_json() } else { found.to_string() })
}
