//! The memories, sensors and activities, from the static initializers that register them.

use anyhow::{Context, Result, bail, ensure};

use super::archive::Archive;
use super::class::{Class, Field, Step};
use crate::facts::{Key, Memory, Plain, Value};

const MEMORY_TYPE: &str = "net/minecraft/world/entity/ai/memory/MemoryModuleType";
pub(super) const SENSOR_TYPE: &str = "net/minecraft/world/entity/ai/sensing/SensorType";
const ACTIVITY: &str = "net/minecraft/world/entity/schedule/Activity";

pub(super) fn memories(game: &mut Archive) -> Result<Vec<Key<Memory>>> {
    read(game, MEMORY_TYPE, |Registration { field, descriptor, .. }| {
        let saved = match descriptor.split_once(')') {
            Some(("(Ljava/lang/String;", _)) => false,
            Some(("(Ljava/lang/String;Lcom/mojang/serialization/Codec;", _)) => true,
            _ => bail!("it is registered by the unknown method register{descriptor}"),
        };
        let argument = field.signature.as_ref().and_then(|signature| signature.split_once('<')?.1.strip_suffix(">;"));
        let argument = argument.context("it declares no value type")?;
        let value = Value::from_signature(argument).with_context(|| {
            format!("it has the unknown value type {argument} (xtask/src/facts/value.rs lists the known ones)")
        })?;
        Ok(Memory { value, saved })
    })
}

pub(super) fn sensors(game: &mut Archive) -> Result<Vec<Key<Plain>>> {
    read(game, SENSOR_TYPE, |_| Ok(Plain {}))
}

pub(super) fn activities(game: &mut Archive) -> Result<Vec<Key<Plain>>> {
    read(game, ACTIVITY, |_| Ok(Plain {}))
}

/// One statement `FIELD = register("id", ...)`.
struct Registration<'a> {
    id: &'a str,
    field: &'a Field,
    /// That of the `register` which it calls.
    descriptor: &'a str,
}

fn read<Details>(
    game: &mut Archive,
    class_name: &str,
    details: fn(&Registration) -> Result<Details>,
) -> Result<Vec<Key<Details>>> {
    let class = Class::read(game, class_name)?;
    let key = |entry: &Registration| {
        let details = details(entry).with_context(|| format!("at the entry {}", entry.id))?;
        Ok(Key::new(entry.id, &entry.field.name, details))
    };
    registrations(&class)
        .and_then(|entries| entries.iter().map(key).collect())
        .with_context(|| format!("in {class_name}.class"))
}

/// Fails on an entry that it cannot follow, since leaving one out would shift the numeric ids of the rest.
fn registrations(class: &Class) -> Result<Vec<Registration<'_>>> {
    let own_type = format!("L{};", class.name);
    let mut entries = Vec::new();
    for statement in class.initializer.split_inclusive(|step| matches!(step, Step::PutStatic(_))) {
        let calls = statement.iter().filter_map(|step| match step {
            Step::InvokeStatic(method) if method.is(&class.name, "register") => Some(method),
            _ => None,
        });
        // Later strings are arguments of whatever builds the codec.
        let id = statement.iter().find_map(|step| match step {
            Step::LoadString(text) => Some(text),
            _ => None,
        });
        let field = match statement.last() {
            Some(Step::PutStatic(stored)) if stored.descriptor == own_type => {
                class.static_fields.iter().find(|field| stored.is(&class.name, &field.name))
            }
            _ => None,
        };
        match (field, id, &calls.collect::<Vec<_>>()[..]) {
            (Some(field), Some(id), [call]) => entries.push(Registration { id, field, descriptor: &call.descriptor }),
            (Some(field), ..) => bail!("{} is not set by one call of `register` with an id", field.name),
            (None, _, []) => {}
            (None, ..) => bail!("after {} entries, one is registered and not kept in a field", entries.len()),
        }
    }
    ensure!(!entries.is_empty(), "nothing is registered");
    Ok(entries)
}
