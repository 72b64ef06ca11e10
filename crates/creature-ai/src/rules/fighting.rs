//! Using the next skill, and getting into place for it.

use super::OneShot;
use super::mind::aim;
use super::roaming::wander_around;
use super::skills::{is_hurt, is_ready, suits_locomotion};
use crate::definition::SkillKind;
use crate::intent::{Gait, Intent};
use crate::memories::*;
use crate::scene::{Cx, Rule};
use crate::situation::Situation;
use crate::space::Position;
use crate::units::Meters;
use crate::world::{Attitude, Id, SkillUse};

pub(crate) fn circle_periodically() -> Rule {
    let rule = OneShot::new("CirclePeriodically").absent(TARGET_STRUCTURE).present(TARGET_SINCE);
    rule.present(LAST_KNOWN_LOCATION).run(|cx, taken, center| {
        let Some(circling) = &cx.host.kind.circling.periodic else { return cx.refuse("does not circle at set times") };
        let (every, lasting) = (cx.host.rate.ticks(circling.every), cx.host.rate.ticks(circling.lasting));
        let elapsed = cx.since(taken);
        cx.require(elapsed >= every && elapsed % every < lasting, "it is not time to")
            && circle(cx, center, circling.radius)
    })
}

pub(crate) fn circle_on_cooldown() -> Rule {
    let rule = OneShot::new("CircleOnCooldown").present(NEXT_SKILL).run(|cx, next| {
        cx.require(!is_ready(cx, next.index), "its next skill is ready")
            && aim(cx).is_some_and(|center| circle(cx, center, cx.host.kind.wandering.range))
    });
    rule.only_if(|cx| cx.require(cx.host.kind.circling.on_cooldown, "does not circle while it waits"))
}

fn circle(cx: &mut Cx, center: Position, radius: Meters) -> bool {
    go(cx, cx.here().next_around(center, radius), || format!("circles {center} at {} m", radius.0))
}

pub(crate) fn heal() -> Rule {
    aid("Heal", SkillKind::Heal, "its next skill does not heal")
}

pub(crate) fn support() -> Rule {
    aid("Support", SkillKind::Support, "its next skill does not support")
}

fn aid(name: &'static str, kind: SkillKind, otherwise: &'static str) -> Rule {
    OneShot::new(name).present(NEXT_SKILL).run(move |cx, next| {
        let skill = &cx.host.kind.skills[next.index];
        if !(cx.require(skill.kind == kind, otherwise) && cx.require(is_ready(cx, next.index), "is cooling down")) {
            return false;
        }
        // A refused use still takes the turn, or it would leave its patient to go after the target.
        let Some(id) = next.friend else {
            if !is_hurt(cx) {
                return cx.refuse("is no longer hurt");
            }
            cast(cx, next, None);
            return true;
        };
        let friend =
            cx.host.world.other(id).filter(|friend| {
                friend.attitude == Attitude::Friendly && (friend.is_hurt || kind == SkillKind::Support)
            });
        match friend {
            Some(friend) if cx.is_near(friend.position, skill.range.max) => {
                cx.host.intent = Intent::Face(friend.position);
                cast(cx, next, Some(id));
                true
            }
            Some(friend) => go(cx, friend.position, || format!("goes to {id} for {}", skill.name)),
            None => cx.refuse_with(|| format!("{id} no longer needs it")),
        }
    })
}

/// The start of a rule for a target that it neither sees nor hears.
fn seeking(name: &'static str) -> OneShot {
    OneShot::new(name).absent(TARGET_STRUCTURE).needs(TARGET_HIDDEN)
}

pub(crate) fn go_to_last_known_location() -> Rule {
    seeking("GoToLastKnownLocation").absent(SEARCHING).present(LAST_KNOWN_LOCATION).run(|cx, location| {
        if cx.here().has_reached(location, cx.host.kind.wandering.arrival) {
            cx.set(SEARCHING, ());
            return cx.refuse("has got there");
        }
        go(cx, location, || format!("last knew its target to be at {location}"))
    })
}

