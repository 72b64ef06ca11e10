//! Finding things by name, with a suggestion when that fails.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

/// Rows in a fixed order, by their names without namespace.
pub(crate) type Table<T> = IndexMap<&'static str, T, FxBuildHasher>;

/// A name that is not among those allowed in its place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {what} `{name}`")]
pub struct UnknownName {
    /// What was expected, such as "block".
    pub what: String,
    /// The name as written.
    pub name: String,
    /// The nearest known name.
    pub suggestion: Option<String>,
}

impl UnknownName {
    /// Reports `name`, suggesting the nearest of `known`.
    pub fn new<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self { what: what.to_owned(), name: name.to_owned(), suggestion: suggest(name, known).map(str::to_owned) }
    }
}

/// An id without its `minecraft:` namespace.
pub fn bare(name: &str) -> &str {
    name.strip_prefix("minecraft:").unwrap_or(name)
}

/// An id with its namespace, which is `minecraft:` if it has none.
pub(crate) fn namespaced(name: &str) -> String {
    if name.contains(':') { name.to_owned() } else { format!("minecraft:{name}") }
}

/// The known name that `name` is most likely a slip for: one a few edits away, or else one that has it as a word.
pub fn suggest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_NAME: usize = 128;
    if name.is_empty() || name.len() > LONGEST_NAME {
        return None;
    }
    let name = bare(name).to_lowercase();
    let allowed = name.len().div_ceil(3);
    let rank = |candidate: &'a str| {
        let has_word = candidate.split(['_', '/', '.']).any(|word| word == name);
        if !has_word && candidate.len().abs_diff(name.len()) > allowed {
            return None;
        }
        let edits = strsim::osa_distance(&name, &candidate.to_lowercase());
        (has_word || edits <= allowed).then_some((edits, candidate))
    };
    known.into_iter().filter_map(rank).min_by_key(|&(edits, _)| edits).map(|(_, candidate)| candidate)
}

/// The row number of `name`, which may have the `minecraft:` namespace.
pub(crate) fn find<T>(table: &Table<T>, what: &str, name: &str) -> Result<u16, UnknownName> {
    let index = table.get_index_of(bare(name)).ok_or_else(|| UnknownName::new(what, name, table.keys().copied()))?;
    Ok(index as u16)
}
