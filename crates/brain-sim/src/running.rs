//! Running a scene, once or many times.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::num::NonZeroU32;

use brain_world::Seeds;
use rayon::prelude::*;

use crate::files::problem::{quoted, rank};
use crate::record::{Figures, Record, Recorder, Story};
use crate::report::{Report, Statistics};
use crate::scene::{NO_LINE, Scene};
use crate::simulation::Simulation;
use crate::simulator::Simulator;

/// How many runs' records are held at a time.
const BATCH: usize = 1024;

/// How to run a scene. The default is one run with seed 1, watching every mob that has a mind.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The seed that each run's streams are seeded from, with the run's index.
    pub seed: u64,
    /// How often to run the scene.
    pub runs: NonZeroU32,
    /// Counts only the mobs that have this among their `Tags`.
    pub watch: Option<String>,
}

impl Simulator {
    /// Runs a scene on all cores. The report is the same however many there are.
    pub fn run(&self, scene: &Scene, options: &Options) -> Report {
        self.run_with_progress(scene, options, |_| {})
    }

    /// Like [`run`](Self::run). `progress` is told, from any thread, of ticks that have passed: in all, the scene's
    /// [ticks](Scene::ticks) times the runs.
    pub fn run_with_progress(&self, scene: &Scene, options: &Options, progress: impl Fn(u64) + Sync) -> Report {
        let Ok(report) = self.run_all(scene, options, None, &progress, |_| Ok::<_, Infallible>(()));
        report
    }

    /// Runs a scene, but for a `first` run that has been made already. `each` is shown every run's figures, in order.
    pub(crate) fn run_all<E>(
        &self,
        scene: &Scene,
        options: &Options,
        mut first: Option<Record>,
        progress: &(impl Fn(u64) + Sync),
        mut each: impl FnMut(&Figures) -> Result<(), E>,
    ) -> Result<Report, E> {
        let mut seeds = options.seeds().skip(first.iter().len()).peekable();
        let (mut statistics, mut story, mut mishaps) = (Statistics::default(), None::<Story>, BTreeSet::new());
        while first.is_some() || seeds.peek().is_some() {
            let batch: Vec<_> = seeds.by_ref().take(BATCH).collect();
            let run = |seed| self.run_once(scene, options.watch.as_deref(), seed, progress);
            for record in
                first.take().into_iter().chain(batch.into_par_iter().with_max_len(1).map(run).collect::<Vec<_>>())
            {
                each(&record.figures)?;
                statistics.add(record.figures);
                story.get_or_insert(record.story);
                mishaps.extend(record.warnings);
            }
        }
        let mut warnings = self.warnings(scene);
        warnings.extend(mishaps.into_iter().map(|(line, message)| scene.note(line, message)));
        let figures = statistics.finish();
        if let Some(tag) = &options.watch
            && !figures.keys().any(|path| path[0] == "mobs")
        {
            warnings.push(scene.note(NO_LINE, format!("no mob that lived a tick has the tag {}", quoted(tag))));
        }
        rank(&mut warnings);
        Ok(Report {
            scene: scene.title(),
            ticks: scene.ticks(),
            runs: options.runs.get(),
            seed: options.seed,
            figures,
            story: story.expect("there is at least one run"),
            warnings,
        })
    }

    fn run_once(&self, scene: &Scene, watch: Option<&str>, seed: Seeds, progress: &dyn Fn(u64)) -> Record {
        let mut simulation = Simulation::new(self, seed, Recorder::new(watch, scene.ticks()));
        scene.steps.iter().for_each(|step| simulation.execute(step, progress));
        simulation.recorder.finish(&simulation.world)
    }
}

impl Options {
    /// The seeds of each run.
    pub(crate) fn seeds(&self) -> impl Iterator<Item = Seeds> {
        (0..self.runs.get()).map(|run| Seeds::of_run(self.seed, run.into()))
    }
}

impl Default for Options {
    fn default() -> Self {
        Self { seed: 1, runs: NonZeroU32::MIN, watch: None }
    }
}
