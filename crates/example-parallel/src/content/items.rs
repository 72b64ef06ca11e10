//! Items, and the slots that a mob has for them.

use brain_host::{ItemId, ItemKey, Key, Slot, Stack};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Item {
    /// One that minds know by name.
    Known(ItemKey),
    /// What every loot table gives.
    Gravel,
}

/// A stack of at least one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pile {
    pub(crate) item: Item,
    pub(crate) count: u32,
}

impl Pile {
    pub(crate) const LIMIT: u32 = 64;

    pub(crate) fn of(key: ItemKey, count: u32) -> Self {
        Self { item: Item::Known(key), count }
    }

    pub(crate) fn less(self, count: u32) -> Option<Self> {
        (self.count > count).then(|| Self { count: self.count - count, ..self })
    }

    pub(crate) fn stack(self) -> Stack {
        use ItemKey::*;
        let Item::Known(key) = self.item else { return Stack::new(ItemId(u32::MAX), Default::default(), self.count) };
        let mut stack = Stack::new(ItemId(key.index() as u32), key.into(), self.count);
        stack.keys.set(PiglinLoved, key == GoldIngot);
        stack.keys.set(VillagerPicksUp, matches!(key, Bread | Wheat | WheatSeeds));
        stack.keys.set(VillagerPlantableSeeds, key == WheatSeeds);
        stack.villager_food = if key == Bread { 4 } else { 0 };
        stack
    }
}

/// Eight slots of equipment, and then eight of inventory.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pack(pub(crate) [Option<Pile>; 16]);

impl Pack {
    pub(crate) const INVENTORY: std::ops::Range<usize> = 8..16;

    pub(crate) fn index_of(slot: Slot) -> Option<usize> {
        match slot {
            Slot::Equipment(_, slot) => Some(slot.index()),
            Slot::Inventory(_, index) => {
                Some(Self::INVENTORY.start + usize::from(index)).filter(|at| Self::INVENTORY.contains(at))
            }
            _ => None,
        }
    }

    pub(crate) fn piles(&self) -> impl Iterator<Item = Pile> {
        self.0.iter().flatten().copied()
    }
}
