//! Checking a command's SNBT against the keys that are read. The game passes over such slips without a word.

mod table;

use brain_core::vanilla::memories;
use brain_data::{bare, suggest};
use valence_nbt::{Compound, List, Value};

use self::table::{Keys, LOOK_ALIKES, ROOT};
use super::warnings::{about_old_keys, is_old_key};
use crate::files::component::plain_text;
use crate::files::nbt;
use crate::files::problem::{Problem, quoted};

/// What a key must hold.
#[derive(Clone, Copy, Debug)]
enum Kind {
    /// Its reader reports what is wrong with it.
    Any,
    /// Of any type, `true` and `false` included.
    Number,
    /// A list or an array of so many.
    Numbers(usize),
    Text,
    Texts,
    /// What it names, and the known names with spaces between them.
    Id(&'static str, &'static str),
    Component,
    Compound(Keys),
    Compounds(Keys),
    /// A compound whose every value is a compound with these keys.
    MapOf(Keys),
    Entities,
    Memories,
}

/// Refuses a value of the wrong kind, and adds a warning for each likely slip. A list of numbers of several types
/// comes back as one of doubles.
pub(super) fn checked(mut nbt: Compound, cautions: &mut Vec<String>) -> Result<Compound, Problem> {
    about_old_keys(&nbt, cautions);
    check(&mut nbt, ROOT, cautions)?;
    Ok(nbt)
}

fn check(nbt: &mut Compound, keys: Keys, cautions: &mut Vec<String>) -> Result<(), Problem> {
    for (key, value) in nbt.iter_mut() {
        if let Some(&(_, kind)) = keys.iter().find(|(known, _)| known == key) {
            check_value(key, value, kind, cautions)?;
        } else if !is_old_key(key) && !LOOK_ALIKES.split(' ').any(|other| other == key) {
            let meant = near_miss(key, keys.iter().map(|&(known, _)| known));
            cautions.extend(meant.map(|meant| passed_over("key", key, Some(meant))));
        }
    }
    Ok(())
}

fn check_value(key: &str, value: &mut Value, kind: Kind, cautions: &mut Vec<String>) -> Result<(), Problem> {
    let inside = |problem: Problem| problem.within(key);
    match (kind, &mut *value) {
        (Kind::Any, _) | (Kind::Text, Value::String(_)) | (Kind::Texts, Value::List(List::String(_))) => {}
        (Kind::Texts | Kind::Compounds(_) | Kind::Entities, Value::List(list)) if list.is_empty() => {}
        (Kind::Number, value) if value.as_f64().is_some() => {}
        (Kind::Component, value) if plain_text(value.as_value_ref()).is_some() => {}
        (Kind::Numbers(count), value) => {
            let numbers = nbt::all_numbers(value).filter(|all| all.len() == count);
            let numbers = numbers.ok_or_else(|| nbt::wrong(key, &kind.name()))?;
            if matches!(value, Value::List(List::Compound(_))) {
                *value = List::Double(numbers).into();
            }
        }
        (Kind::Id(what, known), Value::String(id)) => {
            if !known.split(' ').any(|known| known == bare(id)) {
                // Attributes once had a prefix, as in `generic.max_health`.
                let name = id.rsplit('.').next().unwrap_or(id);
                cautions.push(passed_over(what, id, suggest(name, known.split(' '))));
            }
        }
        (Kind::Compound(keys), Value::Compound(inner)) => check(inner, keys, cautions).map_err(inside)?,
        (Kind::Compounds(keys), Value::List(list @ List::Compound(_))) if !is_mixed(list) => {
            let List::Compound(all) = list else { return Ok(()) };
            all.iter_mut().try_for_each(|inner| check(inner, keys, cautions)).map_err(inside)?;
        }
        (Kind::Entities, value) => check_value(key, value, Kind::Compounds(ROOT), cautions)?,
        (Kind::MapOf(keys), Value::Compound(all)) => {
            for (name, inner) in all.iter_mut() {
                check_value(name, inner, Kind::Compound(keys), cautions).map_err(inside)?;
            }
        }
        (Kind::Memories, Value::Compound(all)) => cautions.extend(all.keys().filter_map(|id| about_memory(id))),
        _ => return Err(nbt::wrong(key, &kind.name())),
    }
    Ok(())
}

fn is_mixed(list: &List) -> bool {
    matches!(list, List::Compound(all) if all.iter().any(|element| element.contains_key("")))
}

/// The memories of mods, which have namespaces of their own, are kept and are no slips.
fn about_memory(id: &str) -> Option<String> {
    let known = || memories::ALL.iter().map(|memory| bare(memory.name()));
    let name = bare(id);
    if name.contains(':') || known().any(|known| known == name) {
        return None;
    }
    near_miss(name, known()).map(|meant| passed_over("memory", id, Some(meant)))
}

/// Stricter than [`suggest`], since the game has hundreds of keys that are not read and are no slips.
fn near_miss<'a>(key: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let folded = |key: &str| key.replace('_', "").to_lowercase();
    let key = folded(key);
    let ranked = known.filter_map(|known| {
        let candidate = folded(known);
        let allowed = match key.len().max(candidate.len()) {
            ..4 => 0,
            4..10 => 1,
            _ => 2,
        };
        let edits = (key.len().abs_diff(candidate.len()) <= allowed).then(|| strsim::osa_distance(&key, &candidate))?;
        (edits <= allowed).then_some((edits, known))
    });
    ranked.min().map(|(_, known)| known)
}

fn passed_over(what: &str, name: &str, meant: Option<&str>) -> String {
    let hint = meant.map(|meant| format!("; did you mean `{meant}`?")).unwrap_or_default();
    format!("the unknown {what} {} is passed over{hint}", quoted(name))
}

impl Kind {
    fn name(self) -> String {
        let name = match self {
            Self::Numbers(count) => return format!("a list of {count} numbers"),
            Self::Any => "a value",
            Self::Number => "a number",
            Self::Text | Self::Id(..) => "a string",
            Self::Texts => "a list of strings",
            Self::Component => "a text component, like \"Ada\" or {text:\"Ada\"}",
            Self::Compound(_) | Self::MapOf(_) | Self::Memories => "a compound, `{...}`",
            Self::Compounds(_) | Self::Entities => "a list of compounds, `[{...}]`",
        };
        name.to_owned()
    }
}
