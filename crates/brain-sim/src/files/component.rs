//! Text components, the form that names have.

use valence_nbt::value::ValueRef;
use valence_nbt::{Compound, Value};

use super::lists;

/// The text without its style, if this is a component. A translation gives its fallback, or else its key.
pub(crate) fn plain_text(component: ValueRef<'_>) -> Option<String> {
    match component {
        ValueRef::String(text) => Some(text.clone()),
        ValueRef::List(parts) if !parts.is_empty() => lists::elements(parts).map(plain_text).collect(),
        ValueRef::Compound(styled) => {
            let own = match ["text", "fallback", "translate", "keybind", "selector"]
                .iter()
                .find_map(|&key| styled.get(key))
            {
                Some(Value::String(text)) => text.clone(),
                None if ["score", "nbt", "sprite", "player"].iter().any(|&key| styled.contains_key(key)) => {
                    String::new()
                }
                _ => return None,
            };
            match styled.get("extra") {
                Some(Value::List(parts)) if parts.is_empty() => Some(own),
                Some(extra) => Some(own + &plain_text(extra.as_value_ref())?),
                None => Some(own),
            }
        }
        _ => None,
    }
}

/// The text of a component in JSON, as the game kept them before 1.21.5.
pub(super) fn plain_text_of_json(json: &str) -> Option<String> {
    let json: serde_json::Value = serde_json::from_str(json).ok()?;
    let is_component = json.is_string() || json.is_object() || json.is_array();
    is_component.then(|| plain_text(from_json(json).as_value_ref()))?
}

fn from_json(json: serde_json::Value) -> Value {
    match json {
        serde_json::Value::String(text) => text.into(),
        serde_json::Value::Array(all) => lists::of(all.into_iter().map(from_json).collect()).into(),
        serde_json::Value::Object(all) => {
            all.into_iter().map(|(key, value)| (key, from_json(value))).collect::<Compound>().into()
        }
        other => other.to_string().into(),
    }
}
