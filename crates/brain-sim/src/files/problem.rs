//! What can be wrong with a scene or a file, and how it is told.

use std::fmt;

use brain_data::{StateError, UnknownName, bare};
use brain_host::Key;

use crate::printing::printable;

/// Everything that is wrong with a scene or its data packs. It prints one fault to a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .faults.iter().map(Note::to_string).collect::<Vec<_>>().join("\n"))]
#[non_exhaustive]
pub struct SceneError {
    /// In the order of the file. There is at least one.
    pub faults: Vec<Note>,
}

/// An error or a warning, with its place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// The file's path, or the scene's name.
    pub file: String,
    /// The line, from 1, unless it is about the whole file.
    pub line: Option<usize>,
    /// What is wrong, quoting the offending word.
    pub message: String,
    /// What was probably meant.
    pub suggestion: Option<String>,
    pub(crate) bearing: Bearing,
}

/// How much a warning bears on the result, the most first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Bearing {
    /// The run differs from the game's, or from what its author can have meant.
    Result,
    /// Something was passed over or failed, which may matter.
    Doubt,
    /// It tells of what was done as it should be.
    Aside,
}

impl Note {
    pub(crate) fn with(self, bearing: Bearing) -> Self {
        Self { bearing, ..self }
    }
}

/// Puts the weightiest warnings first, and those of one weight in the order of their lines.
pub(crate) fn rank(warnings: &mut [Note]) {
    warnings.sort_by_key(|note| (note.bearing, note.line));
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", printable(&self.file))?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        write!(f, ": {}", printable(&self.message))?;
        match &self.suggestion {
            Some(suggestion) => write!(f, "; did you mean `{}`?", printable(suggestion)),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Note {}

/// A [`Note`] that does not know its place yet.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub(crate) message: String,
    pub(crate) suggestion: Option<String>,
}

impl Problem {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), suggestion: None }
    }

    pub(crate) fn expected(what: &str, found: &str) -> Self {
        Self::new(format!("expected {what}, found {}", quoted(found)))
    }

    /// Says under which name in a larger thing the problem lies.
    pub(crate) fn within(self, name: &str) -> Self {
        self.inside(quoted(name))
    }

    /// Says where in a larger thing the problem lies.
    pub(crate) fn inside(self, place: impl fmt::Display) -> Self {
        Self { message: format!("in {place}: {}", self.message), ..self }
    }

    pub(crate) fn at(self, file: &str, line: Option<usize>) -> Note {
        Note {
            file: file.to_owned(),
            line,
            message: self.message,
            suggestion: self.suggestion,
            bearing: Bearing::Doubt,
        }
    }
}

impl From<UnknownName> for Problem {
    fn from(unknown: UnknownName) -> Self {
        Self { message: format!("unknown {} {}", unknown.what, quoted(&unknown.name)), suggestion: unknown.suggestion }
    }
}

impl From<StateError> for Problem {
    fn from(error: StateError) -> Self {
        match error {
            StateError::Unknown(unknown) => unknown.into(),
            StateError::Malformed(text) => Self::expected("`[property=value,...]`", &text),
            repeated @ StateError::Repeated(_) => Self::new(repeated.to_string()),
        }
    }
}

impl From<brain_world::CloneOverlaps> for Problem {
    fn from(error: brain_world::CloneOverlaps) -> Self {
        Self::new(error.to_string())
    }
}

/// The user's text in backticks, shortened and safe to print.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 100;
    let shown: String = text.chars().take(LONGEST).collect();
    let cut = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
    format!("`{}{cut}`", printable(&shown))
}

/// The member of a closed set that `word` names.
pub(crate) fn choose_key<K: Key>(what: &str, word: &str) -> Result<K, Problem> {
    choose(what, bare(word), &K::ALL.iter().map(|&key| (key.path(), key)).collect::<Vec<_>>())
}

/// The value that goes with `word`.
pub(crate) fn choose<T: Copy>(what: &str, word: &str, choices: &[(&str, T)]) -> Result<T, Problem> {
    let names = || choices.iter().map(|&(name, _)| name);
    choices.iter().find(|&&(name, _)| name == word).map(|&(_, value)| value).ok_or_else(|| {
        let mut problem = Problem::from(UnknownName::new(what, word, names()));
        if problem.suggestion.is_none() {
            problem.message += &format!("; expected one of: {}", names().collect::<Vec<_>>().join(", "));
        }
        problem
    })
}
