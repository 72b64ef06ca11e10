//! Hopper minecarts that are missing, locked, stranded or never unloaded.

use brain_body::vehicles::track::Rail;
use brain_body::{Store, vehicles};
use brain_core::CauseKind;
use brain_data::blocks;
use brain_data::property::POWERED;
use brain_host::BlockPos;
use brain_mobs::aims::SHARING;
use brain_sensors::causes::plain;
use brain_world::World;

use super::circuit::named;
use super::containers::{has_stores, hopper_under, is_hopper};
use super::diagnosis::{FarmCause, Severity};
use super::finding::{Findings, Origin};
use super::history::History;
use super::journeys::Journey;
use super::purpose::Purpose;
use super::track::Track;

/// A cart that has stood for this long is not about to go on.
const LONG_HALT: i64 = 400;
/// In this time a cart gets round a long track.
const LONG_ROUND: i64 = 2400;

pub(super) fn find(purpose: &Purpose, history: &History, world: &World, findings: &mut Findings) {
    for journey in history.journeys.all() {
        let Some(cause) = fault(journey, history, world) else { continue };
        let is_dry = history.last_stored.is_none_or(|last| last <= journey.arrived + LONG_HALT);
        let cause = FarmCause { severity: Severity::stops_if(is_dry && purpose.is_running()), ..cause };
        if let Some(cause) = findings.explain(cause, |it| it.origin == Origin::Spill) {
            findings.add(if purpose.is_running() { Origin::Level } else { Origin::Suspect }, cause);
        }
    }
    find_unswept_spill(history, world, findings);
    if purpose.includes(SHARING) && history.journeys.all().next().is_none() {
        let hoppers = world.containers().map(|(pos, _)| pos).filter(|&pos| is_hopper(world, pos));
        if let Some(rail) = hoppers.filter_map(|pos| Rail::at(world.blocks(), pos.above())).min_by_key(|it| it.pos) {
            let effects = vec!["only the food that falls right into the hopper under it is collected".to_owned()];
            let severity = Severity::stops_if(history.last_stored.is_none() && purpose.is_running());
            findings.add(Origin::Suspect, FarmCause { effects, severity, ..no_cart(rail, world) });
        }
    }
}

/// What is wrong with a cart, whether or not items wait for it.
fn fault(journey: &Journey, history: &History, world: &World) -> Option<FarmCause> {
    let (now, place) = (world.info().time, journey.place);
    let is_halted = now - journey.arrived >= LONG_HALT;
    // Carts are locked on purpose for a part of their way.
    if let Some(rail) = journey.locked_by.filter(|&rail| is_halted && history.is_still(rail, now)) {
        let words = format!("{} is powered, and locks the hopper minecart at {place}", named(world, rail));
        return Some(cause(CauseKind::Setting, rail, words, "it takes up no items"));
    }
    if is_halted && journey.has_travelled && hopper_under(world, place).is_none() {
        return halt(journey, world);
    }
    let since = journey.laden_since.filter(|since| now - since >= if is_halted { LONG_HALT } else { LONG_ROUND })?;
    // Without any chest, the cart itself is where the items are meant to end.
    if !has_stores(world) {
        return None;
    }
    let effect = format!("nothing has unloaded it since tick {since}");
    let gap = journey.last_rail.and_then(|rail| Track::through(world, rail).gap());
    Some(match gap {
        Some(gap) => broken_track(gap, world, &format!("the hopper minecart at {place} gets to no hopper")),
        None if is_halted => {
            let words =
                format!("the hopper minecart at {place} stands over {}, and no hopper", named(world, place.below()));
            cause(CauseKind::Absence, place.below(), words, &effect)
        }
        None => {
            cause(CauseKind::Absence, place, format!("the hopper minecart at {place} passes over no hopper"), &effect)
        }
    })
}

