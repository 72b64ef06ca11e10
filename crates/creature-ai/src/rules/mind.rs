//! Questions and changes that several rules share.

use crate::memories::*;
use crate::scene::Cx;
use crate::situation::Situation;
use crate::space::Position;
use crate::standing::{Command, Tameness};
use crate::units::Meters;
use crate::world::{Other, Zone};

/// What it was told, if it is tame.
pub(super) fn command(cx: &Cx) -> Option<Command> {
    match cx.get(TAMENESS)? {
        Tameness::Tame(command) => Some(command),
        Tameness::Wild | Tameness::Taming => None,
    }
}

pub(super) fn has_any_target(cx: &Cx) -> bool {
    cx.has(TARGET) || cx.has(TARGET_STRUCTURE)
}

/// Where it believes the thing that it fights to be: the structure if there is one, or else the target.
pub(super) fn aim(cx: &Cx) -> Option<Position> {
    cx.get(TARGET_STRUCTURE).map(|structure| structure.position).or_else(|| cx.get(LAST_KNOWN_LOCATION))
}

pub(super) fn sees(cx: &Cx, other: &Other) -> bool {
    cx.is_near(other.position, cx.host.kind.senses.view_range) && cx.host.world.sees(other.id)
}

pub(super) fn hears(cx: &Cx, other: &Other) -> bool {
    cx.is_near(other.position, cx.host.kind.senses.hearing_range) && cx.host.world.hears(other.id)
}

/// The no-monster zone whose edge is within `range` of a point.
pub(super) fn zone_near(cx: &Cx, point: Position, range: Meters) -> Option<Zone> {
    let zone = cx.host.world.nearest_no_monster_zone(point, range.0)?;
    (point.distance(zone.center) - zone.radius <= range.0).then_some(zone)
}

/// Notes where the target is, whether a zone shelters it, and whether it is seen or heard.
pub(super) fn perceive(cx: &mut Cx, target: Other) {
    let is_seen = sees(cx, &target);
    let is_hidden = !is_seen && !hears(cx, &target);
    cx.refresh(TARGET, Some(target));
    cx.refresh(TARGET_IN_ZONE, zone_near(cx, target.position, Meters(0.0)).map(drop));
    cx.refresh(TARGET_IN_SIGHT, is_seen.then_some(()));
    cx.refresh(TARGET_HIDDEN, is_hidden.then_some(cx.get(TARGET_HIDDEN).unwrap_or(cx.now())));
}

/// Moves the last known location, which ends the search around the old one.
pub(super) fn locate_target(cx: &mut Cx, position: Position) {
    cx.refresh(LAST_KNOWN_LOCATION, Some(position));
    if cx.has(SEARCHING) {
        cx.erase(SEARCHING);
        cx.erase(WANDER_SPOT);
    }
}

/// Starts the time without an attack, unless it is running for an earlier target.
pub(super) fn engage(cx: &mut Cx) {
    if !cx.has(NO_ATTACK_SINCE) {
        cx.set(NO_ATTACK_SINCE, cx.now());
    }
}

/// Forgets both targets and all that goes with a fight, and calms down unless it hunts.
pub(super) fn stand_down(cx: &mut Cx) {
    let forgotten = [
        TARGET.any(),
        TARGET_SINCE.any(),
        TARGET_IN_SIGHT.any(),
        TARGET_HIDDEN.any(),
        TARGET_GONE.any(),
        TARGET_IN_ZONE.any(),
        LAST_KNOWN_LOCATION.any(),
        SEARCHING.any(),
        TARGET_STRUCTURE.any(),
        NO_ATTACK_SINCE.any(),
        UNABLE_TO_ATTACK.any(),
        NEXT_SKILL.any(),
        SKILL_CHOICE_WAIT.any(),
    ];
    forgotten.into_iter().for_each(|memory| cx.erase(memory));
    if !cx.has(HUNTING) {
        cx.erase(ALERTED);
    }
}
