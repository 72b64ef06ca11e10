//! The `brain-sim` program.

mod allocator;
mod bench;
mod inspect;
mod keepsakes;
mod output;
mod place;
mod run;
mod scenes;
mod table;
mod terminal;
mod view;
mod why;
mod yields;

use std::process::ExitCode;

use clap::Parser;

use self::terminal::{print, remark};

/// Simulates Minecraft's brain mobs without the game.
#[derive(Debug, Parser)]
#[command(version)]
enum Command {
    /// Measures what a farm makes in an hour, or compares two designs
    Yield(yields::Arguments),
    /// Runs a scene and reports what happened
    Run(run::Arguments),
    /// Explains what holds a farm up, or with --mob what one mob is doing and why it does nothing else
    Why(why::Arguments),
    /// Turns a recorded trace into a page
    View(view::Arguments),
    /// Shows the brains in a world, region, structure, schematic or SNBT file
    Inspect(inspect::Arguments),
    /// Prints a mob's sensors, memories and activities
    Table(table::Arguments),
    /// Times a scene on one thread
    Bench(bench::Arguments),
}

fn main() -> ExitCode {
    let output = match Command::parse() {
        Command::Yield(arguments) => yields::measure(arguments),
        Command::Run(arguments) => run::run(arguments),
        Command::Why(arguments) => why::why(&arguments),
        Command::View(arguments) => view::view(&arguments),
        Command::Inspect(arguments) => inspect::inspect(&arguments),
        Command::Bench(arguments) => bench::bench(&arguments),
        Command::Table(arguments) => table::table(&arguments),
    };
    let Err(error) = output.and_then(|text| Ok(print(&text)?)) else { return ExitCode::SUCCESS };
    error.to_string().lines().for_each(|line| remark(&format!("error: {line}")));
    ExitCode::FAILURE
}
