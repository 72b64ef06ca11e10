//! The value of `visible_mobs`.

use smallvec::SmallVec;

use super::entity::{EntityId, EntityKeys, EntityType, MobCategory};
use super::key_set::KeySet;

/// The living entities that a scan found, nearest first as of that scan.
///
/// Whether one is visible is worked out when that is first asked, and kept until the next scan. `brain-sensors` has
/// the queries.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct VisibleEntities {
    entries: Vec<Entry>,
    kinds: SmallVec<[EntityType; 2]>,
    keys: EntityKeys,
    categories: KeySet<MobCategory>,
}

/// In a crowd there is one for each pair of mobs, so it takes no byte more than it must.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C, packed)]
struct Entry {
    id: EntityId,
    /// Its place among the kinds.
    kind: u16,
    is_visible: Option<bool>,
}

impl VisibleEntities {
    /// Each entity, with what is known of it.
    #[inline]
    pub fn sightings(&self) -> impl ExactSizeIterator<Item = Sighting> + Clone {
        self.entries.iter().map(|&entry| self.unpack(entry))
    }

    /// The entity at an index of the [sightings](Self::sightings).
    #[inline]
    pub fn get(&self, index: usize) -> Option<Sighting> {
        self.entries.get(index).map(|&entry| self.unpack(entry))
    }

    /// The index of an entity.
    #[inline]
    pub fn index_of(&self, id: EntityId) -> Option<usize> {
        self.entries.iter().position(|&Entry { id: own, .. }| own == id)
    }

    /// The first index from `from` on whose entity is of a wanted type, and is not known to be hidden.
    #[inline]
    pub fn next_candidate(&self, from: usize, is_wanted: impl Fn(EntityType) -> bool) -> Option<usize> {
        let is_candidate =
            |entry: &Entry| entry.is_visible != Some(false) && is_wanted(self.kinds[usize::from(entry.kind)]);
        Some(from + self.entries.get(from..)?.iter().position(is_candidate)?)
    }

    /// Every id and tag that one of them has. Most searches are for something that is not there, and end here.
    #[inline]
    pub fn keys(&self) -> EntityKeys {
        self.keys
    }

    /// Every category that one of them is in.
    #[inline]
    pub fn categories(&self) -> KeySet<MobCategory> {
        self.categories
    }

    /// Replaces the entities, in the same allocation if they fit. Those of more than 65,536 types are left out.
    #[inline]
    pub fn refill(&mut self, sightings: impl IntoIterator<Item = Sighting>) {
        let sightings = sightings.into_iter();
        make_room(&mut self.entries, sightings.size_hint().0);
        self.kinds.clear();
        let mut last = None;
        for Sighting { id, kind, is_visible } in sightings {
            if last.is_none_or(|(known, _)| known != kind) {
                last = self.place_of(kind).map(|place| (kind, place));
            }
            if let Some((_, kind)) = last {
                self.entries.push(Entry { id, kind, is_visible });
            }
        }
        self.keys = self.kinds.iter().fold(EntityKeys::EMPTY, |keys, kind| keys.union(kind.keys));
        self.categories = self.kinds.iter().map(|kind| kind.category).collect();
    }

    /// Keeps the answer to whether the entity at an index is visible.
    #[inline]
    pub fn settle(&mut self, index: usize, is_visible: bool) {
        if let Some(entry) = self.entries.get_mut(index) {
            entry.is_visible = Some(is_visible);
        }
    }

    fn place_of(&mut self, kind: EntityType) -> Option<u16> {
        let place = self.kinds.iter().position(|&known| known == kind).unwrap_or(self.kinds.len());
        let place = u16::try_from(place).ok()?;
        self.kinds.extend((usize::from(place) == self.kinds.len()).then_some(kind));
        Some(place)
    }

    #[inline]
    fn unpack(&self, Entry { id, kind, is_visible }: Entry) -> Sighting {
        Sighting { id, kind: self.kinds[usize::from(kind)], is_visible }
    }
}

/// Empties a list that a scan refills, and makes room for `count`. Growing by doubling would waste a third of a crowd's
/// memory.
#[inline]
pub fn make_room<T>(list: &mut Vec<T>, count: usize) {
    const MOST_SPARE: usize = 64;
    list.clear();
    if list.capacity() < count {
        list.reserve_exact(count + count.clamp(4, MOST_SPARE));
    }
}

/// One entity of [`VisibleEntities`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sighting {
    /// Which one.
    pub id: EntityId,
    /// Its type, kept here so that a search by type need not ask the host.
    pub kind: EntityType,
    /// `None` until it is first asked.
    pub is_visible: Option<bool>,
}

impl Sighting {
    /// An entity that has not been asked about.
    pub const fn new(id: EntityId, kind: EntityType) -> Self {
        Self { id, kind, is_visible: None }
    }
}
