//! Entity types that were renamed, and the older keys of what a body reads.

use brain_data::bare;
use brain_host::{Key, StatusEffect};
use valence_nbt::{Compound, List, Value};

use super::{Upgrader, list, rename, text};
use crate::files::component::{plain_text, plain_text_of_json};

/// From this data version on, some mobs have other follow ranges.
const FOLLOW_RANGES_CHANGED: i32 = 4187;
/// From this data version on, a name is NBT. Before, it was JSON in a string.
const NAMES_IN_NBT: i32 = 4290;
/// Each mob with its old range and its new one.
const FOLLOW_RANGES: [(&str, f64, f64); 6] = [
    ("allay", 48.0, 16.0),
    ("bee", 48.0, 16.0),
    ("llama", 40.0, 16.0),
    ("piglin_brute", 16.0, 12.0),
    ("villager", 48.0, 16.0),
    ("warden", 16.0, 24.0),
];
/// The lists that held equipment and its drop chances before 1.21.5, with their slots.
const EQUIPMENT: [(&str, &str, &[&str]); 2] = [
    ("HandItems", "HandDropChances", &["mainhand", "offhand"]),
    ("ArmorItems", "ArmorDropChances", &["feet", "legs", "chest", "head"]),
];
const OPERATIONS: [&str; 3] = ["add_value", "add_multiplied_base", "add_multiplied_total"];
/// By the numbers that they had before 1.20.2, from 1.
const EFFECTS: &str = "speed slowness haste mining_fatigue strength instant_health instant_damage jump_boost nausea \
    regeneration resistance fire_resistance water_breathing invisibility blindness night_vision hunger weakness poison \
    wither health_boost absorption saturation glowing levitation luck unluck slow_falling conduit_power dolphins_grace \
    bad_omen hero_of_the_village darkness";

