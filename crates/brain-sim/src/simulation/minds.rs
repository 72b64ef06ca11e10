//! The minds of a run. They are kept apart from the world, which each of them borrows in turn.

use std::time::{Duration, Instant};

use brain_core::Compound;
use brain_host::{EntityId, Host};
use brain_mobs::{Mind, MobRegistry};

use crate::host::BodyHost;
use crate::world::{World, slot_of};

#[derive(Debug)]
pub(crate) struct Minds<'a> {
    registry: &'a MobRegistry,
    by_slot: Vec<Option<Mind>>,
    pub(crate) stopwatch: Option<Stopwatch>,
}

/// The time spent in calls on minds, and their number.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stopwatch {
    pub(crate) spent: Duration,
    pub(crate) calls: u32,
}

impl<'a> Minds<'a> {
    pub(super) fn new(registry: &'a MobRegistry) -> Self {
        Self { registry, by_slot: Vec::new(), stopwatch: None }
    }

    /// Calls on an entity's mind, if it is in the world and has one.
    #[inline]
    pub(crate) fn call<R>(
        &mut self,
        world: &mut World<'_>,
        id: EntityId,
        call: impl FnOnce(&mut Mind, &mut dyn Host) -> R,
    ) -> Option<R> {
        world.entities.get(id)?;
        let mind = self.by_slot.get_mut(slot_of(id))?.as_mut()?;
        let start = self.stopwatch.map(|_| Instant::now());
        let result = call(mind, &mut BodyHost { world, id });
        if let (Some(stopwatch), Some(start)) = (&mut self.stopwatch, start) {
            stopwatch.spent += start.elapsed();
            stopwatch.calls = stopwatch.calls.saturating_add(1);
        }
        Some(result)
    }

    /// How many living mobs have a mind.
    pub(crate) fn count_living(&self, world: &World<'_>) -> usize {
        let has_mind = |id| self.by_slot.get(slot_of(id)).is_some_and(Option::is_some);
        world.entities.order().iter().filter(|&&id| world.entities.is_alive(id) && has_mind(id)).count()
    }

    /// Creates or replaces a mob's mind, if its type has one. Returns what went wrong.
    pub(super) fn awaken(&mut self, world: &mut World<'_>, id: EntityId, saved: Option<&Compound>) -> Vec<String> {
        let kind = world.entities[id].species.name;
        if self.registry.get(kind).is_none() {
            return Vec::new();
        }
        let seed = world.entities[id].random.next_seed();
        world.entities.publish(id, None);
        let host = &mut BodyHost { world, id };
        let made = match saved {
            Some(saved) => self.registry.load(kind, saved, seed, host),
            None => self.registry.create(kind, seed, host).map(|mind| (mind, Vec::new())),
        };
        let (mind, problems) = match made {
            Ok(made) => made,
            Err(error) => return vec![error.to_string()],
        };
        if self.by_slot.len() <= slot_of(id) {
            self.by_slot.resize_with(slot_of(id) + 1, || None);
        }
        self.by_slot[slot_of(id)] = Some(mind);
        problems.iter().map(|problem| format!("`{}` was not loaded: {}", problem.entry, problem.cause)).collect()
    }

    pub(super) fn forget(&mut self, id: EntityId) {
        self.by_slot.get_mut(slot_of(id)).map(Option::take);
    }

    #[inline]
    pub(super) fn get_mut(&mut self, id: EntityId) -> Option<&mut Mind> {
        self.by_slot.get_mut(slot_of(id))?.as_mut()
    }

    /// By [slot](slot_of).
    pub(crate) fn all_mut(&mut self) -> &mut [Option<Mind>] {
        &mut self.by_slot
    }
}
