//! The data files, built into the program. They are ours and tested, so a fault in one is a bug and panics.
//!
//! These are the copies that `cargo xtask codegen` makes of the repository's `data/`. Edit the originals.

use serde::Deserialize;

use super::block_data::BlockFile;
use super::entities::EntityRecord;
use super::items::ItemFile;
use super::loot::LootFile;
use super::names::Table;
use super::tags::TagDefinitions;

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(super) struct EntityFile {
    pub(super) entities: Table<EntityRecord>,
    pub(super) damage_types: Vec<&'static str>,
    pub(super) effects: Vec<&'static str>,
}

pub(super) fn blocks() -> BlockFile {
    read(include_str!("../../generated/blocks.json"))
}

pub(super) fn entities() -> EntityFile {
    read(include_str!("../../generated/entities.json"))
}

pub(super) fn items() -> ItemFile {
    read(include_str!("../../generated/items.json"))
}

pub(super) fn loot() -> LootFile {
    read(include_str!("../../generated/loot.json"))
}

pub(super) fn tags() -> TagDefinitions {
    read(include_str!("../../generated/tags.json"))
}

fn read<T: Deserialize<'static>>(text: &'static str) -> T {
    serde_json::from_str(text).expect("built-in data is well formed")
}
