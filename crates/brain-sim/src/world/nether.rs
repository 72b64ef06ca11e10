//! The bodies of piglins, brutes, hoglins and zoglins: what they spawn with, and how the overworld turns them.

use brain_core::Random;
use brain_host::{BlockPos, BodyFlag, EntityFlag, EntityId, EntityKey, EquipmentSlot, Event, Slot};
use brain_mobs::piglin::GUARD_RANGE;

use super::World;
use super::actor::Actor;
use super::spawning::NEWBORN_AGE;
use super::store::Shelf;
use crate::catalog::{Family, ItemStack};
use crate::rulebook::{Modifier, Operation, Stat};
use crate::scene::ActiveEffect;

const BABY_CHANCE: f32 = 0.2;
/// It turns in the AI step after so many.
const CONVERSION_TICKS: i32 = 300;
const NAUSEA_TICKS: u32 = 200;

impl Actor<'_> {
    /// Whether it is turning into a zombie. The simulator's world is always the overworld.
    #[inline]
    pub(crate) fn is_converting(&self) -> bool {
        self.species.zombifies && !self.conversion.is_immune && !self.has(BodyFlag::NoAi)
    }

    /// What being a baby does to an attribute.
    pub(super) fn nether_baby_modifier(&self) -> Option<Modifier> {
        const PIGLIN_SPEED_BONUS: f64 = 0.2_f32 as f64;
        const PIGLET_DAMAGE: f64 = 0.5;
        if self.species.seam.is(EntityKey::Piglin) {
            return Some(Stat::MovementSpeed.modified(Operation::MultiplyBase, PIGLIN_SPEED_BONUS));
        }
        let has_tusks = self.species.seam.keys.intersects([EntityKey::Hoglin, EntityKey::Zoglin]);
        let grown = self.attributes.base(Stat::AttackDamage).filter(|_| has_tusks)?;
        Some(Stat::AttackDamage.modified(Operation::Add, PIGLET_DAMAGE - grown))
    }
}

impl World<'_> {
    /// Part of the spawn set-up. Nothing is enchanted.
    pub(super) fn set_up_nether_mob(&mut self, id: EntityId) {
        let kind = self.entities.facts(id).kind;
        let may_be_baby = kind.keys.intersects([EntityKey::Piglin, EntityKey::Hoglin, EntityKey::Zoglin]);
        if may_be_baby && self.random.float() < BABY_CHANCE {
            self.entities[id].age = if kind.is(EntityKey::Hoglin) { NEWBORN_AGE } else { 0 };
            self.entities.set_flag(id, EntityFlag::Baby, true);
        } else if kind.is(EntityKey::Piglin) {
            self.arm_piglin(id);
        } else if kind.is(EntityKey::PiglinBrute) {
            self.issue(id, EquipmentSlot::MainHand, "golden_axe");
        }
    }

    fn arm_piglin(&mut self, id: EntityId) {
        use EquipmentSlot::{Chest, Feet, Head, Legs};
        const CROSSBOW_CHANCE: f32 = 0.5;
        const SPEAR_ONCE_IN: i32 = 10;
        const ARMOR_CHANCE: f32 = 0.1;
        const ARMOR: [(EquipmentSlot, &str); 4] =
            [(Head, "golden_helmet"), (Chest, "golden_chestplate"), (Legs, "golden_leggings"), (Feet, "golden_boots")];
        let random = &mut self.entities[id].random;
        let weapon = if random.float() < CROSSBOW_CHANCE {
            "crossbow"
        } else if random.one_in(SPEAR_ONCE_IN) {
            "golden_spear"
        } else {
            "golden_sword"
        };
        self.issue(id, EquipmentSlot::MainHand, weapon);
        for (slot, piece) in ARMOR {
            if self.random.float() < ARMOR_CHANCE {
                self.issue(id, slot, piece);
            }
        }
    }

    fn issue(&mut self, id: EntityId, slot: EquipmentSlot, item: &str) {
        if let Ok(item) = self.book.catalog.items.named(item) {
            self.put(Slot::Equipment(id, slot), &ItemStack::new(item, 1));
        }
    }

    /// Counts one AI step. If that is the last, its mind is told, and [`zombify`](Self::zombify) must follow.
    #[inline]
    pub(crate) fn is_due_to_zombify(&mut self, id: EntityId) -> bool {
        let actor = &mut self.entities[id];
        actor.conversion.ticks = if actor.is_converting() { actor.conversion.ticks.saturating_add(1) } else { 0 };
        let is_due = actor.conversion.ticks > CONVERSION_TICKS;
        if is_due {
            self.post(id, Event::Converting);
        }
        is_due
    }

    pub(crate) fn zombify(&mut self, id: EntityId) {
        let kinds = &self.book.kinds;
        let kind = if self.entities.facts(id).is(EntityKey::Hoglin) { kinds.zoglin } else { kinds.zombified_piglin };
        let zombie = self.convert(id, kind);
        let (is_baby, picks_up_loot) =
            (self.entities.facts(id).has(EntityFlag::Baby), self.entities[id].has(BodyFlag::PicksUpLoot));
        self.entities.set_flag(zombie, EntityFlag::Baby, is_baby);
        self.entities[zombie].flags.set(BodyFlag::PicksUpLoot, picks_up_loot);
        self.entities[zombie].belongings = self.entities[id].belongings.clone();
        self.give_effect(
            zombie,
            ActiveEffect { effect: self.book.effects.nausea, amplifier: 0, ticks: Some(NAUSEA_TICKS) },
        );
    }

    /// A player looks into a block that piglins guard, which those around hear of. False if it does not open.
    pub(super) fn open_guarded(&mut self, player: EntityId, pos: BlockPos) -> bool {
        let name = self.book.catalog.blocks.name(self.terrain.get(pos));
        let is_chest = self.terrain.info(pos).family == Family::Chest;
        if is_chest {
            self.open_chest(player, pos);
        }
        let opens = is_chest || matches!(name, "barrel" | "ender_chest") || name.ends_with("shulker_box");
        if opens {
            let around = self.entities.facts(player).bounds().grown(GUARD_RANGE, GUARD_RANGE);
            self.with_nearby(Shelf::Living, around, |world, bodies| {
                bodies.retain(|&id| world.entities.facts(id).is(EntityKey::Piglin));
                bodies.iter().for_each(|&id| world.post(id, Event::GuardedDisturbed { player, needs_sight: true }));
            });
        }
        opens
    }
}
