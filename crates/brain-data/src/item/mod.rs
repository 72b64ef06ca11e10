//! Items and stacks of them.

mod file;
mod stack;

use std::ops::Index;

use brain_core::Tag;
use brain_host::{EquipmentSlot, Gear, ItemId, ItemKey, ItemKeys, Key, Stack};
use serde::Deserialize;

pub(crate) use self::file::find;
pub use self::stack::ItemStack;
use crate::attributes::Modifier;
use crate::block::{BlockId, BlockState, FluidKind};
use crate::entity::EntityTypeId;
use crate::names::{self, Table, UnknownName, bare};
use crate::tags::Tags;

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
    /// The wear at which it breaks, if it can wear out.
    pub durability: Option<u32>,
    /// Dropped, it does not burn.
    pub is_fire_resistant: bool,
    /// The hunger that it stills, or 0 if it is no food.
    pub nutrition: u8,
    /// The saturation that it gives.
    pub saturation: f32,
    /// It can be eaten without hunger.
    pub is_always_edible: bool,
    /// What a furnace makes of it.
    pub smelts_to: Option<ItemId>,
    /// What is left when it is used up, such as a bucket.
    pub remainder: Option<ItemId>,
    /// The block that it places.
    pub block: Option<BlockId>,
    /// The block that it places against a wall, where that is another.
    pub wall_block: Option<BlockId>,
    /// A dispenser has a rule for this very item. Equipment and spawn eggs go by general rules.
    pub has_dispenser_use: bool,
    /// Where and by whom it is worn.
    pub equippable: Option<Equippable>,
    modifiers: Vec<Modifier>,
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

impl ItemInfo {
    /// What it does to the attributes of a body that has it in this slot.
    pub fn modifiers_in(&self, slot: EquipmentSlot) -> &[Modifier] {
        if slot == self.gear.worn_in.unwrap_or(EquipmentSlot::MainHand) { &self.modifiers } else { &[] }
    }
}

/// How an item is worn.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Equippable {
    /// Its slot.
    pub slot: EquipmentSlot,
    /// The types that can wear it, unless all can.
    pub wearers: Option<Vec<EntityTypeId>>,
    /// A dispenser can put it on.
    pub is_dispensable: bool,
}

impl Equippable {
    /// Whether a type can wear it.
    pub fn fits(&self, wearer: EntityTypeId) -> bool {
        self.wearers.as_ref().is_none_or(|wearers| wearers.contains(&wearer))
    }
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
        let rows = file::read(tags);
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
