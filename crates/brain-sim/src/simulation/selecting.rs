//! The entities that a command is about.

use brain_host::EntityId;
use brain_world::Store;

use super::Simulation;
use super::executing::Source;
use crate::files::problem::Problem;
use crate::scene::{Among, Candidate, Selector};

impl Simulation<'_> {
    pub(super) fn select(&mut self, selector: &Selector, source: Source) -> Vec<EntityId> {
        let shortlist = self.shortlist(selector, source);
        let (world, here) = (&self.world, source.frame.pos);
        let mut random = world.level().shuffle_random.clone();
        // As in the game, `@s` and a UUID also find a mob that is dying.
        let takes_the_dying = selector.among() != Among::Everyone;
        let candidate = |id| {
            let body = world.entity(id).filter(|body| takes_the_dying || body.facts.is_alive())?;
            Some((id, Candidate::of(body)))
        };
        let chosen = match shortlist {
            Some(ids) => selector.select(ids.into_iter().filter_map(candidate), here, &mut random),
            None => selector.select(world.entities().filter_map(|(id, _)| candidate(id)), here, &mut random),
        };
        self.world.level_mut().shuffle_random = random;
        chosen
    }

    pub(super) fn select_one(&mut self, selector: &Selector, source: Source) -> Result<EntityId, Problem> {
        self.select(selector, source).first().copied().ok_or_else(|| Problem::new("no entity was found"))
    }

    /// The only entities that a selector can find, if that is known without a look at all of them.
    pub(super) fn shortlist(&mut self, selector: &Selector, source: Source) -> Option<Vec<EntityId>> {
        match selector.among() {
            Among::Executor => Some(Vec::from_iter(source.executor)),
            Among::Uuid(uuid) => Some(Vec::from_iter(self.world.level().by_uuid(uuid))),
            Among::Everyone => self.labels.bearers(selector.labels(), &self.world),
        }
    }
}
