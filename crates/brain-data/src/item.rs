//! Items and stacks of them.

use std::ops::Index;
use std::sync::Arc;

use brain_core::{Compound, Tag};
use brain_host::{EquipmentSlot, Gear, ItemId, ItemKey, ItemKeys, Key, Stack};
use serde::Deserialize;

use crate::block::{BlockId, BlockState, FluidKind};
use crate::files;
use crate::names::{self, Table, UnknownName, bare};
use crate::tags::{Registry, Tags};

const USUAL_LIMIT: u32 = 64;
/// A mob's least and greatest reach with any spear.
const SPEAR_REACH: (f64, f64) = (1.0, 2.25);

/// All items. Index it by an [`ItemId`]; one that is not among them reads as air.
#[derive(Debug)]
pub struct Items {
    rows: Table<ItemInfo>,
    /// By [`ItemKey`].
    keyed: Vec<Option<ItemId>>,
}

/// The facts of an item.
#[derive(Debug)]
#[non_exhaustive]
pub struct ItemInfo {
    /// The id, without namespace.
    pub name: &'static str,
    /// What minds are told of it.
    pub keys: ItemKeys,
    /// How many fit in a slot.
    pub limit: u32,
    /// The hunger that it stills, or 0 if it is no food.
    pub nutrition: u8,
    /// Its worth as a villager's food.
    pub villager_food: u8,
    /// The crop that it is the seed of.
    pub plants: Option<BlockState>,
    /// The fluid in it, if it is a filled bucket.
    pub fluid: Option<FluidKind>,
    /// The chance that it raises a composter's level, or 0 if it cannot go in.
    pub compost_chance: f32,
    /// How long a music disc plays.
    pub song_seconds: Option<u16>,
    /// What all of its kind are as weapons or armor. The fields that vary by stack are blank.
    pub gear: Gear,
    /// What it does when it is leveled, if it is a spear.
    pub spear: Option<Spear>,
}

/// What a leveled spear does. Each effect lasts for its own number of ticks after the delay.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Spear {
    /// The ticks until it is leveled.
    pub delay: u32,
    /// For how long it wounds.
    pub damage_ticks: u32,
    /// For how long it knocks back.
    pub knockback_ticks: u32,
    /// For how long it throws riders off.
    pub dismount_ticks: u32,
    /// The speed at which a player throws a rider off, in blocks a second.
    pub dismount_speed: f64,
    /// Added for each block a second at which it closes in.
    pub damage_per_speed: f64,
}

/// One or more of an item.
#[derive(Clone, Debug, PartialEq)]
pub struct ItemStack {
    /// Which item.
    pub item: ItemId,
    /// How many.
    pub count: u32,
    /// Its components by namespaced id, if it has any beyond the item's own.
    pub components: Option<Arc<Compound>>,
}

impl ItemStack {
    /// A stack without components.
    pub fn new(item: ItemId, count: u32) -> Self {
        Self { item, count, components: None }
    }

    /// Whether the two can share a slot.
    pub fn stacks_with(&self, other: &Self) -> bool {
        self.item == other.item && self.components == other.components
    }

    /// The component with this namespaced id.
    pub fn component(&self, id: &str) -> Option<&Tag> {
        self.components.as_ref()?.get(id)
    }
}

impl Items {
    /// The item with this id.
    pub fn named(&self, name: &str) -> Result<ItemId, UnknownName> {
        names::find(&self.rows, "item", name).map(|index| ItemId(index.into()))
    }

    /// The item with this id, without the search for a suggestion that a miss costs [`named`](Self::named).
    pub fn find(&self, name: &str) -> Option<ItemId> {
        self.rows.get_index_of(bare(name)).map(|index| ItemId(index as u32))
    }

    /// The item that a mind's key names, unless the key is a tag.
    pub fn keyed(&self, key: ItemKey) -> Option<ItemId> {
        self.keyed[key.index()]
    }

    /// Every item, with its facts.
    pub fn iter(&self) -> impl Iterator<Item = (ItemId, &ItemInfo)> {
        (0..).map(ItemId).zip(self.rows.values())
    }

    /// What minds are told of a stack.
    #[inline]
    pub fn facts(&self, stack: &ItemStack) -> Stack {
        let info = &self[stack.item];
        let mut facts = Stack::new(stack.item, info.keys, stack.count);
        (facts.limit, facts.villager_food) = (info.limit, info.villager_food);
        facts
    }

    /// What minds are told of a stack as a weapon or armor, but for the chance that its slot drops it.
    pub fn gear(&self, stack: &ItemStack) -> Gear {
        let mut gear = self[stack.item].gear;
        if let Some(Tag::Compound(enchantments)) = stack.component("minecraft:enchantments") {
            gear.enchantments = enchantments.len() as u32;
            gear.is_bound = enchantments.keys().any(|name| bare(name) == "binding_curse");
        }
        let wear = stack.component("minecraft:damage").and_then(Tag::as_long);
        gear.wear = wear.and_then(|wear| wear.try_into().ok()).unwrap_or(0);
        gear.is_named = stack.component("minecraft:custom_name").is_some();
        gear
    }

    pub(crate) fn new(tags: &Tags) -> Self {
        let file: ItemFile = files::read(files::ITEMS);
        let rows: Table<_> = file.items.into_iter().map(|(name, row)| (name, row.bind(name, tags))).collect();
        let keyed = ItemKey::ALL.iter().map(|key| Some(ItemId(rows.get_index_of(key.path())? as u32)));
        Self { keyed: keyed.collect(), rows }
    }
}

impl Index<ItemId> for Items {
    type Output = ItemInfo;

    #[inline]
    fn index(&self, item: ItemId) -> &ItemInfo {
        self.rows.get_index(item.0 as usize).map_or(&self.rows[0], |(_, info)| info)
    }
}

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
struct ItemFile {
    items: Table<ItemRow>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ItemRow {
    limit: Option<u32>,
    nutrition: u8,
    villager_food: u8,
    plants: Option<&'static str>,
    fluid: Option<FluidKind>,
    compost: f32,
    song_seconds: Option<u16>,
    worn: Option<&'static str>,
    armor: f64,
    toughness: f64,
    damage: f64,
    range: Option<u32>,
    charge: Option<u32>,
    blocks: bool,
    spear: Option<Spear>,
}

impl ItemRow {
    fn bind(self, name: &'static str, tags: &Tags) -> ItemInfo {
        let mut gear = Gear::default();
        gear.worn_in = self.worn.and_then(EquipmentSlot::named);
        (gear.armor, gear.toughness, gear.damage) = (self.armor, self.toughness, self.damage);
        (gear.projectile_range, gear.charge_time, gear.blocks_attacks) = (self.range, self.charge, self.blocks);
        gear.kinetic_duration = self.spear.map(|spear| spear.delay + spear.damage_ticks);
        gear.reach = self.spear.map(|_| SPEAR_REACH);
        ItemInfo {
            name,
            keys: ItemKeys::matching(|key| tags.matches(Registry::Item, key, name)),
            limit: self.limit.unwrap_or(USUAL_LIMIT),
            nutrition: self.nutrition,
            villager_food: self.villager_food,
            plants: self.plants.and_then(BlockId::find).map(BlockId::default_state),
            fluid: self.fluid,
            compost_chance: self.compost,
            song_seconds: self.song_seconds,
            gear,
            spear: self.spear,
        }
    }
}
