//! Choosing the next skill.

use super::OneShot;
use super::mind::aim;
use crate::definition::{Skill, SkillKind};
use crate::memories::*;
use crate::scene::{Cx, Rule};
use crate::situation::Situation;
use crate::units::Seconds;
use crate::world::{Attitude, Id};

const CHOOSE_EVERY: Seconds = Seconds(1.0);

/// How well a skill fits the moment, best first. The next one is drawn from those that fit best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Priority,
    Available,
    OutOfReach,
    CoolingDown,
}

/// What the choice rests on.
struct Moment {
    distance: f32,
    friend: Option<Id>,
    hurt_friend: Option<Id>,
}

pub(crate) fn choose_skill() -> Rule {
    let rule = OneShot::new("ChooseSkill").absent(SKILL_CHOICE_WAIT).run(|cx| {
        let Some(aim) = aim(cx) else { return false };
        cx.hold(SKILL_CHOICE_WAIT, (), CHOOSE_EVERY);
        let moment = Moment {
            distance: cx.distance(aim),
            friend: friend_for(cx, SkillKind::Support),
            hurt_friend: friend_for(cx, SkillKind::Heal),
        };
        let Some((index, fit)) = draw(cx, &moment) else {
            cx.erase(NEXT_SKILL);
            return cx.refuse_with(|| format!("no skill fits, with its target {:.1} m away", moment.distance));
        };
        let skill = &cx.host.kind.skills[index];
        let friend = match skill.kind {
            SkillKind::Attack => None,
            SkillKind::Heal => moment.hurt_friend,
            SkillKind::Support => moment.friend,
        };
        cx.set(NEXT_SKILL, Choice { index, friend });
        let because = match fit {
            Fit::Priority => "is available and has priority",
            Fit::Available => "is available",
            Fit::OutOfReach => "is ready, but cannot reach yet",
            Fit::CoolingDown => "is cooling down, but nothing else fits",
        };
        cx.succeed(|| format!("{} {because}", skill.name))
    });
    rule.only_if(|cx| cx.require(aim(cx).is_some(), "has no target"))
}

/// The nearest friend that a skill of this kind could help. It need not be in sight.
fn friend_for(cx: &mut Cx, kind: SkillKind) -> Option<Id> {
    cx.host.kind.skills.iter().find(|skill| skill.kind == kind)?;
    let friend = cx.nearest_other(cx.host.kind.senses.view_range, |_, other| {
        other.attitude == Attitude::Friendly && (other.is_hurt || kind == SkillKind::Support)
    });
    friend.map(|friend| friend.id)
}

fn draw(cx: &mut Cx, moment: &Moment) -> Option<(usize, Fit)> {
    let all = 0..cx.host.kind.skills.len();
    let best = all.clone().filter_map(|index| fit(cx, index, moment)).min()?;
    let count = all.clone().filter(|&index| fit(cx, index, moment) == Some(best)).count();
    let drawn = cx.body_random().index(count)?;
    Some((all.filter(|&index| fit(cx, index, moment) == Some(best)).nth(drawn)?, best))
}

fn fit(cx: &Cx, index: usize, moment: &Moment) -> Option<Fit> {
    let skill = &cx.host.kind.skills[index];
    if !suits_locomotion(cx, skill) {
        return None;
    }
    let available = if skill.priority { Fit::Priority } else { Fit::Available };
    let is_ready = is_ready(cx, index);
    match skill.kind {
        SkillKind::Heal => (is_ready && (moment.hurt_friend.is_some() || is_hurt(cx))).then_some(available),
        SkillKind::Support => (is_ready && moment.friend.is_some()).then_some(available),
        SkillKind::Attack if moment.distance < skill.range.min.0 => None,
        SkillKind::Attack if !is_ready => Some(Fit::CoolingDown),
        SkillKind::Attack if moment.distance <= skill.range.max.0 => Some(available),
        SkillKind::Attack => Some(Fit::OutOfReach),
    }
}

pub(super) fn is_ready(cx: &Cx, index: usize) -> bool {
    cx.memories.get(SKILLS_READY_AT).and_then(|times| times.get(index)).is_some_and(|&time| cx.now() >= time)
}

pub(super) fn suits_locomotion(cx: &Cx, skill: &Skill) -> bool {
    skill.modes.contains(&cx.host.body.locomotion)
}

pub(super) fn is_hurt(cx: &Cx) -> bool {
    cx.host.body.health < 1.0
}
