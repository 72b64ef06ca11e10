//! Mobs that are gone and should not be, golems that stay, and the game rules that spoil what mobs make.

use brain_body::Store;
use brain_core::CauseKind;
use brain_data::entity_types;
use brain_host::EntityFlag;
use brain_mobs::aims::{GOLEM, HARVEST, MEAL};
use brain_sensors::HOSTILE_DISTANCES;
use brain_sensors::causes::plain;
use brain_world::{EntityBody, World};

use super::diagnosis::{FarmCause, Severity};
use super::finding::{Findings, Origin};
use super::hoppers;
use super::purpose::Purpose;
use crate::why::replay::Replay;

pub(super) fn is_scarecrow(body: &EntityBody) -> bool {
    HOSTILE_DISTANCES.iter().any(|&(hostile, _)| body.facts.is(hostile))
}

pub(super) fn find(purpose: &Purpose, replay: &Replay<'_>, findings: &mut Findings) {
    find_departures(purpose, replay, findings);
    if purpose.includes(GOLEM) {
        find_idle_golem(&replay.simulation.world, findings);
    }
    find_rules(purpose, &replay.simulation.world, findings);
}

/// Only the mobs that the scene put there count. Those that it makes are meant to go.
fn find_departures(purpose: &Purpose, replay: &Replay<'_>, findings: &mut Findings) {
    /// A mob's last deed may bear fruit after it is gone.
    const AFTERMATH: i64 = 700;
    for (id, body) in replay.roster.cast() {
        let is_worker = replay.roster.has_brain(id) && body.record.id != entity_types::TADPOLE;
        let Some(departure) = replay.roster.departure(id) else { continue };
        if is_worker || is_scarecrow(body) && purpose.includes(GOLEM) {
            let mut stalled = purpose.progress.iter().filter(|progress| progress.is_stalled);
            let has_stopped = stalled.any(|it| it.last_success.is_none_or(|last| last <= departure.tick + AFTERMATH));
            let severity = Severity::stops_if(has_stopped || purpose.progress.is_empty());
            let cause = FarmCause::new(CauseKind::Absence, departure.to_string(), Some(departure.place), severity);
            findings.add(Origin::Level, FarmCause { since: Some(departure.tick), ..cause });
        }
    }
}

fn find_idle_golem(world: &World, findings: &mut Findings) {
    /// In a sound farm, a golem is dead before it is this old.
    const OLD: i32 = 1200;
    let golems = world.entities().map(|(_, body)| body).filter(|it| it.record.id == entity_types::IRON_GOLEM);
    let mut is_first = true;
    for golem in golems.filter(|golem| golem.facts.is_alive() && !golem.is_wounded()) {
        let (place, floor) = (golem.facts.block(), golem.motion.support.unwrap_or(golem.facts.block().below()));
        let state = match (golem.facts.has(EntityFlag::InWater), golem.motion.hit_wall) {
            (true, true) => "the water holds it against a wall".to_owned(),
            (true, false) => "the water that it stands in has not carried it off".to_owned(),
            (false, _) => format!("it is out of any water, over the {} at {floor}", plain(world.block(floor).name())),
        };
        let words = format!("no lava or the like hurts the iron golem at {place}, and {state}");
        let since = Some(world.info().time - i64::from(golem.ticks_lived));
        let cause = FarmCause { since, ..FarmCause::new(CauseKind::Presence, words, Some(place), Severity::Stops) };
        let unlinked = findings.explain(cause, |it| {
            it.is_need_of(&[GOLEM])
                && it.cause.kind == CauseKind::Presence
                && it.cause.place.is_some_and(|at| at.manhattan(place) <= 1)
        });
        if let Some(cause) = unlinked.filter(|_| is_first && golem.ticks_lived >= OLD && hoppers::has_any(world)) {
            let effects = vec![format!("it has lived for {} ticks, and drops no iron", golem.ticks_lived)];
            findings.add(Origin::Suspect, FarmCause { effects, ..cause });
        }
        is_first = false;
    }
}

fn find_rules(purpose: &Purpose, world: &World, findings: &mut Findings) {
    let rules = world.level().rules;
    let kills = purpose.includes(GOLEM) || purpose.includes(MEAL);
    let spoilers = [
        (kills && !rules.mob_drops, "mob_drops is off", "what dies drops nothing"),
        (purpose.includes(HARVEST) && !rules.block_drops, "block_drops is off", "a harvest drops nothing"),
        (purpose.includes(HARVEST) && rules.random_tick_speed == 0, "random_tick_speed is 0", "no crop grows"),
    ];
    for (_, rule, effect) in spoilers.into_iter().filter(|&(applies, ..)| applies) {
        let cause = FarmCause::new(CauseKind::Setting, format!("the game rule {rule}"), None, Severity::Stops);
        findings.add(Origin::Level, FarmCause { effects: vec![effect.to_owned()], ..cause });
    }
}
