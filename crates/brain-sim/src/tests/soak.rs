//! Long runs lose no ticket and no item, and take no more memory as they go on.
//!
//! `SOAK_DAYS` sets their length, which is otherwise a few short spells. Run one at a time, in a release build.

use std::collections::BTreeMap;

use brain_body::stacks;
use brain_core::vanilla::memories::{HOME, JOB_SITE, MEETING_POINT, POTENTIAL_JOB_SITE};
use brain_host::{BlockPos, ItemId, Slot};
use brain_world::{Change, Fate, Store};

use super::play::{on_floor, play};
use crate::simulation::Simulation;

/// How many of each item there are, or should be.
type Ledger = BTreeMap<ItemId, i64>;

const DAY: u32 = 24_000;
const SHORT_DAY: u32 = 250;
/// By then every buffer has had its largest use.
const SETTLING_DAYS: u32 = 20;
const MOST_GROWTH_KB: u64 = 1024;

#[test]
fn a_mixed_village() {
    let houses = include_str!("../../scenes/village.mcfunction").lines();
    let houses: Vec<_> = houses.filter(|line| !line.starts_with("tick") && !line.starts_with("data")).collect();
    let animals = ["armadillo", "camel", "goat", "sniffer"].map(|animal| format!("summon {animal} -4 64 0"));
    soak(play(&format!("{}\n{}", houses.join("\n"), animals.join("\n"))), |day| match day % 4 {
        0 => "kill @e[type=villager,limit=1,sort=random]; summon villager 2 64 2 {CanPickUpLoot:1b}",
        1 => "setblock 7 64 5 air; kill @e[type=iron_golem]",
        2 => "setblock 7 64 5 composter",
        _ => "summon item 0 65 2 {Item:{id:bread,count:12}}",
    });
}

#[test]
fn a_bastion() {
    let hall = include_str!("../../scenes/bastion.mcfunction").lines().take_while(|line| !line.starts_with("player"));
    let hall = hall.map(|line| line.replace("{IsImmune", "{CanPickUpLoot:1b,IsImmune")).collect::<Vec<_>>().join("\n");
    soak(play(&hall), |day| match day % 2 {
        0 => "summon item 0 64 4 {Item:{id:gold_ingot,count:64}}; summon item 4 64 0 {Item:{id:gold_nugget,count:9}}",
        _ => "kill @e[type=hoglin]; summon hoglin 8 64 -8 {IsImmuneToZombification:1b}",
    });
}

#[test]
fn the_audit_notices_a_lost_ticket_and_a_lost_item() {
    let mut simulation = on_floor("setblock 0 64 0 lectern; summon item 5 64 5 {Item:{id:bread,count:2}}");
    let ledger = simulation.items();
    assert_eq!(simulation.audit(&ledger), [""; 0]);
    simulation.world.points_of_interest_mut().take(BlockPos::new(0, 64, 0));
    let bread = Slot::Dropped(simulation.first("item"));
    stacks::take(&mut simulation.world, bread, 1);
    assert_eq!(
        simulation.audit(&ledger),
        ["0 64 0: 1 tickets are out, and 0 remembered", "bread: 1 exist, and 2 should"]
    );
}

/// Each day begins with the commands that `upheaval` gives for it.
fn soak(mut simulation: Simulation<'static>, upheaval: fn(u32) -> &'static str) {
    let days = std::env::var("SOAK_DAYS").ok().map(|days| days.parse::<u32>().expect("SOAK_DAYS is a number"));
    let (mut settled, mut audited) = (None, 0);
    for day in 0..days.unwrap_or(4) {
        simulation.play(upheaval(day));
        // Equipment that drops at a death would be booked as new, so none may fall in a fight.
        simulation.play("tick step 21; effect give @e[type=!item] resistance infinite 4");
        let before = simulation.items();
        let mut ledger = before.clone();
        (0..if days.is_some() { DAY } else { SHORT_DAY }).for_each(|_| simulation.tick_and_book(&mut ledger));
        assert_eq!(simulation.audit(&ledger), [""; 0], "on day {day}");
        audited += simulation.world.points_of_interest().records().filter(|poi| poi.is_occupied()).count();
        audited += usize::from(ledger != before);

        let resident = resident_kb();
        if day % 10 == 9 {
            let (entities, items) = (simulation.world.entities().count(), simulation.items().values().sum::<i64>());
            println!("day {}: {entities} entities, {items} items, {resident:?} kB", day + 1);
        }
        if let Some(resident) = resident.filter(|_| day >= SETTLING_DAYS) {
            assert!(resident <= *settled.get_or_insert(resident) + MOST_GROWTH_KB, "{settled:?} kB grew to {resident}");
        }
    }
    assert!(audited > 0, "no ticket was taken and no item changed hands, so nothing was audited");
}

/// Only Linux tells.
fn resident_kb() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.split_whitespace().next()?.parse().ok()
}

impl Simulation<'static> {
    fn tick_and_book(&mut self, ledger: &mut Ledger) {
        self.world.step();
        for &change in &self.world.level().changes {
            match change {
                Change::Items { fate: Fate::Dropped, .. } => {}
                Change::Items { item, count, fate: Fate::Made } => *ledger.entry(item).or_default() += i64::from(count),
                Change::Items { item, count, .. } => *ledger.entry(item).or_default() -= i64::from(count),
                _ => {}
            }
        }
        self.recorder.end_tick(&mut self.world);
    }

    /// All that is held or lies about.
    fn items(&self) -> Ledger {
        let mut counts = Ledger::new();
        for stack in self.world.entities().flat_map(|(_, body)| body.stacks()) {
            *counts.entry(stack.item).or_default() += i64::from(stack.count);
        }
        counts
    }

    /// Two villagers may remember one site, as in the game, but no ticket may be out that nobody remembers.
    fn audit(&self, ledger: &Ledger) -> Vec<String> {
        let mut remembered = Vec::new();
        for mind in self.world.entities().filter_map(|(id, _)| self.world.mind(id)) {
            let sites =
                [HOME, JOB_SITE, POTENTIAL_JOB_SITE, MEETING_POINT].map(|site| mind.brain().memories().get(site));
            remembered.extend(sites.into_iter().flatten().map(|site| site.pos));
        }
        let mut faults = Vec::new();
        for poi in self.world.points_of_interest().records() {
            let (out, known) =
                (poi.kind.tickets() - poi.free_tickets, remembered.iter().filter(|&&at| at == poi.pos).count());
            if usize::from(out) > known {
                faults.push(format!("{}: {out} tickets are out, and {known} remembered", poi.pos));
            }
        }
        let (found, mut due) = (self.items(), ledger.clone());
        found.keys().for_each(|&item| _ = due.entry(item).or_default());
        for (item, due) in due {
            let found = found.get(&item).copied().unwrap_or(0);
            if found != due {
                faults.push(format!("{}: {found} exist, and {due} should", self.world.catalog().items[item].name));
            }
        }
        faults
    }
}
