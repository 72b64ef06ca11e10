//! Files of old and new games, and files of which only a part is sound.

use brain_sim::files::inspect;
use serde_json::Value;

use super::{Folder, SIMULATOR, answers, chunk, gzip, nbt, region};

/// The names of a file's mobs, and its warnings.
fn names(file: &str, bytes: &[u8]) -> (Vec<String>, Vec<String>) {
    let folder = Folder::new();
    let found = inspect(&folder.write(file, bytes)).unwrap();
    let mobs: Vec<Value> = serde_json::from_str(&found.to_json()).unwrap();
    let names = mobs.iter().map(|mob| mob["name"].as_str().unwrap().to_owned());
    (names.collect(), found.warnings().iter().map(|warning| folder.tidy(warning)).collect())
}

#[test]
fn every_spelling_of_a_state_is_placed() {
    let numbered = |palette| nbt(&format!("{{size:[1,1,1],palette:[{palette}],blocks:[{{pos:[0,0,0],state:0}}]}}"));
    let spelled = r#"{size:[1,1,1],data:[{pos:[0,0,0],state:"minecraft:oak_slab{type:double}"}],palette:["x"]}"#;
    let mut mixed = numbered("{Q:stone},{id:dirt}");
    let key = mixed.windows(3).position(|bytes| bytes == b"\0\x01Q").unwrap();
    mixed.splice(key..key + 3, [0, 0]);
    let files = [
        ("a.nbt", numbered("{id:oak_slab,properties:{type:double}}")),
        ("a.nbt", numbered("{Name:oak_slab,Properties:{type:double}}")),
        ("a.nbt", numbered("stone")),
        ("a.nbt", mixed),
        ("a.snbt", spelled.into()),
    ];
    for (name, bytes) in files {
        let folder = Folder::new();
        folder.write(name, bytes);
        let scene = "place template a 0 64 0\nsummon goat 0 65.2 0\ntick step 8\ndata get entity @n Pos[1]";
        assert_eq!(answers(&folder.run(&SIMULATOR, scene)), ["65d"]);
    }
}

#[test]
fn old_and_modded_entities_are_loaded() {
    let cases = [
        ("villager,Profession:1,Career:1,CareerLevel:2", "VillagerData.profession", r#""minecraft:librarian""#),
        ("villager,Profession:1,Career:1,CareerLevel:2", "VillagerData.level", "2"),
        ("villager,Profession:3,Career:3", "VillagerData.profession", r#""minecraft:toolsmith""#),
        (r#"villager,CustomName:'{"text":"","extra":["Ada"]}'"#, "CustomName", "Ada"),
        ("llama,Attributes:[{Name:generic.followRange,Base:41d}]", "attributes[0].base", "41d"),
        // Its old default becomes today's, which is not saved.
        ("llama,Attributes:[{Name:generic.followRange,Base:40d}]", "attributes[0].base", "nothing at that path"),
        ("bee,Attributes:[{Name:generic.followRange,Base:47d}]", "attributes[0].base", "47d"),
        ("bee,Attributes:[{Name:generic.followRange,Base:48d}]", "attributes[0].base", "nothing at that path"),
        ("villager,VillagerData:{profession:'mod:baker',level:3}", "VillagerData.level", "3"),
    ];
    for (entity, path, value) in cases {
        let folder = Folder::new();
        let structure = format!("{{DataVersion:1631,size:[1,1,1],entities:[{{pos:[0,0,0],nbt:{{id:{entity}}}}}]}}");
        folder.write("a.nbt", nbt(&structure));
        let report = folder.run(&SIMULATOR, &format!("place template a 0 64 0\ndata get entity @n {path}"));
        assert_eq!(answers(&report), [value], "{entity}");
        assert_eq!(folder.warnings(&report).contains("the profession `mod:baker`"), entity.contains("mod:"));
    }
}

#[test]
fn an_old_potion_takes_its_type_from_its_item() {
    for (key, kind) in [("Item", "lingering_potion"), ("Potion", "lingering_potion"), ("Item", "splash_potion")] {
        let folder = Folder::new();
        let potion = format!("{{pos:[0,0,0],nbt:{{id:potion,{key}:{{id:{kind},Count:1b}}}}}}");
        folder.write("a.nbt", nbt(&format!("{{DataVersion:1631,size:[1,1,1],entities:[{potion}]}}")));
        let report =
            folder.run(&SIMULATOR, &format!("place template a 0 64 0\ndata get entity @n[type={kind}] Pos[1]"));
        assert_eq!(answers(&report), ["64d"], "{potion}");
    }
}

#[test]
fn a_bad_chunk_is_named_and_the_others_are_read() {
    let goat = |name| chunk(2, &nbt(&format!("{{Entities:[{{id:goat,CustomName:{name}}}]}}")));
    let (mobs, warnings) = names("r.0.0.mca", &region(&[goat("A"), vec![], goat("B")]));
    assert_eq!(mobs, ["A", "B"]);
    assert_eq!(
        warnings,
        ["r.0.0.mca: in the region's chunk 1 0: it is corrupt: it declares a length of 0 bytes, in 4096"]
    );
}

#[test]
fn half_a_surrogate_pair_is_read() {
    let mut bytes = nbt("{id:goat,CustomName:'😀xxx'}");
    let at = bytes.len() - 4;
    bytes[at..][..3].copy_from_slice(&[0xed, 0xa0, 0xbd]);
    assert_eq!(names("goat.nbt", &bytes).0, ["😀\u{fffd}"]);
}

#[test]
fn a_bad_line_of_a_log_is_named_and_the_others_are_read() {
    let answer = |data| format!("[12:00:01] [Server thread/INFO]: Goat has the following entity data: {data}\n");
    let log = [
        answer(
            r#"{IsScreamingGoat: 0b, Brain: {}, CustomName: {text: "", extra: ["Ada", {text: "!"}]}, page: "a\nb"}"#,
        )
        .into_bytes(),
        answer(r#"{IsScreamingGoat: 0b, Brain: {}, CustomName: "Cut"#).into_bytes(),
        b"[12:00:02] <Sam> caf\xe9\n".to_vec(),
        answer(r#"{IsScreamingGoat: 0b, Brain: {}, CustomName: "Bob"}"#).into_bytes(),
    ];
    for (file, bytes) in [("latest.log", log.concat()), ("old.log.gz", gzip(&log.concat()))] {
        let (mobs, warnings) = names(file, &bytes);
        assert_eq!(mobs, ["Ada!", "Bob"]);
        let cut = format!("{file}:2: bad SNBT: it is truncated, or a bracket or quote is never closed");
        assert_eq!(
            warnings,
            [cut, format!("{file}:3: this line is not UTF-8 text, so some of its characters are lost")]
        );
    }
}
