//! Stacks and chests.

use brain_data::ItemStack;
use brain_host::{Aabb, BlockPos, Chest, Containers, Gear, Items, Key, Likeness, Sink, Slot, Source, Toss};

use super::BodyHost;
use crate::change::Fate;
use crate::cue::Cue;
use crate::stacks;
use crate::store::Store;

impl<S: Store> Items for BodyHost<'_, S> {
    fn transfer(&mut self, from: Source, to: Sink, count: u32) -> u32 {
        let Some(mut stack) = self.supply(from).filter(|_| count > 0) else { return 0 };
        stack.count = stack.count.min(count);
        let store = &mut *self.store;
        stack.count = match to {
            Sink::Slot(slot) => stacks::put(store, slot, &stack),
            Sink::Inventory => stacks::stow(store, self.id, &stack),
            Sink::Player(player) if store.get(player).is_some() => stacks::stow(store, player, &stack),
            Sink::Drop(point) => {
                stacks::drop_item(store, point, stack.clone());
                stack.count
            }
            Sink::Throw(toss) => {
                stacks::throw_item(store, toss, stack.clone());
                stack.count
            }
            Sink::Void => {
                store.level_mut().book(&stack, Fate::UsedUp);
                stack.count
            }
            _ => 0,
        };
        if let (Source::Slot(Slot::Dropped(item)), count @ 1..) = (from, stack.count) {
            store.level_mut().cue(Cue::PickedUp { item, by: self.id, count });
        }
        match from {
            Source::Slot(slot) => _ = stacks::take(store, slot, stack.count),
            _ => store.level_mut().book(&stack, Fate::Made),
        }
        stack.count
    }

    fn gear(&self, slot: Slot) -> Option<Gear> {
        let mut gear = self.store.catalog().items.gear(stacks::stack(self.store, slot)?);
        if let Slot::Equipment(owner, place) = slot {
            gear.drop_chance = self.store.body(owner).living.as_ref()?.belongings.drop_chances[place.index()];
        }
        Some(gear)
    }

    fn alike(&self, a: Slot, b: Slot, likeness: Likeness) -> bool {
        const POTION: &str = "minecraft:potion_contents";
        stacks::stack(self.store, a).zip(stacks::stack(self.store, b)).is_some_and(|(a, b)| match likeness {
            Likeness::Potion => a.item == b.item && a.component(POTION) == b.component(POTION),
            _ => a.stacks_with(b),
        })
    }

    fn throw_nothing(&mut self, toss: Toss) {
        stacks::throw_nothing(self.store, toss);
    }
}

impl<S: Store> Containers for BodyHost<'_, S> {
    fn chests(&mut self, bounds: Aabb, found: &mut Vec<BlockPos>) {
        if let Some(chests) = self.store.chests() {
            chests.find(bounds, found);
        }
    }

    fn chest(&mut self, pos: BlockPos) -> Option<Chest> {
        self.store.chests()?.chest(pos)
    }

    fn open(&mut self, pos: BlockPos) {
        if let Some(chests) = self.store.chests() {
            chests.open(self.id, pos);
        }
    }

    fn close(&mut self, pos: BlockPos) {
        if let Some(chests) = self.store.chests() {
            chests.close(self.id, pos);
        }
    }
}

impl<S: Store> BodyHost<'_, S> {
    /// All that a source can give at once.
    fn supply(&self, source: Source) -> Option<ItemStack> {
        let items = &self.store.catalog().items;
        match source {
            Source::Slot(slot) | Source::CopyOf(slot) => stacks::stack(self.store, slot).cloned(),
            Source::New(key) => items.keyed(key).map(|item| ItemStack::new(item, items[item].limit)),
            Source::Offer(index) => Some(self.villager()?.offers.get(index)?.result.clone()),
            _ => None,
        }
    }
}
