//! Facts about a villager that several of its behaviors ask for.

pub(super) use brain_behaviors::villages::{is_in_village, village_distance};
use brain_host::{BlockPos, Career, Cx, EntityFlag, EntityId, EntityKey, MobContext, PoiKind, PoiKinds, Profession};
use brain_sensors::Vision;

/// The speed modifier of a villager's ordinary walk.
pub const SPEED: f32 = 0.5;

pub(super) fn career_of(cx: &mut Cx, villager: EntityId) -> Career {
    known_career(cx, villager).unwrap_or(Career::new(Profession::None))
}

/// `None` once the host has lost the villager. That must not pass for having no profession where a ticket is at stake.
pub(super) fn known_career(cx: &mut Cx, villager: EntityId) -> Option<Career> {
    cx.host.village()?.career(villager)
}

pub(super) fn profession(cx: &mut Cx) -> Profession {
    career_of(cx, cx.id()).profession
}

/// The workstations that a profession works at.
pub(super) fn held_sites(profession: Profession) -> PoiKinds {
    profession.workstation().into_iter().collect()
}

/// The workstations that a profession looks for.
pub(super) fn acquirable_sites(profession: Profession) -> PoiKinds {
    if profession == Profession::None { PoiKind::job_sites() } else { held_sites(profession) }
}

pub(super) fn is_asleep(cx: &Cx) -> bool {
    cx.me().has(EntityFlag::Sleeping)
}

pub(super) fn is_living_villager(cx: &Cx, id: EntityId) -> bool {
    cx.alive(id).is_some_and(|entity| entity.is(EntityKey::Villager))
}

/// `partner`, if it is a living villager that the body sees.
pub(super) fn seen_villager(cx: &mut Cx, partner: Option<EntityId>) -> Option<EntityId> {
    partner.filter(|&partner| is_living_villager(cx, partner) && cx.sees(partner))
}

pub(super) fn sees_sky(cx: &Cx, pos: BlockPos) -> bool {
    cx.host.light(pos).is_some_and(|light| light.sees_sky())
}
