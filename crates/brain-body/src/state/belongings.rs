//! What a body holds, wears and carries.

use brain_data::{EntityRecord, ItemStack, Items};
use brain_host::{EntityKey, EquipmentSlot, Key};

const EQUIPMENT: usize = EquipmentSlot::ALL.len();
const USUAL_DROP_CHANCE: f32 = 0.085;
/// The drop chance of what a mob drops however it dies. Any chance above 1 means that.
pub const SURE_DROP: f32 = 2.0;

type Outfit = [(Option<ItemStack>, f32); EQUIPMENT];

/// Equipment and inventory.
#[derive(Clone, Debug)]
pub struct Belongings {
    /// The equipment backwards, then the inventory. That way a player's main hand is also its first inventory slot.
    slots: Vec<Option<ItemStack>>,
    inventory_start: usize,
    /// The chance that each [`EquipmentSlot`] is dropped on death.
    pub drop_chances: [f32; EQUIPMENT],
}

impl Belongings {
    #[inline]
    pub(super) fn prefetch_hands(&self, cache: &mut impl brain_core::Prefetch) {
        self.slots.get(EQUIPMENT - 2..EQUIPMENT).inspect(|hands| cache.whole(*hands));
    }

    pub(super) fn new(record: &EntityRecord) -> Self {
        let inventory_start = EQUIPMENT - usize::from(record.facts.is(EntityKey::Player));
        let slots = vec![None; (inventory_start + record.inventory_slots).max(EQUIPMENT)];
        Self { slots, inventory_start, drop_chances: [USUAL_DROP_CHANCE; EQUIPMENT] }
    }

    /// What is held or worn in a slot.
    #[inline]
    pub fn equipped(&self, slot: EquipmentSlot) -> Option<&ItemStack> {
        self.slots[EQUIPMENT - 1 - slot.index()].as_ref()
    }

    /// An equipment slot, to change it with no sound or event.
    pub fn equipment_mut(&mut self, slot: EquipmentSlot) -> &mut Option<ItemStack> {
        &mut self.slots[EQUIPMENT - 1 - slot.index()]
    }

    /// Each equipment slot that is not empty.
    pub fn equipment(&self) -> impl Iterator<Item = (EquipmentSlot, &ItemStack)> {
        EquipmentSlot::ALL.iter().filter_map(|&slot| Some((slot, self.equipped(slot)?)))
    }

    /// Whether what is in a slot is dropped however the body dies.
    pub fn is_sure_drop(&self, slot: EquipmentSlot) -> bool {
        self.drop_chances[slot.index()] > 1.0
    }

    /// The chance that a slot is dropped on death, unless it is the default.
    pub(crate) fn unusual_drop_chance(&self, slot: EquipmentSlot) -> Option<f32> {
        Some(self.drop_chances[slot.index()]).filter(|&chance| chance != USUAL_DROP_CHANCE)
    }

    /// Empties every equipment slot, and gives each one's stack and drop chance for another body to
    /// [`wear`](Self::wear).
    pub(crate) fn take_equipment(&mut self) -> Outfit {
        std::array::from_fn(|index| (self.equipment_mut(EquipmentSlot::ALL[index]).take(), self.drop_chances[index]))
    }

    pub(crate) fn wear(&mut self, outfit: Outfit) {
        for (&slot, (stack, chance)) in EquipmentSlot::ALL.iter().zip(outfit) {
            *self.equipment_mut(slot) = stack;
            self.drop_chances[slot.index()] = chance;
        }
    }

    /// The inventory's slots.
    #[inline]
    pub fn inventory(&self) -> &[Option<ItemStack>] {
        &self.slots[self.inventory_start..]
    }

    /// The inventory's slots, to change them.
    pub fn inventory_mut(&mut self) -> &mut [Option<ItemStack>] {
        &mut self.slots[self.inventory_start..]
    }

    /// Every stack, whether equipped or carried.
    pub fn stacks(&self) -> impl Iterator<Item = &ItemStack> {
        self.slots.iter().flatten()
    }

    /// Puts as much of a stack as fits into the inventory, onto its like first, and says how much that was.
    pub fn stow(&mut self, stack: &ItemStack, items: &Items) -> u32 {
        stow(self.inventory_mut(), stack, items[stack.item].limit)
    }
}

/// Puts as much of a stack as fits into slots that hold at most `limit`, onto its like first, and says how much.
pub fn stow(slots: &mut [Option<ItemStack>], stack: &ItemStack, limit: u32) -> u32 {
    let mut left = stack.count;
    for wants_empty in [false, true] {
        for held in &mut *slots {
            if left > 0 && held.is_none() == wants_empty {
                left -= top_up(held, stack, left, limit);
            }
        }
    }
    stack.count - left
}

/// Takes up to `count` items out of a slot. `None` if that is none.
pub fn split_off(slot: &mut Option<ItemStack>, count: u32) -> Option<ItemStack> {
    let stack = slot.as_mut()?;
    let taken = ItemStack { count: count.min(stack.count), ..stack.clone() };
    stack.count -= taken.count;
    slot.take_if(|stack| stack.count == 0);
    Some(taken).filter(|taken| taken.count > 0)
}

/// Adds up to `count` items like `stack` to a slot that holds at most `limit`, and says how many.
pub fn top_up(slot: &mut Option<ItemStack>, stack: &ItemStack, count: u32, limit: u32) -> u32 {
    let held = match slot {
        Some(held) if !held.stacks_with(stack) => return 0,
        Some(held) => held.count,
        None => 0,
    };
    let added = count.min(limit.saturating_sub(held));
    if added > 0 {
        slot.get_or_insert_with(|| stack.clone()).count = held + added;
    }
    added
}
