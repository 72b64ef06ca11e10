//! The bodies of piglins and brutes: what they spawn with, and how the overworld turns them.

use brain_core::{Compound, Random};
use brain_data::{ItemStack, items};
use brain_host::EquipmentSlot::{Chest, Feet, Head, Legs, MainHand};
use brain_host::{EntityFlag, EntityId, EntityKey, EquipmentSlot, ItemId, Slot};

use super::Hooks;
use crate::chance::DrawKind;
use crate::conversion::{self, Zombification};
use crate::saving::Keys;
use crate::store::Store;
use crate::{age, experience, stacks};

const BABY_CHANCE: f32 = 0.2;
const CROSSBOW_CHANCE: f32 = 0.5;
const SPEAR_ONCE_IN: i32 = 10;
const ARMOR_CHANCE: f32 = 0.1;
const ARMOR: [(EquipmentSlot, ItemId); 4] = [
    (Head, items::GOLDEN_HELMET),
    (Chest, items::GOLDEN_CHESTPLATE),
    (Legs, items::GOLDEN_LEGGINGS),
    (Feet, items::GOLDEN_BOOTS),
];

/// What only a piglin or brute has.
#[derive(Clone, Debug, Default)]
pub struct Piglin {
    pub(super) zombification: Zombification,
}

impl Hooks for Piglin {
    fn on_created(store: &mut impl Store, id: EntityId) {
        conversion::load_zombification(store.body_mut(id), Keys(&Compound::new()));
    }

    fn set_up(store: &mut impl Store, id: EntityId) {
        if store.facts(id).is(EntityKey::PiglinBrute) {
            issue(store, id, MainHand, items::GOLDEN_AXE);
        } else if store.level_mut().random.float() < BABY_CHANCE {
            age::make_newborn(store, id);
        } else {
            arm(store, id);
        }
    }

    /// Each piece has its chance of an enchantment, which is 0 at the local difficulty of a young world.
    fn finish_set_up(store: &mut impl Store, id: EntityId) {
        if store.facts(id).is(EntityKey::PiglinBrute) || store.facts(id).has(EntityFlag::Baby) {
            return;
        }
        for (slot, piece) in ARMOR {
            if store.level_mut().random.float() < ARMOR_CHANCE {
                issue(store, id, slot, piece);
            }
        }
        let pieces = store.body(id).stacks().count() as u32;
        store.level_mut().random.discard(pieces, DrawKind::Float);
    }

    fn load(store: &mut impl Store, id: EntityId, keys: Keys<'_>) {
        conversion::load_zombification(store.body_mut(id), keys);
    }

    fn save(store: &impl Store, id: EntityId, saved: &mut Compound) {
        store.body(id).own.get::<Self>().inspect(|piglin| piglin.zombification.save(saved));
    }

    fn drop_with_loot(store: &mut impl Store, id: EntityId) {
        for index in 0..store.body(id).record.inventory_slots as u8 {
            stacks::spill(store, id, Slot::Inventory(id, index));
        }
    }

    fn after_brain(store: &mut impl Store, id: EntityId) {
        conversion::zombify_if_due(store, id);
    }

    /// Only a brute is worth more for its gear.
    fn experience(store: &mut impl Store, id: EntityId) -> i32 {
        let body = store.body(id);
        if body.facts.is(EntityKey::PiglinBrute) { experience::usual(store, id) } else { body.stature().experience }
    }
}

fn arm(store: &mut impl Store, id: EntityId) {
    let random = &mut store.body_mut(id).random;
    let weapon = if random.float() < CROSSBOW_CHANCE {
        items::CROSSBOW
    } else if random.one_in(SPEAR_ONCE_IN) {
        items::GOLDEN_SPEAR
    } else {
        items::GOLDEN_SWORD
    };
    issue(store, id, MainHand, weapon);
}

fn issue(store: &mut impl Store, id: EntityId, slot: EquipmentSlot, item: ItemId) {
    let stack = stacks::made(store, ItemStack::new(item, 1));
    stacks::put(store, Slot::Equipment(id, slot), &stack);
}
