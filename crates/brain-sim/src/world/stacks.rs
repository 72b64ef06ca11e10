//! Moving items between the places that hold them.

use brain_host::{BlockPos, EntityId, Slot};

use super::World;
use crate::catalog::ItemStack;

impl World<'_> {
    #[inline(always)]
    pub(crate) fn stack(&self, slot: Slot) -> Option<&ItemStack> {
        match slot {
            Slot::Equipment(id, slot) => self.entities.actor(id)?.belongings.equipped(slot),
            Slot::Inventory(id, index) => {
                self.entities.actor(id)?.belongings.inventory().get(usize::from(index))?.as_ref()
            }
            Slot::Dropped(id) => self.entities.actor(id)?.dropped.stack.as_ref(),
            Slot::Container(pos, index) => {
                let (pos, index) = self.container_slot(pos, index)?;
                self.containers.get(&pos)?.slots.get(index)?.as_ref()
            }
            Slot::Carry => self.carry.as_ref(),
            _ => None,
        }
    }

    /// Lets `edit` change a slot, if there is one, and keeps its owner up to date.
    pub(crate) fn edit_slot<R>(&mut self, slot: Slot, edit: impl FnOnce(&mut Option<ItemStack>) -> R) -> Option<R> {
        let before = self.stack(slot).map(|stack| stack.item);
        let result = edit(self.slot_mut(slot)?);
        if let Slot::Equipment(id, place) = slot {
            self.emit_equipping(id, place, before);
        }
        match slot {
            Slot::Equipment(id, _) | Slot::Inventory(id, 0) => self.refresh_body(id),
            Slot::Dropped(id) if self.stack(slot).is_none() => self.entities.remove(id),
            _ => {}
        }
        Some(result)
    }

    /// Takes up to `count` items out of a slot, to nowhere.
    pub(crate) fn use_up(&mut self, slot: Slot, count: u32) {
        self.edit_slot(slot, |held| {
            held.take_if(|stack| {
                stack.count = stack.count.saturating_sub(count);
                stack.count == 0
            })
        });
    }

    /// Puts as much of a stack as fits into a slot, and says how much that was.
    pub(crate) fn put(&mut self, slot: Slot, stack: &ItemStack) -> u32 {
        let limit = self.book.catalog.items[stack.item].limit;
        self.edit_slot(slot, |held| top_up(held, stack, stack.count, limit)).unwrap_or(0)
    }

    /// Puts as much of a stack as fits into an inventory, onto its like first, and says how much that was.
    pub(crate) fn stow(&mut self, id: EntityId, stack: &ItemStack) -> u32 {
        let limit = self.book.catalog.items[stack.item].limit;
        let mut left = stack.count;
        for wants_empty in [false, true] {
            for held in self.entities[id].belongings.inventory_mut() {
                if left > 0 && held.is_none() == wants_empty {
                    left -= top_up(held, stack, left, limit);
                }
            }
        }
        stack.count - left
    }

    fn slot_mut(&mut self, slot: Slot) -> Option<&mut Option<ItemStack>> {
        match slot {
            Slot::Equipment(id, _) | Slot::Inventory(id, _) | Slot::Dropped(id) if self.entities.get(id).is_none() => {
                None
            }
            Slot::Equipment(id, slot) => self.entities[id].belongings.equipment_mut(slot),
            Slot::Inventory(id, index) => self.entities[id].belongings.inventory_mut().get_mut(usize::from(index)),
            Slot::Dropped(id) => Some(&mut self.entities[id].dropped.stack).filter(|stack| stack.is_some()),
            Slot::Container(pos, index) => {
                let (pos, index) = self.container_slot(pos, index)?;
                self.containers.get_mut(&pos)?.slots.get_mut(index)
            }
            Slot::Carry => Some(&mut self.carry),
            _ => None,
        }
    }

    /// The slots of a double chest are counted through both halves, the right one first.
    fn container_slot(&self, pos: BlockPos, index: u8) -> Option<(BlockPos, usize)> {
        let (index, slots) = (usize::from(index), self.containers.get(&pos)?.slots.len());
        let Some(other) = self.terrain.other_chest_half(pos) else { return Some((pos, index)) };
        let is_right = self.book.catalog.blocks.get(self.terrain.get(pos), "type") == Some("right");
        let halves = if is_right { [pos, other] } else { [other, pos] };
        Some((*halves.get(index / slots)?, index % slots))
    }
}

/// Adds up to `count` items like `stack` to a slot, and says how many.
fn top_up(slot: &mut Option<ItemStack>, stack: &ItemStack, count: u32, limit: u32) -> u32 {
    let held = match slot {
        Some(held) if !held.stacks_with(stack) => return 0,
        Some(held) => held.count,
        None => 0,
    };
    let added = count.min(limit.saturating_sub(held));
    if added > 0 {
        slot.get_or_insert_with(|| stack.clone()).count = held + added;
    }
    added
}
