//! The parts of a loot table. They deserialize from the rows of `data/loot.json`.

use brain_core::Random;
use brain_host::ItemId;
use serde::Deserialize;

use super::condition::Condition;
use super::function::Function;
use super::sequences::SequenceName;
use super::{LootTableId, built_in};

#[derive(Debug)]
pub(super) struct Table {
    pub(super) sequence: Option<SequenceName>,
    pub(super) pools: Vec<Pool>,
    pub(super) functions: Vec<Function>,
}

/// Entries, of which each roll picks one.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pool {
    #[serde(default = "once")]
    pub(super) rolls: Number,
    #[serde(default, rename = "if")]
    pub(super) conditions: Vec<Condition>,
    #[serde(rename = "of")]
    pub(super) entries: Vec<Entry>,
    #[serde(default, rename = "then")]
    pub(super) functions: Vec<Function>,
}

#[derive(Debug, Deserialize)]
pub(super) struct Entry {
    #[serde(flatten)]
    pub(super) gives: Gives,
    #[serde(default = "usual_weight")]
    pub(super) weight: i32,
    #[serde(default, rename = "if")]
    pub(super) conditions: Vec<Condition>,
    #[serde(default, rename = "then")]
    pub(super) functions: Vec<Function>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Gives {
    Item(#[serde(deserialize_with = "built_in::item")] ItemId),
    /// All of them at once, or nothing if there are none.
    #[serde(skip)]
    Items(Vec<ItemId>),
    /// Each stands in the pool, with the entry's weight.
    #[serde(skip)]
    AnyItem(Vec<ItemId>),
    Table(#[serde(deserialize_with = "built_in::table_id")] LootTableId),
    /// The first whose conditions pass stands in the pool.
    FirstOf(Vec<Entry>),
    /// Each whose conditions pass stands in the pool.
    #[serde(skip)]
    EachOf(Vec<Entry>),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(untagged)]
pub(super) enum Number {
    Constant(f32),
    Uniform(f32, f32),
    Binomial { tries: f32, chance: f32 },
}

impl Number {
    pub(super) fn int(self, random: &mut dyn Random) -> i32 {
        match self {
            Self::Constant(value) => rounded(value),
            Self::Uniform(min, max) if rounded(min) >= rounded(max) => rounded(min),
            Self::Uniform(min, max) => random.between(rounded(min)..=rounded(max)),
            Self::Binomial { tries, chance } => (0..rounded(tries)).filter(|_| random.float() < chance).count() as i32,
        }
    }

    pub(super) fn float(self, random: &mut dyn Random) -> f32 {
        match self {
            Self::Constant(value) => value,
            Self::Uniform(min, max) if min >= max => min,
            Self::Uniform(min, max) => random.float() * (max - min) + min,
            Self::Binomial { .. } => self.int(random) as f32,
        }
    }

    /// No value, and no count of draws, is above this.
    pub(super) fn bound(self) -> u64 {
        match self {
            Self::Constant(most) | Self::Binomial { tries: most, .. } => most.ceil() as u64,
            Self::Uniform(min, max) => min.max(max).ceil() as u64,
        }
    }
}

/// Halves go up, also below 0.
pub(super) fn rounded(value: f32) -> i32 {
    (f64::from(value) + 0.5).floor() as i32
}

pub(super) fn once() -> Number {
    Number::Constant(1.0)
}

pub(super) fn usual_weight() -> i32 {
    1
}
