//! Adding and removing entities, and reaching their minds.

use std::sync::Arc;
use std::time::{Duration, Instant};

use brain_body::saving::{self, Keys};
use brain_body::species::synced::{self, Remembered, SyncedField};
use brain_body::summoning::{self, Search};
use brain_body::{BodyHost, EntityBody, Store, minds, riding, spawning};
use brain_core::{Compound, Observe, Tag};
use brain_data::{EntityTypeId, UnknownName, entity_types};
use brain_host::{BlockPos, EntityId, Host, Uuid, Vec3};
use brain_mobs::allay::DUPLICATION_COOLDOWN;
use brain_mobs::sniffer::SEED_TICK;
use brain_mobs::{LoadProblem, Mind, MobRegistry};

use crate::world::World;

/// How deep riders may be stacked in a compound.
const TALLEST_RIDE: usize = 512;

/// What a level needs to make and run minds.
#[derive(Debug)]
pub(crate) struct Minds {
    registry: Arc<MobRegistry>,
    observe: Option<Observe>,
    pub(crate) clock: Option<fn() -> Instant>,
    pub(crate) time: MindTime,
}

/// The time spent in calls on minds, with their sensors, path searches and the level's answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MindTime {
    /// In all, with two readings of the clock for each call.
    pub spent: Duration,
    /// How many calls there were.
    pub calls: u32,
}

/// Why a compound is no entity.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpawnError {
    /// It lacks `id` or `Pos`, or has something else there.
    #[error("`{0}` is missing or malformed")]
    Missing(&'static str),
    /// Its `id` is that of no entity type.
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    /// Its riders are stacked too high.
    #[error("its `Passengers` are nested more than {TALLEST_RIDE} deep")]
    TooTall,
    /// An entity with its `UUID` is in the level already.
    #[error("an entity with its `UUID` is in the level already")]
    Duplicate(Uuid),
}

impl Minds {
    pub(crate) fn new(registry: Arc<MobRegistry>) -> Self {
        Self { registry, observe: None, clock: None, time: MindTime::default() }
    }
}

impl World {
    /// Adds an entity with the game's spawn set-up, as `/summon` does without data. It first ticks in the next step.
    pub fn spawn(&mut self, kind: EntityTypeId, position: Vec3) -> EntityId {
        spawning::spawn(self, kind, self.inside_border(position))
    }

    /// Adds a mob at each position, all as one group, so that they share their variants and some animals are babies.
    pub fn spawn_group(&mut self, kind: EntityTypeId, positions: &[Vec3]) -> Vec<EntityId> {
        let positions: Vec<_> = positions.iter().map(|&position| self.inside_border(position)).collect();
        spawning::spawn_group(self, kind, positions.into_iter())
    }

    /// Has a warden emerge near a position, as a sculk shrieker there would. `None` if it finds no place.
    pub fn summon_warden(&mut self, shrieker: BlockPos) -> Option<EntityId> {
        let shrieker = self.inside_border(shrieker.center()).block();
        summoning::summon_near(self, entity_types::WARDEN, shrieker, Search::WARDEN)
    }

    /// Adds an entity from the game's keys, as `/summon` does with data. `position` stands for any `Pos`, and
    /// `Passengers` are not read. A key that is unknown or of the wrong kind is passed over.
    pub fn spawn_with(&mut self, kind: EntityTypeId, position: Vec3, data: &Compound) -> EntityId {
        self.level.load_problems.clear();
        spawning::spawn_saved(self, kind, self.inside_border(position), data)
    }

    /// Adds what [`save_entity`](Self::save_entity) gave, or the game saved, with its riders.
    ///
    /// # Errors
    /// It or one of its riders is of no known type or is in the level already, or it has no position. Nothing is added then.
    pub fn load_entity(&mut self, saved: &Compound) -> Result<EntityId, SpawnError> {
        let position = Keys(saved).numbers("Pos").ok_or(SpawnError::Missing("Pos"))?;
        self.check_ride(Keys(saved), TALLEST_RIDE)?;
        self.level.load_problems.clear();
        self.load_ride(Keys(saved), self.inside_border(position.into()))
    }

    /// An entity's compound as the game saves it, with its mind and its riders. Players are not among those.
    pub fn save_entity(&mut self, id: EntityId) -> Option<Compound> {
        let body = self.get(id)?;
        let (name, riders) = (body.record.name, body.ride.passengers().to_vec());
        let mut saved = saving::save(self, id);
        saved.insert(
            "id".into(),
            Tag::String(if name.contains(':') { name.into() } else { format!("minecraft:{name}") }),
        );
        let mut passengers = Vec::new();
        for rider in riders {
            if self.body(rider).record.id != entity_types::PLAYER {
                passengers.extend(self.save_entity(rider).map(Tag::Compound));
            }
        }
        saved.extend((!passengers.is_empty()).then(|| ("Passengers".into(), Tag::List(passengers))));
        Some(saved)
    }

    /// Changes some of an entity's keys, as `/data merge` does.
    pub fn merge_entity(&mut self, id: EntityId, changes: &Compound) {
        self.level.load_problems.clear();
        if self.get(id).is_some() {
            saving::merge(self, id, changes);
        }
    }

