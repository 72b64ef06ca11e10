//! An item frame, which a comparator can read.

use brain_core::{Compound, Tag};
use brain_data::ItemStack;
use brain_host::{Direction, EntityId};

use super::Hooks;
use crate::saving::{Keys, save_stack};
use crate::store::Store;

const ROTATIONS: i32 = 8;

/// What only an item frame has.
#[derive(Clone, Debug)]
pub struct ItemFrame {
    facing: Direction,
    item: Option<ItemStack>,
    rotation: u8,
}

impl Default for ItemFrame {
    fn default() -> Self {
        Self { facing: Direction::South, item: None, rotation: 0 }
    }
}

impl ItemFrame {
    /// The way from the block that it hangs on.
    pub fn facing(&self) -> Direction {
        self.facing
    }

    /// What a comparator reads from it.
    pub fn reading(&self) -> u8 {
        if self.item.is_some() { self.rotation + 1 } else { 0 }
    }
}

impl Hooks for ItemFrame {
    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        let item = keys.compound("Item").and_then(|item| item.as_stack(&store.catalog().items));
        let Some(frame) = store.body_mut(id).own.get_mut::<Self>() else { return };
        frame.item = item.or(frame.item.take());
        frame.facing = keys.direction("Facing").unwrap_or(frame.facing);
        frame.rotation = keys.int("ItemRotation").map_or(frame.rotation, |turns| turns.rem_euclid(ROTATIONS) as u8);
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        let Some(frame) = store.body(id).own.get::<Self>() else { return };
        saved.insert("Facing".into(), Tag::Byte(frame.facing as i8));
        saved.insert("ItemRotation".into(), Tag::Byte(frame.rotation as i8));
        saved.extend(frame.item.as_ref().map(|item| ("Item".into(), save_stack(item, &store.catalog().items))));
    }
}
