//! Traces and pages: what they say, how they are read, and how their files are written.

mod files;
mod other_hosts;
mod reading;

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::sync::LazyLock;

use brain_sim::trace::{Ending, Outputs, write_page};
use brain_sim::why::Question;
use brain_sim::{Options, Report, Simulator};
use serde_json::{Value, json};

static SIMULATOR: LazyLock<Simulator> = LazyLock::new(Simulator::new);

const YARD: &str = r#"time set 2000
fill -6 63 -6 6 67 6 glass hollow
fill -6 63 -6 6 63 6 grass_block
setblock 3 64 3 lectern
summon villager 2 64 2 {CustomName:"</script><b>",Tags:["mine"],Brain:{memories:{"minecraft:golem_detected_recently":{value:1b,ttl:30L}}}}
summon piglin -4 64 -4 {IsImmuneToZombification:1b,CanPickUpLoot:1b}
summon item -4 64 -4 {Item:{id:"gold_ingot",count:1}}
tick step 100
summon goat 4 64 -4
tick step 100
kill @e[type=goat]
tick step 100
"#;

struct Recording {
    report: Report,
    trace: Vec<u8>,
    page: Vec<u8>,
}

fn record(commands: &str, options: &Options) -> Recording {
    let scene = SIMULATOR.parse("<yard>", commands).unwrap();
    let (mut trace, mut page) = (Vec::new(), Vec::new());
    let outputs = Outputs::default().trace(&mut trace).page(&mut page);
    Recording { report: SIMULATOR.record(&scene, options, outputs, |_| {}).unwrap(), trace, page }
}

impl Recording {
    /// The records of a kind, each with its tick.
    fn all(&self, kind: &str) -> Vec<(u64, Value)> {
        let mut tick = 0;
        let records = serde_json::Deserializer::from_slice(&self.trace).into_iter::<Value>().map(Result::unwrap);
        let with_tick = records.map(|record| {
            tick = record["tick"].as_u64().unwrap_or(tick);
            (tick, record)
        });
        with_tick.filter(|(_, record)| record["kind"] == kind).collect()
    }
}

#[test]
fn recording_changes_no_run_and_the_page_is_the_same_either_way() {
    let mut options = Options::default();
    (options.seed, options.runs) = (u64::MAX, NonZeroU32::new(3).unwrap());
    let recording = record(YARD, &options);
    let plain = SIMULATOR.run(&SIMULATOR.parse("<yard>", YARD).unwrap(), &options);
    assert_eq!(recording.report.to_json(), plain.to_json());
    assert_eq!(recording.report.to_string(), plain.to_string());

    let distances =
        recording.all("run").into_iter().map(|(_, run)| run["figures"]["mobs.goat.distance"].as_f64().unwrap());
    let mean = plain.figure(&["mobs", "goat", "distance"]).unwrap().mean;
    assert!((distances.sum::<f64>() / 3.0 - mean).abs() < 1e-9);
    assert_eq!(recording.all("header")[0].1["seed"], u64::MAX.to_string());

    let mut page = Vec::new();
    assert_eq!(write_page(recording.trace.as_slice(), &mut page).unwrap(), Ending::Whole);
    assert!(page == recording.page);
    let page = String::from_utf8(page).unwrap();
    assert!(page.contains("<h1>&lt;yard&gt;</h1>") && !page.contains("<yard>") && !page.contains("</script><b>"));
}

#[test]
fn a_trace_tells_of_events_and_memories_when_they_happen() {
    let recording = record(YARD, &Options::default());
    let events = recording.all("event");
    let of_kind = |kind: &str| -> Vec<_> { events.iter().filter(|(_, event)| event["event"] == kind).collect() };
    assert!(matches!(of_kind("spawn")[..], [(101, _)]) && matches!(of_kind("death")[..], [(201, _)]), "{events:?}");

    let [(_, barter)] = of_kind("barter")[..] else { panic!("{events:?}") };
    assert!(of_kind("milestone").iter().all(|(_, other)| other["id"] != barter["id"]), "{events:?}");
    let [_, count, item] = barter["text"].as_str().unwrap().split(' ').collect::<Vec<_>>()[..] else {
        panic!("{barter}")
    };
    assert_eq!(recording.report.figure(&["items_dropped", item]).unwrap().mean.to_string(), count);

    let minds = recording.all("mind");
    let changes_of = |memory: &str| -> Vec<_> {
        minds.iter().filter_map(|(tick, mind)| Some((*tick, mind["memories"].get(memory)?.clone()))).collect()
    };
    assert_eq!(changes_of("golem_detected_recently"), [(0, json!({"flag": true, "until": 30})), (31, Value::Null)]);
    let employed = recording.report.figure(&["mobs", "villager", "memory_first_tick", "job_site"]).unwrap().mean;
    assert_eq!(changes_of("job_site"), [(employed as u64, json!({"blocks": [[3, 64, 3]]}))]);
}

