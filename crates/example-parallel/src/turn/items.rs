//! Moving items. A mob's own slots change at once; a stack on the ground is reserved.

use brain_body::BlockGetter;
use brain_body::state::{split_off, stow};
use brain_data::{ItemStack, LootContext, LootTableId};
use brain_host::{Gear, Items, Likeness, Sink, Slot, Source, Toss, Vec3};

use super::{Private, Turn, Write};
use crate::ledger::Feat;
use crate::reservations::Stock;

/// A thrown item lands at once, as far off as it would fly in this many ticks.
const FLIGHT: f64 = 5.0;

impl Items for Turn<'_> {
    fn transfer(&mut self, from: Source, to: Sink, count: u32) -> u32 {
        let items = &self.snapshot.catalog().items;
        let offered = match from {
            Source::Slot(slot) | Source::CopyOf(slot) => self.held(slot),
            Source::New(key) => items.keyed(key).map(|item| ItemStack::new(item, items[item].limit)),
            _ => None,
        };
        let Some(mut stack) = offered else { return 0 };
        let limit = items[stack.item].limit;
        stack.count = stack.count.min(count);
        // Whatever is reserved is gone from the ground, so it must be sure of a place first.
        if !matches!(to, Sink::Drop(_) | Sink::Throw(_) | Sink::Void) {
            stack.count = stow(&mut self.own_slots(to).to_vec(), &stack, limit);
        }
        match from {
            Source::Slot(slot) => stack.count = self.withdraw(slot, stack.count),
            _ => self.ledger().make(&stack),
        }
        let moved = stack.count;
        match to {
            _ if moved == 0 => {}
            Sink::Drop(at) => self.queue(Write::DropItems(stack, at)),
            Sink::Throw(toss) => self.queue(Write::DropItems(stack, self.landing_place(toss))),
            Sink::Void => self.ledger().use_up(&stack),
            _ => _ = stow(self.own_slots(to), &stack, limit),
        }
        moved
    }

    fn gear(&self, slot: Slot) -> Option<Gear> {
        self.held(slot).map(|stack| self.snapshot.catalog().items.gear(&stack))
    }

    fn alike(&self, a: Slot, b: Slot, _: Likeness) -> bool {
        self.held(a).zip(self.held(b)).is_some_and(|(a, b)| a.stacks_with(&b))
    }
}

impl Turn<'_> {
    pub(super) fn held(&self, slot: Slot) -> Option<ItemStack> {
        match slot {
            Slot::Equipment(id, _) | Slot::Inventory(id, _) => self.facts(id)?.stack(slot).cloned(),
            Slot::Dropped(id) => {
                let mut lying = self.facts(id)?.stack(slot).cloned();
                split_off(&mut lying, self.own.queue.taken_from(id));
                lying
            }
            Slot::Carry => self.carry.clone(),
            _ => None,
        }
    }

    /// Drops something new.
    pub(super) fn make(&mut self, stack: ItemStack, at: Vec3) {
        self.ledger().make(&stack);
        self.queue(Write::DropItems(stack, at));
    }

    pub(super) fn drop_loot(&mut self, table: LootTableId, context: &LootContext, at: Vec3) {
        let Private { loot_sequences, level_random, .. } = self.own;
        let loot = self.snapshot.catalog().roll_loot(table, context, loot_sequences, level_random);
        for stack in loot.into_iter().filter(|stack| stack.count > 0) {
            self.make(stack, at);
        }
    }

    pub(super) fn landing_place(&self, toss: Toss) -> Vec3 {
        let (me, flight) = (&self.me.body.facts, toss.velocity.horizontal() * FLIGHT);
        if self.snapshot.blocks.collides(me.bounds().moved(flight)) { me.position } else { me.position + flight }
    }

    /// No mob here writes to another's slots.
    fn own_slots(&mut self, sink: Sink) -> &mut [Option<ItemStack>] {
        match sink {
            Sink::Inventory => self.me.living().belongings.inventory_mut(),
            Sink::Slot(Slot::Carry) => std::slice::from_mut(&mut self.carry),
            Sink::Slot(slot @ (Slot::Equipment(id, _) | Slot::Inventory(id, _))) if id == self.own.id => {
                self.me.slot_mut(slot).map(std::slice::from_mut).unwrap_or_default()
            }
            _ => &mut [],
        }
    }

    fn withdraw(&mut self, slot: Slot, count: u32) -> u32 {
        if let Slot::Dropped(id) = slot {
            let lying = self.facts(id).and_then(|facts| facts.stack(slot)).map_or(0, |stack| stack.count);
            let taken = self.reserve(Stock::Items(id), count, lying).amount;
            if taken > 0 {
                self.ledger().count(Feat::Pickup);
                self.queue(Write::TakeItems(id, taken));
            }
            return taken;
        }
        let [held] = self.own_slots(Sink::Slot(slot)) else { return 0 };
        split_off(held, count).map_or(0, |taken| taken.count)
    }
}
