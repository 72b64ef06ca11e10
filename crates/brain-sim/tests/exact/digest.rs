//! The digest of a dump or a recording. Two that add up to the same state in every tick have the same one.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde_json::Value;

/// A digest has a line for every so many ticks, so that a failure says when two runs parted.
const TICKS_PER_LINE: u64 = 100;
const SINGLES: [&str; 5] = ["yaw", "pitch", "head_yaw", "body_yaw", "health"];
const OTHER_FIELDS: [&str; 9] =
    ["type", "random", "activity", "pos", "vel", "on_ground", "item", "equipment", "vehicle"];

/// The first line gives the seed. Each other has a tick, and the hash of all that has changed up to its end.
pub(crate) fn digest(dump: &str) -> String {
    let (mut state, mut text) = (State::default(), String::new());
    let mut lines = dump.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).peekable();
    while let Some(line) = lines.next() {
        let tick = line["tick"].as_u64().unwrap();
        if tick == 0 {
            writeln!(text, "seed {}", line["seed"]).unwrap();
        }
        state.apply(tick, &line);
        if tick % TICKS_PER_LINE == 0 || lines.peek().is_none() {
            writeln!(text, "{tick} {:016x}", state.hash).unwrap();
        }
    }
    text
}

#[derive(Default)]
struct State {
    /// Each value as canonical text, by its place in a line. What is absent is air, empty or `null`.
    values: BTreeMap<String, String>,
    hash: u64,
}

impl State {
    fn apply(&mut self, tick: u64, line: &Value) {
        for (key, value) in self.named_by(line) {
            let is_absent = matches!(value.as_str(), "null" | "[]" | "{}" | "\"air\"");
            let before =
                if is_absent { self.values.remove(&key) } else { self.values.insert(key.clone(), value.clone()) };
            if before.as_ref() != (!is_absent).then_some(&value) {
                self.absorb(&format!("{tick} {key} {};", if is_absent { "" } else { &value }));
            }
        }
    }

    /// All values that a line sets, in a fixed order.
    fn named_by(&self, line: &Value) -> BTreeMap<String, String> {
        let mut named = BTreeMap::new();
        for stream in ["level_random", "shuffle_random"] {
            named.extend(line.get(stream).map(|state| (stream.to_owned(), state.to_string())));
        }
        for part in ["blocks", "containers"] {
            named.extend(entries(&line[part]).map(|(key, value)| (format!("{part}/{key}"), canonical(value))));
        }
        for (number, fields) in entries(&line["entities"]) {
            for field in SINGLES.into_iter().chain(OTHER_FIELDS) {
                let value = match fields.get(field) {
                    Some(Value::Number(single)) if SINGLES.contains(&field) => {
                        (single.as_f64().unwrap() as f32 + 0.0).to_string()
                    }
                    Some(value) => canonical(value),
                    None if fields.is_null() => "null".to_owned(),
                    None => continue,
                };
                named.insert(format!("entities/{number}/{field}"), value);
            }
            let container = format!("containers/{number}");
            if fields.is_null() && self.values.contains_key(&container) {
                named.insert(container, "[]".to_owned());
            }
        }
        named
    }

    /// FNV-1a.
    fn absorb(&mut self, text: &str) {
        self.hash = text.bytes().fold(self.hash, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3));
    }
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// Keys are sorted, and the two zeros are one.
fn canonical(value: &Value) -> String {
    match value {
        Value::Number(number) => (number.as_f64().unwrap() + 0.0).to_string(),
        Value::Array(all) => format!("[{}]", all.iter().map(canonical).collect::<Vec<_>>().join(",")),
        Value::Object(all) => {
            let mut pairs: Vec<_> = all.iter().map(|(key, value)| format!("{key}:{}", canonical(value))).collect();
            pairs.sort();
            format!("{{{}}}", pairs.join(","))
        }
        _ => value.to_string(),
    }
}
