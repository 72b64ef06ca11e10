//! Asking why a whole farm makes less than it should.
//!
//! The minds say what their aims lack. What no mind knows comes from the run itself: who is gone, which machines stand
//! still and why, and where items get stuck.

mod carts;
mod circuit;
mod containers;
mod diagnosis;
mod dropoffs;
mod filter_log;
mod filters;
mod finding;
mod glimpses;
mod history;
mod hoppers;
mod journeys;
mod machines;
mod mobs;
mod pace;
mod purpose;
mod pursuits;
mod spills;
mod track;

use brain_core::Observe;
use brain_world::Seeds;

pub use self::diagnosis::{Diagnosis, FarmCause, Progress, Severity};
use self::finding::Findings;
use self::history::History;
use self::purpose::Purpose;
use self::pursuits::Pursuits;
use super::replay::Replay;
use crate::running::Options;
use crate::scene::Scene;
use crate::simulator::Simulator;

/// Which run of a farm to explain.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FarmQuestion {
    /// The tick at whose end to look. Time goes on after the scene's last command.
    pub tick: u64,
    /// The seed of the runs.
    pub seed: u64,
    /// Which of that seed's runs, from 0.
    pub run: u32,
}

impl FarmQuestion {
    /// A question about the first run of the default seed.
    pub fn new(tick: u64) -> Self {
        Self { tick, seed: Options::default().seed, run: 0 }
    }
}

impl Simulator {
    /// Plays a scene up to a tick with every mind's reasons recorded, and ranks what holds the farm up.
    ///
    /// ```
    /// use brain_sim::Simulator;
    /// use brain_sim::why::FarmQuestion;
    ///
    /// let simulator = Simulator::new();
    /// let commands = "fill -4 63 -4 4 68 4 glass hollow\nsummon piglin 0 64 0\ntick step 400";
    /// let diagnosis = simulator.why_farm(&simulator.parse("pen", commands)?, &FarmQuestion::new(400));
    /// assert!(diagnosis.causes[0].words.contains("turned into a zombified piglin"));
    /// # Ok::<(), brain_sim::SceneError>(())
    /// ```
    pub fn why_farm(&self, scene: &Scene, question: &FarmQuestion) -> Diagnosis {
        let (mut replay, mut watch) =
            (Replay::new(self, Seeds::of_run(question.seed, question.run.into())), Watch::default());
        replay.simulation.world.observe_new_minds(Some(Observe::Reasons));
        replay.play(scene, question.tick, |replay| watch.note(replay));
        let (purpose, findings) = watch.conclude(&replay);
        Diagnosis {
            scene: scene.title(),
            seed: question.seed,
            tick: question.tick,
            progress: purpose.progress,
            causes: findings.ranked().into_iter().map(|finding| finding.cause).collect(),
            warnings: self.warnings(scene),
        }
    }
}

/// Follows a run. It hears only of the minds whose reasons are recorded.
#[derive(Default)]
pub(super) struct Watch {
    history: History,
    pursuits: Pursuits,
}

impl Watch {
    /// The ticks between two looks at minds and containers.
    const INTERVAL: i64 = 100;

    /// Call it after each tick and command.
    pub(super) fn note(&mut self, replay: &Replay<'_>) {
        self.history.note(replay);
        if replay.has_ticked && replay.simulation.world.info().time % Self::INTERVAL == 0 {
            self.history.take_stock(&replay.simulation.world);
            self.pursuits.sample(replay);
        }
    }

    /// What stops the observed mobs, of what their own minds cannot know.
    pub(super) fn causes_around(self, replay: &Replay<'_>) -> Vec<FarmCause> {
        let ranked = self.conclude(replay).1.ranked().into_iter();
        let stops = ranked.filter(|it| it.origin.is_unknown_to_minds() && it.cause.severity == Severity::Stops);
        stops.map(|finding| finding.cause).collect()
    }

    fn conclude(mut self, replay: &Replay<'_>) -> (Purpose, Findings) {
        let world = &replay.simulation.world;
        self.history.take_stock(world);
        self.pursuits.sample(replay);
        let parts = machines::parts_near_mobs(world);
        let purpose = Purpose::of(&self.pursuits, replay, &self.history, &parts);
        let mut findings = Findings::default();
        self.pursuits.find(&purpose, replay, &mut findings);
        mobs::find(&purpose, &self.pursuits, &self.history, replay, &mut findings);
        pace::find(&parts, &purpose, &self.history, replay, &mut findings);
        dropoffs::find(&parts, &self.pursuits, &self.history, replay, &mut findings);
        machines::find(&parts, &purpose, &self.history, world, &mut findings);
        hoppers::find(&purpose, &self.history, world, &mut findings);
        filters::find(&self.history, world, &mut findings);
        spills::find(&purpose, &self.history, world, &mut findings);
        carts::find(&purpose, &self.history, world, &mut findings);
        spills::find_unfed_store(&purpose, world, &mut findings);
        spills::find_dry_hoppers(&purpose, &self.history, world, &mut findings);
        (purpose, findings)
    }
}
