//! `brain-sim run`

use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::Result;
use brain_sim::Options;
use brain_sim::trace::Outputs;
use clap::builder::TypedValueParser;
use indicatif::{ProgressBar, ProgressStyle};

use crate::output::Output;
use crate::scenes::SceneChoice;
use crate::terminal::remark;

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    scene: SceneChoice,
    /// The same seed gives the same output
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Runs the scene this often, each time with another seed
    #[arg(long, value_name = "N", default_value_t = NonZeroU32::MIN)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..).try_map(NonZeroU32::try_from))]
    runs: NonZeroU32,
    /// Counts only the mobs with this tag, not every brain mob
    #[arg(long, value_name = "TAG")]
    watch: Option<String>,
    /// Prints all figures as JSON
    #[arg(long)]
    json: bool,
    /// Records every tick of the first run, as JSON Lines
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Writes a page that plays the first run, and plots the spread over all runs
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Writes the exact state and every random draw of each tick of the first run, as JSON Lines
    #[arg(long, value_name = "FILE")]
    dump: Option<PathBuf>,
}

pub(crate) fn run(arguments: Arguments) -> Result<String> {
    let simulator = arguments.scene.simulator()?;
    let scene = arguments.scene.load(&simulator)?;
    let mut options = Options::default();
    (options.seed, options.runs, options.watch) = (arguments.seed, arguments.runs, arguments.watch);

    let mut trace = arguments.trace.as_deref().map(Output::create).transpose()?;
    let mut page = arguments.html.as_deref().map(Output::create).transpose()?;
    if let (Some(page), Some(trace)) = (&page, &arguments.trace) {
        page.keep_clear_of(trace, "the trace")?;
    }
    let mut dump = arguments.dump.as_deref().map(Output::create).transpose()?;
    for (other, what) in [(&arguments.trace, "the trace"), (&arguments.html, "the page")] {
        dump.iter().zip(other).try_for_each(|(dump, other)| dump.keep_clear_of(other, what))?;
    }
    trace.iter().chain(&page).chain(&dump).try_for_each(|output| arguments.scene.protect_from(output, &scene))?;
    if let Some(dump) = &mut dump {
        simulator.dump(&scene, options.seed, dump)?;
    }
    let outputs = trace.iter_mut().fold(Outputs::default(), Outputs::trace);
    let outputs = page.iter_mut().fold(outputs, Outputs::page);

    // The bar draws itself only on a terminal.
    let bar = ProgressBar::new(scene.ticks() * u64::from(options.runs.get()));
    bar.set_style(ProgressStyle::with_template("{bar:40} {percent:>3}%, {eta} left")?);
    let report = simulator.record(&scene, &options, outputs, |ticks| bar.inc(ticks));
    bar.finish_and_clear();
    let report = report?;
    Output::commit(trace.into_iter().chain(page).chain(dump))?;

    if !arguments.json {
        return Ok(report.to_string());
    }
    report.printed().iter().for_each(|line| remark(line));
    report.warnings().iter().for_each(|warning| remark(&format!("warning: {warning}")));
    Ok(report.to_json())
}
