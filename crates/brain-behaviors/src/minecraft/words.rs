//! Words for the things that reasons speak of.

use brain_core::vanilla::Key;
use brain_host::{EntityId, EntityKey, Level};
use brain_sensors::Among;

/// An entity as a reason names it: "the zombie at 3 64 5". It only reads the level.
pub fn entity_in_words(level: &dyn Level, id: EntityId) -> String {
    let Some(entity) = level.entity(id) else { return "an entity that is gone".to_owned() };
    let kind = entity.kind.keys.iter().find(|key| !key.name().starts_with('#'));
    format!("the {} at {}", kind.map_or("entity".to_owned(), noun), entity.block())
}

/// A type or tag without its namespace: "iron golem".
pub(super) fn noun(key: EntityKey) -> String {
    key.name().rsplit(':').next().unwrap_or_default().replace('_', " ")
}

pub(super) fn none_in_sight(among: Among, range: impl std::fmt::Display) -> String {
    let sought = match among {
        Among::Keys(keys) => keys.iter().map(noun).collect::<Vec<_>>().join(" or "),
        Among::Category(category) => format!("mob of the group {}", category.name()),
        _ => "mob or player".to_owned(),
    };
    format!("sees no {sought} within {range} blocks")
}
