//! Entity types, and the damage types and status effects that befall them.

use std::ops::Index;

use brain_host::{DamageKeys, EntityKeys, EntityType, Key, MobCategory, Size, StatusEffect};
use brain_nav::PathType;
use serde::Deserialize;

use super::names::{self, Table, UnknownName, bare};
use super::tags::{Registry, Tags};

/// Index it by an [`EntityKind`], a [`DamageType`] or an [`EffectId`].
#[derive(Debug)]
pub(crate) struct Entities {
    pub(super) kinds: Table<EntityInfo>,
    pub(super) damage_types: Table<DamageInfo>,
    effects: Table<EffectInfo>,
}

/// A type of entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct EntityKind(u16);

/// A type of damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DamageType(u16);

/// A status effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct EffectId(u16);

/// The facts of an entity type.
#[derive(Debug)]
pub(crate) struct EntityInfo {
    /// The id, without namespace.
    pub(crate) name: &'static str,
    /// What minds are told of it. Its number is the [`EntityKind::index`].
    pub(crate) seam: EntityType,
    /// Standing, as an adult. For slimes and magma cubes, before their size applies.
    pub(crate) size: Size,
    /// Standing, as a baby, if there are any.
    pub(crate) baby: Option<Size>,
    /// It has health and attributes.
    pub(crate) is_living: bool,
    /// It is living and has AI.
    pub(crate) is_mob: bool,
    /// Its AI is a brain.
    pub(crate) has_brain: bool,
    /// Fire and lava do not hurt it.
    pub(crate) is_fireproof: bool,
    /// Its path penalties, where they are not the default.
    #[cfg_attr(not(test), expect(dead_code, reason = "a test holds the navigation profiles to them"))]
    pub(crate) penalties: Vec<(PathType, f32)>,
    attributes: Table<f64>,
}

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

/// Attributes that every living type has, with the base value of those that list none.
const USUAL_ATTRIBUTES: [(&str, f64); 6] = [
    ("armor", 0.0),
    ("armor_toughness", 0.0),
    ("attack_knockback", 0.0),
    ("fall_damage_multiplier", 1.0),
    ("safe_fall_distance", 3.0),
    ("scale", 1.0),
];

impl Entities {
    /// The entity type with this id.
    pub(crate) fn named(&self, name: &str) -> Result<EntityKind, UnknownName> {
        names::find(&self.kinds, "entity type", name).map(EntityKind)
    }

    /// The damage type with this id.
    pub(crate) fn damage_type(&self, name: &str) -> Result<DamageType, UnknownName> {
        names::find(&self.damage_types, "damage type", name).map(DamageType)
    }

    /// The status effect with this id.
    pub(crate) fn effect(&self, name: &str) -> Result<EffectId, UnknownName> {
        names::find(&self.effects, "effect", name).map(EffectId)
    }

    /// Whether there is an entity type with this id.
    pub(crate) fn has(&self, name: &str) -> bool {
        self.kinds.contains_key(bare(name))
    }

    /// Whether there is a status effect with this id.
    pub(crate) fn has_effect(&self, name: &str) -> bool {
        self.effects.contains_key(bare(name))
    }

    /// Every entity type, in the order of their indices.
    pub(crate) fn kinds(&self) -> impl ExactSizeIterator<Item = EntityKind> + use<> {
        (0..self.kinds.len() as u16).map(EntityKind)
    }

    pub(super) fn new(file: EntityFile, tags: &Tags) -> Self {
        let kinds = (0..)
            .zip(file.entities)
            .map(|(number, (name, record))| (name, EntityInfo::new(name, number, record, tags)));
        let damage =
            |name| DamageInfo { name, keys: DamageKeys::matching(|key| tags.matches(Registry::DamageType, key, name)) };
        Self {
            kinds: kinds.collect(),
            damage_types: file.damage_types.into_iter().map(|name| (name, damage(name))).collect(),
            effects: file
                .effects
                .into_iter()
                .map(|name| (name, EffectInfo { name, seam: StatusEffect::named(name) }))
                .collect(),
        }
    }
}

impl EntityKind {
    /// A dense number, for tables by type.
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

impl EntityInfo {
    /// The base value of an attribute such as `movement_speed`, if the type has it. Look it up once, not in a tick.
    pub(crate) fn attribute(&self, name: &str) -> Option<f64> {
        let usual = || USUAL_ATTRIBUTES.iter().find(|&&(usual, _)| self.is_living && usual == bare(name));
        self.attributes.get(bare(name)).copied().or_else(|| usual().map(|&(_, base)| base))
    }

    fn new(name: &'static str, number: u32, record: EntityRecord, tags: &Tags) -> Self {
        let size = |[width, height, eye_height]: [f32; 3]| Size { width, height, eye_height };
        let category = MobCategory::named(record.category).expect("categories are known");
        let penalty = |(path, cost)| (PathType::named(path).expect("path types are known"), cost);
        Self {
            name,
            seam: EntityType::new(
                number,
                category,
                EntityKeys::matching(|key| tags.matches(Registry::EntityType, key, name)),
            ),
            size: size(record.size),
            baby: record.baby.map(size),
            is_living: record.attributes.is_some(),
            is_mob: record.penalties.is_some(),
            has_brain: record.brain,
            is_fireproof: record.fireproof,
            penalties: record.penalties.into_iter().flatten().map(penalty).collect(),
            attributes: record.attributes.unwrap_or_default(),
        }
    }
}

impl Index<EntityKind> for Entities {
    type Output = EntityInfo;
    #[inline]
    fn index(&self, kind: EntityKind) -> &EntityInfo {
        &self.kinds[kind.index()]
    }
}

impl Index<DamageType> for Entities {
    type Output = DamageInfo;
    fn index(&self, kind: DamageType) -> &DamageInfo {
        &self.damage_types[usize::from(kind.0)]
    }
}

impl Index<EffectId> for Entities {
    type Output = EffectInfo;
    fn index(&self, effect: EffectId) -> &EffectInfo {
        &self.effects[usize::from(effect.0)]
    }
}

#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(super) struct EntityFile {
    entities: Table<EntityRecord>,
    damage_types: Vec<&'static str>,
    effects: Vec<&'static str>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct EntityRecord {
    size: [f32; 3],
    baby: Option<[f32; 3]>,
    category: &'static str,
    brain: bool,
    fireproof: bool,
    attributes: Option<Table<f64>>,
    penalties: Option<Table<f32>>,
}
