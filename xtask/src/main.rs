//! Repository chores, run as `cargo xtask`.

mod codegen;
mod registries;

use std::path::Path;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Write brain-core's vanilla registries from the facts in data/
    Codegen {
        /// Write nothing, and fail if a file is out of date
        #[arg(long)]
        check: bool,
    },
}

fn main() -> anyhow::Result<()> {
    match Chore::parse() {
        Chore::Codegen { check: false } => codegen::write(repository()),
        Chore::Codegen { check: true } => codegen::check(repository()),
    }
}

fn repository() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
}

#[test]
fn generated_code_is_up_to_date() {
    codegen::check(repository()).unwrap();
}
