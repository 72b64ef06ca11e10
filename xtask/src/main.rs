//! Repository chores, run as `cargo xtask`.

mod changes;
mod codegen;
mod download;
mod facts;
mod files;
mod fixture;
mod generate;
mod https;
mod ids;
mod jar;
mod navigation;
mod pin;
mod update;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgGroup, Args, Parser, Subcommand};

use crate::files::Repository;
use crate::update::{Source, Trust};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Arguments {
    /// Work on another checkout
    #[arg(long, global = true, value_name = "FOLDER")]
    repository: Option<PathBuf>,
    #[command(subcommand)]
    chore: Chore,
}

#[derive(Subcommand)]
enum Chore {
    /// Write the generated files from data/, after reading data/ from a server jar if one is given
    Codegen(Codegen),
    /// Compile the jar that the tests read from its Java sources; needs javac 17
    Fixture {
        /// Write nothing, and fail if the committed jar is not what the sources give
        #[arg(long)]
        check: bool,
    },
}

#[derive(Args)]
#[command(group(ArgGroup::new("source").args(["jar", "download"])))]
struct Codegen {
    /// Read the facts from this server jar
    #[arg(long, value_name = "FILE")]
    jar: Option<PathBuf>,
    /// Download a server jar and read the facts from it [default: the pinned version]
    #[arg(long, value_name = "VERSION")]
    download: Option<Option<String>>,
    /// Accept a jar other than the pinned one, and leave the pin as it is
    #[arg(long, requires = "source")]
    unpinned: bool,
    /// Move the pin to the downloaded jar
    #[arg(long, requires = "download", conflicts_with_all = ["jar", "unpinned", "check"])]
    repin: bool,
    /// Write nothing, and fail if a generated file is out of date or the jar's facts differ from data/
    #[arg(long)]
    check: bool,
}

fn main() -> ExitCode {
    run(Arguments::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn run(Arguments { repository, chore }: Arguments) -> Result<ExitCode> {
    let repository = repository.map_or_else(Repository::own, Repository::at);
    match chore {
        Chore::Codegen(options) if options.download.is_some() && https::is_lacking(&repository)? => {
            return https::run_again();
        }
        Chore::Codegen(options) if options.check => codegen::check(&repository, options.jar())?,
        Chore::Codegen(options) => codegen::write(&repository, options.jar())?,
        Chore::Fixture { check: true } => fixture::check(&repository)?,
        Chore::Fixture { check: false } => fixture::write(&repository)?,
    }
    Ok(ExitCode::SUCCESS)
}

impl Codegen {
    fn jar(self) -> Option<(Source, Trust)> {
        let source = self.jar.map(Source::File).or(self.download.map(|version| Source::Download { version }))?;
        let trust = match (self.repin, self.unpinned) {
            (true, _) => Trust::Repin,
            (_, true) => Trust::Unpinned,
            _ => Trust::Pinned,
        };
        Some((source, trust))
    }
}
