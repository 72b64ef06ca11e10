//! Moving items. A mob's own slots change at once; a stack on the ground is reserved.

use brain_host::{Gear, ItemKey, Items, Likeness, Sink, Slot, Source, Toss, Vec3};

use super::{Turn, Write};
use crate::content::{Item, Pack, Pile};
use crate::ledger::Feat;
use crate::reservations::Stock;

/// A thrown item lands at once, as far off as it would fly in this many ticks.
const FLIGHT: f64 = 5.0;

impl Items for Turn<'_> {
    fn transfer(&mut self, from: Source, to: Sink, count: u32) -> u32 {
        let offered = match from {
            Source::Slot(slot) | Source::CopyOf(slot) => self.pile(slot),
            Source::New(key) => Some(Pile::of(key, count)),
            _ => None,
        };
        let Some(mut pile) = offered else { return 0 };
        // Whatever is reserved is gone from the ground, so it must be sure of a place first.
        pile.count = pile.count.min(count).min(self.room(to, pile.item));
        match from {
            Source::Slot(slot) => pile.count = self.withdraw(slot, pile.count),
            _ => self.ledger().make(pile),
        }
        if pile.count > 0 {
            self.deposit(pile, to);
        }
        pile.count
    }

    fn gear(&self, slot: Slot) -> Option<Gear> {
        let mut gear = Gear::default();
        if self.pile(slot)?.stack().is(ItemKey::Crossbow) {
            (gear.projectile_range, gear.charge_time) = (Some(8), Some(25));
        }
        Some(gear)
    }

    fn alike(&self, a: Slot, b: Slot, _: Likeness) -> bool {
        self.pile(a).zip(self.pile(b)).is_some_and(|(a, b)| a.item == b.item)
    }
}

impl Turn<'_> {
    pub(super) fn pile(&self, slot: Slot) -> Option<Pile> {
        match slot {
            Slot::Equipment(id, _) | Slot::Inventory(id, _) => self.facts(id)?.pack.0[Pack::index_of(slot)?],
            Slot::Dropped(id) => self.facts(id)?.pack.0[0]?.less(self.own.queue.taken_from(id)),
            Slot::Carry => self.carry,
            _ => None,
        }
    }

    /// Drops something new.
    pub(super) fn make(&mut self, pile: Pile, at: Vec3) {
        self.ledger().make(pile);
        self.queue(Write::DropItems(pile, at));
    }

    pub(super) fn landing_place(&self, toss: Toss) -> Vec3 {
        let (feet, flight) = (self.me.entity.position, toss.velocity.horizontal() * FLIGHT);
        if self.snapshot.blocks.collide(self.me.entity.bounds().moved(flight)) { feet } else { feet + flight }
    }

    /// No mob here writes to another's slots.
    fn own_slots(&mut self, sink: Sink) -> &mut [Option<Pile>] {
        match sink {
            Sink::Inventory => &mut self.me.pack.0[Pack::INVENTORY],
            Sink::Slot(Slot::Carry) => std::slice::from_mut(&mut self.carry),
            Sink::Slot(slot @ (Slot::Equipment(id, _) | Slot::Inventory(id, _))) if id == self.own.id => {
                Pack::index_of(slot).map(|index| &mut self.me.pack.0[index..=index]).unwrap_or_default()
            }
            _ => &mut [],
        }
    }

    fn room(&mut self, sink: Sink, item: Item) -> u32 {
        match sink {
            Sink::Drop(_) | Sink::Throw(_) | Sink::Void => Pile::LIMIT,
            _ => self.own_slots(sink).iter().map(|&slot| room_in(slot, item)).sum(),
        }
    }

    fn withdraw(&mut self, slot: Slot, count: u32) -> u32 {
        if let Slot::Dropped(id) = slot {
            let lying = self.facts(id).and_then(|facts| facts.pack.0[0]).map_or(0, |pile| pile.count);
            let taken = self.reserve(Stock::Items(id), count, lying).amount;
            if taken > 0 {
                self.ledger().count(Feat::Pickup);
                self.queue(Write::TakeItems(id, taken));
            }
            return taken;
        }
        let [held] = self.own_slots(Sink::Slot(slot)) else { return 0 };
        *held = held.and_then(|pile| pile.less(count));
        count
    }

    fn deposit(&mut self, pile: Pile, sink: Sink) {
        match sink {
            Sink::Drop(at) => self.queue(Write::DropItems(pile, at)),
            Sink::Throw(toss) => self.queue(Write::DropItems(pile, self.landing_place(toss))),
            Sink::Void => self.ledger().use_up(pile),
            _ => {
                let (slots, mut left) = (self.own_slots(sink), pile.count);
                for may_be_empty in [false, true] {
                    for slot in slots.iter_mut().filter(|slot| may_be_empty || slot.is_some()) {
                        let added = left.min(room_in(*slot, pile.item));
                        if added > 0 {
                            slot.get_or_insert(Pile { count: 0, ..pile }).count += added;
                            left -= added;
                        }
                    }
                }
            }
        }
    }
}

fn room_in(slot: Option<Pile>, item: Item) -> u32 {
    slot.map_or(Pile::LIMIT, |held| if held.item == item { Pile::LIMIT - held.count } else { 0 })
}
