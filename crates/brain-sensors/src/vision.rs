//! Queries on `visible_mobs`.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use brain_core::vanilla::memories::NEAREST_VISIBLE_LIVING_ENTITIES;
use brain_core::vanilla::{Sighting, VisibleEntities};
use brain_host::{Cx, Entity, EntityId, EntityKey, EntityKeys, EntityType, MobCategory};

use crate::targeting::is_targetable;

/// Which types of entity a query is about. Others are passed over without asking the host.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub enum Among {
    /// All.
    #[default]
    Any,
    /// Those with any of these ids or tags.
    Keys(EntityKeys),
    /// Those that spawn in this group.
    Category(MobCategory),
    /// Exactly this one.
    Type(EntityType),
    /// Those with these numbers, which are sorted. [`Among::types`] makes one.
    Types(&'static [u32]),
    /// Those that pass a test.
    Matching(fn(EntityType) -> bool),
}

impl Among {
    /// Any of a host's types, such as the members of a tag. Make it once, with the table: each distinct set is kept for
    /// the life of the program.
    pub fn types(kinds: impl IntoIterator<Item = EntityType>) -> Self {
        static KEPT: Mutex<BTreeSet<&[u32]>> = Mutex::new(BTreeSet::new());
        let numbers = Vec::from_iter(BTreeSet::from_iter(kinds.into_iter().map(|kind| kind.number)));
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        let numbers = kept.get(&numbers[..]).copied().unwrap_or_else(|| numbers.leak());
        kept.insert(numbers);
        Self::Types(numbers)
    }

    /// Whether it includes a type.
    #[inline]
    pub fn includes(self, kind: EntityType) -> bool {
        match self {
            Self::Any => true,
            Self::Keys(keys) => kind.keys.intersects(keys),
            Self::Category(category) => kind.category == category,
            Self::Type(only) => kind.number == only.number,
            Self::Types(numbers) => numbers.binary_search(&kind.number).is_ok(),
            Self::Matching(test) => test(kind),
        }
    }

    #[inline]
    fn may_be_in(self, view: &VisibleEntities) -> bool {
        match self {
            Self::Any | Self::Type(_) | Self::Types(_) | Self::Matching(_) => true,
            Self::Keys(keys) => view.keys().intersects(keys),
            Self::Category(category) => view.categories().contains(category),
        }
    }
}

impl From<EntityKey> for Among {
    fn from(key: EntityKey) -> Self {
        Self::Keys(key.into())
    }
}

impl<const N: usize> From<[EntityKey; N]> for Among {
    fn from(keys: [EntityKey; N]) -> Self {
        Self::Keys(keys.into())
    }
}

impl From<EntityType> for Among {
    fn from(kind: EntityType) -> Self {
        Self::Type(kind)
    }
}

impl From<MobCategory> for Among {
    fn from(category: MobCategory) -> Self {
        Self::Category(category)
    }
}

mod sealed {
    pub trait Sealed {}
    impl Sealed for super::Cx<'_, '_> {}
}

/// What the body sees: the entities of its last scan, nearest first as of then, that are
/// [targetable](crate::is_targetable). That is tested when an entity is first asked about, and kept until the next scan.
pub trait Vision: sealed::Sealed {
    /// Whether it sees this entity. One that it saw earlier in this scan still counts, even if it has vanished.
    fn sees(&mut self, id: EntityId) -> bool;

    /// The nearest that it sees of those that pass a filter, which is asked before sight is.
    fn first_visible(
        &mut self,
        among: impl Into<Among>,
        filter: impl FnMut(&mut Self, EntityId, &Entity) -> bool,
    ) -> Option<EntityId>;

    /// Calls `each` for all that it sees of those that pass a filter, nearest first.
    fn each_visible(
        &mut self,
        among: impl Into<Among>,
        filter: impl FnMut(&mut Self, EntityId, &Entity) -> bool,
        each: impl FnMut(&mut Self, EntityId, &Entity),
    );
}

impl Vision for Cx<'_, '_> {
    fn sees(&mut self, id: EntityId) -> bool {
        let view = self.memories.get(NEAREST_VISIBLE_LIVING_ENTITIES);
        let index = view.and_then(|view| view.index_of(id));
        index.is_some_and(|index| is_visible(self, index))
    }

    fn first_visible(
        &mut self,
        among: impl Into<Among>,
        mut filter: impl FnMut(&mut Self, EntityId, &Entity) -> bool,
    ) -> Option<EntityId> {
        next_visible(self, &mut 0, among.into(), &mut filter).map(|(id, _)| id)
    }

    fn each_visible(
        &mut self,
        among: impl Into<Among>,
        mut filter: impl FnMut(&mut Self, EntityId, &Entity) -> bool,
        mut each: impl FnMut(&mut Self, EntityId, &Entity),
    ) {
        let (among, mut from) = (among.into(), 0);
        while let Some((id, entity)) = next_visible(self, &mut from, among, &mut filter) {
            each(self, id, &entity);
        }
    }
}

fn next_visible<'a, 'h>(
    cx: &mut Cx<'a, 'h>,
    from: &mut usize,
    among: Among,
    filter: &mut impl FnMut(&mut Cx<'a, 'h>, EntityId, &Entity) -> bool,
) -> Option<(EntityId, Entity)> {
    loop {
        let view = cx.memories.get(NEAREST_VISIBLE_LIVING_ENTITIES).filter(|view| among.may_be_in(view))?;
        let index = view.next_candidate(*from, |kind| among.includes(kind))?;
        let Sighting { id, is_visible: known, .. } = view.get(index)?;
        *from = index + 1;
        if let Some(entity) = cx.host.entity(id).or_else(|| cx.host.departed(id))
            && filter(cx, id, &entity)
            && known.unwrap_or_else(|| is_visible(cx, index))
        {
            return Some((id, entity));
        }
    }
}

fn is_visible(cx: &mut Cx, index: usize) -> bool {
    let Some(sighting) = cx.memories.get(NEAREST_VISIBLE_LIVING_ENTITIES).and_then(|view| view.get(index)) else {
        return false;
    };
    sighting.is_visible.unwrap_or_else(|| {
        let is_visible = is_targetable(cx, sighting.id);
        if let Some(view) = cx.memories.get_mut(NEAREST_VISIBLE_LIVING_ENTITIES) {
            view.settle(index, is_visible);
        }
        is_visible
    })
}
