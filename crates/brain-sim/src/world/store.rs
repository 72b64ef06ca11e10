//! All entities, by id, in tick order and by place.

use std::ops::{Index, IndexMut};

use brain_core::vanilla::memories::JOB_SITE;
use brain_host::{Aabb, Entity, EntityFlag, EntityId, EntityKey, Size, Summary, Uuid, Vec3};
use rustc_hash::FxHashMap;

use super::actor::Actor;
use super::sections::Sections;
use super::slot::{SLOT_BITS, slot_of};
use super::workers::Workers;

/// The entities of a world.
///
/// An id is a serial number above a slot number, so a look-up is one comparison and no id is ever used again. A
/// removed entity fails [`get`](Self::get) at once, but can still be indexed until the next [`sweep`](Self::sweep).
#[derive(Debug, Default)]
pub(crate) struct Store<'a> {
    /// By slot. Apart from the actors, so that scans read little memory.
    rows: Vec<Row>,
    actors: Vec<Actor<'a>>,
    /// In the order in which they were added.
    order: Vec<EntityId>,
    players: Vec<EntityId>,
    shelves: [Sections; 3],
    pub(crate) workers: Workers,
    by_uuid: FxHashMap<Uuid, EntityId>,
    free_slots: Vec<usize>,
    added: u64,
    /// How many are boats and the like.
    solids: usize,
    has_removed: bool,
}

#[derive(Debug)]
struct Row {
    /// `None` once it is removed.
    id: Option<EntityId>,
    facts: Entity,
    shelf: Shelf,
}

/// The groups that box queries tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shelf {
    Living,
    Items,
    Others,
}

impl<'a> Store<'a> {
    pub(super) fn add(&mut self, facts: Entity, actor: Actor<'a>) -> EntityId {
        self.added += 1;
        let slot = self.free_slots.pop().unwrap_or(self.rows.len());
        let id = EntityId(self.added << SLOT_BITS | slot as u64);
        self.by_uuid.insert(actor.uuid, id);
        self.solids += usize::from(actor.species.is_solid);
        let shelf = match actor.species {
            species if species.flags.contains(EntityFlag::Living) => Shelf::Living,
            species if species.name == "item" => Shelf::Items,
            _ => Shelf::Others,
        };
        let row = Row { id: Some(id), facts, shelf };
        if slot == self.rows.len() {
            self.rows.push(row);
            self.actors.push(actor);
        } else {
            (self.rows[slot], self.actors[slot]) = (row, actor);
        }
        self.order.push(id);
        if facts.is(EntityKey::Player) {
            self.players.push(id);
        }
        let sections = self.sections_of(id);
        sections.allow_for(facts.size);
        sections.insert(id, facts.position);
        id
    }

    pub(crate) fn remove(&mut self, id: EntityId) {
        if self.get(id).is_none() {
            return;
        }
        self.unseat(id);
        std::mem::take(&mut self[id].ride.passengers).into_iter().for_each(|rider| self.unseat(rider));
        self.sections_of(id).remove(id);
        self.by_uuid.remove(&self.actors[slot_of(id)].uuid);
        self.players.retain(|&player| player != id);
        self.workers.set(id, None);
        self.solids -= usize::from(self[id].species.is_solid);
        (self.rows[slot_of(id)].id, self.has_removed) = (None, true);
    }

    /// Takes a rider off its vehicle, and leaves it where it is.
    pub(super) fn unseat(&mut self, rider: EntityId) {
        if let Some(vehicle) = self[rider].ride.vehicle.take() {
            self[vehicle].ride.passengers.retain(|seated| *seated != rider);
            self[rider].ride.dismounted_at = Some(self[rider].ticks_lived);
            self.set_flag(rider, EntityFlag::Riding, false);
        }
    }

    /// Frees the slots of removed entities, and tells `freed` of each.
    pub(crate) fn sweep(&mut self, mut freed: impl FnMut(EntityId)) {
        if std::mem::take(&mut self.has_removed) {
            for id in self.order.extract_if(.., |id| self.rows[slot_of(*id)].id.is_none()) {
                self.free_slots.push(slot_of(id));
                freed(id);
            }
        }
    }

    #[inline]
    pub(crate) fn get(&self, id: EntityId) -> Option<&Entity> {
        self.rows.get(slot_of(id)).filter(|row| row.id == Some(id)).map(|row| &row.facts)
    }

