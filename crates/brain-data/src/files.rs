//! The data files, built into the library. They are ours and tested, so a fault in one is a bug and panics.
//!
//! These are the copies that `cargo xtask codegen` makes of the repository's `data/`. Edit the originals.

use serde::Deserialize;

pub(crate) const BLOCKS: &str = include_str!("../generated/blocks.json");
pub(crate) const ENTITIES: &str = include_str!("../generated/entities.json");
pub(crate) const ITEMS: &str = include_str!("../generated/items.json");
pub(crate) const LOOT: &str = include_str!("../generated/loot.json");
pub(crate) const TAGS: &str = include_str!("../generated/tags.json");

pub(crate) fn read<T: Deserialize<'static>>(text: &'static str) -> T {
    serde_json::from_str(text).expect("built-in data is well formed")
}
