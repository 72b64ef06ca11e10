//! What a trace calls a host's items.

use brain_data::bare;
use brain_host::{ItemId, Level};
use rustc_hash::FxHashMap;

use crate::trace::format::Text;

/// Items and their counts.
pub(super) type Stacks = Vec<(ItemId, u32)>;

/// The host is asked once for each.
#[derive(Debug, Default)]
pub(super) struct ItemNames(FxHashMap<ItemId, String>);

impl ItemNames {
    /// Collects stacks, and learns the names of their items while the level is at hand.
    pub(super) fn learn(&mut self, level: &dyn Level, stacks: impl IntoIterator<Item = (ItemId, u32)>) -> Stacks {
        let stacks = Stacks::from_iter(stacks);
        for &(item, _) in &stacks {
            let ask = || level.item_name(item).map_or_else(|| format!("item_{}", item.0), |name| bare(name).to_owned());
            self.0.entry(item).or_insert_with(ask);
        }
        stacks
    }

    pub(super) fn of(&self, item: ItemId) -> Text {
        self.0.get(&item).cloned().unwrap_or_default().into()
    }

    pub(super) fn of_all(&self, stacks: &[(ItemId, u32)]) -> Vec<(Text, u32)> {
        stacks.iter().map(|&(item, count)| (self.of(item), count)).collect()
    }
}
