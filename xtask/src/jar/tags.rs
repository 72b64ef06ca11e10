//! Flattens the tags of the jar's default data pack.

use std::collections::{BTreeSet, HashSet};
use std::vec;

use anyhow::{Context, Result, ensure};
use indexmap::IndexMap;
use serde::Deserialize;

use super::archive::Archive;

/// A tag that has no file has no members.
pub(super) fn members(game: &mut Archive, registry: &str, tag: &str) -> Result<BTreeSet<String>> {
    flatten(game, registry, tag).with_context(|| format!("in the {registry} tag {tag}"))
}

fn flatten(game: &mut Archive, registry: &str, root: &str) -> Result<BTreeSet<String>> {
    let (mut members, mut finished) = (BTreeSet::new(), HashSet::new());
    // From the root to the tag in hand, each with the values that are left of it.
    let mut open = IndexMap::new();
    open.extend(values(game, registry, root)?.map(|values| (root.to_owned(), values)));
    while let Some((_, rest)) = open.last_mut() {
        let Some(value) = rest.next() else {
            finished.extend(open.pop().map(|(tag, _)| tag));
            continue;
        };
        let (Value::Plain(id) | Value::Detailed { id, .. }) = &value;
        let exists = match id.strip_prefix('#').map(without_namespace) {
            Some(tag) if finished.contains(tag) => true,
            Some(tag) => {
                ensure!(!open.contains_key(tag), "{id} contains itself");
                values(game, registry, tag)?.map(|values| open.insert(tag.to_owned(), values)).is_some()
            }
            // We do not read the registries of blocks and the like, so only a mod's id is known to be missing.
            None if without_namespace(id).contains(':') => false,
            None => {
                members.insert(without_namespace(id).to_owned());
                true
            }
        };
        let is_optional = matches!(value, Value::Detailed { required: Some(false), .. });
        ensure!(exists || is_optional, "{id} is required, and does not exist");
    }
    Ok(members)
}

fn values(game: &mut Archive, registry: &str, tag: &str) -> Result<Option<vec::IntoIter<Value>>> {
    let path = format!("data/minecraft/tags/{registry}/{tag}.json");
    game.contains(&path).then(|| Ok(game.read_json::<TagFile>(&path)?.values.into_iter())).transpose()
}

pub(super) fn without_namespace(id: &str) -> &str {
    id.strip_prefix("minecraft:").unwrap_or(id)
}

/// Its `replace` has no effect in the first data pack.
#[derive(Deserialize)]
struct TagFile {
    values: Vec<Value>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a value is neither an id nor an object with one")]
enum Value {
    Plain(String),
    Detailed { id: String, required: Option<bool> },
}
