//! Long runs lose no ticket and no item, and take no more memory as they go on.
//!
//! `SOAK_DAYS` sets their length, which is otherwise a few short spells. Run one at a time, in a release build.

use brain_body::stacks;
use brain_core::vanilla::memories::{HOME, JOB_SITE, MEETING_POINT, POTENTIAL_JOB_SITE};
use brain_host::{BlockPos, Slot};
use brain_world::{Ledger, Store};

use super::play::{on_floor, play};
use crate::simulation::Simulation;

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

/// A clock, a minecart, water, lava and hoppers. The barrel is full after two weeks, and ingots then expire.
#[test]
fn an_iron_farm() {
    let farm = include_str!("../../scenes/iron-farm.mcfunction").lines().filter(|line| !line.starts_with("tick"));
    soak(play(&farm.collect::<Vec<_>>().join("\n")), |day| match day % 30 {
        29 => "data merge block 4 62 5 {Items:[]}",
        _ => "summon item 0 64 4 {Item:{id:poppy,count:3},PickupDelay:100}",
    });
}

#[test]
fn the_audit_notices_a_lost_ticket_and_a_lost_item() {
    let mut simulation = on_floor("setblock 0 64 0 lectern; summon item 5 64 5 {Item:{id:bread,count:2}}");
    let ledger = Ledger::open(&simulation.world);
    assert_eq!(simulation.audit(&ledger), [""; 0]);
    simulation.world.points_of_interest_mut().take(BlockPos::new(0, 64, 0));
    let bread = Slot::Dropped(simulation.first("item"));
    stacks::take(&mut simulation.world, bread, 1);
    assert_eq!(
        simulation.audit(&ledger),
        ["0 64 0: 1 tickets are out, and 0 remembered", "bread: -1 beyond the books"]
    );
}

/// Each day begins with the commands that `upheaval` gives for it.
fn soak(mut simulation: Simulation<'static>, upheaval: fn(u32) -> &'static str) {
    let days = std::env::var("SOAK_DAYS").ok().map(|days| days.parse::<u32>().expect("SOAK_DAYS is a number"));
    let (mut settled, mut audited) = (None, 0);
    for day in 0..days.unwrap_or(4) {
        simulation.play(upheaval(day));
        // Equipment that drops at a death would be booked as new, so none may fall in a fight.
        simulation.play("tick step 21; effect give @e[type=!item,type=!iron_golem] resistance infinite 4");
        let (before, mut ledger) = (simulation.world.count_items(), Ledger::open(&simulation.world));
        (0..if days.is_some() { DAY } else { SHORT_DAY }).for_each(|_| simulation.tick_and_book(&mut ledger));
        assert_eq!(simulation.audit(&ledger), [""; 0], "on day {day}");
        audited += simulation.world.points_of_interest().records().filter(|poi| poi.is_occupied()).count();
        audited += usize::from(simulation.world.count_items() != before);

        let resident = resident_kb();
        if day % 10 == 9 {
            let (entities, items) =
                (simulation.world.entities().count(), simulation.world.count_items().values().sum::<u64>());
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
        self.world.level().changes.iter().for_each(|&change| ledger.book(change));
        self.recorder.end_tick(&mut self.world);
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
        for (item, surplus) in ledger.audit(&self.world) {
            faults.push(format!("{}: {surplus} beyond the books", self.world.catalog().items[item].name));
        }
        faults
    }
}
