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
    let name = kind.map(Key::name).or_else(|| level.type_name(entity.kind)).unwrap_or("entity");
    format!("the {} at {}", plain(name), entity.block())
}

/// A type or tag without its namespace: "iron golem".
pub(super) fn noun(key: EntityKey) -> String {
    plain(key.name())
}

fn plain(name: &str) -> String {
    name.rsplit(':').next().unwrap_or_default().replace('_', " ")
}

pub(super) fn none_in_sight(among: Among, range: impl std::fmt::Display) -> String {
    format!("sees no {} within {range} blocks", nouns(among))
}

/// What a query is for: "cat or villager".
pub(super) fn nouns(among: Among) -> String {
    match among {
        Among::Keys(keys) => keys.iter().map(noun).collect::<Vec<_>>().join(" or "),
        Among::Category(category) => format!("mob of the group {}", category.name()),
        Among::Any => "mob or player".to_owned(),
        _ => "mob of the kind that it seeks".to_owned(),
    }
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
