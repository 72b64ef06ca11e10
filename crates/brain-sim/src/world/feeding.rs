//! A player feeding an animal, to breed it or make it grow.

use brain_host::{BodyFlag, EntityFlag, EntityId, EntityKey, EquipmentSlot, Slot};
use brain_mobs::MindQueries;

use super::World;
use super::camels::is_camel;
use super::nautiluses::is_nautilus;
use crate::catalog::{ItemStack, Registry};
use crate::rulebook::Stat;

const LOVE_TICKS: u32 = 600;

impl World<'_> {
    /// Gives an animal what the player holds, if that is its food and does it any good. Says whether it did.
    pub(super) fn feed(&mut self, player: EntityId, animal: EntityId) -> bool {
        let hand = Slot::Equipment(player, EquipmentSlot::MainHand);
        let catalog = &self.book.catalog;
        let Some(item) = self.stack(hand).map(|stack| catalog.items[stack.item].name) else { return false };
        let is_food = self.entities[animal].species.food.is_some_and(|tag| catalog.tags.has(Registry::Item, tag, item));
        let is_taken = self.entities.is_alive(animal)
            && match self.entities.facts(animal).is(EntityKey::Tadpole) {
                true if item == "golden_dandelion" => self.toggle_tadpole_growth(animal),
                true => is_food && self.feed_tadpole(animal),
                false if is_nautilus(self.entities.facts(animal)) => {
                    is_food && self.feed_nautilus(player, animal, item)
                }
                false => is_food && self.digest(animal),
            };
        if !is_taken {
            return false;
        }
        if self.entities.facts(animal).is(EntityKey::Hoglin) {
            self.entities[animal].flags.set(BodyFlag::Persistent, true);
        }
        if !self.entities.facts(player).has(EntityFlag::Creative) {
            self.use_up(hand, 1);
            if let Some(bucket) = catalog.items.named("water_bucket").ok().filter(|_| item.ends_with("_bucket")) {
                self.stow(player, &ItemStack::new(bucket, 1));
            }
        }
        true
    }

    /// Whether the food had any effect.
    pub(super) fn digest(&mut self, animal: EntityId) -> bool {
        const CAMEL_HEALING: f32 = 2.0;
        const CAMEL_GROWTH: i32 = 200;
        let (facts, actor) = self.entities.parts(animal);
        let is_camel = is_camel(facts);
        let heals = is_camel && f64::from(actor.vitals.health) < actor.attributes[Stat::MaxHealth];
        let is_in_the_mood = actor.summary.as_ref().is_none_or(MindQueries::can_love);
        let loves = actor.species.breeds && actor.age == 0 && actor.love_ticks == 0 && is_in_the_mood;
        let (age, grows) = (actor.age, actor.age < 0 && !actor.is_age_locked);
        if heals {
            self.heal(animal, CAMEL_HEALING);
        }
        if loves {
            self.set_love(animal, LOVE_TICKS);
        }
        if grows {
            self.set_age(animal, (age + if is_camel { CAMEL_GROWTH } else { growth_from_food(-age) }).min(0));
        }
        heals || loves || grows
    }
}

/// A tenth of the whole seconds left, in ticks.
pub(super) fn growth_from_food(ticks_left: i32) -> i32 {
    ((ticks_left / 20) as f32 * 0.1) as i32 * 20
}
