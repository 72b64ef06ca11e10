//! Telling whether a pack's file says what the game's own does, without carrying the game's file.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use brain_data::bare;

/// The [fingerprint](of_day) of the timeline `day` in 26.1.2.
pub(super) const DAY: u64 = 0xbc81_355a_a3de_9faf;

/// Covers the clock, the times that `time set` knows by name, and the given tracks.
pub(super) fn of_day(timeline: &Value, tracks: &[&str]) -> u64 {
    let markers = ["day", "noon", "night", "midnight"].map(|name| {
        let marker = by_id(&timeline["time_markers"], name);
        marker.get("ticks").unwrap_or(marker)
    });
    let tracks: Vec<_> = tracks.iter().map(|track| by_id(&timeline["tracks"], track)).collect();
    of(&json!([timeline["clock"], timeline["period_ticks"], markers, tracks]))
}

/// The value under a key that may have the namespace `minecraft:`, or null.
pub(super) fn by_id<'a>(object: &'a Value, id: &str) -> &'a Value {
    object.get(id).unwrap_or_else(|| &object[format!("minecraft:{id}")])
}

/// FNV-1a, which is the same on every platform and in every release.
fn of(value: &Value) -> u64 {
    canonical(value)
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// One spelling for all that differ only in layout, order of keys, form of numbers, `minecraft:` or stated defaults.
fn canonical(value: &Value) -> String {
    match value {
        Value::Number(number) => (number.as_f64().unwrap_or_default() as f32).to_bits().to_string(),
        Value::String(text) => Value::from(bare(text)).to_string(),
        Value::Array(items) => format!("[{}]", items.iter().map(canonical).collect::<Vec<_>>().join(",")),
        Value::Object(fields) => {
            let stated = fields.iter().filter(|(key, value)| !is_default(key, value));
            let sorted: BTreeMap<_, _> = stated.map(|(key, value)| (bare(key), canonical(value))).collect();
            format!("{{{}}}", sorted.iter().map(|(key, value)| format!("{key}:{value},")).collect::<String>())
        }
        Value::Null | Value::Bool(_) => value.to_string(),
    }
}

fn is_default(key: &str, value: &Value) -> bool {
    key == "ease" && value == "linear"
}
