//! Entity types.

mod file;
mod record;

use std::ops::Index;
use std::sync::Arc;

use brain_host::EntityKeys;

pub(crate) use self::file::EntityFile;
pub use self::record::{Breath, EntityRecord, EntityTrait, Growth, Locomotion, Sounds, Stature, StepSound};
use crate::names::{self, Table, UnknownName, bare};
use crate::tags::{Registry, Tags};

/// A type of entity, such as [`entity_types::GOAT`](crate::entity_types::GOAT).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct EntityTypeId(pub(crate) u16);

impl EntityTypeId {
    /// For the data files, which are read without a catalog.
    pub(crate) fn find(name: &str) -> Option<Self> {
        crate::ids::entity_types::NAMES.iter().position(|&known| known == name).map(|index| Self(index as u16))
    }

    /// A dense number, for tables by type. It is not the protocol's, and may change between versions.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Why a type could not be [added](crate::Catalog::add_entity).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AddEntityError {
    /// The catalog has a type of this id.
    #[error("there is an entity type `{0}` already")]
    Taken(&'static str),
    /// The catalog is full.
    #[error("a catalog holds at most 65,536 entity types")]
    TooMany,
}

/// The records of all entity types. Index it by an [`EntityTypeId`].
#[derive(Debug)]
pub struct EntityTypes(Table<Arc<EntityRecord>>);

impl EntityTypes {
    /// The entity type with this id.
    pub fn named(&self, name: &str) -> Result<EntityTypeId, UnknownName> {
        names::find(&self.0, "entity type", name).map(EntityTypeId)
    }

    /// The entity type with this id, without the search for a suggestion that a miss costs [`named`](Self::named).
    pub fn find(&self, name: &str) -> Option<EntityTypeId> {
        self.0.get(bare(name)).map(|record| record.id)
    }

    /// Every record, in the order of the types' indices.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &EntityRecord> {
        self.0.values().map(Arc::as_ref)
    }

    pub(crate) fn add(
        &mut self,
        name: &'static str,
        like: EntityTypeId,
        tags: &Tags,
        edit: impl FnOnce(&mut EntityRecord),
    ) -> Result<EntityTypeId, AddEntityError> {
        let name = bare(name);
        if self.0.contains_key(name) {
            return Err(AddEntityError::Taken(name));
        }
        let id = EntityTypeId(self.0.len().try_into().map_err(|_| AddEntityError::TooMany)?);
        let mut record = EntityRecord::clone(&self[like]);
        record.facts.keys = EntityKeys::matching(|key| tags.matches(Registry::EntityType, key, name));
        (record.food, record.loot_table) = (None, None);
        edit(&mut record);
        record.attributes.refresh(std::iter::empty());
        (record.id, record.name, record.facts.number) = (id, name, id.0.into());
        self.0.insert(name, Arc::new(record));
        Ok(id)
    }

    pub(crate) fn new(file: EntityFile, tags: &Tags) -> Self {
        Self(file.records(tags).map(|record| (record.name, Arc::new(record))).collect())
    }
}

impl Index<EntityTypeId> for EntityTypes {
    type Output = Arc<EntityRecord>;

    #[inline]
    fn index(&self, id: EntityTypeId) -> &Arc<EntityRecord> {
        &self.0[id.index()]
    }
}
