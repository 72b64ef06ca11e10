//! Kinds of entity.

use brain_host::{Attribute, EntityKey, EntityKeys, EntityType, Key, MobCategory, Size};

/// A kind of mob.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    /// Has a mind.
    Villager,
    /// Has a mind.
    Piglin,
    /// Has a mind.
    Hoglin,
    /// Only stands, and frightens villagers.
    Zombie,
    /// Only stands.
    IronGolem,
}

impl Species {
    /// Its namespaced id.
    pub fn id(self) -> &'static str {
        self.key().name()
    }

    fn key(self) -> EntityKey {
        match self {
            Self::Villager => EntityKey::Villager,
            Self::Piglin => EntityKey::Piglin,
            Self::Hoglin => EntityKey::Hoglin,
            Self::Zombie => EntityKey::Zombie,
            Self::IronGolem => EntityKey::IronGolem,
        }
    }

    pub(crate) fn entity_type(self) -> EntityType {
        let is_villagers = matches!(self, Self::Villager | Self::IronGolem);
        let category = if is_villagers { MobCategory::Misc } else { MobCategory::Monster };
        EntityType::new(self as u32, category, EntityKeys::from(self.key()))
    }

    pub(crate) fn size(self) -> Size {
        match self {
            Self::Hoglin => Size { width: 1.396_484_4, height: 1.4, eye_height: 1.19 },
            Self::IronGolem => Size { width: 1.4, height: 2.7, eye_height: 2.295 },
            _ => Size { width: 0.6, height: 1.95, eye_height: 1.62 },
        }
    }

    pub(crate) fn attribute(self, attribute: Attribute) -> f64 {
        match (attribute, self) {
            (Attribute::FollowRange, _) => 16.0,
            (Attribute::Scale, _) => 1.0,
            (Attribute::MaxHealth, Self::Piglin) => 16.0,
            (Attribute::MaxHealth, Self::Hoglin) => 40.0,
            (Attribute::MaxHealth, _) => 20.0,
            (Attribute::MovementSpeed, Self::Villager) => 0.5,
            (Attribute::MovementSpeed, Self::Piglin) => 0.35,
            (Attribute::MovementSpeed, Self::Hoglin) => 0.3,
            (Attribute::AttackDamage, Self::Piglin) => 5.0,
            (Attribute::AttackDamage, Self::Hoglin) => 6.0,
            (Attribute::AttackKnockback, Self::Hoglin) => 1.0,
            (Attribute::KnockbackResistance, Self::Hoglin) => 0.6,
            _ => 0.0,
        }
    }
}
