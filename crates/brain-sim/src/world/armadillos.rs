//! An armadillo's scutes.

use std::ops::RangeInclusive;

use brain_core::Random;
use brain_host::{EntityFlag, EntityId, EntityKey, EquipmentSlot, ItemKey, Slot};

use super::World;
use crate::catalog::ItemStack;
use crate::rulebook::Noise;

const SHEDDING_INTERVAL: RangeInclusive<i32> = 6000..=11_999;

impl World<'_> {
    /// One AI step towards the next scute. A baby keeps a scute that is due until it has grown up.
    pub(super) fn grow_scute(&mut self, id: EntityId) {
        let (facts, actor) = self.entities.parts(id);
        let left = actor.scute_time.unwrap_or_else(|| actor.random.between(SHEDDING_INTERVAL)).saturating_sub(1);
        let sheds = left <= 0 && self.rules.mob_drops && !facts.has(EntityFlag::Baby);
        actor.scute_time = Some(if sheds { actor.random.between(SHEDDING_INTERVAL) } else { left });
        if sheds {
            self.drop_scute(id, Noise::EntityPlace);
        }
    }

    /// Says whether the player has a brush, and the mob a scute to give. The brush does not wear.
    pub(super) fn brush(&mut self, player: EntityId, id: EntityId) -> bool {
        let held = self.stack(Slot::Equipment(player, EquipmentSlot::MainHand)).map(|stack| stack.item);
        let facts = self.entities.facts(id);
        let is_grown = facts.is(EntityKey::Armadillo) && !facts.flags.intersects([EntityFlag::Baby, EntityFlag::Dying]);
        let brushes = is_grown && held == self.book.item(ItemKey::Brush);
        if brushes {
            self.drop_scute(id, Noise::EntityInteract);
        }
        brushes
    }

    fn drop_scute(&mut self, id: EntityId, noise: Noise) {
        let scute = self.book.catalog.items.named("armadillo_scute").expect("the built-in catalog has it");
        self.drop_item(self.entities.facts(id).position, ItemStack::new(scute, 1));
        self.emit_from(id, noise);
    }
}
