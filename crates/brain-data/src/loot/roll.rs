//! One roll of a table.

use brain_core::Random;
use smallvec::SmallVec;

use super::LootStacks;
use super::condition::all_pass;
use super::context::LootContext;
use super::function::Function;
use super::table::{Entry, Gives, Pool, Table};
use crate::catalog::Catalog;
use crate::ids::items;
use crate::item::ItemStack;

/// An entry that a pool can pick, and which of its items, if each stands for itself.
type Candidate<'a> = (&'a Entry, usize);
/// Bartering has the most of the game's.
type Candidates<'a> = SmallVec<[Candidate<'a>; 24]>;

struct Roll<'a> {
    catalog: &'a Catalog,
    context: &'a LootContext,
    random: &'a mut dyn Random,
    /// The functions that a stack made now goes through, the last first.
    pending: SmallVec<[&'a [Function]; 8]>,
    stacks: LootStacks,
}

pub(super) fn roll(catalog: &Catalog, table: &Table, context: &LootContext, random: &mut dyn Random) -> LootStacks {
    let mut roll = Roll { catalog, context, random, pending: SmallVec::new(), stacks: SmallVec::new() };
    roll.table(table);
    roll.stacks
}

impl<'a> Roll<'a> {
    fn table(&mut self, table: &'a Table) {
        self.pending.push(&table.functions);
        for pool in &table.pools {
            if !all_pass(&pool.conditions, self.context, self.random) {
                continue;
            }
            self.pending.push(&pool.functions);
            for _ in 0..pool.rolls.int(self.random) {
                if let Some(candidate) = self.pick(pool) {
                    self.give(candidate);
                }
            }
            self.pending.pop();
        }
        self.pending.pop();
    }

    fn pick(&mut self, pool: &'a Pool) -> Option<Candidate<'a>> {
        let mut candidates = Candidates::new();
        for entry in &pool.entries {
            self.offer(entry, &mut candidates);
        }
        if candidates.len() <= 1 {
            return candidates.pop();
        }
        let mut left =
            self.random.int_below(candidates.iter().map(|(entry, _)| entry.weight).fold(0, i32::saturating_add));
        candidates.into_iter().find(|(entry, _)| {
            left -= entry.weight;
            left < 0
        })
    }

    /// Says whether the entry passed.
    fn offer(&mut self, entry: &'a Entry, candidates: &mut Candidates<'a>) -> bool {
        if !all_pass(&entry.conditions, self.context, self.random) {
            return false;
        }
        match &entry.gives {
            Gives::FirstOf(children) => return children.iter().any(|child| self.offer(child, candidates)),
            Gives::EachOf(children) => children.iter().for_each(|child| _ = self.offer(child, candidates)),
            _ if entry.weight <= 0 => {}
            Gives::AnyItem(items) => candidates.extend((0..items.len()).map(|index| (entry, index))),
            _ => candidates.push((entry, 0)),
        }
        true
    }

    fn give(&mut self, (entry, index): Candidate<'a>) {
        self.pending.push(&entry.functions);
        match &entry.gives {
            &Gives::Item(item) => self.finish(ItemStack::new(item, 1)),
            Gives::Items(items) => items.iter().for_each(|&item| self.finish(ItemStack::new(item, 1))),
            Gives::AnyItem(items) => self.finish(ItemStack::new(items[index], 1)),
            &Gives::Table(nested) => self.table(self.catalog.loot.table(nested)),
            Gives::FirstOf(_) | Gives::EachOf(_) => {}
        }
        self.pending.pop();
    }

    fn finish(&mut self, mut stack: ItemStack) {
        for function in self.pending.iter().rev().copied().flatten() {
            function.apply(&mut stack, self.context, &self.catalog.items, self.random);
        }
        if stack.item == items::AIR {
            stack.count = 0;
        }
        let limit = self.catalog.items[stack.item].limit;
        while stack.count > limit {
            self.stacks.push(ItemStack { count: limit, ..stack.clone() });
            stack.count -= limit;
        }
        self.stacks.push(stack);
    }
}
