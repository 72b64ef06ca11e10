//! The hand that a player clicks with, and what a click does to the item in it.

use brain_data::{ItemStack, Tag as GameTag};
use brain_host::{EntityFlag, EntityId, EquipmentSlot, ItemId, Slot};

use crate::cue::Cue;
use crate::stacks;
use crate::store::Store;

/// A player's right-click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Click {
    /// Who clicks.
    pub player: EntityId,
    /// The main hand or the off hand.
    pub hand: EquipmentSlot,
}

impl Click {
    /// A click with the main hand.
    pub const fn main_hand(player: EntityId) -> Self {
        Self { player, hand: EquipmentSlot::MainHand }
    }

    /// A click with the off hand.
    pub const fn off_hand(player: EntityId) -> Self {
        Self { player, hand: EquipmentSlot::OffHand }
    }

    /// The hand, as a slot.
    pub const fn slot(self) -> Slot {
        Slot::Equipment(self.player, self.hand)
    }

    /// What is in the hand.
    pub fn stack(self, store: &impl Store) -> Option<&ItemStack> {
        stacks::stack(store, self.slot())
    }

    /// The item in the hand.
    pub fn item(self, store: &impl Store) -> Option<ItemId> {
        self.stack(store).map(|stack| stack.item)
    }

    /// Whether the hand holds this item.
    pub fn holds(self, store: &impl Store, item: ItemId) -> bool {
        self.item(store) == Some(item)
    }

    /// Whether the hand holds an item of this tag.
    pub fn holds_any(self, store: &impl Store, tag: GameTag<ItemId>) -> bool {
        self.item(store).is_some_and(|item| store.catalog().is(item, tag))
    }

    /// Whether the player sneaks.
    pub fn is_sneaking(self, store: &impl Store) -> bool {
        store.facts(self.player).has(EntityFlag::Sneaking)
    }

    /// Whether the player is in creative mode, and so loses no item.
    pub fn is_creative(self, store: &impl Store) -> bool {
        store.facts(self.player).has(EntityFlag::Creative)
    }

    /// Uses up one of what is in the hand.
    pub fn spend(self, store: &mut impl Store) {
        if !self.is_creative(store) {
            stacks::use_up(store, self.slot(), 1);
        }
    }

    /// Takes one item out of the hand, to be put elsewhere. A creative player gives a copy.
    pub fn hand_over(self, store: &mut impl Store) -> Option<ItemStack> {
        if !self.is_creative(store) {
            return stacks::take(store, self.slot(), 1);
        }
        let copy = ItemStack { count: 1, ..self.stack(store)?.clone() };
        Some(stacks::made(store, copy))
    }

    /// Exchanges a bucket for another. A creative player keeps the first, and gains the second only if it is new to them.
    pub fn exchange(self, store: &mut impl Store, result: ItemStack) {
        let is_known = store.body(self.player).stacks().any(|held| held.stacks_with(&result));
        if !(is_known && self.is_creative(store)) {
            self.exchange_always(store, result);
        }
    }

    /// Uses one of what is in the hand. The result goes to the hand, else to the inventory, else to the ground.
    pub(crate) fn exchange_always(self, store: &mut impl Store, result: ItemStack) {
        const BELOW_THE_EYES: f64 = -0.3;
        self.spend(store);
        let result = stacks::made(store, result);
        if self.stack(store).is_none() {
            stacks::put(store, self.slot(), &result);
        } else if stacks::stow(store, self.player, &result) == 0 {
            stacks::drop_item(store, store.facts(self.player).eyes().up(BELOW_THE_EYES), result);
        }
    }

    /// Wears the tool in the hand, which breaks when nothing is left of it.
    pub fn wear(self, store: &mut impl Store, amount: u32) {
        let Some(tool) = self.stack(store).filter(|_| !self.is_creative(store)).cloned() else { return };
        match stacks::worn(store, tool.clone(), amount) {
            None => stacks::use_up(store, self.slot(), 1),
            Some(worn) if worn != tool => _ = stacks::edit(store, self.slot(), |held| *held = Some(worn)),
            Some(_) => {}
        }
    }

    /// Has the server swing the arm.
    pub fn swing(self, store: &mut impl Store) {
        store.level_mut().cue(Cue::Swing(self.player, self.hand));
    }
}
