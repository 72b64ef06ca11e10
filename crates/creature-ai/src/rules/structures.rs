//! Choosing a structure to attack.

use super::OneShot;
use super::mind::{command, engage};
use crate::memories::*;
use crate::scene::{Cx, Rule};
use crate::situation::{Situation, nearest};
use crate::units::Meters;
use crate::world::Structure;

/// A structure only goes before a target that is out of reach.
pub(crate) fn leave_structure() -> Rule {
    OneShot::new("LeaveStructure").present(TARGET_STRUCTURE).present(TARGET).run(|cx, structure, target| {
        if is_thwarted(cx) {
            return cx.refuse("still cannot get at its target");
        }
        cx.erase(TARGET_STRUCTURE);
        cx.succeed(|| format!("leaves {} for {}", structure.id, target.id))
    })
}

pub(crate) fn target_priority_structure() -> Rule {
    let rule = Rule::one_shot("TargetPriorityStructure", |cx| {
        if cx.has(TARGET) && !is_thwarted(cx) {
            return cx.refuse("has a target that it has not given up reaching");
        }
        let range = cx.host.kind.senses.view_range;
        list_structures(cx, range);
        match nearest(&cx.cache.structures, range, |each| cx.distance(each.position), |each| each.is_priority) {
            Some(structure) => take(cx, structure),
            None => cx.refuse_with(|| format!("no priority structure is within {} m", range.0)),
        }
    });
    rule.only_if(may_attack_structures)
}

const IN_THE_WAY: Meters = Meters(10.0);

pub(crate) fn target_any_structure() -> Rule {
    let rule = OneShot::new("TargetAnyStructure").needs(UNABLE_TO_ATTACK).present(TARGET).run(|cx, target| {
        let has_reachable = |cx: &Cx| cx.get(TARGET_STRUCTURE).is_some_and(|old| cx.host.world.has_path(old.position));
        let is_needed = cx.require(target.is_player, "its target is not a player")
            && cx.require(is_thwarted(cx), "has a path to its target")
            && cx.require(!has_reachable(cx), "has a structure that it can reach");
        if !is_needed {
            return false;
        }
        list_structures(cx, IN_THE_WAY);
        let count = cx.cache.structures.len();
        match cx.body_random().index(count) {
            Some(index) => take(cx, cx.cache.structures[index]),
            None => cx.refuse_with(|| format!("no structure is within {} m", IN_THE_WAY.0)),
        }
    });
    rule.only_if(may_attack_structures)
}

fn may_attack_structures(cx: &mut Cx) -> bool {
    cx.require(cx.host.kind.attacks_structures, "does not attack structures")
        && cx.require(command(cx).is_none(), "is tame")
}

/// Whether it is unable to attack, and has no path to its target.
fn is_thwarted(cx: &Cx) -> bool {
    cx.has(UNABLE_TO_ATTACK) && cx.get(TARGET).is_some_and(|target| !cx.host.world.has_path(target.position))
}

fn list_structures(cx: &mut Cx, range: Meters) {
    let here = cx.here();
    let found = &mut cx.cache.structures;
    found.clear();
    cx.host.world.structures_near(range.0, found);
    found.retain(|structure| structure.position.is_within(range, here));
}

fn take(cx: &mut Cx, structure: Structure) -> bool {
    cx.set(TARGET_STRUCTURE, structure);
    engage(cx);
    let distance = cx.distance(structure.position);
    cx.succeed(|| format!("picks {}, {distance:.1} m away", structure.id))
}
