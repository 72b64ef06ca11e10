//! Damage types.

use std::ops::Index;

use brain_host::{DamageKey, DamageKeys, Key};

use crate::names::{self, Table, UnknownName};
use crate::tags::{Registry, Tags};

/// A type of damage, such as [`damage_types::FALL`](crate::damage_types::FALL).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DamageTypeId(pub(crate) u16);

/// The facts of a damage type.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct DamageType {
    /// The id, without namespace.
    pub name: &'static str,
    /// What minds are told of it.
    pub keys: DamageKeys,
}

/// All damage types. Index it by a [`DamageTypeId`].
#[derive(Debug)]
pub struct DamageTypes {
    rows: Table<DamageType>,
    /// By [`DamageKey`].
    keyed: Vec<Option<DamageTypeId>>,
}

impl DamageTypes {
    /// The damage type with this id.
    pub fn named(&self, name: &str) -> Result<DamageTypeId, UnknownName> {
        names::find(&self.rows, "damage type", name).map(DamageTypeId)
    }

    /// The damage type that a mind's key names, unless the key is a tag.
    pub fn keyed(&self, key: DamageKey) -> Option<DamageTypeId> {
        self.keyed[key.index()]
    }

    /// Every damage type.
    pub fn iter(&self) -> impl Iterator<Item = &DamageType> {
        self.rows.values()
    }

    pub(crate) fn new(names: &[&'static str], tags: &Tags) -> Self {
        let keys = |name| DamageKeys::matching(|key| tags.matches(Registry::DamageType, key, name));
        let rows: Table<_> = names.iter().map(|&name| (name, DamageType { name, keys: keys(name) })).collect();
        let keyed = DamageKey::ALL.iter().map(|key| Some(DamageTypeId(rows.get_index_of(key.path())? as u16)));
        Self { keyed: keyed.collect(), rows }
    }
}

impl Index<DamageTypeId> for DamageTypes {
    type Output = DamageType;

    fn index(&self, id: DamageTypeId) -> &DamageType {
        &self.rows[usize::from(id.0)]
    }
}
