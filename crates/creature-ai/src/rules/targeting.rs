//! Choosing a player or creature to go after.

use super::OneShot;
use super::mind::{command, engage, hears, locate_target, perceive, sees};
use crate::memories::*;
use crate::scene::{Cx, Rule};
use crate::situation::Situation;
use crate::standing::Command;
use crate::units::{Meters, Seconds};
use crate::world::{Attitude, Other};

pub(crate) fn target_nearest_enemy() -> Rule {
    Rule::one_shot("TargetNearestEnemy", |cx| {
        let senses = &cx.host.kind.senses;
        let range = Meters(senses.view_range.0.max(senses.hearing_range.0));
        let enemy = cx.nearest_other(range, |cx, other| {
            may_target(cx, other) && !other.is_asleep && (hears(cx, other) || sees(cx, other))
        });
        match enemy {
            Some(enemy) => take(cx, enemy, "senses"),
            None if command(cx).is_some() => cx.refuse("senses no enemy that is awake and that its command allows"),
            None => cx.refuse("senses no enemy that is awake"),
        }
    })
}

const HUNTING_RANGE: Meters = Meters(200.0);

pub(crate) fn hunt_nearest_player() -> Rule {
    OneShot::new("HuntNearestPlayer").needs(HUNTING).run(|cx| {
        match cx.nearest_other(HUNTING_RANGE, |cx, other| other.is_player && may_target(cx, other)) {
            Some(player) => take(cx, player, "hunts"),
            None => cx.refuse_with(|| format!("no hostile player is within {} m", HUNTING_RANGE.0)),
        }
    })
}

/// A blow alerts it, and gives it a target if it has none.
pub(crate) fn retaliate() -> Rule {
    OneShot::new("Retaliate").present(ATTACKER).run(|cx, id| {
        if !cx.has(TARGET) {
            let attacker = cx.host.world.other(id).filter(|other| other.position.is_finite() && may_target(cx, other));
            let Some(attacker) = attacker else { return cx.refuse_with(|| format!("may not target {id}")) };
            take(cx, attacker, "was hit by");
        }
        cx.refresh(ALERTED, Some(()));
        cx.succeed(|| format!("was hit by {id}"))
    })
}

const PLAYER_IS_NEAR: Meters = Meters(32.0);
const CHECK_NEAR_PLAYERS: Seconds = Seconds(3.0);
const CHECK_ALONE: Seconds = Seconds(10.0);

pub(crate) fn schedule_next_check() -> Rule {
    Rule::one_shot("ScheduleNextCheck", |cx| {
        let player = cx.nearest_other(PLAYER_IS_NEAR, |_, other| other.is_player);
        let (wait, who) = if player.is_some() { (CHECK_NEAR_PLAYERS, "a") } else { (CHECK_ALONE, "no") };
        cx.hold(TARGET_CHECK_WAIT, (), wait);
        cx.succeed(|| format!("waits {} s, as {who} player is within {} m", wait.0, PLAYER_IS_NEAR.0))
    })
}

fn may_target(cx: &Cx, other: &Other) -> bool {
    let post = match command(cx) {
        Some(Command::Stay(place)) => Some(place),
        Some(Command::Follow(_)) => Some(cx.get(LEADER).unwrap_or(cx.here())),
        Some(Command::Roam) | None => None,
    };
    other.attitude == Attitude::Hostile
        && post.is_none_or(|post| other.position.is_within(cx.host.kind.senses.alert_range, post))
}

fn take(cx: &mut Cx, target: Other, how: &'static str) -> bool {
    if cx.get(TARGET).is_none_or(|old| old.id != target.id) {
        cx.set(TARGET, target);
        cx.set(TARGET_SINCE, cx.now());
        cx.erase(TARGET_HIDDEN);
    }
    perceive(cx, target);
    if cx.get(LAST_KNOWN_LOCATION) != Some(target.position) {
        locate_target(cx, target.position);
    }
    engage(cx);
    let distance = cx.distance(target.position);
    cx.succeed(|| format!("{how} {}, {distance:.1} m away", target.id))
}
