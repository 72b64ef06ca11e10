//! An inspection as text and as JSON.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use brain_data::bare;
use serde::{Serialize, Serializer};
use serde_json::json;
use valence_nbt::value::ValueRef;
use valence_nbt::{List, Value};

use super::{Inspection, Memory, Mob, namespaced, uuid};
use crate::files::{lists, snbt};
use crate::printing::{padded, printable, width};

const WIDEST_COLUMN: usize = 40;

impl Inspection {
    /// A list with an object for each mob: its `id`, `name`, `profession`, `uuid`, `position`, `memories` and `problems`.
    pub fn to_json(&self) -> String {
        let rows: Vec<_> = self.mobs.iter().map(Row::new).collect();
        serde_json::to_string(&rows).expect("every key is a string")
    }
}

#[derive(Serialize)]
struct Row<'a> {
    id: Option<String>,
    name: Option<&'a str>,
    profession: Option<&'a str>,
    uuid: Option<String>,
    position: Option<[f64; 3]>,
    memories: &'a BTreeMap<String, Memory>,
    problems: &'a [String],
}

impl<'a> Row<'a> {
    fn new(mob: &'a Mob) -> Self {
        Self {
            id: mob.id.as_deref().map(namespaced),
            name: mob.name.as_deref(),
            profession: mob.profession.as_deref(),
            uuid: mob.uuid.map(|uuid| uuid.to_string()),
            position: mob.pos.map(|pos| pos.to_array()),
            memories: &mob.memories,
            problems: &mob.problems,
        }
    }
}

impl Serialize for Memory {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (value, ttl) = (("value", plain(self.value.as_value_ref())), self.ttl.map(|ttl| ("ttl", ttl.into())));
        serializer.collect_map([value].into_iter().chain(ttl))
    }
}

/// JSON without the types of tags.
fn plain(value: ValueRef<'_>) -> serde_json::Value {
    match value {
        ValueRef::Byte(number) => json!(number),
        ValueRef::Short(number) => json!(number),
        ValueRef::Int(number) => json!(number),
        ValueRef::Long(number) => json!(number),
        ValueRef::Float(number) => json!(number),
        ValueRef::Double(number) => json!(number),
        ValueRef::String(text) => json!(text),
        ValueRef::ByteArray(numbers) => json!(numbers),
        ValueRef::IntArray(numbers) => json!(numbers),
        ValueRef::LongArray(numbers) => json!(numbers),
        ValueRef::List(list) => lists::elements(list).map(plain).collect(),
        ValueRef::Compound(entries) => entries.iter().map(|(key, value)| (key, plain(value.as_value_ref()))).collect(),
    }
}

impl Display for Inspection {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.mobs.len() {
            0 => writeln!(f, "{}: no brain mob", printable(&self.file))?,
            1 => writeln!(f, "{}: 1 brain mob", printable(&self.file))?,
            count => writeln!(f, "{}: {count} brain mobs", printable(&self.file))?,
        }
        for mob in &self.mobs {
            writeln!(f, "\n{}", printable(&mob.heading()))?;
            let column = mob.memories.keys().map(|id| width(bare(id))).max().unwrap_or(0).min(WIDEST_COLUMN);
            for (id, Memory { value, ttl }) in &mob.memories {
                let expiry = ttl.map(|ticks| format!(", for {ticks} more ticks")).unwrap_or_default();
                writeln!(f, "  {}", printable(&format!("{}  {}{expiry}", padded(bare(id), column), words(value))))?;
            }
            if mob.memories.is_empty() {
                writeln!(f, "  no memories")?;
            }
            mob.problems.iter().try_for_each(|problem| writeln!(f, "  problem: {}", printable(problem)))?;
        }
        Ok(())
    }
}

impl Mob {
    fn heading(&self) -> String {
        let parts = [
            Some(self.id.as_deref().unwrap_or("unknown mob").to_owned()),
            self.name.as_ref().map(|name| format!("\"{name}\"")),
            self.profession.as_deref().map(bare).filter(|&trade| trade != "none").map(|trade| format!("({trade})")),
            self.pos.map(|pos| format!("at {:.1} {:.1} {:.1}", pos.x, pos.y, pos.z)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

/// A value in one of the shapes that memories have, or else its SNBT.
fn words(value: &Value) -> String {
    match value {
        Value::Byte(flag @ (0 | 1)) => (*flag == 1).to_string(),
        Value::Long(time) => time.to_string(),
        Value::IntArray(ints) if ints.len() == 3 => format!("{} {} {}", ints[0], ints[1], ints[2]),
        Value::Compound(unit) if unit.is_empty() => "set".to_owned(),
        Value::Compound(site) => match (site.get("pos"), site.get("dimension"), site.len()) {
            (Some(pos), Some(Value::String(dimension)), 2) => format!("{} in {}", words(pos), bare(dimension)),
            _ => snbt::print(value),
        },
        Value::List(sites @ List::Compound(_)) => {
            lists::elements(sites).map(|site| words(&site.to_value())).collect::<Vec<_>>().join("; ")
        }
        _ => uuid(value).map_or_else(|| snbt::print(value), |uuid| uuid.to_string()),
    }
}
