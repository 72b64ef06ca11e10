//! One hut, 4 by 2 by 3, whose corner was at 100 10 200. On its floor are a bed, a lectern and a chest.

use brain_sim::Options;
use insta::assert_snapshot;

use super::{Folder, SIMULATOR, answers, gzip, nbt, packed};

const PALETTE: &str = r#"[{Name:"minecraft:air"},{Name:"minecraft:stone"},
    {Name:"red_bed",Properties:{facing:"east",part:"foot"}},{Name:"red_bed",Properties:{facing:"east",part:"head"}},
    {Name:"lectern"},{Name:"chest"}]"#;
const SPONGE_PALETTE: &str = r#"{"minecraft:air":0,"minecraft:stone":1,"red_bed[facing=east,part=foot]":2,
    "red_bed[facing=east,part=head]":3,"lectern":4,"chest":300}"#;
/// By x, then z, then y.
const CELLS: [u64; 24] = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 5, 0, 4];
const ITEMS: &str = r#"Items:[{Slot:2b,id:"minecraft:apple",Count:5b}]"#;
const MIND: &str = r#"Rotation:[10f,0f],LastRestock:0L,LastGossipDecay:90000L,Xp:1,VillagerData:{profession:"librarian"},
    Brain:{memories:{"minecraft:home":{value:{dimension:"minecraft:the_nether",pos:[I;101,11,200]}},
        "minecraft:job_site":{value:{dimension:"minecraft:the_nether",pos:[I;103,11,202]}},
        "minecraft:meeting_point":{value:{dimension:"minecraft:the_nether",pos:[I;140,11,200]}},
        "minecraft:last_slept":{value:85000L}}}"#;

pub(super) fn structure() -> String {
    let block = |(at, state)| {
        let data = if state == 5 { format!(",nbt:{{{ITEMS}}}") } else { String::new() };
        format!("{{pos:[{},{},{}],state:{state}{data}}}", at % 4, at / 12, at / 4 % 3)
    };
    let blocks = CELLS.into_iter().enumerate().map(block).collect::<Vec<_>>().join(",");
    format!(
        "{{size:[4,2,3],palette:{PALETTE},blocks:[{blocks}],
        entities:[{{pos:[2.5,1.0,1.25],nbt:{{id:villager,Pos:[102.5,11.0,201.25],{MIND}}}}}]}}"
    )
}

/// The floor and the rest are two regions, and the second was marked from its far corner.
pub(super) fn litematic() -> String {
    let (floor, rest) = (packed(&CELLS[..12], 3), packed(&CELLS[12..], 3));
    format!(
        "{{Version:7,Regions:{{
        floor:{{Position:{{x:-7,y:2,z:5}},Size:{{x:4,y:1,z:3}},BlockStatePalette:{PALETTE},BlockStates:{floor}}},
        rest:{{Position:{{x:-4,y:3,z:7}},Size:{{x:-4,y:-1,z:-3}},BlockStatePalette:{PALETTE},BlockStates:{rest},
            TileEntities:[{{x:1,y:0,z:2,{ITEMS}}}],Entities:[{{id:villager,Pos:[-0.5,0.0,-0.75],{MIND}}}]}}}}}}"
    )
}

fn varints() -> String {
    format!("[B;{}]", CELLS.map(|cell| if cell == 5 { "-84b,2b".to_owned() } else { format!("{cell}b") }).join(","))
}

pub(super) fn sponge_2() -> String {
    format!(
        "{{Version:2,Width:4s,Height:2s,Length:3s,Offset:[I;100,10,200],Metadata:{{WEOffsetX:-1}},
        Palette:{SPONGE_PALETTE},BlockData:{},BlockEntities:[{{Id:chest,Pos:[I;1,1,2],{ITEMS}}}],
        Entities:[{{Id:villager,Pos:[102.5,11.0,201.25],{MIND}}}]}}",
        varints()
    )
}

pub(super) fn sponge_3() -> String {
    format!(
        "{{Schematic:{{Version:3,Width:4s,Height:2s,Length:3s,Offset:[I;-1,0,2],
        Metadata:{{WorldEdit:{{Origin:[I;101,10,198]}}}},
        Blocks:{{Palette:{SPONGE_PALETTE},Data:{},BlockEntities:[{{Id:chest,Pos:[I;1,1,2],Data:{{{ITEMS}}}}}]}},
        Entities:[{{Id:villager,Pos:[2.5,1.0,1.25],Data:{{{MIND}}}}}]}}}}",
        varints()
    )
}

/// The answers for these paths of the placed villager, and the warnings.
#[track_caller]
fn place(build: &str, paths: &[&str]) -> (Vec<String>, String) {
    let folder = Folder::new();
    folder.write("hut.nbt", gzip(&nbt(build)));
    let questions: String = paths.iter().map(|path| format!("\ndata get entity @n[type=villager] {path}")).collect();
    let report = folder.run(&SIMULATOR, &format!("place template hut 0 64 0{questions}"));
    (answers(&report).into_iter().map(str::to_owned).collect(), folder.warnings(&report))
}

