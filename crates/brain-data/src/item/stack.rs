//! Stacks of items.

use std::sync::Arc;

use brain_core::{Compound, Tag};
use brain_host::ItemId;

use crate::names::bare;

/// One or more of an item.
#[derive(Clone, Debug, PartialEq)]
pub struct ItemStack {
    /// Which item.
    pub item: ItemId,
    /// How many.
    pub count: u32,
    /// Its components by namespaced id, if it has any beyond the item's own.
    pub components: Option<Arc<Compound>>,
}

impl ItemStack {
    /// A stack without components.
    pub fn new(item: ItemId, count: u32) -> Self {
        Self { item, count, components: None }
    }

    /// Whether the two can share a slot.
    pub fn stacks_with(&self, other: &Self) -> bool {
        self.item == other.item && self.components == other.components
    }

    /// The component with this namespaced id.
    pub fn component(&self, id: &str) -> Option<&Tag> {
        self.components.as_ref()?.get(id)
    }

    /// Adds or replaces the component with this namespaced id.
    pub fn set_component(&mut self, id: &str, value: Tag) {
        Arc::make_mut(self.components.get_or_insert_default()).insert(id.to_owned(), value);
    }

    /// The level of an enchantment, named without `minecraft:`, or 0.
    pub fn enchantment_level(&self, enchantment: &str) -> u8 {
        let Some(Tag::Compound(levels)) = self.component("minecraft:enchantments") else { return 0 };
        let level = levels.iter().find(|(name, _)| bare(name) == enchantment).and_then(|(_, level)| level.as_long());
        level.map_or(0, |level| level.clamp(0, u8::MAX.into()) as u8)
    }
}
