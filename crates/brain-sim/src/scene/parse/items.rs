//! `item replace` and `give`.

use brain_data::ItemStack;
use brain_host::{EquipmentSlot, ItemId};
use valence_nbt::{Compound, Value};

use super::idle::refuse_lacking;
use super::words::{Words, entries, number};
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
/// The most that `give` gives at once.
const MOST_STACKS: u32 = 100;
const OLD_SLOT: &str = "the game refuses the slot `villager.N`; today's is `mob.inventory.N`";
const HOTBAR: u8 = 9;
const LAST_CONTAINER_SLOT: u8 = 26;

impl Parser<'_> {
    pub(super) fn item(&mut self, words: &mut Words<'_>) -> Parsed {
        refuse_lacking("item", "modify", words)?;
        words.keyword("replace")?;
        Ok(Some(if words.choice("holder", &[("entity", true), ("block", false)])? {
            let targets = self.targets(words)?;
            let word = words.next("slot")?;
            let slot = entity_slot(word)?;
            self.cautions.extend(word.starts_with("villager.").then(|| OLD_SLOT.to_owned()));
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

    pub(super) fn give(&mut self, words: &mut Words<'_>) -> Parsed {
        let targets = self.players(words)?;
        let (item, components) = self.item_with_components(words.next("item")?)?;
        let count =
            words.optional(|words| words.number("a count", 1..=MOST_STACKS * self.catalog.items[item].limit))?;
        Ok(make_stack(item, count.unwrap_or(1), components, self.catalog).map(|stack| Command::Give { targets, stack }))
    }

    /// `with ITEM [COUNT]`
    fn stack(&self, words: &mut Words<'_>) -> Result<Option<ItemStack>, Problem> {
        refuse_lacking("item replace ...", "from", words)?;
        words.keyword("with")?;
        let (item, components) = self.item_with_components(words.next("item")?)?;
        let count = words.optional(|words| words.number("a count", 1..=self.catalog.items[item].limit))?;
        Ok(make_stack(item, count.unwrap_or(1), components, self.catalog))
    }

    /// `ITEM[component=value,!component,...]`
    fn item_with_components(&self, word: &str) -> Result<(ItemId, Compound), Problem> {
        let (name, entries) = entries(word)?;
        Ok((self.catalog.items.named(name)?, entries.into_iter().map(component).collect::<Result<_, _>>()?))
    }
}

/// One that is taken away is kept as the game saves it: an empty compound under its id with a `!`.
fn component(entry: &str) -> Result<(String, Value), Problem> {
    match (entry.strip_prefix('!').map(str::trim), entry.split_once('=')) {
        (None, Some((id, value))) => Ok((id.trim().to_owned(), text::parse_value(value.trim())?)),
        (Some(id), None) if !id.is_empty() => {
            let namespace = if id.contains(':') { "" } else { "minecraft:" };
            Ok((format!("!{namespace}{id}"), Compound::new().into()))
        }
        _ => Err(Problem::expected("`component=value` or `!component`", entry)),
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