#[test]
fn only_watched_mobs_have_their_minds_recorded() {
    let mut options = Options::default();
    options.watch = Some("mine".to_owned());
    let recording = record(&YARD.replace("step 100", "step 5"), &options);
    let minds = recording.all("mind");
    assert!(!minds.is_empty() && minds.iter().all(|(_, mind)| mind["id"] == 1));
    assert_eq!(recording.all("entity").len(), 4);
}

#[test]
fn events_carry_their_cause_and_the_mob_behind_it() {
    let brawl = r#"fill -6 63 -6 6 67 6 stone hollow
        fill 94 63 -6 106 67 6 stone hollow
        fill 194 63 -6 206 67 6 stone hollow
        player Alex spawn at 2 64 0
        summon piglin 0 64 0 {IsImmuneToZombification:1b,IsBaby:0b}
        summon iron_golem 100 64 0 {CustomName:"Tin"}
        summon zombie 100 64 2 {Health:1f,NoAI:1b}
        summon hoglin 200 64 0 {TimeInOverworld:299,PersistenceRequired:1b}
        tick step 200"#;
    let recording = record(brawl, &Options::default());
    let types: BTreeMap<_, _> =
        recording.all("entity").into_iter().map(|(_, it)| (it["id"].as_u64(), it["type"].clone())).collect();
    let told: Vec<_> = recording
        .all("event")
        .into_iter()
        .map(|(_, it)| json!([types[&it["id"].as_u64()], it["text"], it["cause"], types.get(&it["other"].as_u64())]))
        .collect();
    for expected in [
        json!(["piglin", "turned on Alex", "Alex wears no gold", "player"]),
        json!(["zombie", "died (mob_attack)", "killed by Tin", "iron_golem"]),
        json!([
            "hoglin",
            "turned into a zoglin",
            "it spent 300 ticks outside the Nether without IsImmuneToZombification",
            "zoglin"
        ]),
        json!(["zoglin", "spawned", "in the place of hoglin 2", "hoglin"]),
    ] {
        assert!(told.contains(&expected), "{expected} is not in {}", json!(told));
    }
}

#[test]
fn piglins_that_turn_on_a_player_in_gold_tell_what_the_player_did() {
    for (deed, cause) in [
        (
            "player Alex look at 2.5 64.5 2.5\nplayer Alex use once",
            "Alex has opened or broken something that piglins guard",
        ),
        ("damage @e[tag=struck,limit=1] 1 player_attack by Alex", "Alex has hurt a piglin"),
    ] {
        let vault = format!(
            r#"fill -4 63 -4 4 67 4 stone hollow
            setblock 2 64 2 chest
            player Alex spawn at 2.5 64 0.5
            item replace entity Alex armor.head with golden_helmet
            summon piglin -2 64 0 {{IsImmuneToZombification:1b,IsBaby:0b}}
            summon piglin -2 64 2 {{IsImmuneToZombification:1b,IsBaby:0b,Tags:["struck"]}}
            tick step 30
            {deed}
            tick step 10"#
        );
        let events = record(&vault, &Options::default()).all("event");
        assert!(events.iter().any(|(_, event)| event["id"] == 2 && event["cause"] == cause), "{events:?}");
    }
}

#[test]
fn inventories_containers_and_lines_of_sight_are_recorded_as_they_change() {
    let cell = r#"time set 18000
        fill -4 63 -4 4 63 4 stone
        setblock 3 65 3 hopper{Items:[{Slot:0b,id:"carrot",count:1},{Slot:3b,id:"carrot",count:1}]}
        setblock 3 64 3 chest
        setblock 0 65 0 glass
        summon villager -2 64 0 {Inventory:[{id:"bread",count:2}],attributes:[{id:"movement_speed",base:0d}]}
        summon zombie 2 64 0 {NoAI:1b}
        tick step 30
        setblock 0 65 0 air
        tick step 1"#;
    let recording = record(cell, &Options::default());
    assert_eq!(recording.all("body")[0].1["inventory"], json!([["bread", 2]]));
    let held_at = |y: i32| {
        let changes = recording.all("container").into_iter().filter(|(_, it)| it["at"][1] == y);
        Value::from_iter(changes.map(|(_, it)| it["items"].clone()))
    };
    assert_eq!(held_at(65), json!([[["carrot", 2]], [["carrot", 1]], []]));
    assert_eq!(held_at(64), json!([[["carrot", 1]], [["carrot", 2]]]));
    let sights = recording.all("mind").into_iter().filter_map(|(_, mind)| mind.get("sight").cloned());
    assert_eq!(Value::from_iter(sights), json!([[[2, [0, 65, 0]]], [[2, null]]]));
}

