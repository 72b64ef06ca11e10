//! Entity types.

use std::ops::Index;

use brain_host::{EntityKeys, EntityType, Key, MobCategory, Size};
use serde::Deserialize;

use super::names::{self, Table, UnknownName, bare};
use super::tags::{Registry, Tags};

/// Index it by an [`EntityKind`].
#[derive(Debug)]
pub(crate) struct Entities {
    pub(super) kinds: Table<EntityInfo>,
}

/// A type of entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct EntityKind(u16);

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
    attributes: Table<f64>,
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

    /// Whether there is an entity type with this id.
    pub(crate) fn has(&self, name: &str) -> bool {
        self.kinds.contains_key(bare(name))
    }

    /// Every entity type, in the order of their indices.
    pub(crate) fn kinds(&self) -> impl ExactSizeIterator<Item = EntityKind> + use<> {
        (0..self.kinds.len() as u16).map(EntityKind)
    }

    pub(super) fn new(records: Table<EntityRecord>, tags: &Tags) -> Self {
        let bind = |(number, (name, record))| (name, EntityInfo::new(name, number, record, tags));
        Self { kinds: (0..).zip(records).map(bind).collect() }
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

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct EntityRecord {
    size: [f32; 3],
    baby: Option<[f32; 3]>,
    category: &'static str,
    brain: bool,
    fireproof: bool,
    attributes: Option<Table<f64>>,
    /// Only mobs have them. A test holds the navigation profiles to their values.
    penalties: Option<Table<f32>>,
}

#[cfg(test)]
mod tests {
    use brain_nav::{PathType, Profile};

    #[test]
    fn built_in_path_penalties_are_those_measured() {
        for (name, mob) in crate::catalog::data::entities().entities.iter().filter(|(_, mob)| mob.brain) {
            let profile = Profile::vanilla(name).unwrap();
            for (path, &penalty) in mob.penalties.as_ref().unwrap() {
                assert_eq!(profile.penalties.get(PathType::named(path).unwrap()), penalty, "{name} in {path}");
            }
        }
    }
}
