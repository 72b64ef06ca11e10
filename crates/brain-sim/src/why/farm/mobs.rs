//! Mobs that are gone and should not be, golems that stay, and the game rules that spoil what mobs make.

use brain_body::Store;
use brain_core::CauseKind;
use brain_core::vanilla::activities::{PANIC, REST};
use brain_core::vanilla::memories::{LAST_SLEPT, NEAREST_HOSTILE};
use brain_core::vanilla::schedules::VILLAGER;
use brain_data::entity_types;
use brain_host::EntityFlag;
use brain_mobs::aims::{GOLEM, HARVEST, MEAL};
use brain_mobs::villager::SLEPT_WITHIN;
use brain_sensors::HOSTILE_DISTANCES;
use brain_sensors::causes::plain;
use brain_world::{EntityBody, World};

use super::circuit::named;
use super::containers::has_hoppers;
use super::diagnosis::{FarmCause, Severity};
use super::finding::{Finding, Findings, Origin};
use super::history::History;
use super::purpose::Purpose;
use super::pursuits::Pursuits;
use crate::why::replay::Replay;

pub(super) fn is_scarecrow(body: &EntityBody) -> bool {
    HOSTILE_DISTANCES.iter().any(|&(hostile, _)| body.facts.is(hostile))
}

pub(super) fn find(
    purpose: &Purpose,
    pursuits: &Pursuits,
    history: &History,
    replay: &Replay<'_>,
    findings: &mut Findings,
) {
    if replay.roster.cast().next().is_none() && replay.roster.living().next().is_none() {
        findings.add(
            Origin::Level,
            FarmCause::new(CauseKind::Absence, "there is no mob in it".to_owned(), None, Severity::Stops),
        );
    }
    find_departures(purpose, replay, findings);
    if purpose.includes(GOLEM) {
        find_idle_golem(history, &replay.simulation.world, findings);
        find_sleepless_nights(pursuits, replay, findings);
        find_endless_day(pursuits, replay, findings);
    }
    find_rules(purpose, &replay.simulation.world, findings);
}

/// Only the mobs that the scene put there count. Those that it makes are meant to go.
fn find_departures(purpose: &Purpose, replay: &Replay<'_>, findings: &mut Findings) {
    /// A mob's last deed may bear fruit after it is gone.
    const AFTERMATH: i64 = 700;
    let mut told = Vec::new();
    for (id, body) in replay.roster.cast() {
        let is_worker = replay.roster.has_brain(id) && body.record.id != entity_types::TADPOLE;
        let Some(departure) = replay.roster.departure(id) else { continue };
        let lot = (body.record.id, &departure.fate);
        if (is_worker || is_scarecrow(body) && purpose.includes(GOLEM)) && !told.contains(&lot) {
            told.push(lot);
            let alike = replay.roster.cast().filter(|(_, other)| other.record.id == lot.0);
            let alike = alike.filter_map(|(other, _)| replay.roster.departure(other)).filter(|it| it.fate == *lot.1);
            let others = Vec::from_iter(alike.skip(1).map(|it| it.name.clone()));
            let effects =
                Vec::from_iter((!others.is_empty()).then(|| format!("{} more {}", others.len(), departure.fate)));
            let mut stalled = purpose.progress.iter().filter(|progress| progress.is_stalled);
            let has_stopped = stalled.any(|it| it.last_success.is_none_or(|last| last <= departure.tick + AFTERMATH));
            let severity = Severity::stops_if(has_stopped || purpose.progress.is_empty());
            let cause = FarmCause::new(CauseKind::Absence, departure.to_string(), Some(departure.place), severity);
            findings.add(Origin::Level, FarmCause { since: Some(departure.tick), effects, mobs: others, ..cause });
        }
    }
}

