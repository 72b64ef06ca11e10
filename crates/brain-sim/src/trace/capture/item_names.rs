//! What a trace calls a host's items.

use std::sync::Arc;

use brain_data::{Catalog, bare};
use brain_host::ItemId;

use crate::trace::format::Text;

/// Items and their counts.
pub(super) type Stacks = Vec<(ItemId, u32)>;

pub(in crate::trace) struct ItemNames {
    catalog: Arc<Catalog>,
    /// The names of a host that numbers its items in its own way.
    pub(in crate::trace) own: Option<Box<dyn Fn(ItemId) -> String>>,
}

impl ItemNames {
    pub(super) fn new(catalog: Arc<Catalog>) -> Self {
        Self { catalog, own: None }
    }

    pub(super) fn of(&self, item: ItemId) -> Text {
        let known = self.catalog.items[item].name;
        match &self.own {
            Some(name) => bare(&name(item)).to_owned().into(),
            None if self.catalog.items.find(known) == Some(item) => known.into(),
            None => format!("item {}", item.0).into(),
        }
    }

    pub(super) fn of_all(&self, stacks: &[(ItemId, u32)]) -> Vec<(Text, u32)> {
        stacks.iter().map(|&(item, count)| (self.of(item), count)).collect()
    }
}
