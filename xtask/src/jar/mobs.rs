//! The mobs that have a brain, and their sensors.

use std::collections::BTreeMap;
use std::iter;

use anyhow::{Context, Result, ensure};
use heck::ToSnakeCase;

use super::archive::Archive;
use super::class::{Class, Member, Step};
use super::registries::SENSOR_TYPE;
use crate::facts::{Key, Mob, Plain};

const ENTITY_PACKAGE: &str = "net/minecraft/world/entity/";
const BRAIN: &str = "net/minecraft/world/entity/ai/Brain";
const PROVIDER_FIELD: &str = "BRAIN_PROVIDER";
const PROVIDER_TYPE: &str = "Lnet/minecraft/world/entity/ai/Brain$Provider;";
/// Ends the search in a hierarchy that loops.
const MAX_ANCESTORS: usize = 64;

/// Sorted by id.
pub(super) fn read(game: &mut Archive, sensors: &[Key<Plain>]) -> Result<Vec<Mob>> {
    let names = game.names().filter_map(|path| path.strip_suffix(".class"));
    let names = names.filter(|name| name.starts_with(ENTITY_PACKAGE) && name.split('$').next() != Some(BRAIN));
    let names: Vec<_> = names.map(str::to_owned).collect();

    let (mut mobs, mut parents, mut others) = (BTreeMap::new(), BTreeMap::new(), Vec::new());
    for name in &names {
        let bytes = game.read(&format!("{name}.class"))?;
        let class = match Class::parse(name, &bytes) {
            Ok(class) => class,
            // The parser does not know all that javac writes. Without the field, the class can only be an heir.
            Err(error) if !bytes.windows(PROVIDER_FIELD.len()).any(|part| part == PROVIDER_FIELD.as_bytes()) => {
                eprintln!("warning: {error:#}; it has no brain of its own, and is passed over");
                continue;
            }
            Err(error) => return Err(error),
        };
        match brain_mob(&class, sensors).with_context(|| format!("in {name}.class"))? {
            Some(mob) => mobs.extend([(name, mob)]),
            // A nested class is no entity type, and neither is an abstract one.
            None if class.is_abstract || name.contains('$') => {}
            None => others.push(name),
        }
        parents.extend(class.parent.map(|parent| (name, parent)));
    }
    ensure!(!mobs.is_empty(), "no class under {ENTITY_PACKAGE} has a brain");

    others.sort_by_cached_key(|name| entity_id(name));
    for name in others {
        let mut ancestors = iter::successors(parents.get(name), |name| parents.get(name)).take(MAX_ANCESTORS);
        if let Some(mob) = ancestors.find(|name| mobs.contains_key(name)).and_then(|name| mobs.get_mut(name)) {
            mob.heirs.push(entity_id(name));
        }
    }
    let mut mobs: Vec<_> = mobs.into_values().collect();
    mobs.sort_by(|a, b| a.id.cmp(&b.id));
    Ok(mobs)
}

/// There are two signs of a brain. Where they disagree, the game has changed its ways and a guess would mislead.
fn brain_mob(class: &Class, known: &[Key<Plain>]) -> Result<Option<Mob>> {
    let is_provider = |method: &Member| method.is(BRAIN, "provider");
    let has_call = class.calls.iter().any(is_provider);
    let has_field =
        class.static_fields.iter().any(|field| field.name == PROVIDER_FIELD && field.descriptor == PROVIDER_TYPE);
    ensure!(has_call == has_field, "it has only one of a call of Brain.provider and a field {PROVIDER_FIELD}");
    if !has_call {
        return Ok(None);
    }

    let steps = &class.initializer;
    let call = steps.iter().position(|step| matches!(step, Step::InvokeStatic(method) if is_provider(method)));
    let before = &steps[..call.context("its static initializer does not call Brain.provider")?];
    let fields = before.iter().filter_map(|step| match step {
        Step::GetStatic(field) if field.class == SENSOR_TYPE => Some(&field.name),
        _ => None,
    });
    let sensors = fields.map(|field| {
        let sensor = known.iter().find(|sensor| sensor.field == *field);
        Ok(sensor.with_context(|| format!("it has the unknown sensor {field}"))?.id.clone())
    });
    Ok(Some(Mob { id: entity_id(&class.name), sensors: sensors.collect::<Result<_>>()?, heirs: Vec::new() }))
}

fn entity_id(class: &str) -> String {
    class.rsplit_once('/').map_or(class, |(_, simple)| simple).to_snake_case()
}
