//! The entities that a command is about.

use brain_host::EntityId;
use brain_world::Store;

use super::Simulation;
use crate::scene::{Candidate, Selector};

impl Simulation<'_> {
    pub(super) fn select(&mut self, selector: &Selector) -> Vec<EntityId> {
        let mut random = self.world.level().random.clone();
        let alive = self.world.entities().filter(|(_, body)| body.facts.is_alive());
        let chosen = selector.select(alive.map(|(id, body)| (id, Candidate::of(body))), &mut random);
        self.world.level_mut().random = random;
        chosen
    }

    pub(super) fn select_one(&mut self, selector: &Selector) -> Option<EntityId> {
        let found = self.select(selector).first().copied();
        if found.is_none() {
            self.recorder.warn("no entity was found".to_owned());
        }
        found
    }
}
