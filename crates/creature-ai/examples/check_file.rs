//! Checks a creature file, and prints it with every default filled in.
//!
//! `cargo run -p creature-ai --example check_file -- crates/creature-ai/creatures/troll.toml`

use std::error::Error;
use std::process::ExitCode;

use creature_ai::Definition;

fn main() -> ExitCode {
    match read() {
        Ok(definition) => {
            println!("{definition:#?}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn read() -> Result<Definition, Box<dyn Error>> {
    let file = std::env::args().nth(1).ok_or("usage: check_file FILE")?;
    let text = std::fs::read_to_string(&file).map_err(|error| format!("{file}: {error}"))?;
    Ok(Definition::from_toml(&file, &text)?)
}
