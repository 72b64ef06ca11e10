//! An allay's body: its ear, its healing, and what it drops.

use brain_host::{BlockPos, EntityId, EquipmentSlot, Slot};

use super::Hooks;
use crate::leashes::Tether;
use crate::store::Store;
use crate::vibrations::{self, Ear};
use crate::{damage, stacks};

const HEALING_INTERVAL: i32 = 10;
const JUKEBOX_EARSHOT: f64 = 10.0;

/// What only an allay has.
#[derive(Clone, Debug, Default)]
pub struct Allay {
    pub(super) ear: Ear,
}

impl Hooks for Allay {
    fn after_tick(store: &mut impl Store, id: EntityId) {
        vibrations::listen(store, id);
        if store.body(id).ticks_lived % HEALING_INTERVAL == 0 {
            damage::heal(store.body_mut(id), 1.0);
        }
    }

    /// It drops what it has collected and what it holds, whatever the game rules.
    fn drop_belongings(store: &mut impl Store, id: EntityId) {
        stacks::spill(store, id, Slot::Inventory(id, 0));
        let hand = Slot::Equipment(id, EquipmentSlot::MainHand);
        if stacks::stack(store, hand).is_some_and(|held| held.enchantment_level("vanishing_curse") == 0) {
            stacks::spill(store, id, hand);
        }
    }

    fn tether(_: &impl Store, _: EntityId) -> Tether {
        Tether { follows: false, ..Tether::USUAL }
    }

    fn hears_jukebox(store: &impl Store, id: EntityId, block: BlockPos) -> bool {
        store.facts(id).eyes().block().distance_squared(block) <= JUKEBOX_EARSHOT * JUKEBOX_EARSHOT
    }
}
