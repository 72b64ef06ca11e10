use brain_sim::files::inspect;
use serde_json::{Value, json};

use super::{Folder, chunk, gzip, nbt, region};

const VILLAGER: &str = r#"{id:"minecraft:villager",Pos:[1.5d,64.0d,-2.5d],CustomName:'{"text":"Ada"}',
    UUID:[I;-132296786,2112623056,-1486552928,-920753162],VillagerData:{profession:"minecraft:mason"},
    Brain:{memories:{"minecraft:home":{value:{dimension:"minecraft:overworld",pos:[I;1,64,-3]}},
        golem_detected_recently:{value:1b,ttl:412L},"minecraft:last_slept":12345L,"minecraft:job_site":{value:3},
        "mod:mood":{value:"glad"}}}}"#;

#[track_caller]
fn mobs(name: &str, bytes: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&inspect(&Folder::new().write(name, bytes)).unwrap().to_json()).unwrap()
}

fn ids(mobs: &Value) -> Vec<&str> {
    mobs.as_array().unwrap().iter().map(|mob| mob["id"].as_str().unwrap_or("?")).collect()
}

#[test]
fn all_memories_are_listed_under_namespaced_ids() {
    let mut found = mobs("villager.snbt", VILLAGER);
    let problems = found[0]["problems"].take();
    let memories = json!({
        "minecraft:golem_detected_recently": {"value": 1, "ttl": 412},
        "minecraft:home": {"value": {"dimension": "minecraft:overworld", "pos": [1, 64, -3]}},
        "minecraft:job_site": {"value": 3},
        "minecraft:last_slept": {"value": 12345},
        "mod:mood": {"value": "glad"},
    });
    let expected = json!([{
        "id": "minecraft:villager", "name": "Ada", "profession": "minecraft:mason", "position": [1.5, 64.0, -2.5],
        "uuid": "f81d4fae-7dec-11d0-a765-00a0c91e6bf6", "memories": memories, "problems": null,
    }]);
    assert_eq!(found, expected);
    assert!(problems.as_array().unwrap().iter().any(|problem| problem.as_str().unwrap().contains("job_site")));
}

#[test]
fn the_program_lists_mobs_for_people() {
    let folder = Folder::new();
    folder.write("mobs.txt", format!("{VILLAGER}\n{{id:\"allay\"}}"));
    let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_brain-sim"));
    let output = program.current_dir(folder.path("")).args(["inspect", "mobs.txt"]).output().unwrap();
    insta::assert_snapshot!(String::from_utf8(output.stdout).unwrap());
}

#[test]
fn a_region_is_read_in_every_compression() {
    let entities = |entity: &str| nbt(&format!("{{DataVersion:4189,Entities:[{{id:\"cow\"}},{entity}]}}"));
    let folder = Folder::new();
    folder.write("c.-27.64.mcc", &chunk(2, &entities("{id:warden}"))[1..]);
    let chunks = [
        chunk(1, &entities("{id:goat}")),
        chunk(2, &entities("{id:minecart,Passengers:[{id:villager}]}")),
        chunk(3, &entities("{id:frog}")),
        chunk(4, &entities("{id:camel}")),
        chunk(2, &nbt("{DataVersion:2586,Level:{Entities:[{id:piglin}]}}")),
        vec![128 + 2],
    ];
    let found =
        serde_json::from_str(&inspect(&folder.write("r.-1.2.mca", region(&chunks))).unwrap().to_json()).unwrap();
    assert_eq!(
        ids(&found),
        ["goat", "villager", "frog", "camel", "piglin", "warden"].map(|id| format!("minecraft:{id}"))
    );
    assert_eq!(mobs("r.0.0.mca", []), json!([]));
}

#[test]
fn a_build_is_inspected_whatever_its_blocks() {
    let structure = format!(
        r#"{{size:[1,1,1],palette:[{{Name:"mod:gear"}}],blocks:[],entities:[{{pos:[0.5,0.0,0.5],nbt:{VILLAGER}}}]}}"#
    );
    for found in [mobs("a.nbt", gzip(&nbt(&structure))), mobs("a", nbt(&structure)), mobs("a.snbt", &structure)] {
        assert_eq!((ids(&found), &found[0]["position"]), (vec!["minecraft:villager"], &json!([0.5, 0.0, 0.5])));
    }
}

#[test]
fn answers_are_found_in_a_log_and_told_apart_without_an_id() {
    let log = r#"[09:00:01] [Server thread/INFO]: <Sam> it's stuck :-{
[09:00:02] [Server thread/INFO]: Farmer has the following entity data: {Brain: {memories: {}}, Pos: [1.0d, 2.0d, 3.0d]}
[09:00:03] [Render thread/INFO]: [System] [CHAT] Piglin Brute has the following entity data: {
    Brain: {
        memories: {"minecraft:home": {value: {pos: [I; 1, 2, 3], dimension: "minecraft:the_nether"}}}
    }
}
[09:00:04] [Server thread/INFO]: Frog has the following entity data: {CustomName: "Frog}", IsScreamingGoat: 0b}
[09:00:05] [Server thread/INFO]: Cow has the following entity data: {Brain: {memories: {}}}
[09:00:06] [Server thread/INFO]: Zombie Villager has the following entity data: {VillagerData: {}, ConversionTime: -1}
[09:00:07] [Server thread/INFO]: Goat has the following entity data: [1.0d, 2.0d, 3.0d]
[09:00:08] [Server thread/INFO]: Bob has the following entity data: {memories: {"minecraft:dig_cooldown": {value: {}}}}
[09:00:09] [Server thread/INFO]: Bob has the following entity data: {"minecraft:is_panicking": {value: 1b}}
"#;
    let found = mobs("latest.log", log);
    assert_eq!(
        ids(&found),
        ["minecraft:villager", "minecraft:piglin_brute", "minecraft:goat", "minecraft:warden", "?"]
    );
    assert_eq!(found[1]["memories"]["minecraft:home"]["value"]["pos"], json!([1, 2, 3]));
    assert_eq!(found[4]["problems"].as_array().unwrap().len(), 1);
    assert_eq!(mobs("latest.log", format!("\u{feff}{}", log.replace('\n', "\r\n"))), found);
    assert_eq!(ids(&mobs("chat.txt", "Bauer hat die folgenden Daten: {VillagerData: {}}")), ["minecraft:villager"]);
}
