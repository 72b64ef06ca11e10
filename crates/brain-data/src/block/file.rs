//! The block file, as it is written.

use std::sync::LazyLock;

use serde::Deserialize;

use super::facts::{BlockTrait, Support};
use super::mechanics::{Mechanic, PushReaction};
use super::shape::Bounds;
use crate::files;
use crate::ids::Family;
use crate::names::Table;

pub(super) static FILE: LazyLock<BlockFile> = LazyLock::new(|| files::read(files::BLOCKS));

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(super) struct BlockFile {
    pub(super) shapes: Vec<Vec<Bounds>>,
    pub(super) forms: Vec<FormRow>,
    pub(super) mechanics: Vec<MechanicsRow>,
    blocks: Table<BlockRow>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct FormRow {
    pub(super) shape: u16,
    pub(super) path: &'static str,
    pub(super) is: Vec<BlockTrait>,
    pub(super) fluid: Option<(&'static str, u8)>,
    pub(super) friction: Option<f32>,
    pub(super) speed_factor: Option<f32>,
    pub(super) jump_factor: Option<f32>,
    pub(super) poi: Option<&'static str>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct MechanicsRow {
    pub(super) is: Vec<Mechanic>,
    pub(super) sturdy: [u8; 3],
    pub(super) push: PushReaction,
    pub(super) admits: u8,
    pub(super) glow: u8,
    pub(super) opacity: u8,
    pub(super) light_shape: u16,
    pub(super) outline: u16,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct BlockRow {
    like: Option<&'static str>,
    pub(super) family: Option<Family>,
    pub(super) properties: &'static str,
    pub(super) by: Vec<&'static str>,
    pub(super) forms: Vec<u16>,
    pub(super) mechanics_by: Vec<&'static str>,
    pub(super) mechanics: Vec<u16>,
    pub(super) needs: Option<Support>,
    pub(super) slots: u8,
    pub(super) traits: Vec<BlockTrait>,
    pub(super) hardness: f32,
    pub(super) instrument: Option<&'static str>,
    pub(super) step_sound: &'static str,
    pub(super) block_entity: Option<&'static str>,
    pub(super) fire_odds: [u8; 2],
    pub(super) loot_table: Option<&'static str>,
    pub(super) item: Option<&'static str>,
}

/// A block's own row, which has only its names if it is like another, and the row that has its other facts.
pub(super) struct Rows<'a> {
    pub(super) name: &'static str,
    pub(super) own: &'a BlockRow,
    pub(super) model: &'a BlockRow,
}

impl BlockFile {
    /// In the order of the blocks' ids.
    pub(super) fn blocks(&self) -> impl Iterator<Item = Rows<'_>> {
        self.blocks.iter().map(|(&name, own)| Rows {
            name,
            own,
            model: own.like.map_or(own, |like| &self.blocks[like]),
        })
    }
}