#[test]
fn a_trace_explains_a_mob_in_the_words_of_why() {
    let cell = r#"time set 6000
        fill -8 63 -8 8 63 8 stone
        fill 2 64 2 4 67 4 glass
        setblock 3 64 3 lectern
        summon villager 0 64 0
        summon villager -2 64 0
        tick step 200"#;
    let mut mind = json!({ "kept_out": {}, "lines": {} });
    for (_, news) in record(cell, &Options::default()).all("mind").into_iter().filter(|(_, news)| news["id"] == 1) {
        for key in ["because", "chains"].into_iter().filter(|key| news.get(key).is_some()) {
            mind[key] = news[key].clone();
        }
        for (name, words) in news["kept_out"].as_object().into_iter().flatten() {
            mind["kept_out"][name] = words.clone();
        }
        for line in news["behaviors"].as_array().into_iter().flatten() {
            mind["lines"][line[0].to_string()] = line[2].clone();
        }
    }

    let scene = SIMULATOR.parse("<yard>", cell).unwrap();
    let told = SIMULATOR.why(&scene, &Question::new("villager 1", 200)).unwrap().explanation;
    assert_eq!(mind["because"], told.why_active());
    for entry in told.activities.iter().filter(|entry| !entry.is_active) {
        assert_eq!(mind["kept_out"][entry.activity.name()], told.kept_out(entry));
    }
    let chains = told.obstacles.iter().map(|met| Value::from_iter(met.chain.iter().map(|link| link.words.as_str())));
    let traced = mind["chains"].as_array().unwrap().iter().map(|chain| chain["links"].clone());
    assert_eq!(Value::from_iter(traced), Value::from_iter(chains));
    assert!(mind["chains"].to_string().contains("lectern at 3 64 3"), "{}", mind["chains"]);

    let lines: Vec<_> = mind["lines"].as_object().unwrap().values().collect();
    for behavior in told.behaviors.iter().filter(|it| it.activity == told.activity && it.why.time == Some(200)) {
        let words = json!(told.behavior_words(behavior));
        assert!(lines.contains(&&words), "{words} is not in {lines:?}");
    }
}

#[test]
fn no_folder_of_the_author_is_in_a_trace_or_its_page() {
    let scene = SIMULATOR.parse("/home/Ada Lovelace/farm.mcfunction", "tick step 1").unwrap();
    let mut options = Options::default();
    options.watch = Some("nobody".to_owned());
    let (mut trace, mut page) = (Vec::new(), Vec::new());
    SIMULATOR.record(&scene, &options, Outputs::default().trace(&mut trace).page(&mut page), |_| {}).unwrap();
    let trace = String::from_utf8(trace).unwrap();
    assert!(trace.contains(r#""text":"farm.mcfunction: no mob"#) && !trace.contains("Ada"), "{trace}");

    // Traces of earlier releases have whole paths.
    for folder in ["/home/Ada Lovelace/", r"C:\\Users\\Ada\\"] {
        let mut page_of_old = Vec::new();
        let old = trace.replace("farm.mcfunction: ", &format!("{folder}farm.mcfunction: "));
        write_page(old.as_bytes(), &mut page_of_old).unwrap();
        assert!(page_of_old == page);
    }
}

/// The crop grows in a section in which no command has set a block, and the torch falls in one that the last command
/// does not touch.
#[test]
fn every_change_of_a_block_is_in_the_trace() {
    let farm = r#"time set 2000
        gamerule random_tick_speed 0
        fill 0 63 0 2 63 2 farmland[moisture=7]
        setblock 1 63 1 composter
        setblock 1 62 1 stone
        fill 1000 63 0 1020 63 0 stone
        setblock 1000 64 0 torch
        fill -1 62 -1 3 62 3 stone
        fill -1 63 -1 3 63 3 stone keep
        summon villager 0 64 0 {Xp:1,VillagerData:{profession:"farmer"},Inventory:[{id:"wheat_seeds",count:8}],attributes:[{id:"movement_speed",base:0d}],Brain:{memories:{"minecraft:job_site":{value:{pos:[I;1,63,1],dimension:"minecraft:overworld"}}}}}
        tick step 1
        setblock 1000 63 0 air
        tick step 1200"#;
    let recording = record(farm, &Options::default());
    let states = recording.all("block_state");
    let (mut blocks, mut changes) = (BTreeMap::new(), BTreeMap::<_, f64>::new());
    for (tick, record) in recording.all("blocks") {
        for [x, y, z, length, state] in serde_json::from_value::<Vec<[i32; 5]>>(record["rows"].clone()).unwrap() {
            let new = states[state as usize].1["name"].as_str().unwrap();
            for x in x..x + length {
                let old = blocks.insert([x, y, z], new).unwrap_or("air");
                *changes.entry((tick > 0, format!("{old}>{new}"))).or_default() += 1.0;
            }
        }
    }
    let planted = recording.report.figure(&["blocks_changed", "air>wheat", "count"]).unwrap().mean;
    assert_eq!(changes[&(true, "air>wheat".to_owned())], planted);
    assert_eq!([[1000, 63, 0], [1000, 64, 0], [1020, 63, 0]].map(|pos| blocks[&pos]), ["air", "air", "stone"]);
}
