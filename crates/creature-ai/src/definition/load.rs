//! Reading and checking a creature file.

use std::fmt;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{Definition, Skill, SkillKind};

const VERSION: u32 = 1;
const MOST_BYTES: usize = 1 << 20;
const MOST_SKILLS: usize = 64;

impl Definition {
    /// Reads and checks the text of a creature file, of at most 1 MiB. `file` is only a name for errors.
    ///
    /// # Errors
    /// The first mistake, with its file, field and cause.
    pub fn from_toml(file: &str, text: &str) -> Result<Self, DefinitionError> {
        Self::read(text).map_err(|error| DefinitionError { file: Some(file.to_owned()), ..error })
    }

    fn read(text: &str) -> Result<Self, DefinitionError> {
        #[derive(Deserialize)]
        struct Header {
            version: u32,
        }

        if text.len() > MOST_BYTES {
            return Err(DefinitionError::new(None, format!("has {} bytes; the most is {MOST_BYTES}", text.len())));
        }
        // The version goes first, so that a newer file is not blamed for its new fields.
        check_version(parse::<Header>(text)?.version)?;
        let definition: Self = parse(text)?;
        definition.check()?;
        Ok(definition)
    }

    /// What the types of single fields cannot rule out.
    pub(crate) fn check(&self) -> Result<(), DefinitionError> {
        check_version(self.version)?;
        ensure(!self.name.trim().is_empty(), "name", "is empty")?;
        if let Some(circling) = &self.circling.periodic {
            let cause = format!("is {}, which is not less than `every`, {}", circling.lasting.0, circling.every.0);
            ensure(circling.lasting < circling.every, "circling.periodic.lasting", cause)?;
        }
        let (stop, run) = (self.following.stop_within.0, self.following.run_beyond.0);
        ensure(stop <= run, "following.stop_within", format!("is {stop}, which is more than `run_beyond`, {run}"))?;
        let count = self.skills.len();
        ensure(count <= MOST_SKILLS, "skills", format!("has {count} skills; the most is {MOST_SKILLS}"))?;
        self.skills.iter().enumerate().try_for_each(|(index, skill)| check_skill(skill, &self.skills[..index]))
    }
}

fn check_version(version: u32) -> Result<(), DefinitionError> {
    ensure(version == VERSION, "version", format!("is {version}, and only version {VERSION} can be read"))
}

fn check_skill(skill: &Skill, earlier: &[Skill]) -> Result<(), DefinitionError> {
    let field = |name: &str| format!("skills[{}].{name}", earlier.len());
    let (min, max) = (skill.range.min.0, skill.range.max.0);
    ensure(!skill.name.trim().is_empty(), field("name"), "is empty")?;
    let is_unique = earlier.iter().all(|other| other.name != skill.name);
    ensure(is_unique, field("name"), format!("another skill is already called `{}`", skill.name))?;
    ensure(min <= max, field("range"), format!("`min` is {min}, which is more than `max`, {max}"))?;
    ensure(min == 0.0 || skill.kind == SkillKind::Attack, field("range.min"), "only an attack can have a minimum")?;
    ensure(!skill.modes.is_empty(), field("modes"), "is empty, so the skill could never be used")
}

fn ensure(holds: bool, field: impl Into<String>, cause: impl Into<String>) -> Result<(), DefinitionError> {
    if holds { Ok(()) } else { Err(DefinitionError::new(Some(field.into()), cause.into())) }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, DefinitionError> {
    let located = |field, error: &toml::de::Error| {
        // What is wrong with the whole file has an empty span at its start, and no line.
        let span = error.span().filter(|span| span.end > 0);
        let line = span.map(|span| 1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count());
        DefinitionError { line, ..DefinitionError::new(field, error.message().to_owned()) }
    };
    let document = toml::Deserializer::parse(text).map_err(|error| located(None, &error))?;
    serde_path_to_error::deserialize(document).map_err(|error| {
        let path = error.path();
        located(path.iter().next().map(|_| path.to_string()), error.inner())
    })
}

/// A mistake in a creature file. It prints as `troll.toml:12: skills[0].cooldown: must be ...`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DefinitionError {
    /// The file, if the definition was being read from one.
    pub file: Option<String>,
    /// The line, from 1, for a mistake that the parser finds.
    pub line: Option<usize>,
    /// The path of the field, with skills counted from 0. `None` for a mistake in the text or the file as a whole.
    pub field: Option<String>,
    /// What is wrong.
    pub cause: String,
}

impl DefinitionError {
    fn new(field: Option<String>, cause: String) -> Self {
        Self { file: None, line: None, field, cause }
    }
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
