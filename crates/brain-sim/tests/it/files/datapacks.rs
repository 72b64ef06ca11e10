use std::io::{Cursor, Write};
use std::path::PathBuf;

use brain_sim::Simulator;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::builds::structure;
use super::{Folder, SIMULATOR, answers, nbt};

type Files<'a> = &'a [(&'a str, &'a str)];

const PICKS_UP: &str = "data/minecraft/tags/item/villager_picks_up.json";
const SCHEDULE: &str = "data/minecraft/timeline/villager_schedule.json";
const PEN: &str = "fill -2 63 -2 2 67 2 glass hollow";

fn pack(folder: &Folder, name: &str, files: Files<'_>) -> PathBuf {
    files.iter().for_each(|(file, text)| _ = folder.write(&format!("{name}/{file}"), text));
    folder.path(name)
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (file, bytes) in files {
        zip.start_file(file, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Which of four items a villager picks up.
fn picked_up(simulator: &Simulator) -> Vec<&'static str> {
    let items = ["wheat", "wheat_seeds", "diamond", "stick"];
    let drops = items.map(|item| format!("summon item 0 64 0 {{Item:{{id:{item}}}}}")).join("\n");
    let commands = format!("{PEN}\n{drops}\nsummon villager 0 64 0 {{CanPickUpLoot:1b}}\ntick step 5");
    let report = Folder::new().run(simulator, &commands);
    items.into_iter().filter(|item| report.figure(&["items_left", item]).is_none()).collect()
}

#[track_caller]
fn assert_picks_up(packs: &[Files<'_>], expected: &[&str]) {
    let folder = Folder::new();
    let paths: Vec<_> = (0..).zip(packs).map(|(number, files)| pack(&folder, &format!("{number}"), files)).collect();
    assert_eq!(picked_up(&Simulator::with_datapacks(&paths).unwrap()), expected);
}

#[test]
fn tags_are_added_to_and_replaced_in_the_order_of_the_packs() {
    assert_eq!(picked_up(&SIMULATOR), ["wheat", "wheat_seeds"]);
    let adds: Files<'_> = &[
        (
            PICKS_UP,
            r##"{"values": ["#mine:gems/cut", {"id": "mod:ruby", "required": false}, {"id": "#mod:ore", "required": false}]}"##,
        ),
        ("data/mine/tags/item/gems/cut.json", "\u{feff}{\"values\":\r\n[{\"id\": \"minecraft:diamond\"}]}"),
    ];
    let replaces: Files<'_> = &[(PICKS_UP, r#"{"replace": true, "values": ["stick"]}"#)];
    assert_picks_up(&[replaces, adds], &["diamond", "stick"]);
    assert_picks_up(&[adds, replaces], &["stick"]);
}

#[test]
fn a_change_reaches_the_games_tags_that_include_it() {
    let seeds = "data/minecraft/tags/item/villager_plantable_seeds.json";
    assert_picks_up(&[&[(seeds, r#"{"replace": true, "values": ["stick"]}"#)]], &["wheat", "stick"]);
}

#[test]
fn a_pack_can_refer_to_any_tag_of_the_game() {
    assert_picks_up(
        &[&[(PICKS_UP, r##"{"values": ["#minecraft:beacon_payment_items"]}"##)]],
        &["wheat", "wheat_seeds", "diamond"],
    );
    let folder = Folder::new();
    let climbable = ("data/minecraft/tags/block/climbable.json", r##"{"values":["#minecraft:chains"]}"##);
    let simulator = Simulator::with_datapacks(&[pack(&folder, "chains", &[climbable])]).unwrap();
    assert_eq!(folder.warnings(&folder.run(&simulator, "tick step 1")), "");
}

#[test]
fn a_change_reaches_through_tags_that_no_mob_reads() {
    let files = [
        (PICKS_UP, r##"{"replace": true, "values": ["#logs"]}"##),
        ("data/minecraft/tags/item/oak_logs.json", r#"{"values": ["stick"]}"#),
    ];
    assert_picks_up(&[&files], &["stick"]);
}

#[test]
fn a_fault_in_a_tag_of_the_game_that_no_mob_reads_is_a_warning() {
    let folder = Folder::new();
    let hoe = ("data/minecraft/tags/block/mineable/hoe.json", r#"{"values": ["mod:moss"]}"#);
    let simulator = Simulator::with_datapacks(&[pack(&folder, "hoe", &[hoe])]).unwrap();
    let warnings = folder.warnings(&folder.run(&simulator, "tick step 1"));
    assert!(warnings.contains("hoe.json: unknown block `mod:moss`, so `#mineable/hoe` is left out"), "{warnings}");
}

#[test]
fn a_zipped_pack_gives_its_schedule_tags_and_structures() {
    let schedule = r#"{"clock": "minecraft:overworld", "period_ticks": 200, "tracks": {"minecraft:gameplay/villager_activity":
        {"keyframes": [{"ticks": 0, "value": "minecraft:idle"}, {"ticks": 100, "value": "minecraft:rest"}]}}}"#;
    let folder = Folder::new();
    let files = [
        (SCHEDULE, schedule.as_bytes()),
        ("data/town/tags/entity_type/folk.json", br#"{"values": ["villager"]}"#),
        ("data/town/tags/entity_type/odd.json", br#"{"values": ["mod:elf"]}"#),
        ("data/town/tags/items/old.json", br#"{"values": []}"#),
        ("data/town/structure/hut.nbt", &nbt(&structure())),
    ];
    let simulator = Simulator::with_datapacks(&[folder.write("pack.zip", zipped(&files))]).unwrap();
    let commands = "fill -9 64 -9 9 64 9 stone\nplace template town:hut 0 64 0\ndata get entity @n[type=#town:folk] Xp\ntick step 150";
    let report = folder.run(&simulator, commands);
    assert_eq!(answers(&report), ["1"]);
    let bedtime = report.figure(&["mobs", "villager", "activity_first_tick", "rest"]).unwrap().mean;
    assert!((100.0..=121.0).contains(&bedtime), "{bedtime}");
    insta::assert_snapshot!(folder.warnings(&report));
}

#[test]
fn a_bad_pack_is_refused_with_its_cause() {
    let folder = Folder::new();
    let ring = r##"{"values": ["#a:ring"]}"##;
    let late =
        r#"{"clock": "a", "tracks": {"gameplay/villager_activity": {"keyframes": [{"ticks": 1, "value": "nap"}]}}}"#;
    let packs = [
        pack(&folder, "typo", &[(PICKS_UP, r#"{"values": ["dimond"]}"#)]),
        pack(&folder, "missing", &[(PICKS_UP, ring)]),
        pack(
            &folder,
            "ring",
            &[(PICKS_UP, ring), ("data/a/tags/item/ring.json", r##"{"values": ["#villager_picks_up"]}"##)],
        ),
        pack(&folder, "comma", &[(PICKS_UP, "{\"values\": [\n\"stick\",]}")]),
        pack(&folder, "number", &[(PICKS_UP, r#"{"values": [5]}"#)]),
        pack(&folder, "large", &[(PICKS_UP, &" ".repeat(3 << 20))]),
        pack(&folder, "late", &[(SCHEDULE, late)]),
        folder.write("nested.zip", zipped(&[(&format!("pack/{PICKS_UP}"), b"{}")])),
        folder.write("cut.zip", &zipped(&[(PICKS_UP, b"{}")])[..100]),
    ];
    let refusals = packs.map(|path| folder.tidy(Simulator::with_datapacks(&[path]).map(drop).unwrap_err()));
    insta::assert_snapshot!(refusals.join("\n"));
}
