//! `data/tags.json`, whose keys say which tags we use.

use std::collections::BTreeSet;

use anyhow::Result;
use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::to_string;

use super::list::Format;

#[derive(Deserialize)]
pub(crate) struct Tags {
    version: Format,
    source: Vec<String>,
    /// The members of each tag of each registry. They are sorted, for the simulator to search.
    #[serde(flatten)]
    pub(crate) registries: IndexMap<String, IndexMap<String, BTreeSet<String>>>,
}

impl Tags {
    /// The same tags, with the members that `members(registry, tag)` gives.
    pub(crate) fn refilled(
        &self,
        source: &str,
        mut members: impl FnMut(&str, &str) -> Result<BTreeSet<String>>,
    ) -> Result<Self> {
        let mut registries = self.registries.clone();
        for (registry, tags) in &mut registries {
            for (tag, held) in tags {
                *held = members(registry, tag)?;
            }
        }
        let scope = "Flattened: the tags that mobs and the simulator read, and common ones for filters and selectors.";
        Ok(Self { version: Format::CURRENT, source: vec![source.into(), scope.into()], registries })
    }

    pub(super) fn to_json(&self) -> Result<String> {
        let source = self.source.iter().map(to_string).collect::<Result<Vec<_>, _>>()?.join(",\n");
        let mut parts =
            vec![format!("\"version\":{}", to_string(&self.version)?), format!("\"source\":[\n{source}\n]")];
        for (registry, tags) in &self.registries {
            let lines = tags.iter().map(|(tag, members)| Ok(format!("{}:{}", to_string(tag)?, to_string(members)?)));
            parts.push(format!("{}:{{\n{}\n}}", to_string(registry)?, lines.collect::<Result<Vec<_>>>()?.join(",\n")));
        }
        Ok(format!("{{\n{}\n}}\n", parts.join(",\n")))
    }
}
