//! Paths that the game itself found.

use std::fmt::Write;

use brain_host::Vec3;
use brain_nav::{Mover, Path};

use crate::world::{Mob, at, request};

#[test]
fn every_measured_path_matches_node_for_node() {
    let text = include_str!("measured_paths.txt").replace('\r', "");
    let (header, cases) = text.split_once("\n\n").unwrap();
    assert!(header.ends_with("version 1"));
    let cases: Vec<_> = cases.split("\n\n").collect();
    assert_eq!(cases.len(), 30);
    cases.into_iter().for_each(check);
}

#[track_caller]
fn check(case: &str) {
    let lines: Vec<_> = case.lines().collect();
    let [name, commands @ .., body, limits, ask, expected] = &lines[..] else { panic!("too short: {case}") };
    let numbers = |line: &str| line.split(' ').filter_map(|word| word.parse().ok()).collect::<Vec<f64>>();
    let (size, ask) = (numbers(body), numbers(ask));

    let mut mob = Mob::new(body.split(' ').nth(1).unwrap(), commands);
    mob.body = Mover::new(Vec3::new(size[3], size[4], size[5]), size[0] as f32, size[1] as f32);
    mob.body.step_height = size[2] as f32;
    (mob.body.on_ground, mob.body.in_water) = (body.ends_with("ground"), body.ends_with("water"));
    let profile = &mob.navigator.profile;
    assert_eq!(format!("limits {} {}", profile.max_path_length, profile.node_budget), *limits, "{name}");

    let target = at(ask[0] as i32, ask[1] as i32, ask[2] as i32);
    assert_eq!(mob.ask(&request(&[target], ask[3] as u32)).unwrap().target, target, "{name}");
    assert!(mob.follow());
    assert_eq!(describe(mob.navigator.path().unwrap()), *expected, "{name}");
}

fn describe(path: &Path) -> String {
    let mut text = String::from(if path.reaches() { "path reaches" } else { "path partial" });
    let mut last = None;
    for node in path.nodes() {
        write!(text, " {},{},{}", node.pos.x, node.pos.y, node.pos.z).unwrap();
        if last.replace((node.path_type, node.penalty)) != last {
            write!(text, ":{}:{}", node.path_type.name(), node.penalty).unwrap();
        }
    }
    text
}
