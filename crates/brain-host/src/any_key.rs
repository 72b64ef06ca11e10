//! The ids and tags that minds ask about, across registries.

use std::fmt;

use brain_core::vanilla::{DamageKey, EntityKey, Key};

use crate::facts::{BlockKey, FluidKey, ItemKey};

/// An id or a tag of any registry, such as the item tag `#minecraft:goat_food`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AnyKey {
    /// A block or a block tag.
    Block(BlockKey),
    /// An item or an item tag.
    Item(ItemKey),
    /// An entity type or a tag of them.
    Entity(EntityKey),
    /// A fluid tag.
    Fluid(FluidKey),
    /// A damage type or a tag of them.
    Damage(DamageKey),
}

impl AnyKey {
    /// Every key of every registry.
    pub fn all() -> impl Iterator<Item = Self> {
        fn each<K: Key>(wrap: fn(K) -> AnyKey) -> impl Iterator<Item = AnyKey> {
            K::ALL.iter().copied().map(wrap)
        }
        let things = each(Self::Block).chain(each(Self::Item)).chain(each(Self::Entity));
        things.chain(each(Self::Fluid)).chain(each(Self::Damage))
    }

    /// Its resource name. That of a tag begins with `#`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Block(key) => key.name(),
            Self::Item(key) => key.name(),
            Self::Entity(key) => key.name(),
            Self::Fluid(key) => key.name(),
            Self::Damage(key) => key.name(),
        }
    }

    /// Its resource name without the `#`, if it is a tag.
    pub fn tag(self) -> Option<&'static str> {
        self.name().strip_prefix('#')
    }
}

impl fmt::Display for AnyKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let registry = match self {
            Self::Block(_) => "block",
            Self::Item(_) => "item",
            Self::Entity(_) => "entity type",
            Self::Fluid(_) => "fluid",
            Self::Damage(_) => "damage type",
        };
        write!(f, "the {registry}{} `{}`", if self.tag().is_some() { " tag" } else { "" }, self.name())
    }
}
