//! The seven reasons to flee. Each plans an escape, which [`escape`] carries out.

use super::OneShot;
use super::aggro::no_attack_for;
use super::mind::command;
use crate::definition::Locomotion;
use crate::intent::{Gait, Intent, Route};
use crate::memories::*;
use crate::scene::{Cx, Rule};
use crate::situation::Situation;
use crate::space::Position;
use crate::standing::{Origin, Tameness};
use crate::units::{Meters, Seconds};

pub(crate) fn escape() -> Rule {
    OneShot::new("Escape").present(ESCAPE).run(|cx, escape| {
        cx.steer(escape, || match escape {
            Intent::Go { to, .. } => format!("runs to {to}"),
            Intent::Vanish => "vanishes".to_owned(),
            _ => "runs straight on".to_owned(),
        })
    })
}

const WATER_SAMPLES: usize = 10;
const WATER_NEAREST: Meters = Meters(4.0);
const WATER_FURTHEST: Meters = Meters(20.0);
const SEARCH_WITHOUT_WATER: Seconds = Seconds(0.5);
const SEARCH_WITH_WATER: Seconds = Seconds(2.0);

pub(crate) fn return_to_water() -> Rule {
    let rule = Rule::one_shot("ReturnToWater", |cx| {
        if cx.host.body.locomotion == Locomotion::Swimming {
            cx.erase(WATER);
            cx.erase(WATER_SEARCH_WAIT);
            return cx.refuse("is swimming");
        }
        if !cx.has(WATER_SEARCH_WAIT) {
            let water = deepest_water(cx);
            cx.memories.set_or_erase(WATER, water);
            cx.hold(WATER_SEARCH_WAIT, (), if water.is_some() { SEARCH_WITH_WATER } else { SEARCH_WITHOUT_WATER });
        }
        match cx.get(WATER) {
            Some(to) => plan(cx, Intent::Go { to, gait: Gait::Run, route: Route::Straight }, || {
                format!("is on land, and found water at {to}")
            }),
            None => plan(cx, Intent::RunOn, || "is on land, and found no water".to_owned()),
        }
    });
    rule.only_if(|cx| cx.require(cx.host.kind.fleeing.avoids_land, "does not avoid land"))
}

fn deepest_water(cx: &mut Cx) -> Option<Position> {
    let (mut deepest, mut most) = (None, 0.0);
    for _ in 0..WATER_SAMPLES {
        let point = cx.here().scatter(WATER_NEAREST, WATER_FURTHEST, cx.body_random());
        let depth = cx.host.world.water_depth(point);
        if depth > most {
            (deepest, most) = (Some(point), depth);
        }
    }
    deepest
}

const WITNESS_RANGE: Meters = Meters(40.0);
const DESPAWN_STEP: Meters = Meters(5.0);

pub(crate) fn despawn() -> Rule {
    let rule = OneShot::new("Despawn").absent(TARGET_IN_SIGHT).run(|cx| {
        let Some(player) = cx.nearest_other(WITNESS_RANGE, |_, other| other.is_player) else {
            return plan(cx, Intent::Vanish, || {
                format!("its time is up, and no player is within {} m", WITNESS_RANGE.0)
            });
        };
        let to = cx.here().away_from(player.position, DESPAWN_STEP);
        plan(cx, Intent::by_path(to, Gait::Run), || format!("its time is up, and {} is near", player.id))
    });
    rule.only_if(|cx| match cx.get(ORIGIN) {
        Some(Origin::Night) => {
            cx.require(cx.get(TAMENESS) == Some(Tameness::Wild), "taming has begun")
                && cx.require(cx.host.world.is_day(), "it is night")
        }
        Some(Origin::Event) => {
            cx.require(command(cx).is_none(), "is tame")
                && cx.require(cx.host.world.is_event_over(), "its event goes on")
        }
        Some(Origin::Native) | None => cx.refuse("lives here"),
    })
}

pub(crate) fn avoid_conflict() -> Rule {
    let rule = OneShot::new("AvoidConflict").present(TARGET).absent(ALERTED).run(|cx, target| {
        let distance = cx.distance(target.position);
        cx.require(!cx.is_near(target.position, cx.host.kind.senses.alert_range), "its target is within alert range")
            && plan(cx, run_from(cx, target.position), || format!("is calm, and {} is {distance:.1} m away", target.id))
    });
    rule.only_if(|cx| {
        cx.require(cx.host.kind.fleeing.avoids_conflict, "does not avoid conflict")
            && cx.require(cx.get(ORIGIN) != Some(Origin::Event), "came with an event")
    })
}

pub(crate) const DAMAGE_IS_RECENT_FOR: Seconds = Seconds(20.0);

pub(crate) fn flee_at_low_health() -> Rule {
    let rule = OneShot::new("FleeAtLowHealth").present(TARGET).needs(RECENT_DAMAGE).run(|cx, target| {
        let percent = cx.host.body.health * 100.0;
        plan(cx, run_from(cx, target.position), || format!("was hit, and has {percent:.0}% of its health left"))
    });
    rule.only_if(|cx| match cx.host.kind.fleeing.below_health {
        Some(low) => cx.require(cx.host.body.health < low.0, "its health is not low"),
        None => cx.refuse("fights to the end"),
    })
}

pub(crate) fn flee_fire() -> Rule {
    let rule = OneShot::new("FleeFire").present(FIRE_NEARBY).run(|cx, fire| {
        let distance = cx.distance(fire);
        keep_clear_of(cx, fire, || format!("a fire is {distance:.1} m away"))
    });
    rule.only_if(|cx| cx.require(cx.host.kind.fleeing.fears_fire, "does not fear fire"))
}

pub(crate) fn flee_no_monster_zone() -> Rule {
    OneShot::new("FleeNoMonsterZone").registered(TARGET).registered(ZONE_NEARBY).run(|cx, target, zone| {
        match (target.filter(|_| cx.has(TARGET_IN_ZONE)), zone) {
            (Some(target), _) => {
                keep_clear_of(cx, target.position, || format!("{} is in a no-monster zone", target.id))
            }
            (None, Some(zone)) => keep_clear_of(cx, zone.center, || format!("is near the zone at {}", zone.center)),
            (None, None) => cx.refuse("no zone is near it or around its target"),
        }
    })
}

const HELPLESS_AFTER: Seconds = Seconds(30.0);

pub(crate) fn flee_unreachable_target() -> Rule {
    let rule = OneShot::new("FleeUnreachableTarget").present(TARGET).needs(RECENT_DAMAGE).run(|cx, target| {
        no_attack_for(cx, HELPLESS_AFTER)
            && plan(cx, run_from(cx, target.position), || {
                format!("was hit, and has not attacked for {} s", HELPLESS_AFTER.0)
            })
    });
    rule.only_if(|cx| cx.require(!cx.host.kind.boss, "is a boss"))
}

fn run_from(cx: &Cx, threat: Position) -> Intent {
    Intent::by_path(cx.here().away_from(threat, cx.host.kind.fleeing.distance), Gait::Run)
}

/// Plans an escape for this tick alone, so that it ends with its reason.
fn plan(cx: &mut Cx, escape: Intent, reason: impl FnOnce() -> String) -> bool {
    cx.set_for(ESCAPE, escape, 0);
    cx.succeed(reason)
}

/// Plans an escape that lingers, counted from the first tick without its reason.
fn keep_clear_of(cx: &mut Cx, threat: Position, reason: impl FnOnce() -> String) -> bool {
    cx.set_for(ESCAPE, run_from(cx, threat), cx.host.rate.ticks(cx.host.kind.fleeing.linger));
    cx.succeed(reason)
}
