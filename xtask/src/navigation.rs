//! `brain-nav`'s table of the game's mobs, from the records of `data/entities.json`.

use anyhow::{Context, Result};
use heck::ToUpperCamelCase;
use indexmap::IndexMap;
use serde::Deserialize;

#[derive(Deserialize)]
struct EntityFile {
    #[serde(default)]
    entities: IndexMap<String, Record>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Record {
    attributes: IndexMap<String, f32>,
    penalties: IndexMap<String, f32>,
    navigation: Option<Navigation>,
    baby_navigation: Option<Navigation>,
}

/// Its names are those of `brain-nav`'s fields and variants, which the compiler checks.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Navigation {
    travel: Variant,
    #[serde(default)]
    is: Vec<String>,
    required_path_length: Option<f32>,
    #[serde(rename = "move")]
    movement: Variant,
    look: Variant,
    #[serde(default)]
    head: IndexMap<String, Scalar>,
}

/// A name, or an object with the name as its one key and the fields as its value.
#[derive(Deserialize)]
#[serde(untagged)]
enum Variant {
    Plain(String),
    WithFields(IndexMap<String, IndexMap<String, Scalar>>),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Scalar {
    Flag(bool),
    Number(f32),
}

/// The source of an array of rows.
pub(crate) fn table(json: &str) -> Result<String> {
    let EntityFile { entities } = serde_json::from_str(json)?;
    let mut rows = String::new();
    for (id, record) in &entities {
        for (navigation, is_baby) in [(&record.navigation, false), (&record.baby_navigation, true)] {
            let Some(navigation) = navigation else { continue };
            let fields = navigation.fields(record).with_context(|| format!("in the record {id}"))?;
            rows += &format!("    Row {{\n        id: {id:?},\n        is_baby: {is_baby},\n{fields}    }},\n");
        }
    }
    Ok(format!("[\n{rows}]\n"))
}

impl Navigation {
    fn fields(&self, record: &Record) -> Result<String> {
        let follow_range = record.attributes.get("follow_range").context("it has no follow range")?;
        let penalty = |(kind, cost): (&String, &f32)| format!("(PathType::{}, {cost:?})", kind.to_upper_camel_case());
        let penalties: Vec<_> = record.penalties.iter().map(penalty).collect();
        let fields = [
            ("travel", self.travel.source("Travel")),
            ("follow_range", format!("{follow_range:?}")),
            ("required_path_length", format!("{:?}", self.required_path_length)),
            ("penalties", format!("&[{}]", penalties.join(", "))),
            ("set_traits", setter(self.is.iter().map(|name| (name, &Scalar::Flag(true))))),
            ("movement", self.movement.source("MoveStyle")),
            ("look", self.look.source("LookStyle")),
            ("set_head", setter(self.head.iter())),
        ];
        Ok(fields.map(|(name, value)| format!("        {name}: {value},\n")).concat())
    }
}

impl Variant {
    fn source(&self, rust_type: &str) -> String {
        let with_fields = |(name, fields): (&String, &IndexMap<String, Scalar>)| {
            let fields: Vec<_> = fields.iter().map(|(field, value)| format!("{field}: {}", value.source())).collect();
            format!("{rust_type}::{} {{ {} }}", name.to_upper_camel_case(), fields.join(", "))
        };
        match self {
            Self::Plain(name) => format!("{rust_type}::{}", name.to_upper_camel_case()),
            Self::WithFields(variant) => variant.iter().map(with_fields).collect(),
        }
    }
}

impl Scalar {
    fn source(&self) -> String {
        match self {
            Self::Flag(flag) => flag.to_string(),
            Self::Number(number) => format!("{number:?}"),
        }
    }
}

/// A closure that sets these fields of its argument.
fn setter<'a>(fields: impl Iterator<Item = (&'a String, &'a Scalar)>) -> String {
    let statements: String = fields.map(|(field, value)| format!("it.{field} = {}; ", value.source())).collect();
    if statements.is_empty() { "|_| {}".to_owned() } else { format!("|it| {{ {statements}}}") }
}
