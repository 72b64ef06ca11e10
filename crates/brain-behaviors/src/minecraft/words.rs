//! Words for the things that reasons speak of.

use brain_core::vanilla::memories::{
    ATTACK_TARGET, BREED_TARGET, HOME, ITEM_PICKUP_COOLDOWN_TICKS, JOB_SITE, LIKED_NOTEBLOCK_POSITION, MEETING_POINT,
    NEAREST_VISIBLE_WANTED_ITEM, POTENTIAL_JOB_SITE,
};
use brain_core::vanilla::{Key, Tracker};
use brain_core::{Cause, CauseKind};
use brain_host::{Cx, EntityKey, GameRule, MobContext};
use brain_sensors::Among;
use brain_sensors::causes::plain;

/// What forbids the body to pick up any item: a game rule, or a flag of its own. It only reads the level.
pub fn pickup_ban(cx: &mut Cx) -> Option<Cause> {
    let cause = if !cx.level().allows(GameRule::MobGriefing) {
        Cause::new(CauseKind::Setting, "the game rule mob_griefing is off")
    } else if !(cx.habits().picks_up_loot)(cx) && !cx.has(ITEM_PICKUP_COOLDOWN_TICKS) {
        Cause::new(CauseKind::Trait, "its CanPickUpLoot is false").at(cx.own_block())
    } else {
        return None;
    };
    Some(Cause::consequence("picks nothing up").because(cause))
}

/// A type or tag without its namespace: "iron golem".
pub(super) fn noun(key: EntityKey) -> String {
    plain(key.name())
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
        Tracker::Block(block) if cx.get(LIKED_NOTEBLOCK_POSITION).is_some_and(|at| at.pos.above() == block) => {
            Some("the top of its note block")
        }
        Tracker::Block(block) => {
            sites.iter().find(|site| cx.get(site.0).is_some_and(|at| at.pos == block)).map(|site| site.1)
        }
        Tracker::Entity(id, _) => entities.iter().find(|entity| cx.get(entity.0) == Some(id)).map(|entity| entity.1),
        Tracker::Point(_) => None,
    }
}
