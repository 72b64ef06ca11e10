//! Reading NBT with a clear complaint when a key holds the wrong thing.

use valence_nbt::value::ValueRef;
use valence_nbt::{Compound, List, Value};

use super::lists;
use super::problem::{Problem, quoted};

/// Refuses NaN and infinity anywhere, so that no body starts with them.
pub(crate) fn check_finite(nbt: &Compound) -> Result<(), Problem> {
    fn is_finite(value: ValueRef<'_>) -> bool {
        match value {
            ValueRef::Float(number) => number.is_finite(),
            ValueRef::Double(number) => number.is_finite(),
            ValueRef::List(list) => list.iter().all(is_finite),
            ValueRef::Compound(compound) => compound.values().all(|value| is_finite(value.as_value_ref())),
            _ => true,
        }
    }
    match nbt.iter().find(|(_, value)| !is_finite(value.as_value_ref())) {
        Some((key, _)) => Err(wrong(key, "finite")),
        None => Ok(()),
    }
}

pub(crate) fn compound<'a>(nbt: &'a Compound, key: &str) -> Result<Option<&'a Compound>, Problem> {
    match nbt.get(key) {
        None => Ok(None),
        Some(Value::Compound(inner)) => Ok(Some(inner)),
        Some(_) => Err(wrong(key, "a compound, `{...}`")),
    }
}

/// Like [`compound`], but moves it out.
pub(super) fn take_compound(nbt: &mut Compound, key: &str) -> Result<Option<Compound>, Problem> {
    compound(nbt, key)?;
    Ok(if let Some(Value::Compound(inner)) = nbt.remove(key) { Some(inner) } else { None })
}

/// A missing list is empty.
pub(crate) fn compounds<'a>(nbt: &'a Compound, key: &str) -> Result<&'a [Compound], Problem> {
    match nbt.get(key) {
        Some(Value::List(List::Compound(all))) => Ok(all),
        Some(Value::List(list)) if list.is_empty() => Ok(&[]),
        None => Ok(&[]),
        Some(_) => Err(wrong(key, "a list of compounds, `[{...}]`")),
    }
}

/// Like [`compounds`], but moves the list out.
pub(crate) fn take_compounds(nbt: &mut Compound, key: &str) -> Result<Vec<Compound>, Problem> {
    compounds(nbt, key)?;
    Ok(if let Some(Value::List(List::Compound(all))) = nbt.remove(key) { all } else { Vec::new() })
}

pub(crate) fn strings<'a>(nbt: &'a Compound, key: &str) -> Result<Option<&'a [String]>, Problem> {
    match nbt.get(key) {
        Some(Value::List(List::String(all))) => Ok(Some(all)),
        Some(Value::List(list)) if list.is_empty() => Ok(Some(&[])),
        None => Ok(None),
        Some(_) => Err(wrong(key, "a list of strings")),
    }
}

pub(crate) fn string<'a>(nbt: &'a Compound, key: &str) -> Result<Option<&'a str>, Problem> {
    match nbt.get(key) {
        None => Ok(None),
        Some(Value::String(text)) => Ok(Some(text)),
        Some(_) => Err(wrong(key, "a string")),
    }
}

pub(crate) fn int(nbt: &Compound, key: &str) -> Result<Option<i32>, Problem> {
    nbt.get(key).map(|value| value.as_i32().ok_or_else(|| wrong(key, "a number"))).transpose()
}

/// A list of exactly `N` numbers of any type.
pub(crate) fn numbers<const N: usize>(nbt: &Compound, key: &str) -> Result<Option<[f64; N]>, Problem> {
    let Some(value) = nbt.get(key) else { return Ok(None) };
    let all = all_numbers(value).and_then(|all| all.try_into().ok());
    all.map(Some).ok_or_else(|| wrong(key, &format!("a list of {N} numbers")))
}

/// The numbers of a list or an array of ints, if it holds nothing else.
pub(crate) fn all_numbers(value: &Value) -> Option<Vec<f64>> {
    match value {
        Value::List(list) => lists::elements(list).map(|element| element.as_f64()).collect(),
        Value::IntArray(all) => Some(all.iter().copied().map(f64::from).collect()),
        _ => None,
    }
}

/// Reads a key that must be there, with one of the functions above.
pub(crate) fn required<'a, T>(
    read: fn(&'a Compound, &str) -> Result<Option<T>, Problem>,
    nbt: &'a Compound,
    key: &str,
) -> Result<T, Problem> {
    read(nbt, key)?.ok_or_else(|| missing(key))
}

pub(super) fn missing(key: &str) -> Problem {
    Problem::new(format!("`{key}` is missing"))
}

pub(crate) fn wrong(key: &str, what: &str) -> Problem {
    Problem::new(format!("{} must be {what}", quoted(key)))
}
