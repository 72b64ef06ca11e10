//! The value of `visible_mobs`.

use super::entity::{EntityId, EntityKeys, EntityType, MobCategory};
use super::key_set::KeySet;

/// The living entities that a scan found, nearest first as of that scan.
///
/// Whether one is visible is worked out when that is first asked, and kept until the next scan. `brain-sensors` has
/// the queries.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct VisibleEntities {
    sightings: Vec<Sighting>,
    keys: EntityKeys,
    categories: KeySet<MobCategory>,
}

impl VisibleEntities {
    /// Each entity, with what is known of it.
    #[inline]
    pub fn sightings(&self) -> &[Sighting] {
        &self.sightings
    }

    /// Every id and tag that one of them has. Most searches are for something that is not there, and end here.
    #[inline]
    pub fn keys(&self) -> EntityKeys {
        self.keys
    }

    /// Likewise, every category.
    #[inline]
    pub fn categories(&self) -> KeySet<MobCategory> {
        self.categories
    }

    /// Replaces the entities, in the same allocation.
    pub fn refill(&mut self, sightings: impl IntoIterator<Item = Sighting>) {
        self.sightings.clear();
        self.sightings.extend(sightings);
        let kinds = self.sightings.iter().map(|sighting| sighting.kind);
        self.keys = kinds.clone().fold(EntityKeys::EMPTY, |keys, kind| keys.union(kind.keys));
        self.categories = kinds.map(|kind| kind.category).collect();
    }

    /// Where the answer for the entity at `index` is kept.
    #[inline]
    #[doc(hidden)]
    pub fn verdict_mut(&mut self, index: usize) -> Option<&mut Option<bool>> {
        self.sightings.get_mut(index).map(|sighting| &mut sighting.is_visible)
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
