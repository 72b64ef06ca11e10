//! Accounting for every item in a level.

use std::collections::BTreeMap;

use brain_body::{Change, Fate, vehicles};
use brain_data::ItemStack;
use brain_host::ItemId;

use crate::world::World;

/// How many there are of each item.
pub type ItemCounts = BTreeMap<ItemId, u64>;

/// The books of a level's items. Show it every [`Change`], and it knows how many of each item there should be.
///
/// ```
/// use brain_data::{blocks, items};
/// use brain_host::BlockPos;
/// use brain_world::{Ledger, World};
///
/// let mut world = World::new(1);
/// let mut ledger = Ledger::open(&world);
/// world.set_block(BlockPos::new(0, 64, 0), blocks::DIRT);
/// world.break_block(BlockPos::new(0, 64, 0));
/// for _ in 0..200 {
///     world.step();
///     world.drain_changes().for_each(|change| ledger.book(change));
/// }
/// let dirt = ledger.account(items::DIRT);
/// assert_eq!((dirt.made, dirt.lost), (1, 1));    // It fell into the void.
/// assert!(ledger.audit(&world).is_empty());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Ledger {
    accounts: BTreeMap<ItemId, Account>,
}

/// What has become of one item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Account {
    /// What the level held at first and was [given](Ledger::accept_edits) since, less what was taken out.
    pub supplied: i64,
    /// What has come into being.
    pub made: u64,
    /// What was eaten, planted or otherwise spent.
    pub used_up: u64,
    /// What expired, burned, or left the level with whoever held it.
    pub lost: u64,
}

impl Account {
    /// How many the level should hold.
    pub fn balance(self) -> i64 {
        self.supplied + self.made as i64 - self.used_up as i64 - self.lost as i64
    }
}

impl Ledger {
    /// Opens the books with all that a level holds now.
    pub fn open(world: &World) -> Self {
        let mut ledger = Self::default();
        ledger.accept_edits(world);
        ledger
    }

    /// Enters a change, if it is one in the number of some item.
    pub fn book(&mut self, change: Change) {
        let Change::Items { item, count, fate } = change else { return };
        let account = self.accounts.entry(item).or_default();
        match fate {
            Fate::Made => account.made += u64::from(count),
            Fate::UsedUp => account.used_up += u64::from(count),
            Fate::Lost => account.lost += u64::from(count),
            _ => {}
        }
    }

    /// Enters as supplied whatever the books cannot explain. Call it after putting items into the level or taking them
    /// out, which no change reports.
    pub fn accept_edits(&mut self, world: &World) {
        for (item, surplus) in self.audit(world) {
            self.accounts.entry(item).or_default().supplied += surplus;
        }
    }

    /// Counts the level's items, and gives each of which it holds more or fewer than it should, with the surplus.
    pub fn audit(&self, world: &World) -> BTreeMap<ItemId, i64> {
        let mut surplus: BTreeMap<_, _> = self.accounts().map(|(item, account)| (item, -account.balance())).collect();
        for (item, count) in world.count_items() {
            *surplus.entry(item).or_default() += count as i64;
        }
        surplus.retain(|_, surplus| *surplus != 0);
        surplus
    }

    /// The account of one item.
    pub fn account(&self, item: ItemId) -> Account {
        self.accounts.get(&item).copied().unwrap_or_default()
    }

    /// The account of each item that the level has held.
    pub fn accounts(&self) -> impl Iterator<Item = (ItemId, Account)> {
        self.accounts.iter().map(|(&item, &account)| (item, account))
    }
}

impl World {
    /// All that lies about, is held, worn or carried, or is in a container or a jukebox.
    pub fn count_items(&self) -> ItemCounts {
        let in_blocks = self.containers().flat_map(|(_, slots)| slots.iter().flatten()).chain(self.discs());
        count(self.entities().flat_map(|(_, body)| body.stacks()).chain(in_blocks))
    }

    /// All that is in containers, be they blocks or vehicles.
    pub fn count_stored_items(&self) -> ItemCounts {
        let cargoes = self.entities().map(|(_, body)| vehicles::cargo(body));
        count(self.containers().map(|(_, slots)| slots).chain(cargoes).flatten().flatten())
    }
}

fn count<'a>(stacks: impl Iterator<Item = &'a ItemStack>) -> ItemCounts {
    let mut counts = ItemCounts::new();
    stacks.for_each(|stack| *counts.entry(stack.item).or_default() += u64::from(stack.count));
    counts
}
