//! Noticing when a rule that is not simulated would have acted, so that nobody takes the result for the game's.

use brain_host::{BlockPos, EntityId, EquipmentSlot};

use crate::change::Change;
use crate::damage::DamageSource;
use crate::state::EntityBody;
use crate::store::Store;

#[rustfmt::skip]
const OF_WEAPONS: [&str; 14] = [
    "bane_of_arthropods", "breach", "density", "fire_aspect", "flame", "impaling", "knockback", "multishot", "piercing",
    "power", "punch", "sharpness", "smite", "sweeping_edge",
];
const OF_ARMOR: [&str; 6] =
    ["blast_protection", "feather_falling", "fire_protection", "projectile_protection", "protection", "thorns"];

/// A rule of the game that would have acted, and is not simulated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Omission {
    /// This enchantment, of the attacker's weapon or the victim's armor, may have changed a hit.
    Enchantment(&'static str),
    /// The loot of the mob or block of this name is not known, so it has dropped nothing.
    Loot(&'static str),
}

pub(crate) fn note(store: &mut impl Store, omission: Omission, pos: BlockPos) {
    store.level_mut().changes.push(Change::Omitted(omission, pos));
}

pub(crate) fn after_hit(store: &mut impl Store, victim: EntityId, source: DamageSource) {
    let attacker = source.cause.and_then(|attacker| store.get(attacker));
    let of_weapon = attacker.and_then(|attacker| enchantment_in(attacker, EquipmentSlot::MainHand, &OF_WEAPONS));
    let worn = [EquipmentSlot::Head, EquipmentSlot::Chest, EquipmentSlot::Legs, EquipmentSlot::Feet];
    let of_armor = || worn.into_iter().find_map(|slot| enchantment_in(store.body(victim), slot, &OF_ARMOR));
    if let Some(name) = of_weapon.or_else(of_armor) {
        note(store, Omission::Enchantment(name), store.facts(victim).block());
    }
}

fn enchantment_in(body: &EntityBody, slot: EquipmentSlot, among: &[&'static str]) -> Option<&'static str> {
    let stack = body.equipped(slot)?;
    among.iter().copied().find(|name| stack.enchantment_level(name) > 0)
}
