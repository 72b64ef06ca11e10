//! Every mob on a hostile host: no panic, no endless loop, and no leaked ticket.
//!
//! `HOSTILE_SEEDS=0..500 cargo test -p brain-mobs --test it hostile -- --nocapture` runs other seeds, and prints which
//! behaviors they did not reach.

mod dice;
mod host;
mod mishaps;
mod scene;
mod tickets;
mod trial;

use std::collections::BTreeSet;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use brain_host::Profession;
use brain_mobs::{Selector, Variant};

use crate::saving::MOBS;
use trial::{Reached, Trial};

const SEEDS: Range<u64> = 0..3;
const TICKS: u32 = 300;
/// Every fourth seed begins with a lull and runs for longer, as a sniffer's dig or a gift for a hero needs.
const LONG_TICKS: u32 = 1500;
/// A villager has that many times the behaviors of another mob.
const VILLAGES_PER_SEED: u64 = 3;
/// Of all the behaviors of all mobs, this share must start.
const LEAST_PERCENT_STARTED: usize = 80;
const LEAST_PERCENT_OF_GOALS_RUN: usize = 70;

fn seeds() -> Range<u64> {
    let Ok(text) = std::env::var("HOSTILE_SEEDS") else { return SEEDS };
    let (first, end) = text.split_once("..").expect("HOSTILE_SEEDS is a range, such as 0..500");
    first.parse().unwrap()..end.parse().unwrap()
}

fn all_behaviors() -> BTreeSet<(&'static str, &'static str)> {
    let variants = [Variant::ADULT, Variant::BABY, Variant::ADULT.with_profession(Profession::Farmer)];
    let mut all = BTreeSet::new();
    for (kind, variant) in MOBS.iter().flat_map(|kind| variants.map(|variant| (kind, variant))) {
        all.extend(kind.blueprint(variant).outline().behaviors().iter().map(|(_, it)| (kind.id(), it.name)));
    }
    all
}

#[test]
fn no_mob_panics_loops_or_leaks_a_ticket() {
    let (mut reached, mut failures) = (Reached::default(), Vec::new());
    for mob in MOBS.iter().map(|kind| kind.id()) {
        let cases = if mob == "villager" { VILLAGES_PER_SEED } else { 1 };
        for case in seeds().start * cases..seeds().end * cases {
            let run = || {
                let mut trial = Trial::new(mob, case, &mut reached);
                let is_long = case / cases % 4 == 3;
                if is_long {
                    trial.lull();
                }
                (0..if is_long { LONG_TICKS } else { TICKS }).for_each(|_| trial.tick());
                trial.finish();
            };
            failures.extend(catch_unwind(AssertUnwindSafe(run)).is_err().then_some((mob, case / cases)));
        }
    }
    let all = all_behaviors();
    let missed = Vec::from_iter(all.difference(&reached.starts));
    let started = all.len() - missed.len();
    println!("{started} of {} behaviors started; not {missed:?}", all.len());
    println!("the most questions in one call: {}", reached.most_questions);
    assert_eq!(failures, [], "these mobs fail with these seeds");
    assert!(started * 100 >= all.len() * LEAST_PERCENT_STARTED, "too few behaviors started to show anything");
    let rows = MOBS.iter().flat_map(|kind| [Selector::Targeting, Selector::Ordinary].map(|it| kind.goals().rows(it)));
    let goals: BTreeSet<_> = rows.flatten().map(|goal| goal.name.to_owned()).collect();
    let idle = Vec::from_iter(goals.difference(&reached.goals));
    assert!(reached.goals.len() * 100 >= goals.len() * LEAST_PERCENT_OF_GOALS_RUN, "these goals never ran: {idle:?}");
    assert!(reached.tickets_held > 1, "no bell was ever shared");
}
