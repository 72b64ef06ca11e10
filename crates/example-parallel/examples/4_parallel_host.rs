//! Example 4: a parallel host. The host itself is this package's library; begin with its crate docs.

use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::Parser;
use example_parallel::{Guard, Plan};

/// Example 4: ticks piglins, hoglins and villagers on many threads, and audits what they do.
#[derive(Parser)]
struct Arguments {
    /// How many mobs to keep alive, rounded up to a whole arena of 6
    #[arg(long, default_value_t = Plan::SMALL.mobs, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    mobs: u32,
    /// How many ticks to run
    #[arg(long, default_value_t = Plan::SMALL.ticks)]
    ticks: u32,
    /// How many threads tick the minds
    #[arg(long, default_value_t = Plan::SMALL.threads)]
    threads: NonZeroUsize,
    /// Grant every claim, to see the audit fail
    #[arg(long)]
    without_claims: bool,
    /// Reserve nothing, to see the audit fail
    #[arg(long, conflicts_with = "without_claims")]
    without_reservations: bool,
}

fn main() -> ExitCode {
    let Arguments { mobs, ticks, threads, without_claims, without_reservations } = Arguments::parse();
    let without = without_claims.then_some(Guard::Claims).or(without_reservations.then_some(Guard::Reservations));
    match example_parallel::run(Plan { mobs, ticks, threads, without }) {
        Ok(report) => {
            print!("{report}");
            if report.has_passed() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
        }
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
