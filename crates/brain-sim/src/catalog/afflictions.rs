//! What befalls entities: damage types and status effects.

use std::ops::Index;

use brain_host::{DamageKeys, Key, StatusEffect};

use super::names::{self, Table, UnknownName, bare};
use super::tags::{Registry, Tags};

/// Index it by a [`DamageType`] or an [`EffectId`].
#[derive(Debug)]
pub(crate) struct Afflictions {
    pub(super) damage_types: Table<DamageInfo>,
    effects: Table<EffectInfo>,
}

/// A type of damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DamageType(u16);

/// A status effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct EffectId(u16);

/// The facts of a damage type.
#[derive(Debug)]
pub(crate) struct DamageInfo {
    /// The id, without namespace.
    pub(crate) name: &'static str,
    /// What minds are told of it.
    pub(crate) keys: DamageKeys,
}

/// The facts of a status effect.
#[derive(Debug)]
pub(crate) struct EffectInfo {
    /// The id, without namespace.
    pub(crate) name: &'static str,
    /// The same effect as minds know it, if they do.
    pub(crate) seam: Option<StatusEffect>,
}

impl Afflictions {
    /// The damage type with this id.
    pub(crate) fn damage_type(&self, name: &str) -> Result<DamageType, UnknownName> {
        names::find(&self.damage_types, "damage type", name).map(DamageType)
    }

    /// The status effect with this id.
    pub(crate) fn effect(&self, name: &str) -> Result<EffectId, UnknownName> {
        names::find(&self.effects, "effect", name).map(EffectId)
    }

    /// Whether there is a status effect with this id.
    pub(crate) fn has_effect(&self, name: &str) -> bool {
        self.effects.contains_key(bare(name))
    }

    pub(super) fn new(damage_types: &[&'static str], effects: &[&'static str], tags: &Tags) -> Self {
        let keys = |name| DamageKeys::matching(|key| tags.matches(Registry::DamageType, key, name));
        Self {
            damage_types: damage_types.iter().map(|&name| (name, DamageInfo { name, keys: keys(name) })).collect(),
            effects: effects.iter().map(|&name| (name, EffectInfo { name, seam: StatusEffect::named(name) })).collect(),
        }
    }
}

impl Index<DamageType> for Afflictions {
    type Output = DamageInfo;
    fn index(&self, kind: DamageType) -> &DamageInfo {
        &self.damage_types[usize::from(kind.0)]
    }
}

impl Index<EffectId> for Afflictions {
    type Output = EffectInfo;
    fn index(&self, effect: EffectId) -> &EffectInfo {
        &self.effects[usize::from(effect.0)]
    }
}
