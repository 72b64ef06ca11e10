//! Loot tables and crop drops.

use std::sync::Arc;

use brain_core::{Compound, Random, Tag};
use brain_host::{ItemId, Key, LootTable};
use serde::Deserialize;
use smallvec::SmallVec;

use crate::block::{BlockId, BlockTrait, StateInfo};
use crate::item::{ItemStack, Items};
use crate::names::Table;

/// The loot tables that mobs roll, and what crops drop.
#[derive(Debug)]
pub struct Loot {
    tables: Table<Pool>,
    crops: Vec<(BlockId, CropDrops<ItemId>)>,
}

/// Weighted entries, of which a roll gives one.
#[derive(Debug, Default)]
struct Pool {
    entries: Vec<Entry>,
}

#[derive(Debug)]
struct Entry {
    item: ItemId,
    weight: i32,
    count: [i32; 2],
    components: Option<Arc<Compound>>,
}

#[derive(Debug, Deserialize)]
struct CropDrops<I> {
    unripe: Vec<CropDrop<I>>,
    ripe: Vec<CropDrop<I>>,
}

#[derive(Debug, Deserialize)]
struct CropDrop<I> {
    item: I,
    count: u32,
    #[serde(default)]
    tries: u32,
    #[serde(default)]
    chance: f32,
}

impl Loot {
    /// Picks one entry of a table, and its count. Some entries can come up empty.
    pub fn roll(&self, table: LootTable, random: &mut dyn Random) -> Option<ItemStack> {
        self.tables.get(table.path())?.roll(random)
    }

    /// The stacks that a crop drops when it is broken. Other blocks drop nothing.
    pub fn crop_drops(&self, state: &StateInfo, random: &mut dyn Random) -> SmallVec<[ItemStack; 3]> {
        let Some((_, drops)) = self.crops.iter().find(|(id, _)| *id == state.id) else { return SmallVec::new() };
        let drops = if state.is(BlockTrait::Ripe) { &drops.ripe } else { &drops.unripe };
        let roll = |drop: &CropDrop<ItemId>| {
            let count = drop.count + (0..drop.tries).map(|_| u32::from(random.float() < drop.chance)).sum::<u32>();
            (count > 0).then(|| ItemStack::new(drop.item, count))
        };
        drops.iter().filter_map(roll).collect()
    }

    pub(crate) fn new(file: LootFile, items: &Items) -> Self {
        let item = |name| items.named(name).expect("loot is made of known items");
        let mut tables = Table::<Pool>::default();
        for record in file.entries {
            let components = record.potion.map(|potion| {
                let contents = Tag::compound([("potion", Tag::String(format!("minecraft:{potion}")))]);
                Arc::new(Compound::from([("minecraft:potion_contents".to_owned(), contents)]))
            });
            let entry = Entry { item: item(record.item), weight: record.weight, count: record.count, components };
            tables.entry(record.table).or_default().entries.push(entry);
        }
        let bind = |drops: Vec<CropDrop<&'static str>>| {
            let bind_one =
                |CropDrop { item: name, count, tries, chance }| CropDrop { item: item(name), count, tries, chance };
            drops.into_iter().map(bind_one).collect()
        };
        let crops = file.crops.into_iter().map(|(name, drops)| {
            let crop = BlockId::named(name).expect("crops are known blocks");
            (crop, CropDrops { unripe: bind(drops.unripe), ripe: bind(drops.ripe) })
        });
        Self { tables, crops: crops.collect() }
    }
}

impl Pool {
    fn roll(&self, random: &mut dyn Random) -> Option<ItemStack> {
        let total = self.entries.iter().map(|entry| entry.weight).sum();
        let mut left = if self.entries.len() > 1 { random.int_below(total) } else { 0 };
        let entry = self.entries.iter().find(|entry| {
            left -= entry.weight;
            left < 0
        })?;
        let [least, most] = entry.count;
        let count = if least < most { least + random.int_below(most - least + 1) } else { least };
        (count > 0).then(|| ItemStack { item: entry.item, count: count as u32, components: entry.components.clone() })
    }
}

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(crate) struct LootFile {
    entries: Vec<EntryRecord>,
    crops: Table<CropDrops<&'static str>>,
}

#[derive(Deserialize)]
struct EntryRecord {
    table: &'static str,
    item: &'static str,
    weight: i32,
    count: [i32; 2],
    potion: Option<&'static str>,
}
