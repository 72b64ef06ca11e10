//! What commands do, as their answers and warnings tell.

mod blocks;
mod entities;
mod execute;
mod functions;
mod world;

use std::sync::LazyLock;

use brain_sim::{Options, Report, Simulator};

static SIMULATOR: LazyLock<Simulator> = LazyLock::new(Simulator::new);

const FLOOR: &str = "fill -8 63 -8 8 63 8 stone";

/// The commands may be separated by `; `.
#[track_caller]
fn run_in(simulator: &Simulator, commands: &str) -> Report {
    let scene = simulator.parse("scene", &commands.replace("; ", "\n")).unwrap_or_else(|error| panic!("{error}"));
    simulator.run(&scene, &Options::default())
}

#[track_caller]
fn run(commands: &str) -> Report {
    run_in(&SIMULATOR, commands)
}

/// What the commands answered, without whom they asked.
fn answers(report: &Report) -> Vec<&str> {
    report.printed().iter().map(|line| line.split_once(": ").unwrap().1).collect()
}

fn warnings(report: &Report) -> Vec<&str> {
    report.warnings().iter().map(|warning| warning.message.as_str()).collect()
}

#[track_caller]
fn error(commands: &str) -> String {
    SIMULATOR.parse("scene", &commands.replace("; ", "\n")).unwrap_err().faults.remove(0).message
}

/// The names of the entities that a selector finds, after `commands` and under the `clauses` of an `execute`.
#[track_caller]
fn found(commands: &str, clauses: &str, selector: &str) -> String {
    let report = run(&format!("{commands}; execute {clauses} as {selector} run tag @s list"));
    let names = report.printed().iter().map(|line| line.split_once(": ").unwrap().0.rsplit(", ").next().unwrap());
    names.collect::<Vec<_>>().join(" ")
}

/// Each of `blocks` is a position and a block.
#[track_caller]
fn assert_blocks(commands: &str, blocks: &[&str]) {
    let tests: String = blocks.iter().map(|block| format!("; execute if block {block}")).collect();
    let report = run(&format!("{commands}{tests}"));
    assert_eq!(answers(&report).len(), blocks.len());
    for (block, answer) in blocks.iter().zip(answers(&report)) {
        assert_eq!(answer, "test passed", "{block} after {commands}");
    }
}
