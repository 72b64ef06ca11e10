//! Every mob's scenes, played with and without reasons.

use std::collections::BTreeSet;
use std::path::Path;

use brain_body::Store;
use brain_body::tick::has_ai_step;
use brain_core::{Explanation, Observe, StopCause, Verdict};

use super::replay::Replay;
use crate::{Options, Scene, Simulator};

/// These do all their work as they start, and so stop at once with nothing to explain.
const INSTANT: [&str; 5] = ["ForceUnmount", "RandomLookAround", "RandomSitting", "ShootWhenStuck", "Slide"];

#[test]
fn reasons_change_no_run_and_no_refusal_is_without_them() {
    check_all_scenes(200, &[]);
}

#[test]
fn the_same_holds_for_longer_and_in_the_built_in_scenes() {
    check_all_scenes(4500, &Simulator::built_in_names().collect::<Vec<_>>());
}

fn check_all_scenes(most_ticks: u64, built_in: &[&str]) {
    let simulator = Simulator::new();
    let folder = |name| std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name)).unwrap();
    let files = folder("scenes").chain(folder("broken"));
    let files = files.map(|file| file.unwrap().path()).filter(|path| path.is_file());
    let built_in = built_in.iter().map(|name| simulator.built_in(name).unwrap());
    let (mut silent, mut kinds) = (BTreeSet::new(), BTreeSet::new());
    for scene in files.map(|path| simulator.load(&path).unwrap()).chain(built_in) {
        let last = scene.ticks().min(most_ticks);
        let unobserved = history(&simulator, &scene, last, |_| {});
        let observed = history(&simulator, &scene, last, |replay| listen(replay, &mut silent, &mut kinds));
        let difference = unobserved.iter().zip(&observed).find(|(plain, heard)| plain != heard);
        assert_eq!((difference, unobserved.len()), (None, observed.len()), "{}", scene.title());
    }
    assert_eq!(silent, BTreeSet::new());
    assert_eq!(kinds.len(), simulator.mobs.iter().count(), "{kinds:?}");
}

#[test]
fn a_replay_is_the_first_run_of_its_seed() {
    let simulator = Simulator::new();
    let commands = "fill -9 63 -9 9 63 9 stone\nsummon goat 0 64 0\ntick step 400\ndata get entity @n Pos";
    let scene = simulator.parse("stroll", commands).unwrap();
    let ends = [1, 2].map(|seed| {
        let printed = simulator.run(&scene, &Options { seed, ..Options::default() }).printed().concat();
        let answer = simulator.why(&scene, &super::Question { seed, ..super::Question::new("goat 1", 400) }).unwrap();
        assert!(printed.contains(&answer.position.x.to_string()), "{printed} is not {}", answer.position);
        answer.position
    });
    assert_ne!(ends[0], ends[1]);
}

/// Now and then: the level's stream, and every entity's body, stream and brain.
fn history(simulator: &Simulator, scene: &Scene, last: u64, mut between: impl FnMut(&mut Replay<'_>)) -> Vec<String> {
    const INTERVAL: i64 = 100;
    let mut states = Vec::new();
    Replay::new(simulator, 1).play(scene, last, |replay| {
        between(replay);
        let world = &replay.simulation.world;
        if world.info().time % INTERVAL == INTERVAL - 1 || world.info().time as u64 == last {
            states.push(world.level().random.state().to_string());
            for id in Vec::from_iter(world.entities().map(|(id, _)| id)) {
                let body = replay.simulation.world.body(id);
                states.push(format!("{:?} {}", body.facts, body.random.state()));
                states.extend(replay.mind(id).map(|mind| format!("{mind:?}")));
            }
        }
    });
    states
}

/// Observes every mob, and notes the behaviors and goals that refuse or give up in silence.
fn listen(replay: &mut Replay<'_>, silent: &mut BTreeSet<String>, kinds: &mut BTreeSet<String>) {
    const EXPLAINED_EVERY: i64 = 150;
    let now = replay.simulation.world.info().time;
    for id in Vec::from_iter(replay.roster.living()) {
        let Some(mind) = replay.mind(id) else { continue };
        let (brain, kind) = (mind.brain(), mind.kind().id().to_owned());
        kinds.insert(kind.clone());
        let was_observed = brain.observing() == Observe::Reasons;
        let outline = brain.blueprint().outline();
        let active = outline
            .activities
            .iter()
            .filter(|entry| [brain.activity().name(), "core"].contains(&entry.activity.name()));
        let mut waiting: Vec<_> = active.flat_map(|entry| &entry.behaviors).map(|(_, behavior)| behavior).collect();
        while let Some(behavior) = waiting.pop() {
            waiting.extend(behavior.children.iter().map(|(_, child)| child));
            let why = brain.why(behavior.id).unwrap();
            let gave_up = why.verdict == Verdict::Stopped(StopCause::Finished)
                && behavior.duration.is_some()
                && !INSTANT.contains(&behavior.name);
            if (why.verdict == Verdict::Refused || gave_up) && why.time == Some(now) && why.reason().is_none() {
                silent.insert(format!("{kind}: {} {}", behavior.name, why.verdict));
            }
        }
        if was_observed && now % EXPLAINED_EVERY == EXPLAINED_EVERY - 1 && has_ai_step(&replay.simulation.world, id) {
            let explanation = replay.explain(id).unwrap();
            check_for_contradictions(&explanation);
            let goals = explanation.goals.into_iter();
            let mute = goals.filter(|goal| !goal.is_running && goal.blocked_by.is_none() && goal.remark.is_none());
            silent.extend(mute.map(|goal| format!("{kind}: {}", goal.name)));
        }
        replay.observe(id, Observe::Reasons);
    }
}

/// No chain says that a memory is missing while it is there, and no behavior both succeeds and fails.
fn check_for_contradictions(explanation: &Explanation) {
    let hindrances = explanation.aims.iter().flat_map(|report| &report.hindrances);
    for link in explanation.obstacles.iter().chain(hindrances).flat_map(|obstacle| &obstacle.chain) {
        let lacked = link.words.strip_prefix("has no ").or(link.words.strip_prefix("has had no "));
        let name = lacked.and_then(|rest| rest.split(' ').next());
        assert!(explanation.memories.iter().all(|held| Some(held.memory.name()) != name), "{link}\n{explanation}");
    }
    for words in explanation.behaviors.iter().map(|behavior| explanation.behavior_words(behavior)) {
        let said = words.strip_prefix("ran: ").unwrap_or_default();
        assert!(!["found no", "no ", "sees no", "cannot"].iter().any(|failure| said.starts_with(failure)), "{words}");
    }
}
