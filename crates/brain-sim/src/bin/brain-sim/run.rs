//! `brain-sim run`

use std::num::NonZeroU32;

use anyhow::Result;
use brain_sim::Options;
use indicatif::{ProgressBar, ProgressStyle};

use crate::remark;
use crate::scenes::SceneChoice;

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    scene: SceneChoice,
    /// The same seed gives the same output
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Runs the scene this often, each time with another seed
    #[arg(long, value_name = "N", default_value_t = NonZeroU32::MIN)]
    runs: NonZeroU32,
    /// Counts only the mobs with this tag, not every brain mob
    #[arg(long, value_name = "TAG")]
    watch: Option<String>,
    /// Prints all figures as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(arguments: Arguments) -> Result<String> {
    let simulator = arguments.scene.simulator()?;
    let scene = arguments.scene.load(&simulator)?;
    let mut options = Options::default();
    (options.seed, options.runs, options.watch) = (arguments.seed, arguments.runs, arguments.watch);

    // The bar draws itself only on a terminal.
    let bar = ProgressBar::new(scene.ticks() * u64::from(options.runs.get()));
    bar.set_style(ProgressStyle::with_template("{bar:40} {percent:>3}%, {eta} left")?);
    let report = simulator.run_with_progress(&scene, &options, |ticks| bar.inc(ticks));
    bar.finish_and_clear();

    if !arguments.json {
        return Ok(report.to_string());
    }
    report.printed().iter().for_each(|line| remark(line));
    report.warnings().iter().for_each(|warning| remark(&format!("warning: {warning}")));
    Ok(report.to_json())
}
