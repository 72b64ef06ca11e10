//! Ready-made stacks.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use brain_data::{Catalog, ItemStack, bare};
use brain_host::{Gear, ItemId, ItemKeys, Stack};

/// No item of the game has an id with this bit.
const MADE_UP: u32 = 1 << 31;

/// A stack of the item of that name, with the tags, limit and food value that the game gives it.
///
/// Any name makes an item, and equal names make equal items. One that the game lacks has no tags, and stacks to 64.
///
/// ```
/// use brain_host::ItemKey;
///
/// let carrots = brain_testkit::stack("carrot", 12);
/// assert!(carrots.is(ItemKey::VillagerPlantableSeeds));
/// assert_eq!((carrots.count, carrots.villager_food), (12, 1));
/// ```
pub fn stack(item: &str, count: u32) -> Stack {
    let items = &Catalog::vanilla().items;
    if let Some(item) = items.find(item) {
        return items.facts(&ItemStack::new(item, count));
    }
    let mut hasher = DefaultHasher::new();
    bare(item).hash(&mut hasher);
    Stack::new(ItemId(hasher.finish() as u32 | MADE_UP), ItemKeys::matching(|key| bare(key) == bare(item)), count)
}

/// Every weapon and piece of armor.
pub(crate) fn gear() -> BTreeMap<ItemId, Gear> {
    let items = &Catalog::vanilla().items;
    items.iter().map(|(item, info)| (item, info.gear)).filter(|(_, gear)| *gear != Gear::default()).collect()
}
