//! Taming a nautilus, and healing a tame one.

use brain_core::Random;
use brain_host::{BodyFlag, Entity, EntityFlag, EntityId, EntityKey, Uuid};

use super::World;
use crate::catalog::Registry;
use crate::rulebook::Stat;

/// One pufferfish in so many tames it.
const TAMING_ODDS: i32 = 3;

pub(super) fn is_nautilus(facts: &Entity) -> bool {
    facts.kind.keys.intersects([EntityKey::Nautilus, EntityKey::ZombieNautilus])
}

impl World<'_> {
    /// Offers a nautilus one of its foods. Says whether it took it.
    pub(super) fn feed_nautilus(&mut self, player: EntityId, id: EntityId, food: &str) -> bool {
        let (facts, actor) = self.entities.parts(id);
        if facts.has(EntityFlag::Baby) {
            self.digest(id)
        } else if actor.owner.is_none() {
            let is_taming_item = self.book.catalog.tags.has(Registry::Item, "nautilus_taming_items", food);
            if is_taming_item && actor.random.one_in(TAMING_ODDS) {
                self.set_owner(id, Some(self.entities[player].uuid));
                self.navigate(id, id, |navigator, _| navigator.stop());
            }
            is_taming_item
        } else if f64::from(actor.vitals.health) < actor.attributes[Stat::MaxHealth] {
            self.heal(id, healing_from(food));
            true
        } else {
            self.digest(id)
        }
    }

    pub(super) fn set_owner(&mut self, id: EntityId, owner: Option<Uuid>) {
        let actor = &mut self.entities[id];
        actor.owner = owner;
        actor.flags.set(BodyFlag::Tame, owner.is_some());
    }
}

/// Twice the hunger that a fish stills, or 1 for a bucket.
fn healing_from(food: &str) -> f32 {
    match food {
        "cooked_salmon" => 12.0,
        "cooked_cod" => 10.0,
        "cod" | "salmon" => 4.0,
        "pufferfish" | "tropical_fish" => 2.0,
        _ => 1.0,
    }
}
