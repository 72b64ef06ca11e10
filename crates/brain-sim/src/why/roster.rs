//! The mobs of a run by name, and which of them a question means.

use brain_core::SeededRandom;
use brain_data::bare;
use brain_host::{EntityId, Vec3};
use brain_world::{Store, World};
use rustc_hash::FxHashMap;

use super::error::QuestionError;
use crate::scene::{Candidate, Command, Selector, Step};
use crate::simulator::Simulator;

/// Every mob that has had a mind, in the order added.
#[derive(Default)]
pub(super) struct Roster {
    pub(super) mobs: Vec<EntityId>,
    /// Those of them that have a brain, which reports number.
    numbered: Vec<EntityId>,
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
    pub(super) fn update(&mut self, world: &World) {
        for (id, _) in world
            .entities()
            .rev()
            .take_while(|&(id, _)| Some(id) > self.newest_seen)
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
        {
            self.mobs.extend(world.mind(id).map(|_| id));
            self.numbered.extend(world.mind(id).filter(|mind| mind.kind().has_brain()).map(|_| id));
            self.newest_seen = Some(id);
        }
    }

    pub(super) fn name(&self, world: &World, id: EntityId) -> String {
        let body = world.body(id);
        match (&body.name, self.numbered.binary_search(&id)) {
            (Some(name), _) => name.replace(char::is_control, "\u{fffd}"),
            (None, Ok(index)) => format!("{} {}", body.record.name, index + 1),
            (None, Err(_)) => body.record.name.to_owned(),
        }
    }

    /// Every entity's name and place.
    pub(super) fn labels(&self, world: &World) -> FxHashMap<EntityId, String> {
        world.entities().map(|(id, _)| (id, self.label(world, id))).collect()
    }

    fn label(&self, world: &World, id: EntityId) -> String {
        format!("{} at {}", self.name(world, id), world.facts(id).block())
    }

    pub(super) fn find(&self, sought: &Sought<'_>, world: &World, tick: u64) -> Result<EntityId, QuestionError> {
        let present = || self.mobs.iter().copied().filter(|&id| world.is_alive(id));
        let candidate = |id| (id, Candidate::of(world.body(id)));
        let is_called = |&id: &EntityId| self.name(world, id) == sought.text;
        let is_of_type = |&id: &EntityId| world.body(id).record.name == bare(sought.text);
        let fitting: Vec<_> = match &sought.selector {
            // The run's own stream is left alone.
            Some(selector) => selector.select(present().map(candidate), Vec3::ZERO, &mut SeededRandom::new(tick)),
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
