//! The mobs of a run by name, and which of them a question means.

use brain_core::{Activity, SeededRandom};
use brain_data::bare;
use brain_host::{EntityId, Vec3};
use brain_world::{Change, EntityBody, Store, World};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::departure::Departure;
use super::error::QuestionError;
use crate::scene::{Candidate, Command, Selector, Step};
use crate::simulator::Simulator;

/// Every mob that has had a mind, in the order added.
#[derive(Default)]
pub(super) struct Roster {
    entries: IndexMap<EntityId, Entry, FxBuildHasher>,
    living: Vec<EntityId>,
    /// How many have had a brain. Reports number those.
    brains: usize,
    newest_seen: Option<EntityId>,
}

struct Entry {
    /// As it was when it came, with the place, name and tags that it had when last seen.
    body: EntityBody,
    activity: Activity,
    number: Option<usize>,
    /// A command of the scene put it there.
    is_cast: bool,
    /// The last tick at whose end it was alive.
    last_tick: Option<i64>,
    departure: Option<Departure>,
}

impl Entry {
    fn name(&self) -> String {
        match (&self.body.name, self.number) {
            (Some(name), _) => name.replace(char::is_control, "\u{fffd}"),
            (None, Some(number)) => format!("{} {number}", self.body.record.name),
            (None, None) => self.body.record.name.to_owned(),
        }
    }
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
    /// Takes in a tick or a command, with what that has changed. Ids rise in the order in which entities are added.
    pub(super) fn update(&mut self, world: &World, changes: &[Change], has_ticked: bool) {
        for (id, body) in world.entities_after(self.newest_seen) {
            self.newest_seen = Some(id);
            let Some(mind) = world.mind(id) else { continue };
            self.brains += usize::from(mind.kind().has_brain());
            let (body, number) = (body.clone(), mind.kind().has_brain().then_some(self.brains));
            let entry = Entry {
                body,
                activity: Activity::IDLE,
                number,
                is_cast: !has_ticked,
                last_tick: None,
                departure: None,
            };
            self.entries.insert(id, entry);
            self.living.push(id);
        }
        self.living.retain(|&id| {
            let entry = &mut self.entries[&id];
            if let Some(body) = world.entity(id) {
                entry.body.facts.position = body.facts.position;
                entry.body.name.clone_from(&body.name);
                entry.body.tags.clone_from(&body.tags);
            }
            if !world.is_alive(id) {
                entry.departure = Some(Departure::of(id, entry.name(), &entry.body, entry.activity, changes, world));
                return false;
            }
            entry.activity = world.mind(id).map_or(entry.activity, |mind| mind.brain().activity());
            entry.last_tick = has_ticked.then_some(world.info().time).or(entry.last_tick);
            true
        });
    }

    pub(super) fn living(&self) -> impl Iterator<Item = EntityId> {
        self.living.iter().copied()
    }

    /// Those that the scene's commands put there, alive or not.
    pub(super) fn cast(&self) -> impl Iterator<Item = (EntityId, &EntityBody)> {
        self.entries.iter().filter(|(_, entry)| entry.is_cast).map(|(&id, entry)| (id, &entry.body))
    }

    pub(super) fn is_cast(&self, id: EntityId) -> bool {
        self.entries[&id].is_cast
    }

    pub(super) fn departures(&self) -> impl Iterator<Item = &Departure> {
        self.entries.values().filter_map(|entry| entry.departure.as_ref())
    }

    pub(super) fn departure(&self, id: EntityId) -> Option<&Departure> {
        self.entries[&id].departure.as_ref()
    }

    pub(super) fn last_tick(&self, id: EntityId) -> Option<u64> {
        self.entries[&id].last_tick.map(i64::unsigned_abs)
    }

    pub(super) fn has_brain(&self, id: EntityId) -> bool {
        self.entries[&id].number.is_some()
    }

    pub(super) fn name(&self, id: EntityId) -> String {
        self.entries[&id].name()
    }

    /// A mob's name and place, or what became of it.
    pub(super) fn label(&self, id: EntityId) -> String {
        let entry = &self.entries[&id];
        entry
            .departure
            .as_ref()
            .map_or_else(|| format!("{} at {}", entry.name(), entry.body.facts.block()), Departure::to_string)
    }

    /// Every entity's name and place.
    pub(super) fn labels(&self, world: &World) -> FxHashMap<EntityId, String> {
        let label = |id, body: &EntityBody| {
            let own = || body.name.as_deref().unwrap_or(body.record.name).replace(char::is_control, "\u{fffd}");
            format!("{} at {}", self.entries.get(&id).map_or_else(own, Entry::name), body.facts.block())
        };
        world.entities().map(|(id, body)| (id, label(id, body))).collect()
    }

    /// The living mob that is meant, or if none fits, the one that is gone.
    pub(super) fn find(&self, sought: &Sought<'_>, world: &World, tick: u64) -> Result<EntityId, QuestionError> {
        let mut fitting = self.fitting(sought, &Vec::from_iter(self.living().map(|id| (id, world.body(id)))), tick);
        if fitting.is_empty() {
            let gone = self.entries.iter().filter(|(_, entry)| entry.departure.is_some());
            fitting = self.fitting(sought, &Vec::from_iter(gone.map(|(&id, entry)| (id, &entry.body))), tick);
        }
        let (mob, label) = (sought.text.to_owned(), |id| self.label(id));
        match fitting[..] {
            [only] => Ok(only),
            [] => Err(QuestionError::NoSuchMob { mob, tick, present: self.living().map(label).collect() }),
            _ => Err(QuestionError::SeveralMobs { mob, fitting: fitting.into_iter().map(label).collect() }),
        }
    }

    fn fitting(&self, sought: &Sought<'_>, among: &[(EntityId, &EntityBody)], tick: u64) -> Vec<EntityId> {
        let those = |test: &dyn Fn(EntityId, &EntityBody) -> bool| {
            Vec::from_iter(among.iter().filter(|&&(id, body)| test(id, body)).map(|&(id, _)| id))
        };
        let candidates = among.iter().map(|&(id, body)| (id, Candidate::of(body)));
        match (&sought.selector, those(&|id, _| self.name(id) == sought.text)) {
            // The run's own stream is left alone.
            (Some(selector), _) => selector.select(candidates, Vec3::ZERO, &mut SeededRandom::new(tick)),
            (None, called) if !called.is_empty() => called,
            (None, _) => those(&|_, body| body.record.name == bare(sought.text)),
        }
    }
}
