//! The data files, built into the program. They are ours and tested, so a fault in one is a bug and panics.

use serde::Deserialize;

use super::block_data::BlockFile;
use super::entities::EntityFile;
use super::items::ItemFile;
use super::loot::LootFile;
use super::tags::Tags;

pub(super) fn blocks() -> BlockFile {
    read(include_str!("../../../../data/blocks.json"))
}

pub(super) fn entities() -> EntityFile {
    read(include_str!("../../../../data/entities.json"))
}

pub(super) fn items() -> ItemFile {
    read(include_str!("../../../../data/items.json"))
}

pub(super) fn loot() -> LootFile {
    read(include_str!("../../../../data/loot.json"))
}

pub(super) fn tags() -> Tags {
    read(include_str!("../../../../data/tags.json"))
}

fn read<T: Deserialize<'static>>(text: &'static str) -> T {
    serde_json::from_str(text).expect("built-in data is well formed")
}