pub(crate) fn search() -> Rule {
    seeking("Search").present(LAST_KNOWN_LOCATION).run(|cx, location| wander_around(cx, location, gait(cx)))
}

pub(crate) fn close_in() -> Rule {
    OneShot::new("CloseIn").present(NEXT_SKILL).run(|cx, next| {
        let Some((id, position)) = foe(cx) else { return false };
        let skill = &cx.host.kind.skills[next.index];
        if skill.kind != SkillKind::Attack {
            return cx.refuse("its next skill is not an attack");
        }
        let distance = cx.distance(position);
        if !cx.is_near(position, skill.range.max) {
            return go(cx, position, || format!("{id} is {distance:.1} m away, too far for {}", skill.name));
        }
        let is_in_sight = if cx.has(TARGET_STRUCTURE) { cx.host.world.sees(id) } else { cx.has(TARGET_IN_SIGHT) };
        cx.require(!is_in_sight, "is in range, with a line of sight")
            && go(cx, position, || format!("{id} is in range, but not in sight"))
    })
}

/// Holds still while the skill cools down, or until the next choice if the moment for it has passed.
pub(crate) fn wait_for_skill() -> Rule {
    OneShot::new("WaitForSkill").present(NEXT_SKILL).run(|cx, next| {
        let Some((_, position)) = foe(cx) else { return false };
        let skill = &cx.host.kind.skills[next.index];
        let hindrance = if !is_ready(cx, next.index) {
            "is cooling down"
        } else if skill.kind != SkillKind::Attack {
            "cannot be used just now"
        } else if cx.distance(position) < skill.range.min.0 {
            "needs more room"
        } else {
            return cx.refuse("its next skill is ready");
        };
        cx.steer(Intent::Face(position), || format!("{} {hindrance}", skill.name))
    })
}

pub(crate) fn attack() -> Rule {
    OneShot::new("Attack").present(NEXT_SKILL).run(|cx, next| {
        let Some((id, position)) = foe(cx) else { return false };
        cx.host.intent = Intent::Face(position);
        let has_struck = cx.require(cx.host.world.is_facing(position), "is still turning") && cast(cx, next, Some(id));
        if has_struck {
            cx.set(NO_ATTACK_SINCE, cx.now());
        }
        has_struck
    })
}

/// What it fights: the structure if there is one, or else the target.
fn foe(cx: &Cx) -> Option<(Id, Position)> {
    let structure = cx.get(TARGET_STRUCTURE).map(|structure| (structure.id, structure.position));
    structure.or_else(|| cx.get(TARGET).map(|target| (target.id, target.position)))
}

fn cast(cx: &mut Cx, Choice { index, .. }: Choice, target: Option<Id>) -> bool {
    let skill = &cx.host.kind.skills[index];
    if !suits_locomotion(cx, skill) {
        return cx.refuse_with(|| format!("{} does not suit the way that it now moves", skill.name));
    }
    if !cx.host.world.use_skill(SkillUse { index, skill, target }) {
        return cx.refuse_with(|| format!("the host refused {}", skill.name));
    }
    let ready_at = cx.after(cx.host.rate.ticks(skill.cooldown));
    if let Some(times) = cx.memories.get_mut(SKILLS_READY_AT) {
        times[index] = ready_at;
    }
    cx.succeed(|| match target {
        Some(id) => format!("uses {} on {id}", skill.name),
        None => format!("uses {} on itself", skill.name),
    })
}

fn gait(cx: &Cx) -> Gait {
    if cx.has(ALERTED) { Gait::Run } else { Gait::Walk }
}

fn go(cx: &mut Cx, to: Position, reason: impl FnOnce() -> String) -> bool {
    cx.steer(Intent::by_path(to, gait(cx)), reason)
}
