//! Whole runs: tick rates, observing, bad answers, the samples, the example and the manual.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use brain_core::{Random, SeededRandom};

use crate::files::SAMPLES;
use crate::raid;
use crate::stage::*;

const ORIGINS: [Origin; 3] = [Origin::Wild, Origin::Night, Origin::Event];
const HALF_SECONDS: u16 = 400;

/// Changes one thing about the world, or nothing.
fn stir(stage: &mut Stage, random: &mut SeededRandom, place: fn(&mut SeededRandom) -> f32) {
    let (x, yes) = (place(random), random.boolean());
    let world = &mut stage.world;
    match random.int_below(70) {
        0 => _ = stage.player(x),
        1 => _ = stage.walled_in_player(x),
        2 => world.unseen = if yes { vec![PLAYER] } else { Vec::new() },
        3 => world.noisy = if yes && random.boolean() { vec![PLAYER] } else { Vec::new() },
        4 => world.structures = vec![(if yes { Structure::plain } else { Structure::priority })(Id(10), at(x))],
        5 => world.food = vec![Food::new(Id(30), at(x))],
        6 => world.fire = yes.then_some(at(x)),
        7 => world.zone = (yes && random.one_in(3)).then_some(Zone::new(at(x), 3.0)),
        8 => (world.is_day, world.is_event_over) = (yes, yes),
        9 => world.depth = yes.then_some(|point| point.x),
        10 => stage.body().position = at(x),
        11 => {
            stage.body().locomotion =
                [Locomotion::Walking, Locomotion::Swimming, Locomotion::Flying][random.index(3).unwrap()]
        }
        12 => {
            stage.body().health = random.float();
            stage.mind.hurt(yes.then_some(PLAYER));
        }
        13 => {
            let mut friend = Other::creature(SECOND, at(x), Attitude::Friendly);
            friend.is_hurt = yes;
            stage.put(friend);
        }
        14 if random.one_in(4) => world.others.clear(),
        15 if random.one_in(4) => {
            stage.mind.set_tameness(if yes { Tameness::Wild } else { Tameness::Tame(Command::Follow(SECOND)) });
        }
        _ => {}
    }
}

fn nearby(random: &mut SeededRandom) -> f32 {
    random.float().powi(3) * 50.0
}

/// Runs a sample through 200 s of a world that changes every half second, and looks at the tick after each change.
fn play<T>(mut stage: Stage, seed: u64, place: fn(&mut SeededRandom) -> f32, look: impl Fn(&mut Stage) -> T) -> Vec<T> {
    let mut random = SeededRandom::new(seed);
    let step = |step| {
        stir(stage.until(f32::from(step) / 2.0), &mut random, place);
        look(stage.tick())
    };
    (0..HALF_SECONDS).map(step).collect()
}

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
    let mut unused: BTreeSet<_> =
        stage.mind.brain().blueprint().outline().behaviors().iter().map(|b| b.1.name).collect();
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
    let wild = |random: &mut SeededRandom| {
        [f32::NAN, f32::INFINITY, f32::MAX, -1e30, 0.0, 0.0, 1.0, 5.0, 12.0][random.index(9).unwrap()]
    };
    for (file, origin, seed) in casts(12) {
        for intent in play(Stage::custom(file, origin, 2.0, seed), seed, wild, |stage| stage.intent) {
            if let Intent::Face(to) | Intent::Go { to, .. } = intent {
                assert!([to.x, to.y, to.z].iter().all(|axis| axis.is_finite()), "{intent:?}");
            }
        }
    }
}

#[test]
fn every_rule_says_why() {
    let mut stage = Stage::custom(samples::TROLL, Origin::Wild, 20.0, 1);
    stage.world.structures.push(Structure::plain(Id(20), at(4.0)));
    stage.walled_in_player(6.0).until(15.0).tick();
    let brain = stage.mind.brain();
    let rules = brain.blueprint().outline().behaviors().into_iter();
    let reasons: Vec<_> =
        rules.map(|(activity, rule)| format!("{activity:<6} {}: {}", rule.name, stage.why(rule.name))).collect();
    insta::assert_snapshot!(reasons.join("\n"));
    assert_eq!(brain.unmet_conditions(FLEE).map(|unmet| unmet.to_string()).collect::<Vec<_>>(), ["escape present"]);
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
