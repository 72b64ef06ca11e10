//! The entities that a command is about.

use brain_host::EntityId;

use super::Simulation;
use crate::scene::{Candidate, Selector};

impl Simulation<'_> {
    pub(super) fn select(&mut self, selector: &Selector) -> Vec<EntityId> {
        let entities = &self.world.entities;
        let candidates = entities.order().iter().filter(|&&id| entities.is_alive(id)).map(|&id| {
            let (actor, pos) = (&entities[id], entities.facts(id).position);
            (id, Candidate { kind: actor.species.kind, pos, name: actor.name.as_deref(), tags: &actor.tags })
        });
        selector.select(candidates, &mut self.world.random)
    }

    pub(super) fn select_one(&mut self, selector: &Selector) -> Option<EntityId> {
        let found = self.select(selector).first().copied();
        if found.is_none() {
            self.recorder.warn("no entity was found".to_owned());
        }
        found
    }
}
