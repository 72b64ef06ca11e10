//! Keeping a player's items in the level equal to its client's inventory.

use brain_body::stacks;
use brain_host::{EntityId, EquipmentSlot, Slot};
use brain_world::{Store, World};
use valence::inventory::HeldItem;
use valence::prelude::*;

use crate::names::{our_stack, shown_stack};

/// Each slot as it was when both sides last agreed.
#[derive(Debug, Default)]
pub(super) struct SyncedInventory(Vec<SyncedSlot>);

#[derive(Debug)]
struct SyncedSlot {
    index: u16,
    slot: Slot,
    theirs: Option<ItemStack>,
    ours: Option<brain_data::ItemStack>,
}

/// Valence's number for each of the level's slots, whose inventory begins with the main hand.
fn layout(player: EntityId, held: u16) -> impl Iterator<Item = (u16, Slot)> {
    use EquipmentSlot::*;
    let (hotbar, backpack) = (36..=44, 9..=35);
    let worn = [(held, MainHand), (45, OffHand), (5, Head), (6, Chest), (7, Legs), (8, Feet)];
    let carried = hotbar.filter(move |&index| index != held).chain(backpack).zip(1..);
    let worn = worn.into_iter().map(move |(index, slot)| (index, Slot::Equipment(player, slot)));
    worn.chain(carried.map(move |(index, place)| (index, Slot::Inventory(player, place))))
}

impl SyncedInventory {
    pub(super) fn read(&mut self, world: &mut World, player: EntityId, inventory: &Inventory, held: &HeldItem) {
        let mut before = std::mem::take(&mut self.0).into_iter();
        for (index, slot) in layout(player, held.slot().clamp(36, 44)) {
            let theirs = inventory.slot(index);
            let unchanged = before.next().filter(|it| (it.index, it.slot, it.theirs.as_ref()) == (index, slot, theirs));
            self.0.push(unchanged.unwrap_or_else(|| {
                let stack = theirs.and_then(|stack| our_stack(&world.catalog().items, stack));
                stacks::edit(world, slot, |held| *held = stack);
                SyncedSlot { index, slot, theirs: theirs.cloned(), ours: stacks::stack(world, slot).cloned() }
            }));
        }
    }

    pub(super) fn write(&mut self, world: &World, inventory: &mut Mut<'_, Inventory>) {
        for synced in &mut self.0 {
            let ours = stacks::stack(world, synced.slot);
            if ours != synced.ours.as_ref() {
                (synced.ours, synced.theirs) = (ours.cloned(), ours.map(|it| shown_stack(&world.catalog().items, it)));
                inventory.set_slot(synced.index, synced.theirs.clone());
            }
        }
    }
}
