//! What a farm makes in an hour.
//!
//! ```
//! use brain_sim::Simulator;
//! use brain_sim::yields::{Request, Verdict};
//!
//! let simulator = Simulator::new();
//! let scene = simulator.parse("coop", "fill -2 63 -2 2 67 2 glass hollow \n summon chicken 0 64 0")?;
//! let mut request = Request::default();
//! request.runs = 1.try_into().ok();    // Otherwise there are as many as it takes.
//! let coop = simulator.measure(&scene, &request, |_| {})?;
//! assert_eq!(coop.verdict(), Verdict::Steady);
//! assert!((6.0..=10.0).contains(&coop.per_hour("item/egg").mean));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod books;
mod causes;
mod comparison;
mod estimate;
mod json;
mod judging;
mod outcome;
mod page;
mod plan;
mod product;
mod sampling;
mod summary;
mod text;
mod trial;
mod words;

use std::collections::BTreeMap;
use std::num::NonZeroU32;

pub use self::comparison::Comparison;
pub use self::estimate::Rate;
use self::plan::Plan;
pub use self::plan::Refusal;
pub use self::sampling::Progress;
use crate::scene::{Note, Scene};
use crate::simulator::Simulator;

const DAY: u32 = 24_000;
const HOUR: f64 = 72_000.0;

/// How to measure a farm. Whatever is `None` is chosen to suit it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The seed that each run's streams are seeded from, with the run's index.
    pub seed: u64,
    /// The ticks that pass before any is measured.
    pub warm_up: Option<u32>,
    /// The ticks that are measured in each run.
    pub ticks: Option<NonZeroU32>,
    /// How many runs are made.
    pub runs: Option<NonZeroU32>,
    /// The product that the verdict is about, such as `item/carrot` or `spawned/villager`.
    pub product: Option<String>,
    /// The names of what is [missing](crate::Missing) and does not matter.
    pub ignore: Vec<String>,
}

/// Whether a farm goes on making its main product.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// Most runs were still making it when they ended.
    Steady,
    /// At least half of the runs that made it ceased to make it, or to collect it.
    Stops,
    /// No run made anything.
    Nothing,
}

/// A farm's rates and its verdict. It [displays](std::fmt::Display) as a short table for people.
#[derive(Clone, Debug)]
pub struct Yield {
    scene: String,
    seed: u64,
    plan: Plan,
    runs: u32,
    /// Each run had the build at another place in a chunk.
    has_moved: bool,
    /// The runs ended before the main product was known as well as it should be.
    is_out_of_budget: bool,
    verdict: Verdict,
    /// The key of the main product.
    main: Option<String>,
    /// By key.
    rows: BTreeMap<String, Row>,
    stops: Option<Stops>,
    /// The reasons for a verdict other than steady, the likeliest first.
    why: Vec<String>,
    /// What else the reader should know of the rates.
    remarks: Vec<String>,
    warnings: Vec<Note>,
    /// The main product's rate in each run.
    spread: Vec<f64>,
    /// The main product so far, in each of the first runs, as ticks with counts.
    curves: Vec<Vec<(u32, i64)>>,
}

/// The rates of one product.
#[derive(Clone, Debug)]
struct Row {
    measured: Flow,
    /// Of a farm that stops, if it ran long enough to have a rate.
    while_running: Option<Flow>,
    /// Of a farm that stops.
    lasting: Option<Flow>,
}

#[derive(Clone, Copy, Debug)]
struct Flow {
    net: Rate,
    /// Into containers.
    stored: Rate,
}

/// The runs that stopped, and the ticks at which they did.
#[derive(Clone, Copy, Debug, serde::Serialize)]
struct Stops {
    runs: u32,
    earliest: u32,
    median: u32,
    latest: u32,
}

impl Simulator {
    /// Measures a farm on all cores. The result is the same however many there are. Unless the scene has been given a
    /// dimension, it is played in the Nether if its mobs would turn into zombies elsewhere.
    ///
    /// # Errors
    /// The farm holds something that acts in the game and not here, or the request cannot be met.
    pub fn measure(
        &self,
        scene: &Scene,
        request: &Request,
        progress: impl Fn(Progress) + Sync,
    ) -> Result<Yield, Refusal> {
        let scene = scene.in_fitting_dimension(&self.catalog);
        let farm = plan::Farm::new(self, &scene, request)?;
        Ok(summary::summarize(&farm, &sampling::sample(&farm, &progress)?))
    }
}

impl Yield {
    /// Whether the farm goes on making its main product.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The net rate over the measured ticks of a product such as `item/iron_ingot` or `spawned/iron_golem`. It is below
    /// 0 for what is used up, and 0 for what the farm never had.
    pub fn per_hour(&self, product: &str) -> Rate {
        self.rows.get(product).map_or(Rate::ZERO, |row| row.measured.net)
    }

    /// How fast an item gathers in containers, over the measured ticks.
    pub fn into_containers(&self, product: &str) -> Rate {
        self.rows.get(product).map_or(Rate::ZERO, |row| row.measured.stored)
    }

    /// The net rate of a farm that stops, while it ran. `None` for any other, or if it ran too briefly to have one.
    pub fn while_running(&self, product: &str) -> Option<Rate> {
        Some(self.rows.get(product)?.while_running?.net)
    }

    /// Why the farm stops or makes nothing, the likeliest reason first.
    pub fn why(&self) -> &[String] {
        &self.why
    }

    /// What is amiss with the scene, the weightiest first.
    pub fn warnings(&self) -> &[Note] {
        &self.warnings
    }
}

impl Default for Request {
    fn default() -> Self {
        Self { seed: 1, warm_up: None, ticks: None, runs: None, product: None, ignore: Vec::new() }
    }
}
