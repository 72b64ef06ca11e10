//! Playing a scene tick by tick.

use brain_core::{Explanation, Observe};
use brain_host::EntityId;
use brain_mobs::Mind;

use super::roster::Roster;
use crate::record::Recorder;
use crate::scene::{Command, Scene};
use crate::simulation::Simulation;
use crate::simulator::Simulator;

/// A scene's first run, with no mind observed but on request.
pub(super) struct Replay<'a> {
    pub(super) simulation: Simulation<'a>,
    pub(super) roster: Roster,
}

impl<'a> Replay<'a> {
    pub(super) fn new(simulator: &'a Simulator, seed: u64) -> Self {
        let recorder = Recorder::watching_nobody(1);
        Self { simulation: Simulation::new(simulator, seed, recorder), roster: Roster::default() }
    }

    /// Plays to the end of `last_tick`, without the commands after it. `between` is called after each command and tick.
    pub(super) fn play(&mut self, scene: &Scene, last_tick: u64, mut between: impl FnMut(&mut Self)) {
        let mut left = last_tick;
        for step in &scene.steps {
            let turns = if let Command::Tick(ticks) = step.command { ticks } else { 1 };
            for _ in 0..turns {
                if left == 0 {
                    return;
                } else if let Command::Tick(_) = step.command {
                    self.simulation.tick();
                    left -= 1;
                } else {
                    self.simulation.execute(step, &|_| {});
                }
                self.roster.update(&self.simulation.world);
                between(self);
            }
        }
    }

    pub(super) fn mind(&mut self, id: EntityId) -> Option<&mut Mind> {
        self.simulation.world.entity(id)?;
        self.simulation.world.mind_mut(id)
    }

    /// Keeps what a mind has recorded, if it is observed already. A command can replace a mob's mind.
    pub(super) fn observe(&mut self, id: EntityId, level: Observe) {
        if let Some(mind) = self.mind(id).filter(|mind| mind.brain().observing() != level) {
            mind.brain_mut().observe(level);
        }
    }

    pub(super) fn explain(&mut self, id: EntityId) -> Option<Explanation> {
        let labels = self.roster.labels(&self.simulation.world);
        let name = |id| labels.get(&id).cloned().unwrap_or_else(|| "an entity that is gone".to_owned());
        self.simulation.world.with_mind(id, |mind, host| mind.explain_naming(host, &name))
    }
}
