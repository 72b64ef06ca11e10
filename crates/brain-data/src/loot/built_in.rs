//! The rows of `data/loot.json`. They are read when the first is rolled.

use std::sync::LazyLock;

use brain_host::{ItemId, Key};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::LootTableId;
use super::condition::Condition;
use super::sequences::SequenceName;
use super::table::{Entry, Gives, Pool, Table, once};
use crate::block::{BlockPattern, BlockState};
use crate::entity::EntityTypeId;
use crate::{files, names};

/// Each with whether it is known.
static TABLES: LazyLock<Vec<(Table, bool)>> = LazyLock::new(|| {
    let LootFile { loot_tables } = files::read(files::LOOT);
    loot_tables
        .into_iter()
        .map(|(name, row)| {
            let is_known = !matches!(row, Row::Unknown);
            (Table { sequence: Some(SequenceName::new(name)), pools: row.pools(), functions: Vec::new() }, is_known)
        })
        .collect()
});

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
struct LootFile {
    loot_tables: names::Table<Row>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Row {
    Pools(Vec<Pool>),
    /// One of this item, unless an explosion destroys it.
    Plain(#[serde(deserialize_with = "item")] ItemId),
    /// We do not know what the game's table holds. A data pack can supply it.
    Unknown,
}

impl Row {
    fn pools(self) -> Vec<Pool> {
        match self {
            Self::Pools(pools) => pools,
            Self::Plain(item) => vec![plain_pool(item)],
            Self::Unknown => Vec::new(),
        }
    }
}

pub(super) fn table(id: LootTableId) -> &'static Table {
    static EMPTY: Table = Table { sequence: None, pools: Vec::new(), functions: Vec::new() };
    TABLES.get(id.0 as usize).map_or(&EMPTY, |(table, _)| table)
}

pub(super) fn is_unknown(id: LootTableId) -> bool {
    TABLES.get(id.0 as usize).is_some_and(|&(_, is_known)| !is_known)
}

fn plain_pool(item: ItemId) -> Pool {
    let entry = Entry { gives: Gives::Item(item), weight: 1, conditions: Vec::new(), functions: Vec::new() };
    Pool { rolls: once(), conditions: vec![Condition::SurvivesExplosion], entries: vec![entry], functions: Vec::new() }
}

fn by_name<'de, D: Deserializer<'de>, T>(deserializer: D, find: impl Fn(&str) -> Option<T>) -> Result<T, D::Error> {
    let name = String::deserialize(deserializer)?;
    find(&name).ok_or_else(|| D::Error::custom(format!("unknown name `{name}`")))
}

pub(super) fn item<'de, D: Deserializer<'de>>(deserializer: D) -> Result<ItemId, D::Error> {
    by_name(deserializer, crate::item::find)
}

pub(super) fn table_id<'de, D: Deserializer<'de>>(deserializer: D) -> Result<LootTableId, D::Error> {
    by_name(deserializer, LootTableId::find)
}

pub(super) fn key<'de, D: Deserializer<'de>, K: Key>(deserializer: D) -> Result<K, D::Error> {
    by_name(deserializer, K::named)
}

pub(super) fn entity_types<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<EntityTypeId>, D::Error> {
    by_name(deserializer, |name| Some(vec![EntityTypeId::find(name)?]))
}

/// The states that a text like `wheat[age=7]` allows.
pub(super) fn states<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<BlockState>, D::Error> {
    by_name(deserializer, |text| {
        let pattern: BlockPattern = text.parse().ok()?;
        Some(pattern.state.block().states().filter(|&state| pattern.impose_on(state) == state).collect())
    })
}
