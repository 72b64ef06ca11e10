//! What a farm can make.

use brain_data::{Catalog, EntityTypeId, UnknownName};
use brain_host::ItemId;

pub(super) const ITEM: &str = "item/";
pub(super) const SPAWNED: &str = "spawned/";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Product {
    /// Born, hatched or summoned.
    Mob(EntityTypeId),
    Item(ItemId),
}

impl Product {
    /// Reads a key, or the bare id of an item or else of a mob.
    pub(super) fn named(key: &str, catalog: &Catalog) -> Result<Self, UnknownName> {
        let mob = |name| catalog.entities.named(name).map(Self::Mob);
        let item = |name| catalog.items.named(name).map(Self::Item);
        match (key.strip_prefix(ITEM), key.strip_prefix(SPAWNED)) {
            (Some(name), _) => item(name),
            (_, Some(name)) => mob(name),
            _ => item(key).or_else(|unknown| mob(key).map_err(|_| unknown)),
        }
    }

    /// Its name in the JSON form.
    pub(super) fn key(self, catalog: &Catalog) -> String {
        match self {
            Self::Mob(kind) => format!("{SPAWNED}{}", catalog.entities[kind].name),
            Self::Item(item) => format!("{ITEM}{}", catalog.items[item].name),
        }
    }

    pub(super) fn is_mob(self) -> bool {
        matches!(self, Self::Mob(_))
    }
}
