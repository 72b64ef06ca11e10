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

/// The refusal of packs, which are called `0`, `1` and so on, or nothing if they are accepted without a warning.
fn refusal(packs: &[Files<'_>]) -> String {
    let folder = Folder::new();
    let paths: Vec<_> = (0..).zip(packs).map(|(number, files)| pack(&folder, &format!("{number}"), files)).collect();
    match Simulator::with_datapacks(&paths) {
        Ok(simulator) => folder.warnings(&folder.run(&simulator, "tick step 1")),
        Err(error) => folder.tidy(error),
    }
}

#[test]
fn overlays_for_our_format_replace_files_in_their_order() {
    let ranges = [
        (r#""min_format": 121, "max_format": 121"#, true),
        (r#""min_format": [101, 1], "max_format": [121, 0]"#, true),
        (r#""min_format": [121], "max_format": [200]"#, true),
        (r#""min_format": [121, 1], "max_format": 200"#, false),
        (r#""min_format": 101, "max_format": 120"#, false),
        (r#""formats": 121"#, true),
        (r#""formats": [48, 81]"#, false),
        (r#""formats": {"min_inclusive": 48, "max_inclusive": 999}"#, true),
        (r#""formats": [48, 81], "min_format": 48, "max_format": 121"#, true),
    ];
    let only = |item| format!(r#"{{"replace": true, "values": ["{item}"]}}"#);
    let (wheat, stick, diamond) = (only("wheat"), only("stick"), r#"{"values": ["diamond"]}"#);
    let (in_a, in_b) = (format!("a/{PICKS_UP}"), format!("b/{PICKS_UP}"));
    for (range, applies) in ranges {
        let metadata = format!(
            r#"{{"overlays": {{"entries": [{{"directory": "b", "formats": 121}}, {{"directory": "a", {range}}}]}}}}"#
        );
        let files = [("pack.mcmeta", &*metadata), (PICKS_UP, &wheat), (&in_b, &stick), (&in_a, diamond)];
        assert_picks_up(&[&files], if applies { &["wheat", "wheat_seeds", "diamond"] } else { &["stick"] });
    }
}

#[test]
fn an_overlay_of_a_zipped_pack_gives_structures() {
    let folder = Folder::new();
    let files = [
        ("pack.mcmeta", &br#"{"overlays": {"entries": [{"directory": "new", "formats": 121}]}}"#[..]),
        ("data/town/structure/hut.nbt", b"for an older game"),
        ("new/data/town/structure/hut.nbt", &nbt(&structure())),
    ];
    let simulator = Simulator::with_datapacks(&[folder.write("pack.zip", zipped(&files))]).unwrap();
    let report = folder.run(&simulator, "place template town:hut 0 64 0\ndata get entity @n[type=villager] Xp");
    assert_eq!(answers(&report), ["1"]);
}

#[test]
fn a_filter_hides_the_files_of_earlier_packs() {
    let adds = [
        (PICKS_UP, r##"{"values": ["stick", {"id": "#my:gems", "required": false}]}"##),
        ("data/my/tags/item/gems.json", r#"{"values": ["diamond"]}"#),
    ];
    let hides = [("pack.mcmeta", r#"{"filter": {"block": [{"namespace": "^my$", "path": "tags/.*"}]}}"#)];
    assert_picks_up(&[&adds, &hides], &["wheat", "wheat_seeds", "stick"]);
    assert_picks_up(&[&hides, &adds], &["wheat", "wheat_seeds", "diamond", "stick"]);
}

#[test]
fn the_last_timeline_of_the_overworld_with_the_track_sets_the_activity() {
    let resting_from = |ticks: u32| {
        format!(
            r#"{{"clock": "overworld", "period_ticks": 400, "tracks": {{"gameplay/villager_activity":
            {{"keyframes": [{{"ticks": 0, "value": "idle"}}, {{"ticks": {ticks}, "value": "rest"}}]}}}}}}"#
        )
    };
    let (early, late) = (resting_from(50), resting_from(100));
    let bedtime = |tag: &str, values: &str| {
        let folder = Folder::new();
        let (file, text) = (format!("data/minecraft/tags/timeline/{tag}.json"), format!(r#"{{"values": {values}}}"#));
        let files = [(&*file, &*text), ("data/my/timeline/early.json", &early), ("data/my/timeline/late.json", &late)];
        let simulator = Simulator::with_datapacks(&[pack(&folder, "pack", &files)]).unwrap();
        let report = folder.run(&simulator, &format!("{PEN}\ntime set 10\nsummon villager 0 64 0\ntick step 150"));
        assert_eq!(folder.warnings(&report), "");
        // A villager looks at its schedule every 21 ticks, and the clock starts at 10.
        report
            .figure(&["mobs", "villager", "activity_first_tick", "rest"])
            .map(|tick| (tick.mean as u32 + 10) / 50 * 50)
    };
    assert_eq!(bedtime("in_overworld", r#"["my:early", "my:late"]"#), Some(100));
    assert_eq!(bedtime("in_overworld", r#"["my:late", "my:early"]"#), Some(50));
    assert_eq!(bedtime("universal", r#"["my:late"]"#), Some(100));
    assert_eq!(bedtime("in_nether", r#"["my:late"]"#), None);
}

const MASON_GIFT: &str = "data/minecraft/loot_table/gameplay/hero_of_the_village/mason_gift.json";
const DIAMONDS: &str = r#"{"pools":[{"rolls":1,"entries":[{"type":"minecraft:item","name":"minecraft:diamond"}]}]}"#;
const CLAY: &str = r#"{"pools": [{"entries": [{"name": "clay", "weight": 1, "type": "item"}], "rolls": 1.0}]}"#;
const NAMED: &str = r#"{"pools": [], "functions": [{"function": "set_name", "name": "Gift"}]}"#;
const OVERWORLD: &str = "data/minecraft/dimension_type/overworld.json";
const TICK: &str = "data/minecraft/tags/function/tick.json";

#[test]
fn files_that_cannot_change_a_run_pass_silently() {
    let files = [
        ("pack.mcmeta", r#"{"pack": {"min_format": 101}, "filter": {"block": [{"path": "recipe/.*"}]}}"#),
        (MASON_GIFT, CLAY),
        (OVERWORLD, r##"{"timelines": "#in_overworld", "height": 384.0, "attributes": {"visual/sky_color": 0}}"##),
        (TICK, r#"{"values": [{"id": "other:tick", "required": false}]}"#),
        ("data/minecraft/loot_table/chests/igloo_chest.json", NAMED),
        ("data/minecraft/damage_type/mob_attack.json", r#"{"scaling": "when_caused_by_living_non_player"}"#),
        ("data/minecraft/dimension/overworld.json", r#"{"type": "minecraft:overworld", "generator": {}}"#),
        ("data/minecraft/dimension_type/the_nether.json", r#"{"height": 16}"#),
        ("data/minecraft/tags/point_of_interest_type/village.json", r#"{"values": ["home", "mod:inn"]}"#),
        ("data/minecraft/tags/timeline/in_overworld.json", r#"{"values": ["my:fog"]}"#),
        ("data/my/timeline/fog.json", r#"{"clock": "my:clock", "tracks": {"visual/fog_color": {}}}"#),
        ("data/my/recipe/cake.json", "{}"),
        ("data/my/advancement/root.json", "{}"),
        ("data/my/worldgen/biome/moor.json", "{}"),
    ];
    assert_eq!(refusal(&[&[(MASON_GIFT, NAMED)], &files]), "");
}

#[test]
fn a_file_that_would_change_a_run_and_cannot_be_applied_is_named() {
    let in_overworld = "data/minecraft/tags/timeline/in_overworld.json";
    let (adds_mine, mine) = ((in_overworld, r#"{"values": ["my:own"]}"#), "data/my/timeline/own.json");
    let rest = r#"{"clock": "my:clock", "tracks": {"gameplay/villager_activity": {"keyframes": [{"ticks": 0, "value": "rest"}]}}}"#;
    let packs: &[Files<'_>] = &[
        &[("data/minecraft/loot_table/gameplay/piglin_bartering.json", NAMED)],
        &[("data/minecraft/loot_table/blocks/wheat.json", DIAMONDS), (MASON_GIFT, &CLAY.replace("clay", "cley"))],
        &[(TICK, r#"{"values": ["my:tick"]}"#), ("data/my/function/tick.mcfunction", "kill @e")],
        &[("data/minecraft/tags/function/load.json", r#"{"values": ["my:absent"]}"#)],
        &[("data/minecraft/tags/point_of_interest_type/acquirable_job_site.json", r#"{"values": ["beehive"]}"#)],
        &[("data/minecraft/tags/point_of_interest_type/village.json", r#"{"replace": true, "values": []}"#)],
        &[("data/minecraft/damage_type/mob_attack.json", r#"{"scaling": "never"}"#)],
        &[("data/minecraft/dimension/overworld.json", r#"{"type": "the_nether"}"#)],
        &[(OVERWORLD, r#"{"has_skylight": false}"#)],
        &[(OVERWORLD, "{}")],
        &[(OVERWORLD, r##"{"timelines": "#in_overworld", "attributes": {"gameplay/piglins_zombify": false}}"##)],
        &[("data/minecraft/timeline/day.json", r#"{"clock": "overworld", "period_ticks": 48000}"#)],
        &[(in_overworld, r##"{"replace": true, "values": ["#universal"]}"##)],
        &[adds_mine],
        &[adds_mine, (mine, rest)],
        &[adds_mine, (mine, r#"{"clock": "overworld", "tracks": {"minecraft:gameplay/sky_light_level": {}}}"#)],
        &[("pack.mcmeta", r#"{"filter": {"block": [{"path": "piglin_bartering"}]}}"#)],
        &[("pack.mcmeta", r#"{"filter": {"block": [{"path": "("}]}}"#)],
        &[("pack.mcmeta", r#"{"overlays": {"entries": [{"directory": "..", "formats": 121}]}}"#)],
        &[("pack.mcmeta", r#"{"overlays": {"entries": [{"directory": "a", "min_format": 121}]}}"#)],
        &[("pack.mcmeta", "{")],
        &[
            ("pack.mcmeta", r#"{"overlays": {"entries": [{"directory": "a", "formats": 121}]}}"#),
            (&format!("a/{MASON_GIFT}"), "{"),
        ],
    ];
    insta::assert_snapshot!(packs.iter().map(|files| refusal(&[files]) + "\n").collect::<String>());
}
