use brain_core::vanilla::memories::WALK_TARGET;
use brain_core::*;

use crate::lab::*;

#[test]
fn a_gate_whose_children_all_refuse_still_starts_stops_and_erases() {
    let barren = gate(FIRST, [answering("A", false), answering("B", false)]).erasing(FLAG);
    let mut trial = Trial::new(idle([gate(FIRST, [barren, succeeding("never")])]).memory(FLAG));
    trial.memories().set(FLAG, true);
    assert_eq!(trial.tick(), ["A", "B"]);
    assert!(trial.running().is_empty() && !trial.memories().has(FLAG));
}

#[test]
fn run_one_chooses_again_only_when_its_child_has_stopped() {
    let mut trial = Trial::idling([gate(FIRST, [answering("A", false), lasting("B", 1..=1), succeeding("never")])]);
    let calls = [(); 4].map(|()| trial.tick().join(", "));
    assert_eq!(calls, ["A, start B, tick B", "tick B", "time out B", "A, start B, tick B"]);
}

#[test]
fn try_all_retries_no_child_while_a_sibling_runs() {
    let mut trial = Trial::idling([gate(ALL, [succeeding("A"), lasting("B", 1..=1)])]);
    let calls = [(); 4].map(|()| trial.tick().join(", "));
    assert_eq!(calls, ["A, start B, tick B", "tick B", "time out B", "A, start B, tick B"]);
}

#[test]
fn a_trigger_gate_registers_nothing_for_its_children() {
    let table = || idle([gate(TRIGGER, [succeeding("Stroll").when([WALK_TARGET.absent()])])]);
    let mut trial = Trial::new(table());
    assert!(trial.tick().is_empty() && trial.memories().registered().is_empty());
    assert_eq!(Trial::new(table().memory(WALK_TARGET)).tick(), ["Stroll"]);
}

#[test]
fn a_gate_registers_its_childrens_conditions_but_not_guards_or_what_it_erases() {
    let child = succeeding("A").when([COUNT.registered()]).after(succeeding("B").when([FLAG.absent()]));
    let mut trial = Trial::idling([gate(FIRST, [gate(ALL, [child])]).erasing(WALK_TARGET)]);
    assert_eq!(trial.memories().registered(), [COUNT.any()]);
}

fn winners(seed: u64) -> (Vec<String>, Bench) {
    let children = [(6, succeeding("A")), (3, succeeding("B")), (1, succeeding("C")), (0, succeeding("D"))];
    let mut trial = Trial::idling([Task::gate("Gate", DRAWN, children)]);
    trial.brain = Brain::new(&trial.brain.blueprint().clone(), seed, &mut trial.bench);
    ((0..4000).flat_map(|_| trial.tick()).collect(), trial.bench)
}

#[test]
fn a_child_comes_first_in_proportion_to_its_weight() {
    let (winners, _) = winners(1);
    let tenths = |name| (winners.iter().filter(|winner| *winner == name).count() as f64 / 400.0).round();
    assert_eq!(["A", "B", "C"].map(tenths), [6.0, 3.0, 1.0]);
    assert!(!winners.contains(&"D".to_owned()));
}

#[test]
fn shuffles_follow_the_brains_seed_and_draw_nothing_from_the_host() {
    let (first, bench) = winners(1);
    assert_eq!(first, winners(1).0);
    assert_ne!(first, winners(2).0);
    assert_eq!((bench.level, bench.body), (Bench::new().level, Bench::new().body));
}

#[test]
fn the_widest_gate_reaches_its_last_child() {
    let children = (0..255).map(|_| succeeding("never").when([FLAG.present()])).chain([lasting("Last", 5..=5)]);
    assert_eq!(Trial::idling([gate(DRAWN, children)]).tick(), ["start Last", "tick Last"]);
}