impl Upgrader<'_> {
    /// Upgrades an entity and its riders. Returns whether it is to be placed.
    pub(crate) fn entity(&mut self, nbt: &mut Compound) -> bool {
        // Programs that cut builds leave an entity without an id where a player stood.
        let Some(id) = entity_id(nbt).filter(|id| id != "player") else { return false };
        if self.catalog.entities.find(&id).is_none() {
            self.strangers.push(id.clone());
            self.left_out.insert(("entity type", id));
            return false;
        }
        list(nbt, "Passengers").into_iter().for_each(|riders| riders.retain_mut(|rider| self.entity(rider)));
        rename(nbt, &[("FallDistance", "fall_distance"), ("Attributes", "attributes")]);
        let version = Some(self.version).filter(|&version| version != i32::MAX);
        nbt.extend(plain_name(nbt, version).map(|name| ("CustomName".to_owned(), name.into())));
        let bed = ["SleepingX", "SleepingY", "SleepingZ"].map(|key| nbt.remove(key)?.as_i32());
        if let [Some(x), Some(y), Some(z)] = bed {
            nbt.insert("sleeping_pos", vec![x, y, z]);
        }
        list(nbt, "attributes").into_iter().flatten().for_each(|attribute| self.attribute(attribute, &id));
        self.villager(nbt);
        self.effects(nbt);
        self.equipment(nbt);
        self.stacks(nbt, "Inventory");
        if let Some(Value::Compound(offers)) = nbt.get_mut("Offers")
            && let Some(trades) = list(offers, "Recipes")
        {
            trades.retain_mut(|trade| {
                matches!(["buy", "buyB", "sell"].map(|key| self.stack(trade, key)), [true, _, true])
            });
        }
        let is_kept = self.stack(nbt, "Item") || id != "item";
        nbt.insert("id", format!("minecraft:{id}"));
        is_kept
    }

    fn equipment(&mut self, nbt: &mut Compound) {
        let mut take = |key| if let Some(Value::Compound(slots)) = nbt.remove(key) { slots } else { Compound::new() };
        let (mut worn, mut chances) = (take("equipment"), take("drop_chances"));
        for (stacks_key, chances_key, slots) in EQUIPMENT {
            for (key, by_slot) in [(stacks_key, &mut worn), (chances_key, &mut chances)] {
                if let Some(Value::List(values)) = nbt.remove(key) {
                    by_slot.extend(slots.iter().map(|&slot| slot.to_owned()).zip(values));
                }
            }
        }
        for (key, slot) in [("body_armor_item", "body"), ("SaddleItem", "saddle")] {
            worn.extend(nbt.remove(key).map(|stack| (slot.to_owned(), stack)));
        }
        worn.keys().cloned().collect::<Vec<_>>().iter().for_each(|slot| _ = self.stack(&mut worn, slot));
        for (key, slots) in [("equipment", worn), ("drop_chances", chances)] {
            nbt.extend((!slots.is_empty()).then(|| (key.to_owned(), slots.into())));
        }
    }

    fn attribute(&self, attribute: &mut Compound, mob: &str) {
        rename(attribute, &[("Name", "id"), ("Base", "base"), ("Modifiers", "modifiers")]);
        // `generic.followRange` became `minecraft:generic.follow_range`, and then lost its prefix.
        let path = text(attribute, "id").and_then(|id| bare(id).rsplit('.').next()).unwrap_or_default();
        let name: String = path
            .chars()
            .flat_map(|c| c.is_ascii_uppercase().then_some('_').into_iter().chain(c.to_lowercase()))
            .collect();
        let base = attribute.get("base").and_then(Value::as_f64);
        if name == "follow_range"
            && self.version < FOLLOW_RANGES_CHANGED
            && let Some(&(.., range)) = FOLLOW_RANGES.iter().find(|&&(kind, old, _)| kind == mob && base == Some(old))
        {
            attribute.insert("base", range);
        }
        attribute.insert("id", name);
        for modifier in list(attribute, "modifiers").into_iter().flatten() {
            rename(modifier, &[("Name", "id"), ("Amount", "amount")]);
            let operation = modifier.remove("Operation").and_then(|number| OPERATIONS.get(number.as_i32()? as usize));
            modifier.extend(operation.map(|&name| ("operation".to_owned(), name.into())));
        }
    }

    fn effects(&mut self, nbt: &mut Compound) {
        rename(nbt, &[("ActiveEffects", "active_effects")]);
        let Some(Value::List(List::Compound(effects))) = nbt.get_mut("active_effects") else { return };
        effects.retain_mut(|effect| {
            rename(effect, &[("Amplifier", "amplifier"), ("Duration", "duration")]);
            if let Some(number) = effect.remove("Id").and_then(|number| number.as_i32()) {
                let name = EFFECTS.split(' ').nth((number as usize).wrapping_sub(1));
                effect.insert("id", name.map_or_else(|| number.to_string(), str::to_owned));
            }
            let id = text(effect, "id").unwrap_or_default();
            let is_known = StatusEffect::named(id).is_some();
            self.left_out.extend((!is_known).then(|| ("effect", id.to_owned())));
            is_known
        });
    }
}

/// Today's id of an entity's type, without `minecraft:`.
pub(in crate::files) fn entity_id(nbt: &Compound) -> Option<String> {
    Some(match (bare(text(nbt, "id")?), text(nbt, "Type").unwrap_or("oak")) {
        ("zombie_pigman", _) => "zombified_piglin".to_owned(),
        ("potion", _) if holds_lingering_potion(nbt) => "lingering_potion".to_owned(),
        ("potion", _) => "splash_potion".to_owned(),
        (boat @ ("boat" | "chest_boat"), "bamboo") => format!("bamboo_{}", boat.replace("boat", "raft")),
        (boat @ ("boat" | "chest_boat"), wood) => format!("{wood}_{boat}"),
        (id, _) => id.to_owned(),
    })
}

fn holds_lingering_potion(nbt: &Compound) -> bool {
    // The stack's key was `Potion` until 1.16.
    let Some(Value::Compound(stack)) = nbt.get("Item").or(nbt.get("Potion")) else { return false };
    text(stack, "id").map(bare) == Some("lingering_potion")
}

/// An entity's `CustomName` without its style. Without a data version, a string that reads as JSON is taken to be that.
pub(in crate::files) fn plain_name(nbt: &Compound, version: Option<i32>) -> Option<String> {
    let json = text(nbt, "CustomName").filter(|_| version.is_none_or(|version| version < NAMES_IN_NBT));
    json.and_then(plain_text_of_json).or_else(|| plain_text(nbt.get("CustomName")?.as_value_ref()))
}
