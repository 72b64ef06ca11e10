//! Writing values on one line, so that they read back the same.

use valence_nbt::Value;
use valence_nbt::value::ValueRef;

use super::{is_plain, starts_a_number};
use crate::files::lists;
use crate::printing::steers_a_terminal;

pub(crate) fn print(value: &Value) -> String {
    text_of(value.as_value_ref())
}

fn text_of(value: ValueRef<'_>) -> String {
    match value {
        ValueRef::Byte(number) => format!("{number}b"),
        ValueRef::Short(number) => format!("{number}s"),
        ValueRef::Int(number) => number.to_string(),
        ValueRef::Long(number) => format!("{number}l"),
        ValueRef::Float(number) => format!("{number}f"),
        ValueRef::Double(number) => format!("{number}d"),
        ValueRef::String(text) if looks_like_a_number(text) => quoted(text),
        ValueRef::String(text) => word(text),
        ValueRef::ByteArray(all) => format!("[B;{}]", joined(all.iter().map(|number| format!("{number}b")))),
        ValueRef::IntArray(all) => format!("[I;{}]", joined(all.iter().map(i32::to_string))),
        ValueRef::LongArray(all) => format!("[L;{}]", joined(all.iter().map(|number| format!("{number}l")))),
        ValueRef::List(list) => format!("[{}]", joined(lists::elements(list).map(text_of))),
        ValueRef::Compound(entries) => {
            let entries = entries.iter().map(|(key, value)| format!("{}:{}", word(key), print(value)));
            format!("{{{}}}", joined(entries))
        }
    }
}

fn joined(parts: impl Iterator<Item = String>) -> String {
    parts.collect::<Vec<_>>().join(",")
}

fn looks_like_a_number(text: &str) -> bool {
    text.starts_with(starts_a_number) || text.eq_ignore_ascii_case("true") || text.eq_ignore_ascii_case("false")
}

fn word(text: &str) -> String {
    if !text.is_empty() && text.chars().all(is_plain) { text.to_owned() } else { quoted(text) }
}

fn quoted(text: &str) -> String {
    let mut shown = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' | '\n' | '\r' | '\t' => shown.extend(c.escape_default()),
            _ if steers_a_terminal(c) => shown += &format!("\\u{:04x}", u32::from(c)),
            _ => shown.push(c),
        }
    }
    shown + "\""
}
