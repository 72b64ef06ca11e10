//! The `brain-sim` program, as a user runs it.

use std::process::{Command, Stdio};

use insta::assert_snapshot;
use serde_json::{Value, json};
use tempfile::TempDir;

const NIGHT: &str = r#"time set 11500
fill -6 63 -6 6 68 6 glass hollow
fill -6 63 -6 6 63 6 grass_block
setblock 3 64 3 lectern
setblock -3 64 0 red_bed[facing=south,part=foot]
setblock -3 64 1 red_bed[facing=south,part=head]
setblock 0 64 -4 barrel{Items:[{Slot:0b,id:"cod",count:7}]}
summon villager 2 64 2 {CustomName:"Ada",Tags:["mine"]}
summon villager 0 64 0 {Age:-24000,Brain:{memories:{"minecraft:home":{value:3}}}}
summon fox 4 64 -4
tick step 600
kill @e[type=fox]
damage @e[type=pig,limit=1] 1
tick step 600
data get entity @n[name=Ada] VillagerData
"#;

/// A folder that holds `night.mcfunction`.
fn folder(scene: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("night.mcfunction"), scene).unwrap();
    folder
}

fn command(folder: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_brain-sim"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

/// The standard output of a command that must succeed.
#[track_caller]
fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn json_of(arguments: &str) -> Value {
    serde_json::from_str(&succeed(&mut command(&folder(NIGHT), arguments))).unwrap()
}

#[test]
fn the_report_tells_what_happened() {
    assert_snapshot!(succeed(&mut command(&folder(NIGHT), "run night.mcfunction --runs 3")));
}

#[test]
fn the_json_report_has_every_section() {
    let report = json_of("run night.mcfunction --runs 2 --watch mine --json");
    let exactly = |value: u32| json!({"mean": value, "sd": 0, "min": value, "max": value, "n": 2});
    assert_eq!([&report["scenario"], &report["ticks"], &report["runs"]], [&json!("night"), &json!(1200), &json!(2)]);
    assert_eq!(report["mobs"]["villager"]["mob_ticks"], exactly(1200));
    assert_eq!(report["mobs"]["villager"]["starts"]["VillagerPanicTrigger"], exactly(1200));
    assert_eq!(report["gone"], json!({"fox": {"count": exactly(1), "first_tick": exactly(601)}}));
    assert_eq!(report["container_items"]["0 64 -4"], exactly(7));
    assert_eq!([&report["spawned"], &report["items_dropped"], &report["items_left"]], [&json!({}); 3]);
    assert_eq!(json_of("run night.mcfunction --runs 2 --json")["mobs"]["villager"]["mob_ticks"], exactly(2400));
}

#[test]
fn the_output_depends_on_the_seed_and_not_on_the_threads() {
    let folder = folder(NIGHT);
    for format in ["", " --json"] {
        let output = |seed, threads| {
            let arguments = format!("run night.mcfunction --runs 7 --seed {seed}{format}");
            succeed(command(&folder, &arguments).env("RAYON_NUM_THREADS", threads))
        };
        assert_eq!(output(5, "1"), output(5, "4"));
        assert_ne!(output(5, "1").replace("seed 5", "seed 6"), output(6, "1"));
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let folder = folder("time set 0\nsumon villager 0 64 0\nsetblock 0 64 0 lecturn\n");
    std::fs::write(folder.path().join("latin.mcfunction"), b"time set 0\r\n# caf\xe9").unwrap();
    std::fs::write(folder.path().join("old.schematic"), b"\n\0\0\x02\0\x05Width\0\x01\x07\0\x06Blocks\0\0\0\0\0")
        .unwrap();
    let refusal = |arguments| {
        let output = command(&folder, arguments).output().unwrap();
        assert!(!output.status.success() && output.stdout.is_empty(), "{arguments}");
        format!("$ brain-sim {arguments}\n{}", String::from_utf8_lossy(&output.stderr))
    };
    let commands = [
        "run night.mcfunction",
        "run vilage",
        "run village --runs 0",
        "run village --datapack nowhere",
        "table villager --profession smith",
        "table goat --profession farmer",
        "run latin.mcfunction",
        "run old.schematic",
    ];
    assert_snapshot!(commands.map(refusal).join("\n"));
    let known = refusal("table skeleton");
    assert!(known.contains("error: no table for `skeleton`; there are tables for: ") && known.contains("villager"));
}

#[test]
fn a_tag_that_no_mob_has_gives_a_warning() {
    for (tag, warns) in [("mine", false), ("mien", true)] {
        let output = command(&folder(NIGHT), &format!("run night.mcfunction --json --watch {tag}")).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr).contains("no mob that lived a tick has the tag"), warns);
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command(&folder(""), "table villager").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn a_table_depends_on_age_and_profession() {
    let work = |arguments| json_of(arguments)["activities"]["work"].to_string();
    assert!(work("table minecraft:villager --json").contains("WorkAtPoi"));
    assert!(work("table villager --profession farmer --json").contains("WorkAtComposter"));
    assert_eq!(work("table villager --profession jobless --json"), work("table villager --json"));
    assert_eq!(work("table villager --baby --json"), "null");
    assert!(succeed(&mut command(&folder(""), "table villager --baby")).contains("PlayTagWithOtherKids"));
}

#[test]
fn a_gate_is_listed_with_its_children() {
    let table = json_of("table villager --json");
    let behaviors = table["activities"]["meet"]["behaviors"].as_array().unwrap();
    let gate = behaviors.iter().find(|behavior| behavior["name"] == "GateBehavior").unwrap();
    assert_snapshot!(serde_json::to_string_pretty(gate).unwrap());
}

#[test]
fn a_yield_depends_on_the_seed_and_not_on_the_threads() {
    let folder = folder(
        "fill -1 63 -1 1 67 1 glass hollow\n\
        summon piglin 0 64 0 {CanPickUpLoot:1b}\nsummon item 0 64 0 {Item:{id:gold_ingot,count:64}}\nsummon cat 9 64 9",
    );
    let output = |seed, threads| {
        let arguments =
            format!("yield night.mcfunction --warm-up 0 --ticks 1200 --runs 3 --ignore cat --json --seed {seed}");
        serde_json::from_str::<Value>(&succeed(command(&folder, &arguments).env("RAYON_NUM_THREADS", threads))).unwrap()
    };
    let found = output(5, "1");
    assert_eq!(found["per_hour"]["item/gold_ingot"]["mean"], -540);
    assert_eq!(found, output(5, "4"));
    assert_ne!(found["per_hour"], output(6, "1")["per_hour"]);

    for refused in ["yield night.mcfunction", "yield village --area 0 0 0 -1 1 1", "yield village --with x", "yield ."]
    {
        let output = command(&folder, refused).output().unwrap();
        assert!(output.status.code() == Some(1) && output.stdout.is_empty(), "{refused}");
    }
}
