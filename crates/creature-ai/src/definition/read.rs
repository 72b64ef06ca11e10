//! From the text of a creature file to its definition.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Definition;
use super::check::check_version;
use super::error::DefinitionError;
use super::nesting::check_nesting;

type Document<'a> = Spanned<DeTable<'a>>;

const MOST_BYTES: usize = 1 << 20;

impl Definition {
    /// Reads and checks the text of a creature file, of at most 1 MiB. `file` is only a name for errors.
    ///
    /// ```
    /// # use creature_ai::Definition;
    /// let error = Definition::from_toml("rat.toml", "version = 1\nname = 'rat'\nsenses.view_range = -3").unwrap_err();
    /// assert_eq!(error.to_string(), "rat.toml:3: senses.view_range: must be from 0 to 100000 meters, not -3");
    /// ```
    ///
    /// # Errors
    /// The first mistake, with its file, line, field and cause.
    pub fn from_toml(file: &str, text: &str) -> Result<Self, DefinitionError> {
        read(text).map_err(|error| DefinitionError { file: Some(file.to_owned()), ..error })
    }
}

fn read(text: &str) -> Result<Definition, DefinitionError> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }

    if text.len() > MOST_BYTES {
        return Err(DefinitionError::new(None, format!("has {} bytes; the most is {MOST_BYTES}", text.len())));
    }
    check_nesting(text)?;
    let document = DeTable::parse(text).map_err(|error| {
        DefinitionError::new(None, error.message().to_owned()).at(text, error.span().map(|span| span.start))
    })?;
    let locate = |error: DefinitionError| {
        let offset = error.field.as_deref().and_then(|field| offset_of(field, &document));
        error.at(text, offset)
    };
    // The version goes first, so that a newer file is not blamed for its new fields.
    check_version(decode::<Header>(&document, text)?.version).map_err(locate)?;
    let definition: Definition = decode(&document, text)?;
    let mut fields = document.get_ref().iter();
    fields.try_for_each(|(key, value)| check_form(key.get_ref(), value.get_ref())).map_err(locate)?;
    definition.check().map_err(locate)?;
    Ok(definition)
}

fn decode<T: DeserializeOwned>(document: &Document<'_>, text: &str) -> Result<T, DefinitionError> {
    serde_path_to_error::deserialize(toml::Deserializer::from(document.clone())).map_err(|error| {
        let field = error.path().iter().next().map(|_| error.path().to_string());
        // A field that is missing from the top of the file has no line.
        let offset = field.as_ref().and(error.inner().span()).map(|span| span.start);
        DefinitionError::new(field, without_rust_types(error.inner().message())).at(text, offset)
    })
}

fn without_rust_types(message: &str) -> String {
    match message.rsplit_once(", expected ") {
        Some((found, "f32")) => format!("{found}, expected a number"),
        Some((found, "u32")) => format!("{found}, expected a whole number"),
        Some((found, wanted)) if wanted.starts_with("struct ") => format!("{found}, expected a table"),
        _ => message.to_owned(),
    }
}

/// `serde` also takes a list for a table, by the order of the fields, and a table for a word. Neither is the format.
fn check_form(field: &str, value: &DeValue<'_>) -> Result<(), DefinitionError> {
    let refuse = |cause: &str| Err(DefinitionError::new(Some(field.to_owned()), cause.to_owned()));
    match value {
        DeValue::Array(items) if field == "skills" || field.ends_with(".modes") => items
            .iter()
            .enumerate()
            .try_for_each(|(index, item)| check_form(&format!("{field}[{index}]"), item.get_ref())),
        DeValue::Array(_) => refuse("is a list, and must be a table with named fields"),
        DeValue::Table(_) if field.ends_with(".kind") || field.contains(".modes[") => {
            refuse("is a table, and must be a word in quotes")
        }
        DeValue::Table(table) => {
            table.iter().try_for_each(|(key, value)| check_form(&format!("{field}.{}", key.get_ref()), value.get_ref()))
        }
        _ => Ok(()),
    }
}

/// Where a field is written or, if it was left to its default, the table that would hold it.
fn offset_of(field: &str, document: &Document<'_>) -> Option<usize> {
    let mut steps = field.split(['.', '[', ']']).filter(|step| !step.is_empty());
    let first = document.get_ref().get(steps.next()?);
    let inward = std::iter::successors(first, |outer| {
        let step = steps.next()?;
        step.parse::<usize>().map_or_else(|_| outer.get_ref().get(step), |index| outer.get_ref().get(index))
    });
    inward.last().map(|value| value.span().start)
}
