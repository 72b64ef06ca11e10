//! What the goat's ram and the nautilus's charge have in common: running into someone.

use brain_host::{Class, Cx, Entity, EntityId, EntityKey, GameRule, MobContext, StatusEffect};
use brain_sensors::Targeting;

/// What each level of Speed adds to an impact, and each level of Slowness takes from it.
const IMPACT_PER_LEVEL: f32 = 0.25;

/// Whether the body may run into `target`: an enemy in sight and inside the world border, and an armor stand only
/// where mobs may grief.
pub(crate) fn may_run_into(cx: &mut Cx, target: EntityId, filter: fn(&Entity) -> bool) -> bool {
    Targeting::COMBAT.test_if(cx, target, |cx, entity| {
        filter(entity)
            && (!entity.is(EntityKey::ArmorStand) || cx.level().allows(GameRule::MobGriefing))
            && cx.level().border.encloses(entity.bounds())
    })
}

/// The first living entity that overlaps the body and passes a test.
pub(crate) fn touching(cx: &mut Cx, is_victim: fn(&mut Cx, EntityId) -> bool) -> Option<EntityId> {
    cx.with_entities(cx.me().bounds(), Class::Living, |cx, found| found.iter().copied().find(|&id| is_victim(cx, id)))
}

/// What the body's status effects add to its impact.
pub(crate) fn impact_bonus(cx: &Cx) -> f32 {
    let level = |effect| cx.host.status(cx.id(), effect).map_or(0.0, |status| f32::from(status.amplifier) + 1.0);
    IMPACT_PER_LEVEL * (level(StatusEffect::Speed) - level(StatusEffect::Slowness))
}
