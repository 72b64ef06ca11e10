//! Words for the things that reasons speak of.

use brain_core::vanilla::memories::{
    ATTACK_TARGET, BREED_TARGET, HOME, JOB_SITE, MEETING_POINT, NEAREST_VISIBLE_WANTED_ITEM, POTENTIAL_JOB_SITE,
};
use brain_core::vanilla::{Key, Tracker};
use brain_host::{Cx, EntityId, EntityKey, Level};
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

/// What a goal is to the mob, if it is more than a place to stroll to.
pub(super) fn purpose(cx: &Cx, goal: Tracker) -> Option<&'static str> {
    let sites = [
        (JOB_SITE, "its workstation"),
        (POTENTIAL_JOB_SITE, "its new workstation"),
        (HOME, "its home"),
        (MEETING_POINT, "its bell"),
    ];
    let entities =
        [(ATTACK_TARGET, "its target"), (BREED_TARGET, "its mate"), (NEAREST_VISIBLE_WANTED_ITEM, "the item")];
    match goal {
        Tracker::Block(block) => {
            sites.iter().find(|site| cx.get(site.0).is_some_and(|at| at.pos == block)).map(|site| site.1)
        }
        Tracker::Entity(id, _) => entities.iter().find(|entity| cx.get(entity.0) == Some(id)).map(|entity| entity.1),
        Tracker::Point(_) => None,
    }
}
