use brain_sim::Options;

use super::{SIMULATOR, answers, assert_blocks, error, run, warnings};

const ROW: &str = "setblock 0 0 0 stone; setblock 2 0 0 oak_log[axis=x]; fill 0 0 5 2 0 5 glass";
const CHEST: &str = r#"setblock 0 0 0 chest{Items:[{Slot:3b,id:"apple",count:7}]}"#;

#[test]
fn a_clone_takes_what_its_mask_lets_through() {
    for (mask, copies) in [
        ("", ["0 0 5 stone", "1 0 5 air", "2 0 5 oak_log[axis=x]"]),
        ("replace", ["0 0 5 stone", "1 0 5 air", "2 0 5 oak_log[axis=x]"]),
        ("masked", ["0 0 5 stone", "1 0 5 glass", "2 0 5 oak_log"]),
        ("filtered #logs[axis=x] normal", ["0 0 5 glass", "1 0 5 glass", "2 0 5 oak_log"]),
    ] {
        assert_blocks(&format!("{ROW}; clone 2 0 0 0 0 0 0 0 5 {mask}"), &[&copies[..], &["0 0 0 stone"]].concat());
    }
    assert_blocks(&format!("{ROW}; clone from overworld 0 0 0 2 0 0 to minecraft:overworld 0 0 5"), &["0 0 5 stone"]);
}

#[test]
fn only_force_and_move_may_overlap() {
    let overlap = "the source and the destination overlap, which needs `force` or `move`";
    assert_eq!(error("clone 0 0 0 2 0 0 2 0 0"), overlap);
    assert_eq!(warnings(&run("execute positioned 2 0 0 run clone 0 0 0 2 0 0 ~ ~ ~")), [overlap]);
    assert_blocks(&format!("{ROW}; clone 0 0 0 2 0 0 3 0 0"), &["3 0 0 stone"]);
    let shifted = |mode| format!("{ROW}; clone 0 0 0 2 0 0 2 0 0 replace {mode}");
    assert_blocks(&shifted("force"), &["0 0 0 stone", "2 0 0 stone", "4 0 0 oak_log"]);
    assert_blocks(&shifted("move"), &["0 0 0 air", "2 0 0 stone", "4 0 0 oak_log"]);
    assert_blocks(&format!("{ROW}; clone 0 0 0 2 0 0 0 0 5 filtered stone move"), &["0 0 0 air", "2 0 0 oak_log"]);
}

#[test]
fn a_move_spills_nothing_and_breaks_nothing() {
    let build = format!("{CHEST}; setblock 2 0 0 stone; setblock 1 0 0 wall_torch[facing=west]");
    let moved = format!("{build}; clone 0 0 0 2 0 0 0 0 5 replace move");
    assert_blocks(&moved, &["0 0 0 air", "1 0 0 air", "1 0 5 wall_torch[facing=west]"]);
    let report = run(&format!("{moved}; data get block 0 0 5 Items[0].count; execute if entity @e"));
    assert_eq!(answers(&report), ["7", "test failed"]);
}

#[test]
fn a_clone_replaces_what_a_container_held() {
    let report = run(&format!("{CHEST}; setblock 3 0 0 chest; clone 3 0 0 3 0 0 0 0 0; data get block 0 0 0 Items"));
    assert_eq!(answers(&report), ["[]"]);
}

#[test]
fn a_clone_is_not_fitted_and_a_strict_one_tells_no_neighbor() {
    let fences = "setblock 0 0 0 oak_fence; setblock 1 0 5 oak_fence; clone 0 0 0 0 0 0 0 0 5";
    assert_blocks(fences, &["1 0 5 oak_fence[west=true]"]);
    assert_blocks(&format!("{fences} strict"), &["0 0 5 oak_fence[east=false]", "1 0 5 oak_fence[west=false]"]);
}

