//! Paths among the built-in blocks.

use brain_host::{BlockPos, Navigation, PathRequest};
use brain_world::Store;

use super::play::{on_floor, play};
use super::stage::at;

/// The cases that hold `brain-nav` to the game, here with real bodies and the whole block table.
const MEASURED: &str = include_str!("../../../brain-nav/tests/it/measured_paths.txt");

#[test]
fn every_measured_path_matches_node_for_node() {
    let text = MEASURED.replace('\r', "");
    let cases: Vec<_> = text.split("\n\n").skip(1).map(|case| case.lines().collect::<Vec<_>>()).collect();
    assert_eq!(cases.len(), 30);
    for case in cases {
        let [name, blocks @ .., body, _, ask, path] = &case[..] else { panic!("too short: {case:?}") };
        let [_, mob, _, _, _, x, y, z, footing] = body.split(' ').collect::<Vec<_>>()[..] else { panic!("{body}") };
        let (age, on_ground) = (if name.ends_with("baby") { -24000 } else { 0 }, footing == "ground");
        let summon = format!("summon {mob} 0 0 0 {{NoAI:1b,OnGround:{on_ground},Age:{age}}}");
        let place = format!("data merge entity @n {{Pos:[{x}d,{y}d,{z}d]}}");
        let mut run = play(&format!("{}; {summon}; {place}; tick step 2", blocks.join("; ")));

        let (id, ask) = (run.first(mob), numbers(ask.trim_start_matches("ask "), ' '));
        let mut host = run.host(id);
        let found = host.find_path(&PathRequest::to_any(&[block(&ask)], ask[3] as u32)).unwrap();
        host.follow(1.0);
        let mut words = path.split(' ').skip(1);
        assert_eq!(found.reaches, words.next() == Some("reaches"), "{name}");
        let nodes = run.world.body(id).pilot().unwrap().navigator.path().unwrap().nodes();
        assert_eq!(nodes.len(), words.clone().count(), "{name}");
        let mut footing = "";
        for (node, word) in nodes.iter().zip(words) {
            let (pos, changed) = word.split_once(':').unwrap_or((word, footing));
            footing = changed;
            let actual = (node.pos, format!("{}:{}", node.path_type.name(), node.penalty));
            assert_eq!(actual, (block(&numbers(pos, ',')), footing.to_owned()), "{name}");
        }
    }
}

#[test]
fn a_path_is_found_anew_when_a_block_is_set_across_it() {
    let mut run = on_floor("summon villager 0 64 0 {NoAI:1b,OnGround:1b}; tick step 30");
    let id = run.first("villager");
    run.host(id).find_path(&PathRequest::to(&at(8, 64, 0), 0));
    assert!(run.host(id).follow(1.0));
    run.play("setblock 4 65 0 stone");
    let path = run.world.body(id).pilot().unwrap().navigator.path().unwrap();
    assert!(path.reaches() && path.nodes().iter().any(|node| node.pos.z.abs() == 1));
}

fn numbers(text: &str, separator: char) -> Vec<i32> {
    text.split(separator).map(|number| number.parse().unwrap()).collect()
}

fn block(numbers: &[i32]) -> BlockPos {
    at(numbers[0], numbers[1], numbers[2])
}
