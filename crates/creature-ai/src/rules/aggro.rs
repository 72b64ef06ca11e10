//! Keeping after a target, and giving it up.

use super::OneShot;
use super::mind::{locate_target, stand_down};
use crate::memories::*;
use crate::scene::{Cx, Rule};
use crate::situation::Situation;
use crate::units::Seconds;

pub(crate) fn stay_alert() -> Rule {
    OneShot::new("StayAlert").needs(HUNTING).absent(ALERTED).run(|cx| {
        cx.set(ALERTED, ());
        cx.succeed(|| "is hunting".to_owned())
    })
}

/// Fleeing and eating come first, so a creature that does either pays its target no heed.
fn heeding(name: &'static str) -> OneShot {
    OneShot::new(name).absent(ESCAPE).absent(MEAL)
}

pub(crate) fn track_target() -> Rule {
    heeding("TrackTarget").present(TARGET).absent(TARGET_HIDDEN).run(|cx, target| {
        locate_target(cx, target.position);
        cx.succeed(|| format!("{} is at {}", target.id, target.position))
    })
}

pub(crate) fn become_alerted() -> Rule {
    heeding("BecomeAlerted").absent(ALERTED).present(TARGET).needs(TARGET_IN_SIGHT).run(|cx, target| {
        let (distance, range) = (cx.distance(target.position), cx.host.kind.senses.alert_range);
        if !cx.is_near(target.position, range) {
            return cx.refuse_with(|| format!("{} is {distance:.1} m away, beyond {} m", target.id, range.0));
        }
        cx.set(ALERTED, ());
        cx.succeed(|| format!("sees {}, {distance:.1} m away", target.id))
    })
}

const UNABLE_AFTER: Seconds = Seconds(15.0);
const UNABLE_FOR: Seconds = Seconds(15.0);

pub(crate) fn become_unable_to_attack() -> Rule {
    OneShot::new("BecomeUnableToAttack").needs(TARGET).absent(UNABLE_TO_ATTACK).run(|cx| {
        if !no_attack_for(cx, UNABLE_AFTER) {
            return false;
        }
        cx.hold(UNABLE_TO_ATTACK, (), UNABLE_FOR);
        true
    })
}

/// Whether it has had a target for `time` without attacking. Either way, it says so.
pub(super) fn no_attack_for(cx: &mut Cx, time: Seconds) -> bool {
    if cx.has_lasted(NO_ATTACK_SINCE, time) {
        cx.succeed(|| format!("has not attacked for {} s", time.0))
    } else {
        cx.refuse_with(|| format!("has not yet gone {} s without attacking", time.0))
    }
}

pub(crate) fn target_is_gone() -> Rule {
    let rule = OneShot::new("TargetIsGone").present(TARGET).needs(TARGET_GONE);
    rule.run(|cx, target| cx.succeed(|| format!("{} is gone, or no longer hostile", target.id))).on_start(drop_aggro)
}

const LOST_AFTER: Seconds = Seconds(30.0);

pub(crate) fn lost_track() -> Rule {
    OneShot::new("LostTrack").needs(TARGET_HIDDEN).run(|cx| hidden_for(cx, LOST_AFTER)).on_start(drop_aggro)
}

const TIRED_AFTER: Seconds = Seconds(60.0);

pub(crate) fn tired_of_trying() -> Rule {
    let rule = OneShot::new("TiredOfTrying").absent(HUNTING).needs(NO_ATTACK_SINCE);
    rule.run(|cx| no_attack_for(cx, TIRED_AFTER)).on_start(drop_aggro)
}

const LOST_FAR_AWAY_AFTER: Seconds = Seconds(1.0);

pub(crate) fn chased_too_far() -> Rule {
    let rule = OneShot::new("ChasedTooFar").absent(HUNTING).present(TARGET).needs(TARGET_HIDDEN).present(SPAWN_POINT);
    rule.run(|cx, target, spawn_point| {
        let Some(range) = cx.host.kind.senses.chase_range else { return cx.refuse("chases any distance") };
        cx.require(!target.position.is_within(range, spawn_point), "its target is within its chase range")
            && hidden_for(cx, LOST_FAR_AWAY_AFTER)
            && cx.succeed(|| format!("lost {} more than {} m from its spawn point", target.id, range.0))
    })
    .on_start(drop_aggro)
}

fn hidden_for(cx: &mut Cx, time: Seconds) -> bool {
    if cx.has_lasted(TARGET_HIDDEN, time) {
        cx.succeed(|| format!("has neither seen nor heard its target for {} s", time.0))
    } else {
        cx.refuse_with(|| format!("its target has been hidden for less than {} s", time.0))
    }
}

const CHECK_AFTER_DROPPING: Seconds = Seconds(5.0);

fn drop_aggro(cx: &mut Cx) {
    stand_down(cx);
    cx.hold(TARGET_CHECK_WAIT, (), CHECK_AFTER_DROPPING);
}
