//! Holds the ledger, the world and the minds' memories against each other, between ticks.

use std::collections::BTreeMap;

use brain_core::vanilla::memories::{HOME, JOB_SITE, MEETING_POINT, POTENTIAL_JOB_SITE};
use brain_host::{BlockPos, EntityId};
use thiserror::Error;

use crate::ledger::{BREEDING_COOLDOWN, Feat, GOLEM_COOLDOWN, Ledger};
use crate::turn::lock;
use crate::world::World;

/// Something that must never happen.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[allow(missing_docs, reason = "each message says what the variant and its fields are")]
pub enum Fault {
    #[error("{parent:?} had children in the ticks {ticks:?}")]
    DoubleBirth { parent: EntityId, ticks: [i64; 2] },
    #[error("{children} children have the bed at {bed}")]
    SharedCradle { bed: BlockPos, children: u8 },
    #[error("{villager:?} got golems in the ticks {ticks:?}")]
    DoubleGolem { villager: EntityId, ticks: [i64; 2] },
    #[error("{item}: {made} were made, but {present} are held or lying and {used_up} were used up")]
    Items { item: &'static str, made: u64, present: u64, used_up: u64 },
    #[error("{taken} tickets of {site} are taken, but {remembered} living minds remember it")]
    Tickets { site: BlockPos, taken: u8, remembered: u8 },
    #[error("{promised} strikes were answered with a kill, but {slain} mobs were slain")]
    Kills { promised: u64, slain: u64 },
}

pub(crate) fn audit(world: &World) -> Vec<Fault> {
    let mut faults = check_sites(world);
    let ledger = lock(&world.shared.ledger);
    faults.extend(repeats(&ledger.parents, BREEDING_COOLDOWN, |parent, ticks| Fault::DoubleBirth { parent, ticks }));
    faults.extend(repeats(&ledger.summoners, GOLEM_COOLDOWN, |villager, ticks| Fault::DoubleGolem { villager, ticks }));
    faults.extend(check_items(world, &ledger));
    let promised = ledger.feats.get(&Feat::Kill).copied().unwrap_or(0);
    faults.extend((promised != world.slain).then_some(Fault::Kills { promised, slain: world.slain }));
    faults
}

/// Entries are in the order of time.
fn repeats(entries: &[(EntityId, i64)], cooldown: i32, fault: fn(EntityId, [i64; 2]) -> Fault) -> Vec<Fault> {
    let mut latest = BTreeMap::new();
    let too_soon = entries.iter().filter_map(|&(id, time)| {
        latest.insert(id, time).filter(|last| time - last < cooldown.into()).map(|last| fault(id, [last, time]))
    });
    too_soon.collect()
}

fn check_items(world: &World, ledger: &Ledger) -> Vec<Fault> {
    let mut present: BTreeMap<_, u64> =
        ledger.made.keys().chain(ledger.used_up.keys()).map(|&item| (item, 0)).collect();
    let snapshot = &world.shared.snapshot;
    for stack in snapshot.entities.values().flat_map(|facts| facts.body.stacks()) {
        *present.entry(stack.item).or_default() += u64::from(stack.count);
    }
    let unbalanced = present.into_iter().filter_map(|(item, present)| {
        let [made, used_up] = [&ledger.made, &ledger.used_up].map(|book| book.get(&item).copied().unwrap_or(0));
        (made != present + used_up).then(|| Fault::Items {
            item: snapshot.catalog().items[item].name,
            made,
            present,
            used_up,
        })
    });
    unbalanced.collect()
}

fn check_sites(world: &World) -> Vec<Fault> {
    let snapshot = &world.shared.snapshot;
    let mut remembered: BTreeMap<_, u8> = snapshot.pois.records().map(|poi| (poi.pos, 0)).collect();
    let mut cradles = BTreeMap::<_, u8>::new();
    for (id, mob) in &world.mobs {
        let (facts, mob) = (&snapshot.entities[id], lock(mob));
        let Some(mind) = mob.mind.as_ref().filter(|_| facts.body.facts.is_alive()) else { continue };
        let recall = |memory| mind.brain().memories().get(memory).map(|site: &brain_host::GlobalPos| site.pos);
        for site in [HOME, JOB_SITE, POTENTIAL_JOB_SITE, MEETING_POINT].into_iter().filter_map(recall) {
            *remembered.entry(site).or_default() += 1;
        }
        if let Some(bed) = recall(HOME).filter(|_| facts.body.age() < 0) {
            *cradles.entry(bed).or_default() += 1;
        }
    }
    let tickets = remembered.into_iter().filter_map(|(site, remembered)| {
        let taken = snapshot.pois.at(site).map_or(0, |poi| poi.kind.tickets() - poi.free_tickets);
        (taken != remembered).then_some(Fault::Tickets { site, taken, remembered })
    });
    let shared = cradles.into_iter().filter(|&(_, children)| children > 1);
    tickets.chain(shared.map(|(bed, children)| Fault::SharedCradle { bed, children })).collect()
}