    /// The memories that the last entity to be loaded or merged had saved, and that its mind could not take.
    pub fn load_problems(&self) -> &[LoadProblem] {
        &self.level.load_problems
    }

    /// Takes an entity out of the level, with no death and no drops.
    pub fn remove(&mut self, id: EntityId) {
        if self.get(id).is_some() {
            spawning::discard(self, id);
        }
    }

    /// An entity's body, unless it is gone.
    pub fn entity(&self, id: EntityId) -> Option<&EntityBody> {
        self.get(id)
    }

    /// Counts the entities that the level has made, from 1. Unlike the rest of an entity, it is still known when that is
    /// gone.
    pub fn serial_of(id: EntityId) -> u64 {
        crate::entities::serial_of(id)
    }

    /// Every entity, in the order in which they were added and tick.
    pub fn entities(&self) -> impl DoubleEndedIterator<Item = (EntityId, &EntityBody)> {
        self.entities.order().iter().filter_map(|&id| Some((id, self.get(id)?)))
    }

    /// The last of the [entities](Self::entities): those that were made after `known`, or all without one.
    pub fn entities_after(&self, known: Option<EntityId>) -> impl Iterator<Item = (EntityId, &EntityBody)> {
        let order = self.entities.order();
        let start = order.iter().rposition(|&id| Some(id) <= known).map_or(0, |last| last + 1);
        order[start..].iter().filter_map(|&id| Some((id, self.get(id)?)))
    }

    /// The fields of an entity that clients are sent, by the game's names and in the order of their indexes.
    pub fn synced_fields(&self, id: EntityId) -> Vec<SyncedField> {
        let mut remembered = Remembered::default();
        if let Some(memories) = self.mind(id).map(|mind| mind.brain().memories()) {
            remembered.duplication_cooldown = memories.get(DUPLICATION_COOLDOWN).copied().unwrap_or(0);
            remembered.seed_tick = memories.get(SEED_TICK).copied().unwrap_or(0);
        }
        self.get(id).map(|body| synced::fields(body, remembered)).unwrap_or_default()
    }

    /// A mob's mind. One that was removed in the last step still has it.
    pub fn mind(&self, id: EntityId) -> Option<&Mind> {
        self.entities.contains(id).then(|| self.entities.mind(id))?
    }

    /// A mob's mind, to write memories or observe it.
    pub fn mind_mut(&mut self, id: EntityId) -> Option<&mut Mind> {
        self.entities.contains(id).then(|| self.entities.mind_slot(id).as_deref_mut())?
    }

    /// Calls on a mob's mind with its host.
    pub fn with_mind<R>(&mut self, id: EntityId, call: impl FnOnce(&mut Mind, &mut dyn Host) -> R) -> Option<R> {
        minds::call(self, id, call)
    }

    /// Has every mind that is made from now on keep a journal, which its owner must drain. `None` ends that.
    pub fn observe_new_minds(&mut self, observe: Option<Observe>) {
        self.minds.observe = observe;
    }

    /// Times each call on a mind by this clock, usually [`Instant::now`]. `None` ends that.
    pub fn time_minds(&mut self, clock: Option<fn() -> Instant>) {
        self.minds.clock = clock;
    }

    /// The time that minds have taken since the last call.
    pub fn take_mind_time(&mut self) -> MindTime {
        std::mem::take(&mut self.minds.time)
    }

    pub(crate) fn make_mind(&mut self, id: EntityId, seed: u64) -> Option<Mind> {
        let (registry, kind) = (Arc::clone(&self.minds.registry), self.body(id).record.name);
        registry.get(kind)?;
        let host = &mut BodyHost::new(self, id);
        let mut mind = registry.create(kind, seed, host).ok()?;
        if let Some(observe) = self.minds.observe {
            mind.brain_mut().observe(observe);
        }
        Some(mind)
    }

    /// Keeps a position that comes from outside finite, and within the world.
    pub(crate) fn inside_border(&self, position: Vec3) -> Vec3 {
        const EDGE: f64 = 30_000_000.0;
        position.to_array().map(|at| if at.is_nan() { 0.0 } else { at.clamp(-EDGE, EDGE) }).into()
    }

    fn kind_of(&self, saved: Keys<'_>) -> Result<EntityTypeId, SpawnError> {
        Ok(self.catalog().entities.named(saved.text("id").ok_or(SpawnError::Missing("id"))?)?)
    }

    fn check_ride(&self, saved: Keys<'_>, room: usize) -> Result<(), SpawnError> {
        self.kind_of(saved)?;
        if let Some(uuid) = saved.uuid("UUID").filter(|&uuid| self.level.by_uuid(uuid).is_some()) {
            return Err(SpawnError::Duplicate(uuid));
        }
        let room = room.checked_sub(1).ok_or(SpawnError::TooTall)?;
        saved.compounds("Passengers").try_for_each(|rider| self.check_ride(rider, room))
    }

    fn load_ride(&mut self, saved: Keys<'_>, position: Vec3) -> Result<EntityId, SpawnError> {
        let id = spawning::spawn_saved(self, self.kind_of(saved)?, position, saved.0);
        for rider in saved.compounds("Passengers") {
            let rider = self.load_ride(rider, position)?;
            riding::seat(self, rider, id);
        }
        Ok(id)
    }
}