#[test]
fn a_copy_waits_for_the_same_tick_as_its_original() {
    // A full composter is ready after 20 ticks, and a strict copy does not start a wait of its own.
    let copied = "setblock 0 0 0 composter[level=7]; tick step 15; clone 0 0 0 0 0 0 5 0 0 strict";
    assert_blocks(&format!("{copied}; tick step 4"), &["5 0 0 composter[level=7]"]);
    assert_blocks(&format!("{copied}; tick step 5"), &["0 0 0 composter[level=8]", "5 0 0 composter[level=8]"]);
}

#[test]
fn a_clone_stays_within_the_build_height() {
    assert_eq!(error("clone 0 0 0 0 9 0 0 315 0"), "y `324` is outside the build height, -64 to 319");
    assert_eq!(error("clone 0 -65 0 0 0 0 5 0 0"), "y `-65` is outside the build height, -64 to 319");
}

#[test]
fn the_data_of_a_block_is_read_and_merged() {
    let merge = r#"data merge block 0 0 0 {Items:[{Slot:1b,id:"bread",count:2}]}"#;
    let get = "data get block 0 0 0";
    let report = run(&format!("{CHEST}; {get} Items[0].count 10; {merge}; {get} Items[0].id; {get} Items[1]"));
    assert_eq!(report.printed()[0], "line 2, tick 0, chest at 0 0 0: 70");
    assert_eq!(answers(&report)[1..], [r#""minecraft:bread""#, "nothing at that path"]);
    assert_eq!(warnings(&run(&format!("setblock 0 0 0 stone; {merge}"))), ["the `stone` at 0 0 0 has no data"]);
    let misfit = run(r#"setblock 0 0 0 dropper; data merge block 0 0 0 {Items:[{Slot:9b,id:"bread"}]}"#);
    assert_eq!(warnings(&misfit), ["in `Items`: a dropper has no slot `9`; its last is 8"]);
    assert_eq!(error(r#"data merge block 0 0 0 {Items:[{id:"bred"}]}"#), "in `Items`: unknown item `bred`");
}

#[test]
fn a_fill_that_the_game_would_refuse_is_made_with_a_warning() {
    let large = "fill 0 0 0 31 31 32 stone";
    assert_blocks(large, &["31 31 32 stone"]);
    let warning = "the game would refuse 33792 blocks at once until `max_block_modifications` is raised from 32768";
    assert_eq!(warnings(&run(large)), [warning]);
    assert_eq!(warnings(&run("clone 0 0 0 31 31 32 50 0 0")), [warning]);
    assert!(warnings(&run("fill 0 0 0 31 31 31 stone")).is_empty());
    assert!(warnings(&run(&format!("gamerule max_block_modifications 33792; {large}"))).is_empty());
}

#[test]
fn a_structure_is_placed_without_riders_but_runs_by_itself_with_them() {
    let folder = tempfile::tempdir().unwrap();
    let (build, scene) = (folder.path().join("ride.snbt"), folder.path().join("scene.mcfunction"));
    let entities = "[{pos:[0.5,0.0,0.5],nbt:{id:camel,Passengers:[{id:villager}]}}]";
    std::fs::write(&build, format!("{{size:[1,1,1],palette:[{{Name:air}}],blocks:[],entities:{entities}}}")).unwrap();
    for place in ["place template ride 5 0 0", "execute positioned 5 0 0 run place template ride"] {
        std::fs::write(&scene, format!("{place}\ndata get entity @n Pos[0] 2\nexecute if entity @e[type=villager]"))
            .unwrap();
        let report = SIMULATOR.run(&SIMULATOR.load(&scene).unwrap(), &Options::default());
        assert_eq!(answers(&report), ["11", "test failed"]);
        let left_out = "in `ride`: its `Passengers` are left out, as the game leaves them out of a structure";
        assert_eq!(warnings(&report), [left_out]);
    }
    let report = SIMULATOR.run(&SIMULATOR.load_build(&build, 1).unwrap(), &Options::default());
    assert!(report.to_string().contains("villager 2"));
}
