//! A file of `data/` that lists entries, one to a line.

use std::collections::HashSet;
use std::io::{self, Write};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::ser::{Formatter, Serializer};

use super::entries::Key;

#[derive(Deserialize)]
pub(crate) struct List<Entry> {
    format: Format,
    #[serde(flatten)]
    pub(crate) origin: Origin,
    pub(crate) entries: Vec<Entry>,
}

/// Where a file's facts came from.
#[derive(Clone, Deserialize)]
pub(crate) struct Origin {
    pub(crate) game_version: String,
    pub(crate) source: String,
}

/// The version of a file's layout. Only the current one can be read.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(try_from = "u32")]
pub(crate) struct Format(u32);

impl Format {
    pub(super) const CURRENT: Self = Self(1);
}

impl TryFrom<u32> for Format {
    type Error = anyhow::Error;

    fn try_from(number: u32) -> Result<Self> {
        ensure!(number == Self::CURRENT.0, "it has format {number}, and only {} is known", Self::CURRENT.0);
        Ok(Self(number))
    }
}

impl<Entry: Serialize> List<Entry> {
    pub(crate) fn new(origin: &Origin, entries: Vec<Entry>) -> Self {
        Self { format: Format::CURRENT, origin: origin.clone(), entries }
    }

    pub(super) fn to_json(&self) -> Result<String> {
        let entries = self.entries.iter().map(|entry| Ok(format!("    {}", line(entry)?)));
        Ok(format!(
            "{{\n  \"format\": {},\n  \"game_version\": {},\n  \"source\": {},\n  \"entries\": [\n{}\n  ]\n}}\n",
            line(&self.format)?,
            line(&self.origin.game_version)?,
            line(&self.origin.source)?,
            entries.collect::<Result<Vec<_>>>()?.join(",\n"),
        ))
    }
}

/// A key's position among the entries is its numeric id.
impl<Details> List<Key<Details>> {
    pub(crate) fn get(&self, id: &str) -> Option<&Key<Details>> {
        self.entries.iter().find(|key| key.id == id)
    }

    pub(super) fn validate(&self) -> Result<()> {
        let version = &self.origin.game_version;
        let is_plain = consists_of(version, |c| c.is_ascii_alphanumeric() || "._-+ ".contains(c));
        ensure!(is_plain, "{version:?} is not a game version");
        let (mut ids, mut fields) = (HashSet::new(), HashSet::new());
        for Key { id, field, .. } in &self.entries {
            let is_id = consists_of(id, |c| matches!(c, 'a'..='z' | '0'..='9' | '_' | '-' | '.' | '/'));
            ensure!(is_id, "{id:?} is not an id");
            let is_constant = consists_of(field, |c| matches!(c, 'A'..='Z' | '0'..='9' | '_'))
                && field.starts_with(char::is_alphabetic)
                && field != "ALL";
            ensure!(is_constant, "{field:?} cannot name the constant for {id}");
            ensure!(ids.insert(id), "the id {id} occurs twice");
            ensure!(fields.insert(field), "the field {field} occurs twice");
        }
        Ok(())
    }
}

fn consists_of(text: &str, is_allowed: fn(char) -> bool) -> bool {
    !text.is_empty() && text.chars().all(is_allowed)
}

fn line(value: &impl Serialize) -> Result<String> {
    let mut bytes = Vec::new();
    value.serialize(&mut Serializer::with_formatter(&mut bytes, Spaced))?;
    Ok(String::from_utf8(bytes)?)
}

/// JSON on one line, with a space after each comma and colon.
struct Spaced;

impl Formatter for Spaced {
    fn begin_array_value<W: Write + ?Sized>(&mut self, writer: &mut W, first: bool) -> io::Result<()> {
        if first { Ok(()) } else { writer.write_all(b", ") }
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, writer: &mut W, first: bool) -> io::Result<()> {
        self.begin_array_value(writer, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        writer.write_all(b": ")
    }
}
