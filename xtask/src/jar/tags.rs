//! Reads the tags of the jar's default data pack.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::archive::Archive;
use crate::facts::Definitions;

/// Every tag of a registry. Optional values that do not exist are left out, so all that remain are required.
pub(super) fn read(game: &mut Archive, registry: &str) -> Result<Definitions> {
    let folder = format!("data/minecraft/tags/{registry}/");
    let tag_of = |path: &str| Some(path.strip_prefix(&folder)?.strip_suffix(".json")?.to_owned());
    let paths: BTreeMap<_, _> = game.names().filter_map(|path| Some((tag_of(path)?, path.to_owned()))).collect();
    let exists = |id: &str| match id.strip_prefix('#') {
        Some(tag) => paths.contains_key(tag),
        // We do not read the registries of blocks and the like, so only a mod's id is known to be missing.
        None => !id.contains(':'),
    };
    let mut definitions = Definitions::new();
    for (tag, path) in &paths {
        let members = members(game, path, exists).with_context(|| format!("in the {registry} tag {tag}"))?;
        definitions.insert(tag.clone(), members);
    }
    Ok(definitions)
}

fn members(game: &mut Archive, path: &str, exists: impl Fn(&str) -> bool) -> Result<Vec<String>> {
    let mut members = Vec::new();
    for value in game.read_json::<TagFile>(path)?.values {
        let (Value::Plain(id) | Value::Detailed { id, .. }) = &value;
        let member = match id.strip_prefix('#') {
            Some(tag) => format!("#{}", without_namespace(tag)),
            None => without_namespace(id).to_owned(),
        };
        if exists(&member) {
            members.push(member);
        } else {
            let is_optional = matches!(value, Value::Detailed { required: Some(false), .. });
            ensure!(is_optional, "{id} is required, and does not exist");
        }
    }
    Ok(members)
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
