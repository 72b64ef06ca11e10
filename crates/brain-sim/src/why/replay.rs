//! Playing a scene tick by tick.

use std::iter::{repeat, repeat_n};

use brain_core::{Explanation, Observe};
use brain_host::EntityId;
use brain_mobs::Mind;
use brain_world::{Change, Seeds};

use super::roster::Roster;
use crate::record::Recorder;
use crate::scene::{Command, Scene};
use crate::simulation::Simulation;
use crate::simulator::Simulator;

/// A run of a scene, with no mind observed but on request.
pub(super) struct Replay<'a> {
    pub(super) simulation: Simulation<'a>,
    pub(super) roster: Roster,
    /// Whether the last thing played was a tick, and not a command.
    pub(super) has_ticked: bool,
    /// What that has changed.
    pub(super) changes: Vec<Change>,
}

impl<'a> Replay<'a> {
    pub(super) fn new(simulator: &'a Simulator, seeds: impl Into<Seeds>) -> Self {
        let simulation = Simulation::new(simulator, seeds, Recorder::for_dump(1));
        Self { simulation, roster: Roster::default(), has_ticked: false, changes: Vec::new() }
    }

    /// Plays to the end of `last_tick`, without the commands after it, and on past the scene's end if that comes first.
    /// `between` is called after each command and tick.
    pub(super) fn play(&mut self, scene: &Scene, last_tick: u64, mut between: impl FnMut(&mut Self)) {
        let turns = scene.steps.iter().flat_map(|step| match step.command {
            Command::Tick(ticks) => repeat_n(None, ticks as usize),
            _ => repeat_n(Some(step), 1),
        });
        let mut left = last_tick;
        for command in turns.chain(repeat(None)) {
            match command {
                _ if left == 0 => return,
                Some(step) => self.simulation.execute(step, &|_| {}),
                None => self.simulation.tick(),
            }
            self.has_ticked = command.is_none();
            left -= u64::from(self.has_ticked);
            self.changes.clear();
            self.changes.extend(self.simulation.world.drain_changes());
            self.roster.update(&self.simulation.world, &self.changes, self.has_ticked);
            between(self);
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
