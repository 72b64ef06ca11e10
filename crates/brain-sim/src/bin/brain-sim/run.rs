//! `brain-sim run`

use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use brain_sim::{Options, Scene, Simulator};
use indicatif::{ProgressBar, ProgressStyle};

use crate::remark;

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {
    /// A file of game commands, or a built-in scene: village or iron-farm
    scene: PathBuf,
    /// The same seed gives the same output
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Runs the scene this often, each time with another seed
    #[arg(long, value_name = "N", default_value_t = NonZeroU32::MIN)]
    runs: NonZeroU32,
    /// Counts only the mobs with this tag, not every brain mob
    #[arg(long, value_name = "TAG")]
    watch: Option<String>,
    /// A data pack's folder, in which `place template` looks for structures; may be repeated
    #[arg(long, value_name = "DIR")]
    datapack: Vec<PathBuf>,
    /// Prints all figures as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(arguments: Arguments) -> Result<String> {
    let simulator = Simulator::new();
    let scene = find_scene(&simulator, &arguments)?;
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

/// A file wins over a built-in scene of the same name.
fn find_scene(simulator: &Simulator, Arguments { scene, datapack, .. }: &Arguments) -> Result<Scene> {
    for folder in datapack {
        ensure!(folder.is_dir(), "{}: the data pack is not a folder", folder.display());
    }
    if let Some(built_in) = scene.to_str().filter(|_| !scene.is_file()).and_then(|name| simulator.built_in(name)) {
        return Ok(built_in);
    }
    let names: Vec<_> = Simulator::built_in_names().collect();
    ensure!(scene.exists(), "{}: no such file, and no built-in scene ({})", scene.display(), names.join(", "));
    Ok(simulator.load(scene, datapack)?)
}
