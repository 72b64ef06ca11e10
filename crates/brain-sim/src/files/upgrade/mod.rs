//! Bringing what an older game saved, from 1.13 on, into today's form. A mind upgrades its own state.

mod blocks;
mod entities;
mod items;
mod villagers;

use std::collections::BTreeSet;

use valence_nbt::{Compound, List, Value};

pub(super) use self::entities::{entity_id, plain_name};
pub(crate) use self::villagers::VILLAGER_TYPES;
pub(super) use self::villagers::numbered_profession;
use super::problem::quoted;
use brain_data::Catalog;

/// The data version of 1.14.
const VILLAGE_AND_PILLAGE: i32 = 1952;

/// Upgrades the parts of one file, and remembers what could not be kept.
#[derive(Debug)]
pub(crate) struct Upgrader<'a> {
    catalog: &'a Catalog,
    version: i32,
    /// Each with what it is.
    left_out: BTreeSet<(&'static str, String)>,
    /// The unknown type of each entity that was left out.
    pub(crate) strangers: Vec<String>,
}

impl<'a> Upgrader<'a> {
    /// A file without a version is taken to be current, though forms that only old files have are still read.
    pub(crate) fn new(version: Option<i32>, catalog: &'a Catalog) -> Self {
        Self { catalog, version: version.unwrap_or(i32::MAX), left_out: BTreeSet::new(), strangers: Vec::new() }
    }

    pub(crate) fn catalog(&self) -> &'a Catalog {
        self.catalog
    }

    /// What to tell the user.
    pub(crate) fn remarks(&self) -> Option<String> {
        const MOST: usize = 20;
        let named = self.left_out.iter().take(MOST).map(|(what, name)| format!("the {what} {}", quoted(name)));
        let more = (self.left_out.len() > MOST).then(|| format!("{} more", self.left_out.len() - MOST));
        let all: Vec<_> = named.chain(more).collect();
        (!all.is_empty()).then(|| format!("unknown, and left out: {}", all.join(", ")))
    }
}

/// The compounds of a list, or none if the key holds anything else.
fn list<'a>(nbt: &'a mut Compound, key: &str) -> Option<&'a mut Vec<Compound>> {
    if let Value::List(List::Compound(all)) = nbt.get_mut(key)? { Some(all) } else { None }
}

fn text<'a>(nbt: &'a Compound, key: &str) -> Option<&'a str> {
    if let Value::String(text) = nbt.get(key)? { Some(text) } else { None }
}

fn rename(nbt: &mut Compound, keys: &[(&str, &str)]) {
    for &(old, new) in keys {
        if !nbt.contains_key(new)
            && let Some(value) = nbt.remove(old)
        {
            nbt.insert(new, value);
        }
    }
}