/// Why a cart stands still.
fn halt(journey: &Journey, world: &World) -> Option<FarmCause> {
    let (place, rail) = (journey.place, journey.last_rail?);
    let effect = format!("the hopper minecart at {place} has stood still since tick {}", journey.arrived);
    let is_on_rail = [place, place.below()].contains(&rail.pos) && Rail::at(world.blocks(), rail.pos).is_some();
    let rail = Rail::at(world.blocks(), rail.pos).unwrap_or(rail);
    let found = if is_on_rail && rail.state.block() == blocks::POWERED_RAIL && !rail.state.is(POWERED) {
        cause(CauseKind::Setting, rail.pos, format!("{} has no power, so it brakes", named(world, rail.pos)), &effect)
    } else if let Some(gap) = Track::through(world, rail).gap() {
        broken_track(gap, world, &effect)
    } else if is_on_rail {
        cause(
            CauseKind::Absence,
            rail.pos,
            format!("nothing drives a cart on from {}", named(world, rail.pos)),
            &effect,
        )
    } else {
        cause(CauseKind::Absence, rail.pos, format!("a cart has run off the track at {}", rail.pos), &effect)
    };
    Some(FarmCause { since: Some(journey.arrived), ..found })
}

/// Items lie on or above rails, and no cart comes for them.
fn find_unswept_spill(history: &History, world: &World, findings: &mut Findings) {
    /// A cart takes items through the block above it, and they may lie beside its way.
    const AROUND: [(i32, i32); 5] = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)];
    const DEPTH: i32 = 2;
    let Some(spill) = findings.place_of(Origin::Spill) else { return };
    let cells = AROUND.into_iter().flat_map(|(x, z)| (0..=DEPTH).map(move |depth| spill.offset(x, -depth, z)));
    let Some(rail) = cells.into_iter().find_map(|pos| Rail::at(world.blocks(), pos)) else { return };
    let track = Track::through(world, rail);
    let own = history.journeys.all().find(|it| it.last_rail.is_some_and(|rail| track.contains(rail.pos)));
    let lost = history.journeys.ended.as_ref().filter(|it| it.has_travelled);
    let gap = track.gap().filter(|_| history.journeys.all().chain(lost).next().is_some());
    let found = match (own, gap) {
        (Some(journey), _) if world.info().time - journey.arrived >= LONG_HALT => halt(journey, world),
        (Some(journey), _) => journey.locked_by.map(|rail| {
            let words = format!("{} is powered, and locks the hopper minecart that passes it", named(world, rail));
            cause(CauseKind::Setting, rail, words, "it takes up no items")
        }),
        (None, Some(gap)) => {
            Some(broken_track(gap, world, &format!("no hopper minecart gets to {}", named(world, rail.pos))))
        }
        (None, None) => Some(lost.and_then(derailment).unwrap_or_else(|| no_cart(rail, world))),
    };
    if let Some(found) = found {
        findings.explain(found, |it| it.origin == Origin::Spill);
    }
}

/// Where a cart that is gone left the rails, unless it met its end on them.
fn derailment(journey: &Journey) -> Option<FarmCause> {
    let rail = journey.last_rail.filter(|rail| rail.pos.manhattan(journey.place) > 1)?.pos;
    let effect = format!("it was last seen at {}, at tick {}", journey.place, journey.arrived);
    Some(cause(CauseKind::Absence, rail, format!("a hopper minecart has run off the track at {rail}"), &effect))
}

fn no_cart(rail: Rail, world: &World) -> FarmCause {
    let track = Track::through(world, rail);
    let mut bodies = world.entities().map(|(_, body)| body);
    let (place, words) = match bodies.find(|body| vehicles::is_vehicle(body) && track.contains(body.facts.block())) {
        Some(other) => {
            let place = other.facts.block();
            (place, format!("the {} at {place} is no hopper minecart", plain(other.record.name)))
        }
        None => (rail.pos, format!("there is no hopper minecart on {}", named(world, rail.pos))),
    };
    FarmCause::new(CauseKind::Absence, words, Some(place), Severity::Stops)
}

fn broken_track(gap: BlockPos, world: &World, effect: &str) -> FarmCause {
    let words = match Rail::at(world.blocks(), gap) {
        Some(_) => format!("the track is broken: {} does not join it", named(world, gap)),
        None => format!("the track is broken: {} is where a rail should be", named(world, gap)),
    };
    cause(CauseKind::Obstruction, gap, words, effect)
}

fn cause(kind: CauseKind, place: BlockPos, words: String, effect: &str) -> FarmCause {
    FarmCause { effects: vec![effect.to_owned()], ..FarmCause::new(kind, words, Some(place), Severity::Stops) }
}
