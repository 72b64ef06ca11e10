//! A mistake in a creature file.

use std::fmt;

/// A mistake in a creature file. It prints on one line, as `troll.toml:12: skills[0].cooldown: must be ...`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DefinitionError {
    /// The file, if the definition was being read from one.
    pub file: Option<String>,
    /// The line, from 1. `None` without a file, or for a mistake in the file as a whole.
    pub line: Option<usize>,
    /// The path of the field, with skills counted from 0. `None` for a mistake in the text or the file as a whole.
    pub field: Option<String>,
    /// What is wrong, in words that may change in any release.
    pub cause: String,
}

/// How much of each end of a long field or cause is kept. Both can quote the file.
const KEPT_CHARACTERS: usize = 200;

impl DefinitionError {
    pub(super) fn new(field: Option<String>, cause: String) -> Self {
        Self { file: None, line: None, field: field.as_deref().map(printable), cause: printable(&cause) }
    }

    /// This error, on the line of a byte of the text.
    pub(super) fn at(self, text: &str, offset: Option<usize>) -> Self {
        let line = offset.map(|offset| 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count());
        Self { line, ..self }
    }
}

/// On one line, and of a length that can be read.
fn printable(text: &str) -> String {
    let skipped = KEPT_CHARACTERS..text.chars().count().saturating_sub(KEPT_CHARACTERS);
    let mut printable = String::new();
    for (index, character) in text.chars().enumerate() {
        if skipped.contains(&index) {
            printable.extend((index == skipped.start).then_some('…'));
        } else if character.is_control() {
            printable.extend(character.escape_default());
        } else {
            printable.push(character);
        }
    }
    printable
}

impl fmt::Display for DefinitionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{file}:{line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, _) => {}
        }
        if let Some(field) = &self.field {
            write!(f, "{field}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for DefinitionError {}
