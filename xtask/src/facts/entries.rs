//! What the lists in `data/` hold.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::value::Value;

/// An entry of a registry, which becomes a Rust constant.
#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct Key<Details> {
    pub(crate) id: String,
    /// The name of the game's constant, which ours takes too.
    pub(crate) field: String,
    #[serde(flatten)]
    pub(crate) details: Details,
}

impl<Details> Key<Details> {
    pub(crate) fn new(id: &str, field: &str, details: Details) -> Self {
        Self { id: id.into(), field: field.into(), details }
    }
}

/// The details of a key that has none.
#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct Plain {}

#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct Memory {
    pub(crate) value: Value,
    pub(crate) saved: bool,
}

#[derive(Clone, Deserialize, PartialEq, Serialize)]
pub(crate) struct Schedule {
    /// 0 if it never starts over.
    pub(crate) period: u32,
    /// The tick at which each activity begins.
    pub(crate) keyframes: Vec<(u32, String)>,
}

impl Schedule {
    pub(super) fn validate(&self) -> Result<()> {
        ensure!(!self.keyframes.is_empty(), "there are no keyframes");
        ensure!(self.keyframes.is_sorted_by_key(|(tick, _)| tick), "the keyframes are out of order");
        let fits = self.period == 0 || self.keyframes.iter().all(|&(tick, _)| tick <= self.period);
        ensure!(fits, "a keyframe lies beyond the period of {}", self.period);
        Ok(())
    }
}

/// A mob that has a kind of brain of its own.
#[derive(Deserialize, Serialize)]
pub(crate) struct Mob {
    pub(crate) id: String,
    /// In the order that they run.
    pub(crate) sensors: Vec<String>,
    /// The entity types that inherit this brain.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) heirs: Vec<String>,
}
