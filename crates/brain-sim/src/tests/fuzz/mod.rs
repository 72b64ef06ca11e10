//! No input panics the simulator, neither as it is read nor in the ticks after it was accepted.
//!
//! `FUZZ_CASES` sets the number of cases for each kind of input. Use a release build with overflow checks for many.

mod mutation;

use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use brain_core::{Random, SeededRandom};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use tempfile::TempDir;
use valence_nbt::Value;

use self::mutation::{Tokens, pick, scratch};
use super::play::{FLOOR, SIMULATOR, on_floor};
use crate::record::Recorder;
use crate::{Options, Scene, SceneError, Simulator};

const TICKS: u32 = 25;
const MOBS: &str =
    "summon villager 0 64 0 {Tags:[a],CustomName:Ada}\nsummon piglin 2 64 0\nplayer Alex spawn at 0 64 2";
const COMMANDS: &str = include_str!("commands.mcfunction");
const BUILDS: &str = include_str!("builds.snbt");

#[test]
fn commands_and_selectors() {
    let lines: Vec<_> = COMMANDS.lines().collect();
    let scene = |commands: &str| SIMULATOR.parse("fuzz", &format!("{FLOOR}\n{MOBS}\n{commands}\ntick step {TICKS}"));
    scene(COMMANDS).unwrap_or_else(|error| panic!("{error}"));
    fuzz(&lines, 40, |line, random| {
        let (before, after) = (pick(&lines, random), pick(&lines, random));
        run(&SIMULATOR, scene(&format!("{before}\n{line}\n{after}")))
    });
}

#[test]
fn saved_minds() {
    let save = |kind: &str| {
        let village = "time set 2000; setblock 3 64 3 lectern; setblock -3 64 3 bell; summon zombie 9 64 9";
        let mut simulation = on_floor(&format!("{village}; summon {kind} 0 64 0; tick step 45"));
        simulation.recorder = Recorder::new(None, 0);
        simulation.play(&format!("data get entity @e[type={kind},limit=1]"));
        let printed = simulation.recorder.finish(&simulation.world).story.printed;
        format!("{kind} 1 64 1 {}", printed[0].split_once(": ").unwrap().1)
    };
    let saves: Vec<_> = SIMULATOR.mobs.iter().map(|kind| save(kind.id())).collect();
    fuzz(&saves.iter().map(String::as_str).collect::<Vec<_>>(), 30, |save, _| {
        run(&SIMULATOR, SIMULATOR.parse("fuzz", &format!("{FLOOR}\n{MOBS}\nsummon {save}\ntick step {TICKS}")))
    });
}

#[test]
fn schematics_structures_regions_and_pasted_text() {
    let folder = TempDir::new().unwrap();
    let inspect = |name: &str, bytes: &[u8]| {
        let path = folder.path().join(name);
        std::fs::write(&path, bytes).unwrap();
        (crate::files::inspect(&path).map(|found| (found.to_string(), found.to_json())).is_ok(), path)
    };
    fuzz(&BUILDS.lines().collect::<Vec<_>>(), 20, |text, random| {
        let Ok(Value::Compound(root)) = valence_nbt::snbt::from_snbt_str(text) else {
            return inspect("pasted.txt", format!("Ada has the following entity data: {text}").as_bytes()).0;
        };
        let mut bytes = Vec::new();
        valence_nbt::to_binary(&root, &mut bytes, "").unwrap();
        scratch(&mut bytes, random);
        if root.contains_key("Position") {
            let mut region = region_of(&bytes);
            scratch(&mut region, random);
            return inspect("r.0.0.mca", &region).0;
        }
        run(&SIMULATOR, SIMULATOR.load_build(&inspect("build.nbt", &bytes).1, TICKS))
    });
}

#[test]
fn traces() {
    fuzz(&[include_str!("../../../tests/traces/version-1.jsonl")], 20, |trace, _| {
        crate::trace::write_page(trace.as_bytes(), &mut io::sink()).is_ok()
    });
}

#[test]
fn tags_and_timelines() {
    const TAG: &str =
        r##"{"replace": true, "values": ["stone", "#minecraft:beds", {"id": "mod:x", "required": false}]}"##;
    const TIMELINE: &str = r#"{"clock": "minecraft:overworld", "period_ticks": 20,
        "tracks": {"minecraft:gameplay/villager_activity": {"keyframes":
        [{"ticks": 0, "value": "minecraft:idle"}, {"ticks": 10, "value": "minecraft:rest"}]}}}"#;
    fuzz(&[TAG, TIMELINE], 6, |text, _| {
        let pack = TempDir::new().unwrap();
        let name = if text.contains("values") { "tags/block/doors.json" } else { "timeline/villager_schedule.json" };
        let path = pack.path().join(Path::new("data/minecraft").join(name));
        std::fs::create_dir_all(path.parent().unwrap()).and_then(|()| std::fs::write(path, text)).unwrap();
        Simulator::with_datapacks(&[pack.path().to_owned()]).is_ok_and(|simulator| {
            run(&simulator, simulator.parse("fuzz", &format!("{FLOOR}\n{MOBS}\ntick step {TICKS}")))
        })
    });
}

/// Gives `accepts` each seed as it is, and then spoiled ones. Names every case that panics.
fn fuzz(seeds: &[&str], cases: u64, accepts: impl Fn(&str, &mut SeededRandom) -> bool) {
    let cases = std::env::var("FUZZ_CASES").map_or(cases, |cases| cases.parse().expect("FUZZ_CASES is a number"));
    let is_good = |seed: &&str| (0..8).any(|attempt| accepts(seed, &mut SeededRandom::new(attempt)));
    assert_eq!(seeds.iter().copied().find(|seed| !is_good(seed)), None, "a seed is refused");
    let tokens: Vec<_> = seeds.iter().map(|seed| Tokens::of(seed)).collect();
    let (mut accepted, mut faults) = (0, Vec::new());
    for case in 0..cases {
        let random = &mut SeededRandom::new(case);
        let [seed, donor] = [(); 2].map(|()| &tokens[random.index(tokens.len()).unwrap()]);
        let input = seed.spoiled(donor, random);
        match catch_unwind(AssertUnwindSafe(|| accepts(&input, random))) {
            Ok(is_accepted) => accepted += u64::from(is_accepted),
            Err(_) => faults.push(format!("case {case}: {input}")),
        }
    }
    println!("{accepted} of {cases} cases were accepted");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn run(simulator: &Simulator, scene: Result<Scene, SceneError>) -> bool {
    let report = scene.map(|scene| simulator.run(&scene, &Options::default())).map_err(|error| error.to_string());
    report.map(|report| (report.to_string(), report.to_json())).is_ok()
}

/// A region of one chunk.
fn region_of(chunk: &[u8]) -> Vec<u8> {
    const SECTOR: usize = 4096;
    let mut packed = vec![2];
    ZlibEncoder::new(&mut packed, Compression::fast()).write_all(chunk).unwrap();
    let mut file = vec![0; 2 * SECTOR];
    file[2..4].copy_from_slice(&[2, 1]);
    file.extend((packed.len() as u32).to_be_bytes().iter().chain(&packed));
    file.resize(3 * SECTOR, 0);
    file
}
