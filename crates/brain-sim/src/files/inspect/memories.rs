//! A mob's memories, as a file holds them.

use std::collections::BTreeMap;

use valence_nbt::{Compound, Value};

use crate::files::nbt;

#[derive(Clone, Debug)]
pub(super) struct Memory {
    pub(super) value: Value,
    pub(super) ttl: Option<i64>,
}

/// All that the file holds, whether or not the mob could load it.
pub(super) fn memories(entity: &Compound) -> BTreeMap<String, Memory> {
    let all = || nbt::compound(nbt::compound(entity, "Brain").ok()??, "memories").ok()?;
    let read = |(id, entry): (&String, &Value)| {
        let memory = match entry {
            Value::Compound(entry) if entry.contains_key("value") => {
                Memory { value: entry["value"].clone(), ttl: entry.get("ttl").and_then(Value::as_i64) }
            }
            // Before 1.16 a value stood alone.
            bare => Memory { value: bare.clone(), ttl: None },
        };
        (namespaced(id), memory)
    };
    all().into_iter().flatten().map(read).collect()
}

pub(super) fn namespaced(id: &str) -> String {
    if id.contains(':') { id.to_owned() } else { format!("minecraft:{id}") }
}
