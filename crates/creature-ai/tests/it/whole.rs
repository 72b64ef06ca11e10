//! Whole runs: tick rates, observing, bad answers, the samples, the example and the manual.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::files::SAMPLES;
use crate::raid;
use crate::stage::*;
use crate::stirring::*;

fn casts(seeds: u64) -> impl Iterator<Item = (&'static str, Origin, u64)> {
    SAMPLES.into_iter().flat_map(move |file| (0..seeds).map(move |seed| (file, ORIGINS[seed as usize % 3], seed)))
}

fn outcome(stage: &mut Stage) -> impl PartialEq + std::fmt::Debug + use<> {
    let mind = &stage.mind;
    let state = (mind.activity(), mind.target(), mind.target_structure(), mind.is_alerted());
    (state, mind.is_unable_to_attack(), stage.intent, std::mem::take(&mut stage.world.used))
}

#[test]
fn the_outcome_is_the_same_at_20_and_50_ticks_a_second() {
    for (file, origin, seed) in casts(9) {
        let [slow, fast] = [20.0, 50.0].map(|rate| {
            let mut stage = Stage::custom(file, origin, rate, seed);
            stage.mind.observe(Observe::Off);
            play(stage, seed, nearby, outcome)
        });
        for (step, (slow, fast)) in slow.iter().zip(&fast).enumerate() {
            assert_eq!(slow, fast, "half second {step}, seed {seed}, {file}");
        }
    }
}

#[test]
fn observing_changes_nothing() {
    for (file, origin, seed) in casts(3) {
        let watched = Stage::custom(file, origin, 4.0, seed);
        let mut unwatched = watched.clone();
        unwatched.mind.observe(Observe::Off);
        assert_eq!(play(watched, seed, nearby, outcome), play(unwatched, seed, nearby, outcome));
    }
}

#[test]
fn the_five_samples_use_every_rule_between_them() {
    let stage = Stage::new("");
    let mut unused: BTreeSet<_> = stage.mind.explain().behaviors.iter().map(|rule| rule.name).collect();
    for (file, origin, seed) in casts(24) {
        let seen = play(Stage::custom(file, origin, 2.0, seed), seed, nearby, |stage| {
            stage.mind.drain_observations().collect::<Vec<_>>()
        });
        for observation in seen.into_iter().flatten() {
            if let Observation::Started(rule) = observation {
                unused.remove(rule.name);
            }
        }
    }
    assert_eq!(unused, BTreeSet::new());
}

#[test]
fn no_answer_of_the_host_gives_an_intent_that_is_not_finite() {
    for (file, origin, seed) in casts(12) {
        for intent in play(Stage::custom(file, origin, 2.0, seed), seed, wild, |stage| stage.intent) {
            assert!(is_finite(intent), "{intent:?}");
        }
    }
}

#[test]
fn every_rule_says_why() {
    let mut stage = Stage::custom(samples::TROLL, Origin::Native, 20.0, 1);
    stage.world.structures.push(Structure::plain(Id(20), at(4.0)));
    stage.walled_in_player(6.0).until(15.0).tick();
    let rules = stage.mind.explain().behaviors;
    let reasons: Vec<_> =
        rules.iter().map(|rule| format!("{:<6} {}: {}", rule.activity, rule.name, rule.why)).collect();
    insta::assert_snapshot!(reasons.join("\n"));
    assert!(rules.iter().all(|rule| stage.mind.why(rule.name).as_ref() == Some(&rule.why)));
}

#[test]
fn the_night_raid_runs_its_course_at_either_rate() {
    for rate in [20, 50] {
        let timeline = raid::tell(rate).unwrap();
        let mut rest = &*timeline;
        for beat in [
            "troll   HuntNearestPlayer",
            "uses mend on #2",
            "troll   BecomeUnableToAttack",
            "#10 collapses",
            "troll   TargetAnyStructure",
            "collapses",
            "uses smash on #1\n",
            "troll   Despawn: its time is up, and no player",
            "day breaks",
            "boar    Despawn: its time is up, and no player",
        ] {
            rest = rest.split_once(beat).unwrap_or_else(|| panic!("no `{beat}` at {rate} ticks:\n{timeline}")).1;
        }
    }
}

#[test]
fn the_manual_names_every_test_of_a_rule_and_no_other() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let manual = fs::read_to_string(root.join("../../docs/creature-ai.md")).unwrap();
    for module in ["actions", "aggro", "fleeing", "skills", "structures", "targeting"] {
        let code = fs::read_to_string(root.join(format!("tests/it/{module}.rs"))).unwrap();
        let tests = code.split("#[test]").skip(1).filter_map(|test| test.split_once("fn ")?.1.split('(').next());
        let prefix = format!("`{module}::");
        let named = manual.split(&prefix).skip(1).filter_map(|rest| rest.split('`').next());
        assert_eq!(named.collect::<BTreeSet<_>>(), tests.collect());
    }
}