/// A farm whose villagers never calm down runs on their last sleep, for a day.
fn find_sleepless_nights(pursuits: &Pursuits, replay: &Replay<'_>, findings: &mut Findings) {
    /// A sound farm hides its scarecrow more often than this at night.
    const LONG: i64 = 1500;
    let (world, info) = (&replay.simulation.world, replay.simulation.world.info());
    let is_late = [info.clock, info.clock - LONG].into_iter().all(|clock| VILLAGER.at(clock) == REST);
    let warnings = pursuits.current(GOLEM).filter(|_| is_late).filter_map(|(id, _)| {
        let brain = world.mind(id).map(|mind| mind.brain()).filter(|brain| brain.activity() == PANIC)?;
        let since = brain
            .explain_briefly(info.time)
            .switch
            .map(|switch| switch.time)
            .filter(|since| info.time - since >= LONG)?;
        let end = brain
            .memories()
            .get(LAST_SLEPT)
            .map(|slept| slept.saturating_add(SLEPT_WITHIN))
            .filter(|&end| end > info.time)?;
        let threat = world.entity(*brain.memories().get(NEAREST_HOSTILE)?)?;
        let place = threat.facts.block();
        let words = format!("nothing hides the {} at {place}", plain(threat.record.name));
        let effects = vec![
            format!("has been in a panic without a break since tick {since}"),
            format!("will summon no golem from tick {end} on, unless it sleeps"),
        ];
        let cause = FarmCause::new(CauseKind::Presence, words, Some(place), Severity::Slows);
        Some(FarmCause { since: Some(since), effects, mobs: vec![replay.roster.name(id)], ..cause })
    });
    warnings.for_each(|cause| findings.add(Origin::Need(GOLEM, Some("sleep")), cause));
}

/// Villagers whose night never comes run on their last sleep, for a day.
fn find_endless_day(pursuits: &Pursuits, replay: &Replay<'_>, findings: &mut Findings) {
    let (world, info) = (&replay.simulation.world, replay.simulation.world.info());
    if world.level().rules.advance_time || VILLAGER.at(info.clock) == REST {
        return;
    }
    let sleeps =
        pursuits.current(GOLEM).filter_map(|(id, _)| world.mind(id)?.brain().memories().get(LAST_SLEPT).copied());
    if let Some(end) = sleeps.max().map(|slept| slept.saturating_add(SLEPT_WITHIN)).filter(|&end| end > info.time) {
        let words = format!("the time of day stands still at {} (advance_time)", info.clock.rem_euclid(24_000));
        let effects = vec![format!("the villagers never sleep again, and will summon no golem from tick {end} on")];
        let cause = FarmCause::new(CauseKind::Setting, words, None, Severity::Slows);
        findings.add(Origin::Suspect, FarmCause { effects, ..cause });
    }
}

fn find_idle_golem(history: &History, world: &World, findings: &mut Findings) {
    /// In a sound farm, a golem is dead before it is this old.
    const OLD: i32 = 1200;
    let is_golem_near = |it: &Finding| it.origin == Origin::Need(GOLEM, Some("no golem near"));
    let is_blamed = |golem: &EntityBody| {
        findings.has(|it| is_golem_near(it) && it.cause.place.is_some_and(|at| at.manhattan(golem.facts.block()) <= 1))
    };
    let bodies = world.entities().map(|(_, body)| body);
    let golems =
        bodies.filter(|it| it.record.id == entity_types::IRON_GOLEM && it.facts.is_alive() && !it.is_wounded());
    let golems = Vec::from_iter(golems);
    let blamed = golems.iter().find(|golem| is_blamed(golem));
    let Some(golem) = blamed.or(golems.iter().find(|it| it.ticks_lived >= OLD && has_hoppers(world))) else {
        return;
    };

    let (place, floor) = (golem.facts.block(), golem.motion.support.unwrap_or(golem.facts.block().below()));
    let state = match (golem.facts.has(EntityFlag::InWater), golem.motion.hit_wall) {
        (true, true) => "the water holds it against a wall".to_owned(),
        (true, false) => "the water that it stands in has not carried it off".to_owned(),
        (false, _) => format!("it is out of any water, over {}", named(world, floor)),
    };
    let words = format!("no lava or the like hurts the iron golem at {place}, and {state}");
    let since = Some(world.info().time - i64::from(golem.ticks_lived));
    let cause = FarmCause { since, ..FarmCause::new(CauseKind::Presence, words, Some(place), Severity::Stops) };
    if blamed.is_some() {
        findings.explain(cause, |it| is_golem_near(it) && it.cause.place.is_some_and(|at| at.manhattan(place) <= 1));
    } else {
        let effects = vec![format!("it has lived for {} ticks, and drops no iron", golem.ticks_lived)];
        // A golem that dawdles in a farm that has delivered mostly wanders into the stream in the end.
        let is_dry = history.last_stored.is_none_or(|last| world.info().time - last >= 4 * i64::from(OLD));
        findings.add(Origin::Suspect, FarmCause { effects, severity: Severity::stops_if(is_dry), ..cause });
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