#[test]
fn every_format_is_turned_with_its_contents_and_memories() {
    let by_the_format = sponge_2().replace("WEOffsetX:-1", "").replace("102.5,11.0,201.25", "2.5,1.0,1.25");
    let builds = [
        ("nbt", structure()),
        ("litematic", litematic()),
        ("litematic", litematic().replace("{Name:", "{id:").replace("Properties:", "properties:")),
        ("schem", sponge_2()),
        ("schem", sponge_3()),
        ("schem", by_the_format),
    ];
    for (extension, build) in builds {
        let folder = Folder::new();
        folder.write(&format!("hut.{extension}"), gzip(&nbt(&build)));
        let commands = r#"tick step 100
            place template hut 10 64 20 clockwise_90 front_back
            data get entity @n Pos
            data get entity @n Brain.memories."minecraft:last_slept".value
            data get entity @n Brain.memories."minecraft:meeting_point"
            tick step 40
            data get entity @n Brain.memories."minecraft:home".value.pos
            data get entity @n Brain.memories."minecraft:job_site".value.pos"#;
        let report = folder.run(&SIMULATOR, commands);
        let expected = ["[9.75d,65d,18.5d]", "-4900l", "nothing at that path", "[I;10,65,19]", "[I;8,65,17]"];
        assert_eq!(answers(&report), expected, "{build}");
        assert_eq!(report.figure(&["container_items", "8 65 19"]).unwrap().mean, 5.0, "{build}");
    }
}

#[test]
fn the_report_says_what_was_rebased_and_what_was_dropped() {
    let lost = litematic().replace("103,11,202", "903,11,202");
    assert_snapshot!([structure(), litematic(), lost].map(|build| place(&build, &[]).1).join("\n"));
}

#[test]
fn a_remembered_bed_is_not_free_for_another() {
    let folder = Folder::new();
    let newcomer_finds_a_bed = |build: String| {
        folder.write("hut.nbt", nbt(&build.replace("Xp:1", "NoAI:1b")));
        let commands = r#"fill -8 64 -8 8 64 8 stone
            place template hut 0 64 0
            summon villager 2 65 0 {Tags:["new"]}
            tick step 100
            data get entity @n[tag=new] Brain.memories."minecraft:home".value.pos"#;
        answers(&folder.run(&SIMULATOR, commands)) == ["[I;1,65,0]"]
    };
    assert!(!newcomer_finds_a_bed(structure()));
    assert!(newcomer_finds_a_bed(structure().replace("101,11,200", "901,11,200")));
}

#[test]
fn a_sleeper_stays_in_its_bed_where_the_old_world_is_unknown() {
    let sleeper =
        litematic().replace("103,11,202", "903,11,202").replace("Xp:1", "SleepingX:101,SleepingY:11,SleepingZ:200");
    assert_eq!(place(&sleeper.replace("-0.5,0.0,-0.75", "-1.5,0.6875,-1.5"), &["sleeping_pos"]).0, ["[I;1,65,0]"]);
    assert_eq!(place(&sleeper, &["sleeping_pos"]).0, ["nothing at that path"]);
}

#[test]
fn blocks_run_on_from_one_long_into_the_next() {
    let mut cells = [1; 24];
    cells[21] = 5;
    let build = format!(
        "{{Regions:{{a:{{Position:{{x:0,y:0,z:0}},Size:{{x:24,y:1,z:1}},BlockStatePalette:{PALETTE},BlockStates:{},
        TileEntities:[{{x:21,y:0,z:0,{ITEMS}}}]}}}}}}",
        packed(&cells, 3)
    );
    let scene = SIMULATOR.load_build(&Folder::new().write("row.litematic", nbt(&build)), 1).unwrap();
    assert!(SIMULATOR.run(&scene, &Options::default()).figure(&["container_items", "21 64 0"]).is_some());
}

#[test]
fn an_old_entity_is_read_in_todays_form() {
    let old = r#"CustomName:'{"text":"Ada"}',HandItems:[{id:"scute",Count:3b},{}],ActiveEffects:[{Id:24b,Duration:50}],
        Inventory:[{id:"grass",Count:7b},{id:"mod:gear",Count:1b}],Passengers:[{id:"zombie_pigman",NoAI:1b},{id:"mod:elf"}],
        Attributes:[{Name:"generic.followRange",Base:48d,Modifiers:[{Name:"bonus",Amount:0.5d,Operation:1}]}],
        Offers:{Recipes:[{buy:{id:"paper",Count:24b},buyB:{id:"air",Count:1b},sell:{id:"emerald",Count:1b}}]}"#;
    let build = structure().replace("Xp:1", old).replace("{size", "{DataVersion:2230,size");
    let paths = ["CustomName", "equipment", "Inventory", "active_effects", "attributes", "Offers"];
    let (answers, warnings) = place(&build, &paths);
    assert_snapshot!(format!("{}\n{}", answers.join("\n"), warnings.lines().next().unwrap()));
}

