//! The game's tags as bit sets, so that a tick compares no name.

use std::marker::PhantomData;

use brain_host::{GameEvent, ItemId, Key, KeySet};

use crate::block::BlockId;
use crate::damage::{DamageTypeId, DamageTypes};
use crate::entity::{EntityTypeId, EntityTypes};
use crate::ids::{block_tags, damage_type_tags, entity_type_tags, item_tags};
use crate::item::Items;
use crate::names::bare;
use crate::tags::{Registry, Tags};

/// One of the game's tags, such as [`block_tags::DOORS`]. [`Catalog::is`](crate::Catalog::is) tells what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag<T> {
    row: u16,
    member: PhantomData<T>,
}

impl<T> Tag<T> {
    pub(crate) const fn new(row: u16) -> Self {
        Self { row, member: PhantomData }
    }
}

impl<T: Taggable> Tag<T> {
    /// The game's tag of this name, which is given without `#`.
    pub fn named(name: &str) -> Option<Self> {
        NAMES[T::TABLE].iter().position(|&known| known == bare(name)).map(|row| Self::new(row as u16))
    }
}

/// An id that tags can hold: that of a block, an item, an entity type or a damage type.
pub trait Taggable: sealed::Numbered {}

mod sealed {
    pub trait Numbered: Copy {
        const TABLE: usize;

        fn number(self) -> usize;
    }
}

macro_rules! taggable {
    ($($table:literal: $id:ty,)*) => {$(
        impl Taggable for $id {}

        impl sealed::Numbered for $id {
            const TABLE: usize = $table;

            #[inline]
            fn number(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

taggable! {
    0: BlockId,
    1: ItemId,
    2: EntityTypeId,
    3: DamageTypeId,
}

const NAMES: [&[&str]; 4] = [block_tags::NAMES, item_tags::NAMES, entity_type_tags::NAMES, damage_type_tags::NAMES];

/// For each kind of id and each of its tags, one bit for each member.
#[derive(Debug)]
pub(crate) struct TagSets([Vec<Vec<u64>>; 4]);

impl TagSets {
    pub(crate) fn new(tags: &Tags, items: &Items, entities: &EntityTypes, damage_types: &DamageTypes) -> Self {
        Self([
            sets(tags, Registry::Block, BlockId::find),
            sets(tags, Registry::Item, |name| items.find(name)),
            sets(tags, Registry::EntityType, |name| entities.find(name)),
            sets(tags, Registry::DamageType, |name| damage_types.named(name).ok()),
        ])
    }

    #[inline]
    pub(crate) fn holds<T: Taggable>(&self, tag: Tag<T>, member: T) -> bool {
        let (words, bit) = (&self.0[T::TABLE][usize::from(tag.row)], member.number());
        words.get(bit / 64).is_some_and(|word| word >> (bit % 64) & 1 != 0)
    }
}

fn sets<T: Taggable>(tags: &Tags, registry: Registry, find: impl Fn(&str) -> Option<T>) -> Vec<Vec<u64>> {
    let set_of = |tag: &&str| {
        let mut words = Vec::new();
        for member in tags.get(registry, tag).unwrap_or_default().iter().filter_map(|name| find(name)) {
            let bit = member.number();
            words.resize(words.len().max(bit / 64 + 1), 0);
            words[bit / 64] |= 1 << (bit % 64);
        }
        words
    };
    NAMES[T::TABLE].iter().map(set_of).collect()
}

pub(crate) fn game_events_in(tags: &Tags, tag: &str) -> KeySet<GameEvent> {
    GameEvent::ALL.iter().copied().filter(|event| tags.has(Registry::GameEvent, tag, event.path())).collect()
}
