//! `data/tags.json`, whose keys say which registries we read.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result, ensure};
use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::to_string;

use super::list::Format;

/// The members of each tag of a registry, in the game's order. A member may be a `#tag`.
pub(crate) type Definitions = BTreeMap<String, Vec<String>>;

#[derive(Deserialize)]
pub(crate) struct Tags {
    version: Format,
    source: Vec<String>,
    /// For each registry, the tags that we cannot do without.
    used: IndexMap<String, Vec<String>>,
    #[serde(flatten)]
    pub(crate) registries: IndexMap<String, Definitions>,
}

impl Tags {
    /// These registries, with the tags that `read(registry)` gives. A used tag that it lacks is empty.
    pub(crate) fn refilled(&self, source: &str, mut read: impl FnMut(&str) -> Result<Definitions>) -> Result<Self> {
        let mut registries = IndexMap::new();
        for registry in self.registries.keys() {
            let mut tags = read(registry)?;
            for tag in self.used.get(registry).into_iter().flatten() {
                tags.entry(tag.clone()).or_default();
            }
            registries.insert(registry.clone(), tags);
        }
        let source = vec![source.into(), "Members are in the game's order, and `#` marks a nested tag.".into()];
        let tags = Self { version: Format::CURRENT, source, used: self.used.clone(), registries };
        tags.validate()?;
        Ok(tags)
    }

    /// Makes sure that every nested tag exists, and that none contains itself.
    pub(super) fn validate(&self) -> Result<()> {
        for (registry, tags) in &self.registries {
            let mut sound = HashSet::new();
            for tag in tags.keys() {
                check_nesting(tags, tag, &mut sound).with_context(|| format!("in the {registry} tag {tag}"))?;
            }
        }
        Ok(())
    }

    pub(super) fn to_json(&self) -> Result<String> {
        let source = self.source.iter().map(to_string).collect::<Result<Vec<_>, _>>()?.join(",\n");
        let mut parts = vec![
            format!("\"version\":{}", to_string(&self.version)?),
            format!("\"source\":[\n{source}\n]"),
            section("used", &self.used)?,
        ];
        for (registry, tags) in &self.registries {
            parts.push(section(registry, tags)?);
        }
        Ok(format!("{{\n{}\n}}\n", parts.join(",\n")))
    }
}

fn check_nesting<'a>(tags: &'a Definitions, root: &'a str, sound: &mut HashSet<&'a str>) -> Result<()> {
    // From the root to the tag in hand, each with the members that are left of it.
    let mut open = IndexMap::from([(root, tags[root].iter())]);
    while let Some((_, rest)) = open.last_mut() {
        let Some(member) = rest.next() else {
            sound.extend(open.pop().map(|(tag, _)| tag));
            continue;
        };
        if let Some(tag) = member.strip_prefix('#').filter(|tag| !sound.contains(tag)) {
            ensure!(!open.contains_key(tag), "{member} contains itself");
            open.insert(tag, tags.get(tag).with_context(|| format!("{member} does not exist"))?.iter());
        }
    }
    Ok(())
}

/// An object with one list to a line.
fn section<'a>(name: &str, lists: impl IntoIterator<Item = (&'a String, &'a Vec<String>)>) -> Result<String> {
    let lines = lists.into_iter().map(|(key, list)| Ok(format!("{}:{}", to_string(key)?, to_string(list)?)));
    Ok(format!("{}:{{\n{}\n}}", to_string(name)?, lines.collect::<Result<Vec<_>>>()?.join(",\n")))
}