#[test]
fn a_first_sponge_schematic_is_taken_to_be_of_1_13() {
    let current = sponge_2().replace("Xp:1", r#"CustomName:'"Ada"',Attributes:[{Name:generic.followRange,Base:48d}]"#);
    let first = current.replace("Version:2", "Version:1").replace("BlockEntities", "TileEntities");
    let follow_range = |build: &str| place(build, &["attributes[0].base"]).0;
    assert_eq!(follow_range(&current), ["48d"]);
    // The old default becomes today's, which is not saved.
    assert_eq!(follow_range(&first), ["nothing at that path"]);
    assert_eq!(place(&first, &["CustomName"]).0, ["Ada"]);
}

#[test]
fn renamed_blocks_load_and_unknown_ones_are_named() {
    let folder = Folder::new();
    let row = |states: &[&str]| {
        let palette = (0..).zip(states).map(|(number, state)| format!("\"{state}\":{number}")).collect::<Vec<_>>();
        let cells = (0..states.len()).map(|number| format!("{number}b")).collect::<Vec<_>>();
        let (width, palette, cells) = (states.len(), palette.join(","), cells.join(","));
        let build =
            format!("{{Version:2,Width:{width},Height:1,Length:1,Palette:{{{palette}}},BlockData:[B;{cells}]}}");
        folder.write("row.schem", nbt(&build))
    };
    let pairs = [
        ("minecraft:grass", "short_grass"),
        ("grass_path", "dirt_path"),
        ("chain[axis=x]", "iron_chain[axis=x]"),
        ("cauldron[level=2]", "water_cauldron[level=2]"),
        ("cauldron[level=0]", "cauldron"),
        ("cobblestone_wall[north=true,up=true]", "cobblestone_wall[north=low]"),
    ];
    row(&pairs.map(|(old, _)| old));
    // A barrel appears wherever the block is the expected one.
    let probe = |(x, (_, new))| {
        format!("fill {x} 0 0 {x} 0 0 barrel replace {new} strict\nitem replace block {x} 0 0 container.0 with apple\n")
    };
    let probes: String = pairs.into_iter().enumerate().map(probe).collect();
    let report = folder.run(&SIMULATOR, &format!("place template row 0 0 0 none none 1 0 strict\n{probes}"));
    assert_eq!(folder.warnings(&report), "");

    let refusal = |states| folder.tidy(SIMULATOR.load_build(&row(states), 1).unwrap_err());
    assert_eq!(refusal(&["stone", "lecturn"]), "row.schem: unknown block `lecturn`; did you mean `lectern`?");
    assert_eq!(refusal(&["a:gear[on=1]", "a:gear", "a:belt"]), "row.schem: unknown blocks `a:gear`, `a:belt`");
}

#[test]
fn a_build_runs_by_itself_and_warns_of_what_stands_still() {
    let folder = Folder::new();
    let build = sponge_3().replace("minecraft:air", "rail").replace("\"lectern\"", "\"water[level=2]\"");
    folder.write("hut.schem", gzip(&nbt(&build.replace("\"chest\"", "\"dispenser\""))));
    let run = |arguments: &str| {
        let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_brain-sim"));
        program.current_dir(folder.path("")).args(arguments.split(' ')).output().unwrap()
    };
    let output = run("run hut.schem --ticks 30 --json");
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["mobs"]["villager"]["mob_ticks"]["mean"], 30);
    assert_snapshot!(String::from_utf8([output.stderr, run("run village --ticks 30").stderr].concat()).unwrap());
}

#[test]
fn a_yield_has_a_build_at_another_place_in_each_run_unless_commands_are_added() {
    let folder = Folder::new();
    let build = r#"{size:[1,1,1],palette:[{Name:stone}],blocks:[{pos:[0,0,0],state:0}],entities:[]}"#;
    let mut scene = SIMULATOR.load_build(&folder.write("stone.nbt", nbt(build)), 0).unwrap();
    let mut request = brain_sim::yields::Request::default();
    (request.warm_up, request.ticks, request.runs) = (Some(0), 10.try_into().ok(), 2.try_into().ok());
    let text = SIMULATOR.measure(&scene, &request, |_| {}).unwrap().to_string();
    assert!(
        text.starts_with("stone: makes nothing\n\nWhy\n  it holds no mobs") && text.contains("another place"),
        "{text}"
    );

    SIMULATOR
        .add_commands(&mut scene, &folder.write("hen.mcfunction", "summon chicken 0 65 0 {EggLayTime:5}"))
        .unwrap();
    let found = SIMULATOR.measure(&scene, &request, |_| {}).unwrap();
    assert!(found.per_hour("item/egg").mean > 0.0 && !found.to_string().contains("another place"), "{found}");
}
