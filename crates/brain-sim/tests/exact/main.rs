//! The simulator against recorded runs of the game, bit for bit. `README.md` says where the digests come from.

mod digest;

use std::fs;
use std::path::{Path, PathBuf};

use brain_sim::Simulator;
use rayon::prelude::*;

use self::digest::digest;

fn scenes() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/exact/scenes");
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|extension| extension == "mcfunction")).collect()
}

fn dump(simulator: &Simulator, scene: &Path, seed: u64) -> String {
    let mut dump = Vec::new();
    simulator.dump(&simulator.load(scene).unwrap(), seed, &mut dump).unwrap();
    String::from_utf8(dump).unwrap()
}

/// Says by which tick a run has parted from the game's.
fn difference(simulator: &Simulator, scene: &Path) -> Option<String> {
    let game = fs::read_to_string(scene.with_extension("digest")).unwrap();
    let seed = game.lines().next().and_then(|line| line.strip_prefix("seed ")).unwrap().parse().unwrap();
    let ours = digest(&dump(simulator, scene, seed));
    let parted = game.lines().zip(ours.lines()).find(|(game, ours)| game != ours);
    let tick = parted.map_or("its end", |(line, _)| line.split(' ').next().unwrap());
    (!game.lines().eq(ours.lines())).then(|| format!("{} differs by tick {tick}", scene.file_name().unwrap().display()))
}

#[test]
fn every_scene_runs_as_in_the_game() {
    let (simulator, scenes) = (Simulator::new(), scenes());
    assert!(!scenes.is_empty());
    let differences: Vec<_> = scenes.par_iter().filter_map(|scene| difference(&simulator, scene)).collect();
    assert!(differences.is_empty(), "{differences:#?}");
}

#[test]
fn a_digest_tells_the_last_bit_and_nothing_else() {
    let of = |fields: &str| digest(&format!(r#"{{"tick":0,"seed":1,"entities":{{"0":{{{fields}}}}}}}"#));
    let plain = of(r#""pos":[0.1,0.0,0.0],"yaw":0.1"#);
    assert_eq!(plain, of(r#""yaw":0.10000000149011612,"vehicle":null,"made":3,"pos":[0.1,-0.0,0.0]"#));
    assert_ne!(plain, of(r#""pos":[0.10000000000000002,0.0,0.0],"yaw":0.1"#));
    assert_ne!(plain, of(r#""pos":[0.1,0.0,0.0],"yaw":0.10000001"#));
}
