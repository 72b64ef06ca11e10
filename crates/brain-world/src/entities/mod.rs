//! All entities and their minds: by id, in tick order and by place.

mod footprints;
mod look_ahead;
mod sections;
mod slot;

use brain_body::{EntityBody, Group};
use brain_host::{Aabb, EntityId};
use brain_mobs::Mind;

use self::footprints::{Footprint, Footprints};
use self::sections::Sections;
pub(crate) use self::slot::serial_of;
use self::slot::{SLOT_BITS, slot_of};

/// The entities of a level.
///
/// An id is a serial number above a slot number, so a look-up is one comparison and no id is ever used again. A removed
/// entity keeps its slot until the next [`sweep`](Self::sweep).
#[derive(Debug, Default)]
pub(crate) struct Entities {
    slots: Vec<Slot>,
    /// In the order in which they were added.
    order: Vec<EntityId>,
    /// By [`Group`].
    sections: [Sections; Group::ALL.len()],
    /// By slot: the value of `entries` when the entity last entered a cube. That orders the groups among each other.
    entered: Vec<u64>,
    entries: u64,
    footprints: Footprints,
    free_slots: Vec<usize>,
    made: u64,
    /// Those that have been removed since the last sweep, or never added.
    suspects: Vec<EntityId>,
}

#[derive(Debug)]
#[repr(C)]
struct Slot {
    /// [`VACANT`] once it is swept.
    id: EntityId,
    mind: Option<Box<Mind>>,
    /// As it is counted, while it is living and in the level.
    footprint: Option<Footprint>,
    body: EntityBody,
}

/// No entity has the serial number 0, and this slot number is never reached.
const VACANT: EntityId = EntityId((1 << SLOT_BITS) - 1);

impl Entities {
    pub(crate) fn insert(&mut self, body: EntityBody) -> EntityId {
        self.made += 1;
        let index = self.free_slots.pop().unwrap_or(self.slots.len());
        let id = EntityId(self.made << SLOT_BITS | index as u64);
        let slot = Slot { id, mind: None, footprint: None, body };
        match self.slots.get_mut(index) {
            Some(free) => *free = slot,
            None => self.slots.push(slot),
        }
        self.free_slots.reserve(self.slots.len() - self.free_slots.len());
        self.suspects.push(id);
        id
    }

    #[inline]
    pub(crate) fn contains(&self, id: EntityId) -> bool {
        self.slots.get(slot_of(id)).is_some_and(|slot| slot.id == id)
    }

    #[inline]
    pub(crate) fn body(&self, id: EntityId) -> &EntityBody {
        &self.slots[slot_of(id)].body
    }

    #[inline]
    pub(crate) fn body_mut(&mut self, id: EntityId) -> &mut EntityBody {
        &mut self.slots[slot_of(id)].body
    }

    pub(crate) fn mind(&self, id: EntityId) -> Option<&Mind> {
        self.slots[slot_of(id)].mind.as_deref()
    }

    #[inline]
    pub(crate) fn mind_slot(&mut self, id: EntityId) -> &mut Option<Box<Mind>> {
        &mut self.slots[slot_of(id)].mind
    }

    /// Every entity that was added and has not been swept, in tick order.
    pub(crate) fn order(&self) -> &[EntityId] {
        &self.order
    }

    pub(crate) fn on_added(&mut self, id: EntityId) {
        self.order.push(id);
        self.on_resized(id);
        let slot = &mut self.slots[slot_of(id)];
        slot.footprint = (slot.body.group() == Group::Living).then(|| Footprint::of(slot.body.facts.bounds()));
        slot.footprint.inspect(|&footprint| self.footprints.add(footprint));
        let (body, sections) = self.filed(id);
        sections.insert(id, body.facts.position);
        self.note_entry(id);
    }

    #[inline]
    pub(crate) fn on_moved(&mut self, id: EntityId) {
        let (body, sections) = self.filed(id);
        if sections.relocate(id, body.facts.position) {
            self.note_entry(id);
        }
        self.move_footprint(id);
    }

    pub(crate) fn on_resized(&mut self, id: EntityId) {
        let (body, sections) = self.filed(id);
        sections.allow_for(body.facts.size);
        self.move_footprint(id);
    }

    pub(crate) fn on_removed(&mut self, id: EntityId) {
        self.filed(id).1.remove(id);
        self.slots[slot_of(id)].footprint.take().inspect(|&footprint| self.footprints.remove(footprint));
        self.suspects.push(id);
    }

    /// Frees the slots of removed entities.
    pub(crate) fn sweep(&mut self) {
        let before = self.free_slots.len();
        for id in self.suspects.drain(..) {
            let slot = &mut self.slots[slot_of(id)];
            if slot.id == id && !slot.body.is_in_level() {
                (slot.id, slot.mind, slot.body.living) = (VACANT, None, None);
                self.free_slots.push(slot_of(id));
            }
        }
        if self.free_slots.len() > before {
            self.order.retain(|&id| self.slots[slot_of(id)].id == id);
        }
    }

    /// Shows `visit` the entities whose boxes overlap `bounds`, in the game's order.
    #[inline]
    pub(crate) fn for_each_overlapping(&self, group: Group, bounds: Aabb, mut visit: impl FnMut(EntityId)) {
        self.sections[group as usize].visit(bounds, |id| {
            if self.body(id).facts.bounds().intersects(bounds) {
                visit(id);
            }
        });
    }

    pub(crate) fn sort_as_found(&self, ids: &mut [EntityId]) {
        let cube_of = |id| self.sections[self.body(id).group() as usize].rank_of(id);
        ids.sort_unstable_by_key(|&id| (cube_of(id), self.entered[slot_of(id)]));
    }

    #[inline]
    pub(crate) fn is_alone(&self, id: EntityId) -> bool {
        let slot = &self.slots[slot_of(id)];
        debug_assert!(slot.footprint.is_none_or(|counted| counted == Footprint::of(slot.body.facts.bounds())));
        slot.footprint.is_some_and(|footprint| self.footprints.is_alone(footprint))
    }

    fn note_entry(&mut self, id: EntityId) {
        self.entries += 1;
        self.entered.resize(self.slots.len(), 0);
        self.entered[slot_of(id)] = self.entries;
    }

    #[inline]
    fn move_footprint(&mut self, id: EntityId) {
        let Slot { footprint: Some(counted), body, .. } = &mut self.slots[slot_of(id)] else { return };
        let footprint = Footprint::of(body.facts.bounds());
        if footprint != *counted {
            self.footprints.remove(std::mem::replace(counted, footprint));
            self.footprints.add(footprint);
        }
    }

    #[inline]
    fn filed(&mut self, id: EntityId) -> (&EntityBody, &mut Sections) {
        let body = &self.slots[slot_of(id)].body;
        (body, &mut self.sections[body.group() as usize])
    }
}
