//! A test world's stacks and chests.

use brain_body::state::stow;
use brain_data::ItemStack;
use brain_host::{
    Aabb, BlockPos, Chest, Containers, EntityFlag, EntityId, Gear, Items, Key, Level, Likeness, Sink, Slot, Source,
    Stack, Vec3,
};
use brain_mobs::MindQueries;

use super::TestHost;
use crate::entity::TestEntity;

impl Items for TestHost<'_> {
    fn transfer(&mut self, from: Source, to: Sink, count: u32) -> u32 {
        let available = match from {
            Source::Slot(slot) | Source::CopyOf(slot) => self.stack(slot),
            Source::New(key) => Some(crate::stack(key.name(), count)),
            Source::Offer(index) => self.me().offers.get(index).map(|offer| offer.result),
            _ => None,
        };
        let Some(stack) = available.and_then(|stack| counting(stack, stack.count.min(count))) else { return 0 };
        let moved = self.deliver(stack, to);
        if let Source::Slot(slot) = from {
            self.use_up(slot, moved);
        }
        moved
    }

    fn gear(&self, slot: Slot) -> Option<Gear> {
        self.stack(slot).map(|stack| self.world.gear.get(&stack.item).copied().unwrap_or_default())
    }

    fn alike(&self, a: Slot, b: Slot, _: Likeness) -> bool {
        self.stack(a).zip(self.stack(b)).is_some_and(|(a, b)| a.item == b.item)
    }
}

impl Containers for TestHost<'_> {
    fn chests(&mut self, bounds: Aabb, found: &mut Vec<BlockPos>) {
        found.extend(self.world.chests.keys().filter(|&&pos| Aabb::of_block(pos).intersects(bounds)));
    }

    fn chest(&mut self, pos: BlockPos) -> Option<Chest> {
        let chest = self.world.chests.get(&pos)?;
        let mut facts = chest.facts;
        let has_left = |&id| self.peer(id).is_some_and(|summary| summary.opened_chest() != Some(pos));
        facts.has_openers |= !chest.openers.iter().all(has_left);
        Some(facts)
    }

    fn open(&mut self, pos: BlockPos) {
        if let Some(chest) = self.world.chests.get_mut(&pos) {
            chest.openers.insert(self.id);
        }
    }

    fn close(&mut self, pos: BlockPos) {
        if let Some(chest) = self.world.chests.get_mut(&pos) {
            chest.openers.remove(&self.id);
        }
    }
}

impl TestHost<'_> {
    /// What is in a slot. The outer `None` is for a slot that does not exist.
    pub(super) fn contents(&self, slot: Slot) -> Option<Option<Stack>> {
        match slot {
            Slot::Equipment(id, slot) => Some(self.world.get(id)?.equipment.get(&slot).copied()),
            Slot::Inventory(id, index) => self.world.get(id)?.inventory.get(usize::from(index)).copied(),
            Slot::Dropped(id) => self.world.get(id)?.dropped.map(Some),
            Slot::Container(pos, index) => self.world.chests.get(&pos)?.stacks.get(usize::from(index)).copied(),
            Slot::Carry => Some(self.carry),
            _ => None,
        }
    }

    pub(super) fn use_up(&mut self, slot: Slot, count: u32) {
        if let Some(stack) = self.stack(slot) {
            self.replace(slot, counting(stack, stack.count.saturating_sub(count)));
        }
    }

    pub(super) fn drop_item(&mut self, stack: Stack, at: Vec3, velocity: Vec3) {
        let mut item = TestEntity::item(stack).flagged(EntityFlag::PickupDelayed);
        (item.facts.position, item.body.velocity) = (at, velocity);
        self.world.spawn(item);
    }

    /// Puts as much of a stack as fits into a sink, and says how much that was.
    fn deliver(&mut self, stack: Stack, to: Sink) -> u32 {
        match to {
            Sink::Slot(slot) => return self.fill(&[slot], stack),
            Sink::Inventory => return self.stow(self.id, stack),
            Sink::Player(player) => return self.stow(player, stack),
            Sink::Drop(at) => self.drop_item(stack, at, Vec3::ZERO),
            Sink::Throw(toss) => self.drop_item(stack, toss.from, toss.velocity),
            Sink::Void => {}
            _ => return 0,
        }
        stack.count
    }

    fn stow(&mut self, owner: EntityId, stack: Stack) -> u32 {
        let indices = (0..=u8::MAX).take(self.world.get(owner).map_or(0, |owner| owner.inventory.len()));
        self.fill(&Vec::from_iter(indices.map(|index| Slot::Inventory(owner, index))), stack)
    }

    /// Puts as much of a stack as fits into those of the slots that exist, and says how much that was.
    fn fill(&mut self, slots: &[Slot], stack: Stack) -> u32 {
        let plain = |stack: Stack| ItemStack::new(stack.item, stack.count);
        let existing = slots.iter().filter_map(|&slot| Some((slot, self.contents(slot)?.map(plain))));
        let (slots, mut contents): (Vec<_>, Vec<_>) = existing.unzip();
        let added = stow(&mut contents, &plain(stack), stack.limit);
        for (slot, held) in slots.into_iter().zip(contents) {
            if let Some(held) = held {
                self.replace(slot, counting(self.stack(slot).unwrap_or(stack), held.count));
            }
        }
        added
    }

    /// The slot must exist.
    fn replace(&mut self, slot: Slot, stack: Option<Stack>) {
        match (slot, stack) {
            (Slot::Equipment(id, slot), Some(stack)) => _ = self.world[id].equipment.insert(slot, stack),
            (Slot::Equipment(id, slot), None) => _ = self.world[id].equipment.remove(&slot),
            (Slot::Inventory(id, index), _) => self.world[id].inventory[usize::from(index)] = stack,
            (Slot::Dropped(id), _) => (self.world[id].dropped, self.world[id].is_removed) = (stack, stack.is_none()),
            (Slot::Container(pos, index), _) => {
                self.world.chests.entry(pos).and_modify(|chest| chest.stacks[usize::from(index)] = stack);
            }
            _ => self.carry = stack,
        }
    }
}

/// A stack with another count, unless that is 0.
fn counting(mut stack: Stack, count: u32) -> Option<Stack> {
    stack.count = count;
    (count > 0).then_some(stack)
}
