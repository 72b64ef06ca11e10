//! A source of damage.

use super::entity::EntityId;
use super::key_set::KeySet;
use crate::closed_set;

/// One attempt to hurt an entity.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Damage {
    /// The id and tags of its type.
    pub keys: DamageKeys,
    /// In half hearts, before armor.
    pub amount: f32,
    /// Who is responsible: the shooter.
    pub cause: Option<EntityId>,
    /// What made contact: the arrow.
    pub direct: Option<EntityId>,
}

impl Damage {
    /// Damage that nobody caused.
    pub const fn new(keys: DamageKeys, amount: f32) -> Self {
        Self { keys, amount, cause: None, direct: None }
    }

    /// This damage, dealt by an entity in person.
    #[must_use]
    pub const fn by(self, attacker: EntityId) -> Self {
        Self { cause: Some(attacker), direct: Some(attacker), ..self }
    }

    /// Whether its type has this id or tag.
    pub fn is(&self, key: DamageKey) -> bool {
        self.keys.contains(key)
    }
}

/// A set of [`DamageKey`]s.
pub type DamageKeys = KeySet<DamageKey>;

closed_set! {
    /// The damage types and tags that brains ask about or deal.
    DamageKey {
        MobAttack = "minecraft:mob_attack",
        MobAttackNoAggro = "minecraft:mob_attack_no_aggro",
        SonicBoom = "minecraft:sonic_boom",
        BypassesInvulnerability = "#minecraft:bypasses_invulnerability",
        NoAnger = "#minecraft:no_anger",
        PanicCauses = "#minecraft:panic_causes",
        PanicEnvironmentalCauses = "#minecraft:panic_environmental_causes",
    }
}
