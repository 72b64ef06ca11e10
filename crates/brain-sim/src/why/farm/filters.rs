//! Item filters that let anything through, or nothing.

use std::collections::BTreeSet;

use brain_body::Store;
use brain_core::{CauseKind, SeededRandom};
use brain_data::{Family, LootContext, LootEntity, entity_types, loot_tables};
use brain_host::{BlockPos, ItemId};
use brain_sensors::causes::plain;
use brain_world::World;

use super::circuit::Circuit;
use super::containers::hopper_under;
use super::diagnosis::{FarmCause, Severity};
use super::filter_log::{Filter, kind};
use super::finding::{Findings, Origin};
use super::history::History;

pub(super) fn find(history: &History, world: &World, findings: &mut Findings) {
    let filters = &history.filters;
    for (pos, filter) in filters.all() {
        let Some(since) = filter.upset_since else { continue };
        let Some(cause) = leak(pos, filter, world) else { continue };
        let effects = vec![format!("since tick {since} the filter at {pos} has not kept to one kind of item")];
        findings.add(Origin::Level, FarmCause { since: Some(since), effects, ..cause });
    }
    if filters.all().all(|(_, filter)| !filter.has_worked) {
        filters.all().for_each(|(pos, filter)| find_wrong_item(pos, filter, history, world, findings));
    }
}

/// Why a filter has taken in what it should not, or has lost what it should keep.
fn leak(pos: BlockPos, filter: &Filter, world: &World) -> Option<FarmCause> {
    let fault = |kind, place, words| Some(FarmCause::new(kind, words, Some(place), Severity::Slows));
    let (lower, empty) = (pos.below(), filter.slots.iter().filter(|slot| slot.is_none()).count());
    let circuit = Circuit::feeding(world, lower);
    if circuit.first(Family::Comparator).is_none() {
        // Empty and without a lock, it may be meant only to tell that items pass.
        let words = format!("no signal from the comparator of the filter at {pos} locks the hopper at {lower}");
        return fault(CauseKind::Absence, lower, words).filter(|_| empty < filter.slots.len());
    }
    if empty > 0 {
        let slots = if empty == 1 { "an empty slot".to_owned() } else { format!("{empty} empty slots") };
        return fault(
            CauseKind::Absence,
            pos,
            format!("the filter at {pos} has had {slots}, which any item can enter"),
        );
    }
    let fillers = filter.slots.iter().skip(1).flatten();
    let weight = fillers
        .map(|stack| stack.count.saturating_mul(64) / world.catalog().items[stack.item].limit.max(1))
        .sum::<u32>();
    /// A comparator gives 1 for up to this many items that stack to 64.
    const WEAKEST_SIGNAL: u32 = 22;
    let words = if weight >= WEAKEST_SIGNAL {
        format!("the fillers in the filter at {pos} count as {weight} items, so its first slot ran empty")
    } else {
        format!("the hopper at {lower} was not locked in time, and emptied a slot of the filter at {pos}")
    };
    fault(CauseKind::Other, pos, words)
}

/// Much has been dropped, and none of it is what any filter waits for.
fn find_wrong_item(pos: BlockPos, filter: &Filter, history: &History, world: &World, findings: &mut Findings) {
    /// After so many drops, an item that makes up a tenth of them has nearly always come.
    const MANY: u32 = 40;
    const SOME: u32 = 6;
    let wanted = BTreeSet::from_iter(filter.slots.iter().filter_map(kind).map(|item| item.0));
    let drops = history.items.values().map(|item| item.drops).sum::<u32>();
    let is_dry = history.last_stored.is_none();
    let Some(item) = filter.slots.first().and_then(kind) else { return };
    let name = plain(world.catalog().items[item].name);
    let has_come = wanted.iter().any(|item| history.items.get(item).is_some_and(|it| it.drops > 0 || it.stored > 0));
    // If nothing is stored, the items may not get as far as the filter.
    let is_offered = world.container(pos.above()).into_iter().flatten().any(Option::is_some)
        || world
            .entities()
            .any(|(_, it)| it.dropped_stack().is_some() && hopper_under(world, it.facts.block()) == Some(pos));
    let has_had_its_chance = if is_dry { drops >= SOME && is_offered } else { drops >= MANY };
    if has_had_its_chance && !has_come && !is_bartered(item, world) {
        let words = format!("the filter at {pos} is set for {name}, and none of the {drops} drops so far was that");
        let cause = FarmCause::new(CauseKind::Absence, words, Some(pos), Severity::stops_if(is_dry));
        findings.add(Origin::Suspect, FarmCause { effects: vec!["it has let nothing through".to_owned()], ..cause });
    }
}

/// Whether a piglin is there that may yet give an item, however rare. The run's own streams are left alone.
fn is_bartered(item: ItemId, world: &World) -> bool {
    const ROLLS: u32 = 5000;
    let (context, mut random) = (LootContext::of(LootEntity::new(entity_types::PIGLIN)), SeededRandom::new(0));
    let mut roll = || world.catalog().roll_loot_on(loot_tables::GAMEPLAY_PIGLIN_BARTERING, &context, &mut random);
    world.entities().any(|(_, body)| body.record.id == entity_types::PIGLIN)
        && (0..ROLLS).any(|_| roll().iter().any(|stack| stack.item == item))
}
