//! Timing a scene.

use std::time::{Duration, Instant};

use brain_world::MindTime;

use crate::record::Recorder;
use crate::scene::{Command, Scene};
use crate::simulation::Simulation;
use crate::simulator::Simulator;

/// What a scene's ticks cost, on one thread and with no observer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Timings {
    /// The ticks that were timed.
    pub ticks: u64,
    /// The living mobs that have a mind, summed over those ticks.
    pub mob_ticks: u64,
    /// All of those ticks: blocks, bodies and minds.
    pub world: Duration,
    /// The part spent in minds, with their sensors, path searches and the host's answers.
    pub minds: Duration,
}

impl Simulator {
    /// Times the ticks of a scene that come after the first `warm_up`.
    ///
    /// It is played twice with one seed, so that the clock readings around each mind's calls are no part of the
    /// world's time.
    pub fn bench(&self, scene: &Scene, seed: u64, warm_up: u64) -> Timings {
        let whole = self.time(scene, seed, warm_up, None);
        Timings { minds: self.time(scene, seed, warm_up, Some(Instant::now)).minds, ..whole }
    }

    fn time(&self, scene: &Scene, seed: u64, mut warm_up: u64, clock: Option<fn() -> Instant>) -> Timings {
        let mut simulation = Simulation::new(self, seed, Recorder::watching_nobody(scene.ticks()));
        let (mut timings, reading) = (Timings::default(), least_interval());
        for step in &scene.steps {
            let Command::Tick(ticks) = step.command else {
                simulation.execute(step, &|_| {});
                continue;
            };
            for _ in 0..ticks {
                simulation.world.time_minds(clock);
                simulation.world.take_mind_time();
                let start = Instant::now();
                simulation.tick();
                if warm_up > 0 {
                    warm_up -= 1;
                    continue;
                }
                timings.world += start.elapsed();
                let MindTime { spent, calls, .. } = simulation.world.take_mind_time();
                timings.minds += spent.saturating_sub(reading * calls);
                timings.ticks += 1;
                timings.mob_ticks += simulation.living_minds() as u64;
            }
        }
        timings
    }
}

/// The least that the clock shows for doing nothing. It is the clock's time, and not a mind's.
fn least_interval() -> Duration {
    const READINGS: u32 = 100;
    let batch = |_| (0..READINGS).map(|_| Instant::now().elapsed()).sum::<Duration>() / READINGS;
    (0..100).map(batch).min().unwrap_or_default()
}
