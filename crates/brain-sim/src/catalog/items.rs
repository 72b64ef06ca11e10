//! Items and stacks of them.

use std::ops::Index;
use std::sync::Arc;

use brain_host::{EquipmentSlot, Gear, ItemId, ItemKeys, Key, Stack};
use serde::Deserialize;
use valence_nbt::Compound;

use super::blocks::Blocks;
use super::names::{self, Table, UnknownName};
use super::state::BlockState;
use super::tags::{Registry, Tags};

const USUAL_LIMIT: u32 = 64;
/// A mob's least and greatest reach with any spear.
const SPEAR_REACH: (f64, f64) = (1.0, 2.25);

/// All items. Index it by an [`ItemId`].
#[derive(Debug)]
pub(crate) struct Items(pub(super) Table<ItemInfo>);

/// The facts of an item.
#[derive(Debug)]
pub(crate) struct ItemInfo {
    /// The id, without namespace.
    pub(crate) name: &'static str,
    /// What minds are told of it.
    pub(crate) keys: ItemKeys,
    /// How many fit in a slot.
    pub(crate) limit: u32,
    /// Its worth as a villager's food.
    pub(crate) villager_food: u8,
    /// The crop that it is the seed of.
    pub(crate) plants: Option<BlockState>,
    /// The chance that it raises a composter's level, or 0 if it cannot go in.
    pub(crate) compost_chance: f32,
    /// What all of its kind are as weapons or armor. The fields that vary by stack are blank.
    pub(crate) gear: Gear,
    pub(crate) spear: Option<Spear>,
}

/// What a leveled spear does. Each effect lasts for its own number of ticks after the delay.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spear {
    pub(crate) delay: u32,
    pub(crate) damage_ticks: u32,
    pub(crate) knockback_ticks: u32,
    pub(crate) dismount_ticks: u32,
    /// In blocks a second, for a player.
    pub(crate) dismount_speed: f64,
    /// Added for each block a second at which it closes in.
    pub(crate) damage_per_speed: f64,
}

/// One or more of an item.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ItemStack {
    /// Which item.
    pub(crate) item: ItemId,
    /// How many.
    pub(crate) count: u32,
    /// Its components by namespaced id, if it has any beyond the item's own.
    pub(crate) components: Option<Arc<Compound>>,
}

impl ItemStack {
    /// A stack without components.
    pub(crate) fn new(item: ItemId, count: u32) -> Self {
        Self { item, count, components: None }
    }

    /// Whether the two can share a slot.
    pub(crate) fn stacks_with(&self, other: &Self) -> bool {
        self.item == other.item && self.components == other.components
    }
}

impl Items {
    /// The item with this id.
    pub(crate) fn named(&self, name: &str) -> Result<ItemId, UnknownName> {
        names::find(&self.0, "item", name).map(|index| ItemId(index.into()))
    }

    /// Whether there is an item with this id.
    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.contains_key(names::bare(name))
    }

    /// What minds are told of a stack.
    #[inline]
    pub(crate) fn seam(&self, stack: &ItemStack) -> Stack {
        let info = &self[stack.item];
        let mut seen = Stack::new(stack.item, info.keys, stack.count);
        (seen.limit, seen.villager_food) = (info.limit, info.villager_food);
        seen
    }

    pub(super) fn new(file: ItemFile, blocks: &Blocks, tags: &Tags) -> Self {
        let bind = |(name, record): (&'static str, ItemRecord)| {
            let mut gear = Gear::default();
            gear.worn_in = record.worn.and_then(EquipmentSlot::named);
            (gear.armor, gear.toughness, gear.damage) = (record.armor, record.toughness, record.damage);
            (gear.projectile_range, gear.charge_time, gear.blocks_attacks) =
                (record.range, record.charge, record.blocks);
            gear.kinetic_duration = record.spear.map(|spear| spear.delay + spear.damage_ticks);
            gear.reach = record.spear.map(|_| SPEAR_REACH);
            let info = ItemInfo {
                name,
                keys: ItemKeys::matching(|key| tags.matches(Registry::Item, key, name)),
                limit: record.limit.unwrap_or(USUAL_LIMIT),
                villager_food: record.villager_food,
                plants: record.plants.map(|crop| blocks[blocks.named(crop).expect("crops are known blocks")].default),
                compost_chance: record.compost,
                gear,
                spear: record.spear,
            };
            (name, info)
        };
        Self(file.items.into_iter().map(bind).collect())
    }
}

impl Index<ItemId> for Items {
    type Output = ItemInfo;
    #[inline]
    fn index(&self, item: ItemId) -> &ItemInfo {
        &self.0[item.0 as usize]
    }
}

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(super) struct ItemFile {
    items: Table<ItemRecord>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ItemRecord {
    limit: Option<u32>,
    villager_food: u8,
    plants: Option<&'static str>,
    compost: f32,
    worn: Option<&'static str>,
    armor: f64,
    toughness: f64,
    damage: f64,
    range: Option<u32>,
    charge: Option<u32>,
    blocks: bool,
    spear: Option<Spear>,
}