    #[inline]
    pub(crate) fn actor(&self, id: EntityId) -> Option<&Actor<'a>> {
        self.get(id).map(|_| &self[id])
    }

    /// Whether any entity is one that others collide with.
    pub(crate) fn has_solids(&self) -> bool {
        self.solids > 0
    }

    pub(crate) fn is_alive(&self, id: EntityId) -> bool {
        self.get(id).is_some_and(Entity::is_alive)
    }

    /// The facts of an entity that has not been swept.
    #[inline]
    pub(crate) fn facts(&self, id: EntityId) -> &Entity {
        &self.rows[slot_of(id)].facts
    }

    #[inline]
    pub(crate) fn parts(&mut self, id: EntityId) -> (&Entity, &mut Actor<'a>) {
        (&self.rows[slot_of(id)].facts, &mut self.actors[slot_of(id)])
    }

    /// Every entity that has not been swept, in tick order.
    pub(crate) fn order(&self) -> &[EntityId] {
        &self.order
    }

    /// In the order in which they joined.
    pub(crate) fn players(&self) -> &[EntityId] {
        &self.players
    }

    /// Counts the entities added, from 1.
    pub(crate) fn number(&self, id: EntityId) -> i32 {
        (id.0 >> SLOT_BITS) as i32
    }

    pub(crate) fn by_uuid(&self, uuid: Uuid) -> Option<EntityId> {
        self.by_uuid.get(&uuid).copied()
    }

    /// Keeps what an entity's mind has published.
    pub(crate) fn publish(&mut self, id: EntityId, summary: Option<Summary>) {
        let job_site = summary.as_ref().filter(|_| self.get(id).is_some()).and_then(|summary| summary.get(JOB_SITE));
        self.workers.set(id, job_site);
        self[id].summary = summary;
    }

    /// Gives an entity another UUID, unless that one is taken.
    pub(super) fn set_uuid(&mut self, id: EntityId, uuid: Uuid) {
        if self.by_uuid(uuid).is_none() {
            self.by_uuid.remove(&std::mem::replace(&mut self.actors[slot_of(id)].uuid, uuid));
            self.by_uuid.insert(uuid, id);
        }
    }

    #[inline]
    pub(crate) fn set_flag(&mut self, id: EntityId, flag: EntityFlag, is_set: bool) {
        self.rows[slot_of(id)].facts.flags.set(flag, is_set);
    }

    pub(super) fn resize(&mut self, id: EntityId, size: Size) {
        self.rows[slot_of(id)].facts.size = size;
        self.sections_of(id).allow_for(size);
    }

    #[inline]
    pub(crate) fn place(&mut self, id: EntityId, position: Vec3) {
        let row = &mut self.rows[slot_of(id)];
        let has_moved = std::mem::replace(&mut row.facts.position, position) != position;
        if has_moved && row.id.is_some() {
            self.sections_of(id).relocate(id, position);
        }
    }

    /// Appends the entities whose boxes overlap `bounds`, in the game's order.
    #[inline]
    pub(crate) fn overlapping(&self, shelf: Shelf, bounds: Aabb, found: &mut Vec<EntityId>) {
        self.for_each_overlapping(shelf, bounds, |id| found.push(id));
    }

    #[inline]
    pub(crate) fn for_each_overlapping(&self, shelf: Shelf, bounds: Aabb, mut visit: impl FnMut(EntityId)) {
        self.shelves[shelf as usize].visit(bounds, |id| {
            if self.facts(id).bounds().intersects(bounds) {
                visit(id);
            }
        });
    }

    #[inline]
    fn sections_of(&mut self, id: EntityId) -> &mut Sections {
        &mut self.shelves[self.rows[slot_of(id)].shelf as usize]
    }
}

impl<'a> Index<EntityId> for Store<'a> {
    type Output = Actor<'a>;

    #[inline]
    fn index(&self, id: EntityId) -> &Actor<'a> {
        &self.actors[slot_of(id)]
    }
}

impl<'a> IndexMut<EntityId> for Store<'a> {
    #[inline]
    fn index_mut(&mut self, id: EntityId) -> &mut Actor<'a> {
        &mut self.actors[slot_of(id)]
    }
}
