//! `brain-sim yield`

use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::Result;
use brain_sim::yields::{Comparison, Request, Yield};
use brain_sim::{Scene, Simulator};
use indicatif::{ProgressBar, ProgressStyle};

use crate::output::Output;
use crate::scenes::Setting;
use crate::terminal::remark;

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {
    /// A file of game commands, a build (.litematic, .schem, .nbt, .snbt), a world's folder, or a built-in scene such as iron-farm
    farm: PathBuf,
    /// A second design, to compare with the first
    other: Option<PathBuf>,
    #[command(flatten)]
    setting: Setting,
    /// The ticks that pass before any is measured [default: 24000, a day]
    #[arg(long, value_name = "TICKS")]
    warm_up: Option<u32>,
    /// The ticks that are measured in each run [default: 72000, three days]
    #[arg(long, value_name = "TICKS")]
    ticks: Option<NonZeroU32>,
    /// How many runs to make [default: until the main product is known to 5%, within a budget]
    #[arg(long, value_name = "N")]
    runs: Option<NonZeroU32>,
    /// The same seed gives the same output
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The item or mob that the verdict is about, such as carrot or spawned/villager [default: what it makes most]
    #[arg(long, value_name = "NAME")]
    product: Option<String>,
    /// Gives a rate although this block, item or entity does less here than in the game
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    ignore: Vec<String>,
    /// Prints all figures as JSON
    #[arg(long)]
    json: bool,
    /// Writes a page that plots the product over time and its spread, and replays a run
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub(crate) fn measure(arguments: Arguments) -> Result<String> {
    let Arguments { farm, other, setting, warm_up, ticks, runs, seed, product, ignore, json, html } = arguments;
    let mut request = Request::default();
    (request.warm_up, request.ticks, request.runs) = (warm_up, ticks, runs);
    (request.seed, request.product, request.ignore) = (seed, product, ignore);

    let simulator = setting.simulator()?;
    let paths: Vec<_> = [farm].into_iter().chain(other).collect();
    setting.check_use(&paths)?;
    let scenes = paths.iter().map(|path| setting.load(&simulator, path, 0)).collect::<Result<Vec<_>>>()?;
    let mut page = html.as_deref().map(Output::create).transpose()?;
    for (path, scene) in paths.iter().zip(&scenes) {
        page.iter().try_for_each(|page| setting.protect_from(page, path, scene))?;
    }
    let yields = scenes.iter().map(|scene| measure_one(&simulator, scene, &request)).collect::<Result<Vec<_>>>()?;
    if let Some(page) = &mut page {
        simulator.write_yield_page(&scenes.iter().zip(&yields).collect::<Vec<_>>(), page)?;
    }
    Output::commit(page)?;

    if json {
        yields.iter().flat_map(Yield::warnings).for_each(|warning| remark(&format!("warning: {warning}")));
    }
    Ok(match (&yields[..], json) {
        ([a, b], true) => Comparison::new(a, b).to_json(),
        ([a, b], false) => Comparison::new(a, b).to_string(),
        (only, true) => only[0].to_json(),
        (only, false) => only[0].to_string(),
    })
}

fn measure_one(simulator: &Simulator, scene: &Scene, request: &Request) -> Result<Yield> {
    // The bar draws itself only on a terminal.
    let bar = ProgressBar::no_length();
    bar.set_style(ProgressStyle::with_template("{bar:40} {percent:>3}% of the runs planned so far, {elapsed}")?);
    let found = simulator.measure(scene, request, |progress| {
        bar.set_length(progress.planned);
        bar.set_position(progress.done);
    });
    bar.finish_and_clear();
    Ok(found?)
}
