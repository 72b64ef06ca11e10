//! The item file, as it is written.

use std::sync::LazyLock;

use brain_host::{Attribute, Gear, ItemId, ItemKeys, Key};
use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::{Equippable, ItemInfo, Spear};
use crate::attributes::Operation;
use crate::block::{BlockId, FluidKind};
use crate::entity::EntityTypeId;
use crate::files;
use crate::ids::items::NAMES;
use crate::names::Table;
use crate::tags::{Registry, Tags};

const USUAL_LIMIT: u32 = 64;
/// A mob's least and greatest reach with any spear.
const SPEAR_REACH: (f64, f64) = (1.0, 2.25);

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
struct ItemFile {
    items: Table<ItemRow>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct ItemRow {
    limit: Option<u32>,
    durability: Option<u32>,
    fire_resistant: bool,
    nutrition: u8,
    saturation: f32,
    always_edible: bool,
    villager_food: u8,
    compost: f32,
    smelts_to: Option<&'static str>,
    remainder: Option<&'static str>,
    block: Option<&'static str>,
    wall_block: Option<&'static str>,
    plants: Option<&'static str>,
    fluid: Option<FluidKind>,
    dispenser_use: bool,
    song_seconds: Option<u16>,
    worn: Option<&'static str>,
    wearers: Option<Vec<&'static str>>,
    dispensable: Option<bool>,
    adds: Table<f64>,
    range: Option<u32>,
    charge: Option<u32>,
    blocks: bool,
    spear: Option<Spear>,
}

pub(super) fn read(tags: &Tags) -> Table<ItemInfo> {
    let ItemFile { items } = files::read(files::ITEMS);
    items.into_iter().map(|(name, row)| (name, row.bind(name, tags))).collect()
}

/// For the data files, which are read without a catalog.
pub(crate) fn find(name: &str) -> Option<ItemId> {
    static BY_NAME: LazyLock<FxHashMap<&str, ItemId>> =
        LazyLock::new(|| NAMES.iter().copied().zip((0..).map(ItemId)).collect());
    BY_NAME.get(name).copied()
}

impl ItemRow {
    fn bind(self, name: &'static str, tags: &Tags) -> ItemInfo {
        let item = |name| known(find(name));
        let block = |name| known(BlockId::find(name));
        let equippable = self.worn.map(|slot| Equippable {
            slot: known(Key::named(slot)),
            wearers: self
                .wearers
                .as_ref()
                .map(|names| names.iter().map(|name| known(EntityTypeId::find(name))).collect()),
            is_dispensable: self.dispensable != Some(false),
        });
        ItemInfo {
            name,
            keys: ItemKeys::matching(|key| tags.matches(Registry::Item, key, name)),
            limit: self.limit.unwrap_or(USUAL_LIMIT),
            durability: self.durability,
            is_fire_resistant: self.fire_resistant,
            nutrition: self.nutrition,
            saturation: self.saturation,
            is_always_edible: self.always_edible,
            villager_food: self.villager_food,
            compost_chance: self.compost,
            smelts_to: self.smelts_to.map(item),
            remainder: self.remainder.map(item),
            block: self.block.map(block),
            wall_block: self.wall_block.map(block),
            plants: self.plants.map(block).map(BlockId::default_state),
            fluid: self.fluid,
            has_dispenser_use: self.dispenser_use,
            song_seconds: self.song_seconds,
            modifiers: self
                .adds
                .iter()
                .map(|(name, &amount)| Operation::Add.of(known(Key::named(name)), amount))
                .collect(),
            gear: self.gear(equippable.as_ref()),
            equippable,
            spear: self.spear,
        }
    }

    fn gear(&self, equippable: Option<&Equippable>) -> Gear {
        let adds = |attribute: Attribute| self.adds.get(attribute.path()).copied().unwrap_or(0.0);
        let mut gear = Gear::default();
        gear.worn_in = equippable.map(|equippable| equippable.slot);
        (gear.armor, gear.toughness) = (adds(Attribute::Armor), adds(Attribute::ArmorToughness));
        gear.damage = adds(Attribute::AttackDamage);
        (gear.projectile_range, gear.charge_time, gear.blocks_attacks) = (self.range, self.charge, self.blocks);
        gear.kinetic_duration = self.spear.map(|spear| spear.delay + spear.damage_ticks);
        gear.reach = self.spear.map(|_| SPEAR_REACH);
        gear
    }
}

fn known<T>(found: Option<T>) -> T {
    found.expect("items use known names")
}
