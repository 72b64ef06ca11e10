//! A goat's body: its voice, its horns and its strength.

use brain_core::Random;
use brain_host::{BodyFlag, EntityFlag, EntityId, EntityKey, Horn, Toss};

use super::World;
use crate::catalog::ItemStack;
use crate::rulebook::Stat;

/// The keys of a goat's flags.
pub(super) const GOAT_FLAGS: [(&str, BodyFlag); 3] = [
    ("IsScreamingGoat", BodyFlag::Screaming),
    ("HasLeftHorn", BodyFlag::LeftHorn),
    ("HasRightHorn", BodyFlag::RightHorn),
];

const SCREAMING_CHANCE: f64 = 0.02;
const ONE_HORN_CHANCE: f32 = 0.1;

impl World<'_> {
    /// A few goats scream, and some lack a horn.
    pub(super) fn set_up_goat(&mut self, id: EntityId) {
        let flags = &mut self.entities[id].flags;
        flags.set(BodyFlag::Screaming, self.random.double() < SCREAMING_CHANCE);
        if self.random.float() < ONE_HORN_CHANCE {
            flags.set(if self.random.boolean() { BodyFlag::LeftHorn } else { BodyFlag::RightHorn }, false);
        }
    }

    /// A kid screams if the parent that it takes after does, and now and then of itself.
    pub(super) fn set_up_kid(&mut self, kid: EntityId, model: EntityId) {
        let screams = self.entities[model].has(BodyFlag::Screaming) || self.random.double() < SCREAMING_CHANCE;
        self.entities[kid].flags.set(BodyFlag::Screaming, screams);
    }

    /// Call it when a body has become a baby or an adult, before it is refreshed.
    pub(super) fn fit_goat_to_age(&mut self, id: EntityId) {
        const KID_DAMAGE: f64 = 1.0;
        const ADULT_DAMAGE: f64 = 2.0;
        let (facts, actor) = self.entities.parts(id);
        if facts.is(EntityKey::Goat) {
            let damage = if facts.has(EntityFlag::Baby) { KID_DAMAGE } else { ADULT_DAMAGE };
            actor.attributes.set_base(Stat::AttackDamage, damage);
        }
    }

    /// The item has no instrument, which only a player could hear.
    pub(crate) fn drop_horn(&mut self, id: EntityId, horn: Horn, toss: Toss) {
        self.entities[id].flags.set(if horn == Horn::Left { BodyFlag::LeftHorn } else { BodyFlag::RightHorn }, false);
        if let Ok(item) = self.book.catalog.items.named("goat_horn") {
            self.throw_item(toss, ItemStack::new(item, 1));
        }
    }
}
