//! `item replace`.

use brain_data::ItemStack;
use brain_host::EquipmentSlot;
use valence_nbt::Compound;

use super::words::{Words, bracketed, number};
use super::{Parsed, Parser};
use crate::files::problem::{Problem, choose};
use crate::files::text;
use crate::scene::command::{Command, EntitySlot};
use crate::scene::entity_data::make_stack;

const EQUIPMENT: [(&str, EquipmentSlot); 9] = [
    ("weapon", EquipmentSlot::MainHand),
    ("weapon.mainhand", EquipmentSlot::MainHand),
    ("weapon.offhand", EquipmentSlot::OffHand),
    ("armor.head", EquipmentSlot::Head),
    ("armor.chest", EquipmentSlot::Chest),
    ("armor.legs", EquipmentSlot::Legs),
    ("armor.feet", EquipmentSlot::Feet),
    ("armor.body", EquipmentSlot::Body),
    ("saddle", EquipmentSlot::Saddle),
];
const HOTBAR: u8 = 9;
const LAST_CONTAINER_SLOT: u8 = 26;

impl Parser<'_> {
    pub(super) fn item(&mut self, words: &mut Words<'_>) -> Parsed {
        words.keyword("replace")?;
        Ok(Some(if words.choice("holder", &[("entity", true), ("block", false)])? {
            let targets = self.targets(words)?;
            let slot = entity_slot(words.next("slot")?)?;
            Command::ReplaceEntityItem { targets, slot, stack: self.stack(words)? }
        } else {
            let pos = words.block_pos()?;
            let word = words.next("slot")?;
            let index =
                word.strip_prefix("container.").ok_or_else(|| Problem::expected("a slot like container.0", word))?;
            let slot = number("a slot", index, 0..=LAST_CONTAINER_SLOT)?;
            Command::ReplaceBlockItem { pos, slot, stack: self.stack(words)? }
        }))
    }

    /// `with ITEM[component=value,...] [COUNT]`
    fn stack(&self, words: &mut Words<'_>) -> Result<Option<ItemStack>, Problem> {
        words.keyword("with")?;
        let (name, pairs) = bracketed(words.next("item")?)?;
        let item = self.catalog.items.named(name)?;
        let components = pairs.into_iter().map(|(key, value)| Ok((key.to_owned(), text::parse_value(value)?)));
        let components = components.collect::<Result<Compound, Problem>>()?;
        let count = words.optional(|words| words.number("a count", 1..=self.catalog.items[item].limit))?;
        Ok(make_stack(item, count.unwrap_or(1), components, self.catalog))
    }
}

fn entity_slot(word: &str) -> Result<EntitySlot, Problem> {
    let (group, index) = word.rsplit_once('.').unwrap_or((word, ""));
    let index = |count: u8| number("a slot", index, 0..=count - 1);
    match group {
        "hotbar" => index(HOTBAR).map(EntitySlot::PlayerInventory),
        "inventory" => index(3 * HOTBAR).map(|index| EntitySlot::PlayerInventory(HOTBAR + index)),
        "container" => index(4 * HOTBAR).map(EntitySlot::PlayerInventory),
        "mob.inventory" | "villager" => index(8).map(EntitySlot::MobInventory),
        _ => choose("slot", word, &EQUIPMENT).map(EntitySlot::Equipment),
    }
}
