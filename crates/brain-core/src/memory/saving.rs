//! Memories to and from the saved tree.

use std::sync::Arc;

use super::key::AnyMemory;
use super::layout::Layout;
use super::store::Memories;
use crate::save::{Compound, Loading, Names, Tag};

impl Memories {
    /// The saved memories as `Brain: {memories: {name: {value, ttl}}}`, and saved state beside `Brain`.
    pub fn save(&self, names: &dyn Names) -> Compound {
        let mut saved = Compound::new();
        let mut memories = Compound::new();
        for (key, cell) in self.present_cells() {
            let Some(value) = key.codec().and_then(|codec| (codec.save)(cell.any()?, names)) else { continue };
            if key.is_state() {
                saved.insert(key.name().to_owned(), value);
            } else {
                let ttl = self.ttl(key).map(|ttl| ("ttl", Tag::Long(ttl)));
                memories.insert(qualified(key.name(), names), Tag::compound([("value", value)].into_iter().chain(ttl)));
            }
        }
        saved.insert("Brain".to_owned(), Tag::compound([("memories", Tag::Compound(memories))]));
        saved
    }

    /// Writes what [`save`](Self::save) gave. Other keys are ignored, and a bad entry costs only itself.
    pub fn load(&mut self, saved: &Compound, names: &dyn Names) -> Loaded {
        let mut loaded = Loaded::default();
        let registered = self.registered().to_vec();
        for &key in registered.iter().filter(|key| key.is_state() && key.is_saved()) {
            if let Some(value) = saved.get(key.name()) {
                self.load_value(key, value, None, names, &mut loaded);
            }
        }
        let Some(brain) = saved.get("Brain") else { return loaded };
        let Some(Tag::Compound(entries)) = brain.get("memories") else {
            loaded.problems.push(LoadProblem::new("Brain", "expected a compound with the compound `memories`"));
            return loaded;
        };
        for (name, entry) in entries {
            let is_named = |key: &&AnyMemory| !key.is_state() && split(key.name(), names) == split(name, names);
            match registered.iter().find(is_named) {
                Some(&key) => match value_and_ttl(entry) {
                    Some((value, ttl)) => self.load_value(key, value, ttl, names, &mut loaded),
                    None => loaded.problems.push(LoadProblem::new(key.name(), "expected a compound with `value`")),
                },
                None => loaded.set_aside(qualified(name, names), entry),
            }
        }
        loaded
    }

    fn load_value(&mut self, key: AnyMemory, value: &Tag, ttl: Option<i64>, names: &dyn Names, loaded: &mut Loaded) {
        let mut loading = Loading::new(names);
        match key.codec().map(|codec| (codec.load)(value, &mut loading)) {
            Some(Ok(Some(cell))) => self.set_cell(key, cell, ttl),
            Some(Ok(None)) => self.erase(key),
            Some(Err(cause)) => loading.warn(cause),
            None => loading.warn("this memory is never saved"),
        }
        loaded.problems.extend(loading.warnings.into_iter().map(|cause| LoadProblem::new(key.name(), cause)));
    }
}

/// Empty memories that belong to no brain, to read or rewrite a save without one. Of two keys with one name the first
/// counts.
impl FromIterator<AnyMemory> for Memories {
    fn from_iter<I: IntoIterator<Item = AnyMemory>>(keys: I) -> Self {
        let mut seen = std::collections::BTreeSet::new();
        Self::new(Arc::new(Layout::new(keys.into_iter().filter(|key| seen.insert(key.id)).collect(), &[])))
    }
}

fn value_and_ttl(entry: &Tag) -> Option<(&Tag, Option<i64>)> {
    match (entry, entry.get("value")) {
        (_, Some(value)) => Some((value, entry.get("ttl").and_then(Tag::as_long))),
        (Tag::Compound(fields), None) if fields.is_empty() || fields.contains_key("ttl") => None,
        // Before 1.16 an entry was the bare value.
        _ => Some((entry, None)),
    }
}

fn qualified(name: &str, names: &dyn Names) -> String {
    match split(name, names) {
        (Some(namespace), path) => format!("{namespace}:{path}"),
        (None, path) => path.to_owned(),
    }
}

/// A name's namespace and path.
fn split<'a>(name: &'a str, names: &'a dyn Names) -> (Option<&'a str>, &'a str) {
    match name.split_once(':') {
        None => (names.namespace(), name),
        Some(("", path)) => (names.namespace(), path),
        Some((namespace, path)) => (Some(namespace), path),
    }
}

fn nests_within(tag: &Tag, levels: usize) -> bool {
    let fits = |inner| nests_within(inner, levels - 1);
    match tag {
        Tag::List(tags) => levels > 0 && tags.iter().all(fits),
        Tag::Compound(entries) => levels > 0 && entries.values().all(fits),
        _ => true,
    }
}

/// What was left over after loading.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Loaded {
    /// Entries that did not load, or not wholly.
    pub problems: Vec<LoadProblem>,
    /// Entries for memories that this brain does not have, as they were saved, by their namespaced names.
    pub unregistered: Compound,
}

impl Loaded {
    fn set_aside(&mut self, name: String, entry: &Tag) {
        // `Brain` and `memories` enclose it, and it must be possible to save it again.
        const LEVELS: usize = Tag::MAX_DEPTH - 2;
        if nests_within(entry, LEVELS) {
            self.unregistered.insert(name, entry.clone());
        } else {
            self.problems.push(LoadProblem::new(name, format!("it is nested more than {LEVELS} deep")));
        }
    }
}

/// A fault in one saved entry.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{entry}: {cause}")]
#[non_exhaustive]
pub struct LoadProblem {
    /// The entry's name.
    pub entry: String,
    /// What is wrong with it.
    pub cause: String,
    /// Nothing is lost: the entry has no effect, but the next save has it as it was.
    pub is_kept: bool,
}

impl LoadProblem {
    /// A fault in the entry of that name.
    pub fn new(entry: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { entry: entry.into(), cause: cause.into(), is_kept: false }
    }
}
