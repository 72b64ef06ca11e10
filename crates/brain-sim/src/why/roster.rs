//! The mobs of a run by name, and which of them a question means.

use brain_core::SeededRandom;
use brain_host::EntityId;
use rustc_hash::FxHashMap;

use super::error::QuestionError;
use crate::catalog::bare;
use crate::scene::{Candidate, Command, Selector, Step};
use crate::simulation::Simulation;
use crate::simulator::Simulator;
use crate::world::{World, slot_of};

/// Every mob that has had a mind, in the order added, which is the order in which reports number them.
#[derive(Default)]
pub(super) struct Roster {
    pub(super) mobs: Vec<EntityId>,
    newest_seen: Option<EntityId>,
}

/// How a question picks its mob.
pub(super) struct Sought<'a> {
    text: &'a str,
    /// `None` for a name or a type.
    selector: Option<Selector>,
}

impl<'a> Sought<'a> {
    pub(super) fn parse(text: &'a str, simulator: &Simulator) -> Result<Self, QuestionError> {
        let text = text.trim();
        if !text.starts_with('@') {
            return Ok(Self { text, selector: None });
        }
        // A selector means what it would as the target of a command.
        let scene =
            simulator.parse("the selector", &format!("kill {}", text.replace('\n', " "))).map_err(|mut error| {
                error.faults.iter_mut().for_each(|fault| fault.line = None);
                QuestionError::Selector(error.to_string())
            })?;
        match &scene.steps[..] {
            [Step { command: Command::Kill(selector), .. }] => Ok(Self { text, selector: Some(selector.clone()) }),
            _ => Err(QuestionError::Selector(format!("`{}` is no selector", text.escape_debug()))),
        }
    }
}

impl Roster {
    /// Ids rise in the order in which entities are added.
    pub(super) fn update(&mut self, simulation: &mut Simulation<'_>) {
        let (all, minds) = (simulation.world.entities.order(), simulation.minds.all_mut());
        let new = &all[all.partition_point(|&id| Some(id) <= self.newest_seen)..];
        self.mobs.extend(new.iter().filter(|&&id| minds.get(slot_of(id)).is_some_and(Option::is_some)));
        self.newest_seen = self.newest_seen.max(new.last().copied());
    }

    pub(super) fn name(&self, world: &World<'_>, id: EntityId) -> String {
        let actor = &world.entities[id];
        match (&actor.name, self.mobs.binary_search(&id)) {
            (Some(name), _) => name.replace(char::is_control, "\u{fffd}"),
            (None, Ok(index)) => format!("{} {}", actor.species.name, index + 1),
            (None, Err(_)) => actor.species.name.to_owned(),
        }
    }

    /// Every entity's name and place.
    pub(super) fn labels(&self, world: &World<'_>) -> FxHashMap<EntityId, String> {
        let present = world.entities.order().iter().filter(|&&id| world.entities.get(id).is_some());
        present.map(|&id| (id, self.label(world, id))).collect()
    }

    fn label(&self, world: &World<'_>, id: EntityId) -> String {
        format!("{} at {}", self.name(world, id), world.entities.facts(id).block())
    }

    pub(super) fn find(&self, sought: &Sought<'_>, world: &World<'_>, tick: u64) -> Result<EntityId, QuestionError> {
        let present = || self.mobs.iter().copied().filter(|&id| world.entities.is_alive(id));
        let candidate = |id| {
            let (actor, pos) = (&world.entities[id], world.entities.facts(id).position);
            (id, Candidate { kind: actor.species.kind, pos, name: actor.name.as_deref(), tags: &actor.tags })
        };
        let is_called = |&id: &EntityId| self.name(world, id) == sought.text;
        let is_of_type = |&id: &EntityId| world.entities[id].species.name == bare(sought.text);
        let fitting: Vec<_> = match &sought.selector {
            // The run's own stream is left alone.
            Some(selector) => selector.select(present().map(candidate), &mut SeededRandom::new(tick)),
            None if present().any(|id| is_called(&id)) => present().filter(is_called).collect(),
            None => present().filter(is_of_type).collect(),
        };
        let (mob, label) = (sought.text.to_owned(), |id| self.label(world, id));
        match fitting[..] {
            [only] => Ok(only),
            [] => Err(QuestionError::NoSuchMob { mob, tick, present: present().map(label).collect() }),
            _ => Err(QuestionError::SeveralMobs { mob, fitting: fitting.into_iter().map(label).collect() }),
        }
    }
}
