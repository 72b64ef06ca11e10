//! The scene passes its audit, and fails it when a guard is off.

use example_parallel::{Fault, Guard, Plan, Report, run};

#[track_caller]
fn assert_finds(report: &Report, is_expected: fn(&Fault) -> bool) {
    assert!(report.faults.iter().any(is_expected) && !report.has_passed(), "{report}");
}

#[test]
fn everything_is_contested_and_nothing_is_lost_or_doubled() {
    let report = run(Plan::SMALL).unwrap();
    assert!(report.has_passed(), "{report}");
}

#[test]
fn without_claims_births_and_golems_double() {
    let report = run(Plan { ticks: 600, without: Some(Guard::Claims), ..Plan::SMALL }).unwrap();
    assert_finds(&report, |fault| matches!(fault, Fault::DoubleBirth { .. }));
    assert_finds(&report, |fault| matches!(fault, Fault::DoubleGolem { .. }));
}

#[test]
fn without_reservations_items_and_tickets_double() {
    let report = run(Plan { ticks: 200, without: Some(Guard::Reservations), ..Plan::SMALL }).unwrap();
    assert_finds(
        &report,
        |fault| matches!(fault, Fault::Items { made, present, used_up, .. } if present + used_up > *made),
    );
    assert_finds(&report, |fault| matches!(fault, Fault::Tickets { taken, remembered, .. } if remembered > taken));
}

#[test]
fn a_run_in_which_nothing_happens_does_not_pass() {
    let report = run(Plan { mobs: 18, ticks: 5, ..Plan::SMALL }).unwrap();
    assert!(report.faults.is_empty() && !report.has_passed(), "{report}");
}
