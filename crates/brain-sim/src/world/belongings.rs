//! What a body holds, wears and carries.

use brain_host::{EntityFlag, EntityKey, EquipmentSlot, Key};

use crate::catalog::ItemStack;
use crate::rulebook::Species;

const EQUIPMENT: usize = EquipmentSlot::ALL.len();
const USUAL_DROP_CHANCE: f32 = 0.085;

/// Equipment and inventory.
#[derive(Clone, Debug)]
pub(crate) struct Belongings {
    /// The equipment backwards, then the inventory. That way a player's main hand is also its first inventory slot.
    slots: Vec<Option<ItemStack>>,
    inventory_start: usize,
    /// By [`EquipmentSlot`].
    pub(crate) drop_chances: [f32; EQUIPMENT],
}

impl Belongings {
    pub(super) fn new(species: &Species) -> Self {
        let (inventory_start, inventory_slots) = match species.flags.contains(EntityFlag::Living) {
            true => (EQUIPMENT - usize::from(species.seam.is(EntityKey::Player)), species.inventory_slots),
            false => (0, 0),
        };
        let slots = vec![None; inventory_start + inventory_slots];
        Self { slots, inventory_start, drop_chances: [USUAL_DROP_CHANCE; EQUIPMENT] }
    }

    #[inline]
    pub(crate) fn equipped(&self, slot: EquipmentSlot) -> Option<&ItemStack> {
        self.slots.get(EQUIPMENT - 1 - slot.index())?.as_ref()
    }

    /// `None` for an entity that is not living.
    pub(crate) fn equipment_mut(&mut self, slot: EquipmentSlot) -> Option<&mut Option<ItemStack>> {
        self.slots.get_mut(EQUIPMENT - 1 - slot.index())
    }

    /// Each slot that is not empty.
    pub(crate) fn equipment(&self) -> impl Iterator<Item = (EquipmentSlot, &ItemStack)> {
        EquipmentSlot::ALL.iter().filter_map(|&slot| Some((slot, self.equipped(slot)?)))
    }

    #[inline]
    pub(crate) fn inventory(&self) -> &[Option<ItemStack>] {
        &self.slots[self.inventory_start..]
    }

    pub(crate) fn inventory_mut(&mut self) -> &mut [Option<ItemStack>] {
        &mut self.slots[self.inventory_start..]
    }
}
