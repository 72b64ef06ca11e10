//! How long a scene lasts, and making it last otherwise.

use std::sync::Arc;

use super::command::{Command, Step};
use super::{NO_LINE, Scene};

impl Scene {
    /// How many ticks one run lasts.
    pub fn ticks(&self) -> u64 {
        self.steps.iter().map(ticks_of).sum()
    }

    /// The tick after which its last command runs.
    pub(crate) fn last_command_tick(&self) -> u64 {
        let idle = self.steps.iter().rev().take_while(|step| matches!(step.command, Command::Tick(_)));
        self.ticks() - idle.map(ticks_of).sum::<u64>()
    }

    /// The same run, cut short or with time going on after its commands.
    pub(crate) fn lasting(&self, ticks: u32) -> Self {
        let (mut scene, mut left) = (self.clone(), ticks);
        scene.steps.retain_mut(|step| {
            let is_reached = left > 0;
            if let Command::Tick(ticks) = &mut step.command {
                *ticks = left.min(*ticks);
                left -= *ticks;
            }
            is_reached
        });
        scene.wait(left);
        scene
    }

    /// Lets more ticks pass at its end.
    pub(super) fn wait(&mut self, ticks: u32) {
        let step = || Step { line: NO_LINE, command: Command::Tick(ticks), functions: Arc::default() };
        self.steps.extend((ticks > 0).then(step));
    }
}

fn ticks_of(step: &Step) -> u64 {
    if let Command::Tick(ticks) = step.command { ticks.into() } else { 0 }
}
