//! Items that miss the hoppers: they lie about, expire or burn.

use std::collections::BTreeMap;

use brain_body::Store;
use brain_core::CauseKind;
use brain_host::{BlockPos, ItemId};
use brain_mobs::aims::{BARTER, DELIVERY, GOLEM, HORN, MEAL, SHARING};
use brain_sensors::causes::plain;
use brain_world::World;

use super::circuit::named;
use super::diagnosis::{FarmCause, Severity};
use super::finding::{Findings, Origin};
use super::history::{History, Loss};
use super::hoppers;
use super::purpose::Purpose;

/// An item that has lain this long is not on its way anywhere.
const SETTLED: i32 = 400;
/// Every farm loses a few.
const FEW: u32 = 3;

pub(super) fn find(purpose: &Purpose, history: &History, world: &World, findings: &mut Findings) {
    if !hoppers::has_any(world) {
        return;
    }
    find_spill(purpose, history, world, findings);
    find_dry_hoppers(purpose, history, world, findings);
}

/// Mobs make items and none is stored, with no jam or spill to account for that.
fn find_dry_hoppers(purpose: &Purpose, history: &History, world: &World, findings: &mut Findings) {
    const LONG_ENOUGH: i64 = 2400;
    let makers = [GOLEM, SHARING, BARTER, DELIVERY, HORN, MEAL].into_iter().filter_map(|aim| purpose.get(aim));
    let has_made =
        makers.into_iter().any(|it| it.successes >= FEW && !it.is_stalled) && world.info().time >= LONG_ENOUGH;
    let hopper = world.containers().map(|(pos, _)| pos).filter(|&pos| hoppers::is_hopper(world, pos));
    if let Some(top) = hopper.max_by_key(|pos| (pos.y, pos.x, pos.z))
        && has_made
        && history.last_stored.is_none()
        && !findings.has(|it| it.cause.severity == Severity::Stops)
    {
        let words = format!("its mobs work, but nothing has passed through the hopper at {top} into a chest");
        findings.add(Origin::Suspect, FarmCause::new(CauseKind::Absence, words, Some(top), Severity::Stops));
    }
}

fn find_spill(purpose: &Purpose, history: &History, world: &World, findings: &mut Findings) {
    let mut missed = BTreeMap::from_iter(history.items.iter().map(|(&item, history)| (item, history.expired)));
    for (_, body) in world.entities().filter(|(_, body)| body.ticks_lived >= SETTLED) {
        if let Some(stack) = body.dropped_stack() {
            let loss = missed.entry(stack.item.0).or_default();
            *loss = Loss { count: loss.count.saturating_add(stack.count), last_place: Some(body.facts.block()) };
        }
    }
    let destroyed = history.items.iter().map(|(&item, history)| (item, history.destroyed, Spill::Destroyed));
    let mut spills =
        Vec::from_iter(missed.into_iter().map(|(item, loss)| (item, loss, Spill::Missed)).chain(destroyed));
    let stored = |item| history.items.get(&item).map_or(0, |history| history.stored);
    spills.retain(|&(item, loss, spill)| {
        let is_jammed =
            spill == Spill::Missed && loss.last_place.is_some_and(|place| hoppers::under(world, place).is_some());
        loss.count >= FEW && loss.count > stored(item) && !is_jammed
    });
    let Some((item, loss, spill)) = spills.into_iter().max_by_key(|(_, loss, _)| loss.count) else { return };
    let (count, name) = (loss.count, plain(world.catalog().items[ItemId(item)].name));
    let words = match (spill, loss.last_place) {
        (Spill::Missed, Some(place)) => {
            format!("{count} {name} came to rest where no hopper is, as on {}", floor(world, place))
        }
        (_, Some(place)) => format!("{count} {name} were destroyed, the last in {}", named(world, place)),
        (_, None) => format!("{count} {name} were destroyed as they dropped"),
    };
    let severity = Severity::stops_if(history.last_stored.is_none() && purpose.is_running());
    let cause = FarmCause::new(CauseKind::Absence, words, loss.last_place, severity);
    findings.add(Origin::Suspect, FarmCause { effects: vec![format!("{} reached a chest", stored(item))], ..cause });
}

#[derive(Clone, Copy, PartialEq)]
enum Spill {
    Missed,
    Destroyed,
}

/// What an item in a cell lies on. A slab or a carpet shares its cell.
fn floor(world: &World, cell: BlockPos) -> String {
    named(world, if world.catalog().blocks.shape(world.block(cell)).is_empty() { cell.below() } else { cell })
}
