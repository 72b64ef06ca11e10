//! Items that miss the hoppers: they lie about, expire or burn.

use std::collections::BTreeMap;

use brain_body::Store;
use brain_core::CauseKind;
use brain_data::{Family, entity_types, items};
use brain_host::{BlockPos, ItemId};
use brain_mobs::aims::{BARTER, DELIVERY, GOLEM, HARVEST, HORN, MEAL, SHARING};
use brain_sensors::causes::plain;
use brain_world::World;

use super::circuit::named;
use super::containers::{has_hoppers, has_stores, hopper_under, is_hopper, is_refilled, is_store};
use super::diagnosis::{FarmCause, Progress, Severity};
use super::dropoffs::sample_of;
use super::finding::{Findings, Origin};
use super::history::{History, Loss};
use super::purpose::Purpose;

/// An item that has lain this long is not on its way anywhere.
const SETTLED: i32 = 400;
/// Every farm loses a few.
const FEW: u32 = 3;

/// The aims whose successes leave items behind.
fn makers(purpose: &Purpose) -> impl Iterator<Item = &Progress> {
    [GOLEM, SHARING, BARTER, DELIVERY, HORN, MEAL].into_iter().filter_map(|aim| purpose.get(aim))
}

/// Mobs make items and none is stored, with no jam or spill to account for that.
pub(super) fn find_dry_hoppers(purpose: &Purpose, history: &History, world: &World, findings: &mut Findings) {
    const LONG_ENOUGH: i64 = 2400;
    let has_made = makers(purpose).any(|it| it.successes >= FEW && !it.is_stalled) && world.info().time >= LONG_ENOUGH;
    let hopper = world.containers().map(|(pos, _)| pos).filter(|&pos| is_hopper(world, pos));
    if let Some(top) = hopper.max_by_key(|pos| (pos.y, pos.x, pos.z))
        && has_made
        && history.last_stored.is_none()
        && !findings.has(|it| it.cause.severity == Severity::Stops)
    {
        let words = format!("its mobs work, but nothing has passed through the hopper at {top} into a chest");
        findings.add(Origin::Suspect, FarmCause::new(CauseKind::Absence, words, Some(top), Severity::Stops));
    }
}

/// Fields with a chest and no bed are a crop farm, or a breeder that has lost its beds. In the first, the chest is at the
/// villager to whom the food is thrown.
pub(super) fn find_unfed_store(purpose: &Purpose, world: &World, findings: &mut Findings) {
    const BESIDE: u32 = 3;
    let villagers = || world.entities().filter(|(_, body)| body.record.id == entity_types::VILLAGER);
    let is_beside_villager = |pos: BlockPos| villagers().any(|(_, body)| body.facts.block().manhattan(pos) <= BESIDE);
    let stores = world.containers().map(|(pos, _)| pos).filter(|&pos| is_store(world, pos));
    let store = stores.filter(|&pos| is_beside_villager(pos)).min();
    if let Some(store) = store.filter(|_| purpose.includes(HARVEST) && !purpose.has_beds && !has_hoppers(world)) {
        let words = format!("no hopper fills {}", named(world, store));
        let cause = FarmCause::new(CauseKind::Absence, words, Some(store), Severity::Stops);
        findings.add(Origin::Level, FarmCause { effects: vec!["no harvest is collected".to_owned()], ..cause });
    }
}

pub(super) fn find(purpose: &Purpose, history: &History, world: &World, findings: &mut Findings) {
    // With neither hoppers nor chests, a player is meant to pick the items up.
    let is_meant_to_collect = has_hoppers(world) || has_stores(world) && makers(purpose).any(|it| it.successes > 0);
    if !is_meant_to_collect {
        return;
    }
    // What no allay is to collect is what a sorter leaves over, and a farmer leaves much that is no crop.
    let samples = Vec::from_iter(world.entities().filter_map(|(id, _)| sample_of(id, world)));
    let by_products = [items::BONE_MEAL, items::WHEAT_SEEDS, items::BEETROOT_SEEDS, items::POISONOUS_POTATO];
    let is_left_over = |item| {
        !samples.is_empty() && !samples.contains(&ItemId(item))
            || purpose.includes(HARVEST) && by_products.contains(&ItemId(item))
    };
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
            spill == Spill::Missed && loss.last_place.is_some_and(|place| hopper_under(world, place).is_some());
        let is_junk = spill == Spill::Destroyed && stored(item) == 0 && discards_junk(loss, history, world);
        loss.count >= FEW && loss.count > stored(item) && !is_jammed && !is_left_over(item) && !is_junk
    });
    let Some((item, loss, spill)) = spills.into_iter().max_by_key(|(_, loss, _)| loss.count) else { return };
    let (count, name) = (loss.count, plain(world.catalog().items[ItemId(item)].name));
    let lid = loss.last_place.filter(|_| spill == Spill::Missed).map(|place| floor(world, place));
    let lid = lid.filter(|&floor| is_hopper(world, floor.below()));
    let words = match (spill, loss.last_place, lid) {
        (_, _, Some(lid)) => {
            format!("{} covers the hopper at {}, and {count} {name} came to rest", named(world, lid), lid.below())
        }
        (Spill::Missed, Some(place), None) => {
            format!("{count} {name} came to rest where no hopper is, as on {}", named(world, floor(world, place)))
        }
        (_, Some(place), None) => format!("{count} {name} were destroyed, the last in {}", named(world, place)),
        (_, None, None) => format!("{count} {name} were destroyed as they dropped"),
    };
    let severity = Severity::stops_if(history.last_stored.is_none() && purpose.is_running());
    let cause = FarmCause::new(CauseKind::Absence, words, lid.or(loss.last_place), severity);
    findings.add(Origin::Spill, FarmCause { effects: vec![format!("{} reached a chest", stored(item))], ..cause });
}

/// Whether a farm stores some items, and burns the rest behind its filters or from a dropper that hoppers fill.
fn discards_junk(loss: Loss, history: &History, world: &World) -> bool {
    const TOSS: u32 = 4;
    let is_near = |pos: BlockPos| loss.last_place.is_none_or(|place| place.manhattan(pos) <= TOSS);
    let is_chute = |pos| world.block(pos).is_a(Family::Dispenser) && is_near(pos) && is_refilled(pos, world);
    history.last_stored.is_some()
        && (history.filters.all().any(|(_, filter)| filter.has_worked)
            || world.containers().any(|(pos, _)| is_chute(pos)))
}

#[derive(Clone, Copy, PartialEq)]
enum Spill {
    Missed,
    Destroyed,
}

/// What an item in a cell lies on. A slab or a carpet shares its cell.
fn floor(world: &World, cell: BlockPos) -> BlockPos {
    if world.catalog().blocks.shape(world.block(cell)).is_empty() { cell.below() } else { cell }
}
