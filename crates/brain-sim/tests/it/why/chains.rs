//! One mob's causes: each chain ends in what a player can change, and that comes first.

use std::fs;

use brain_core::CauseKind;
use brain_host::BlockPos;
use brain_sim::Simulator;
use brain_sim::why::{Answer, Question, QuestionError};
use tempfile::TempDir;

use super::{SIMULATOR, broken, mended};

const PEN: &str = "fill -5 63 -5 5 68 5 glass hollow\nfill -4 63 -4 4 63 4 stone\n";
const THREE_BEDS: &str = "fill -2 64 2 0 64 2 red_bed[facing=south,part=foot] strict\nfill -2 64 3 0 64 3 red_bed[facing=south,part=head] strict\n";

fn ask_of(simulator: &Simulator, commands: &str, mob: &str) -> Answer {
    let scene = simulator.parse("scene", commands).unwrap();
    simulator.why(&scene, &Question::new(mob, scene.ticks())).unwrap()
}

fn ask(commands: &str, mob: &str) -> Answer {
    ask_of(&SIMULATOR, commands, mob)
}

/// The links of the first obstacle, from its cause on.
fn first_chain(answer: &Answer) -> Vec<&str> {
    let first = answer.explanation.obstacles.first().unwrap_or_else(|| panic!("{answer}"));
    first.chain.iter().map(|link| link.words.as_str()).collect()
}

fn without_block_tags(tags: &[&str]) -> Simulator {
    let pack = TempDir::new().unwrap();
    let folder = pack.path().join("data/minecraft/tags/block");
    fs::create_dir_all(&folder).unwrap();
    fs::write(pack.path().join("pack.mcmeta"), r#"{"pack":{"description":"","min_format":101,"max_format":200}}"#)
        .unwrap();
    for tag in tags {
        fs::write(folder.join(format!("{tag}.json")), r#"{"replace":true,"values":[]}"#).unwrap();
    }
    Simulator::with_datapacks(&[pack.path().to_owned()]).unwrap()
}

#[test]
fn a_hidden_zombie_is_named_with_the_block_that_hides_it() {
    let cells = "fill -1 63 -1 3 66 1 glass\nfill 0 64 0 0 65 0 air\nfill 2 64 0 2 65 0 air\n";
    let mobs = "summon villager 0 64 0\nsummon zombie 2 64 0 {equipment:{head:{id:iron_helmet}}}\ntick step 100";
    let answer = ask(&format!("{cells}{mobs}"), "villager");
    let chain = [
        "the glass at 1 65 0 hides the zombie at 2 64 0",
        "has no nearest_hostile",
        "is not scared",
        "summons no golem",
    ];
    assert_eq!(first_chain(&answer), chain);
    let first = &answer.explanation.obstacles[0];
    assert_eq!((first.kind, first.place), (CauseKind::Obstruction, Some([1, 65, 0])));

    let zombie = ask(&format!("{cells}{mobs}"), "zombie");
    assert_eq!(first_chain(&zombie)[0], "the glass at 1 65 0 hides the villager at 0 64 0");
}

#[test]
fn a_goal_names_only_what_it_would_attack() {
    let commands = "fill -3 63 -2 3 67 2 glass hollow\nfill 0 64 -1 0 66 1 glass\nsummon iron_golem -1.2 64 0.5\n";
    let beside = |mob| ask(&format!("{commands}summon {mob} 2 64 0 {{NoAI:1b}}\ntick step 60"), "iron_golem");
    assert!(first_chain(&beside("husk"))[0].ends_with("hides the husk at 2 64 0"));
    assert_eq!(beside("villager").explanation.obstacles, []);
}

#[test]
fn hunger_leads_to_the_rule_or_the_flag_that_keeps_food_on_the_ground() {
    let pair = |flag| {
        format!(
            "{PEN}{THREE_BEDS}summon villager 0 64 0 {{CustomName:Ada,CanPickUpLoot:{flag}}}\nsummon villager 1 64 0\n\
             summon item 0 64 0 {{Item:{{id:bread,count:12}}}}\ntick step 100"
        )
    };
    let effects = ["picks nothing up", "has only 0 of 12 food points", "has no child"];
    let rule = ask(&format!("gamerule mob_griefing false\n{}", pair(true)), "Ada");
    assert_eq!(first_chain(&rule).split_first().unwrap(), (&"the game rule mob_griefing is off", &effects[..]));
    assert_eq!(
        first_chain(&ask(&pair(false), "Ada")).split_first().unwrap(),
        (&"its CanPickUpLoot is false", &effects[..])
    );
    let fed = ask(&pair(true), "Ada");
    assert_eq!((fed.explanation.obstacles, fed.items), (vec![], vec![("bread".to_owned(), 12)]));
}

#[test]
fn the_present_activity_is_given_its_grounds() {
    let answer = ask(&format!("{PEN}summon warden 0 64 0 {{Tags:[w]}}\ntick step 40"), "warden");
    assert_eq!(answer.explanation.activity.name(), "dig");
    assert!(
        answer.explanation.why_active().contains("has no dig_cooldown (it was summoned or loaded with data"),
        "{answer}"
    );
    assert_eq!(first_chain(&answer)[1], "has no dig_cooldown");

    let jobless = ask(&format!("time set 3000\n{PEN}summon villager 0 64 0\ntick step 60"), "villager");
    assert_eq!(jobless.explanation.why_active(), "it is the default, and work, which is due, is not possible");
    assert!(jobless.to_string().contains("waits for SetRaidStatus: there is no raid here"), "{jobless}");
}

#[test]
fn slabs_are_named_as_what_spoils_the_floor() {
    let commands = broken("no_spawn_place").replace("8 68 8 glass", "8 68 8 stone_slab[type=bottom]");
    let answer = ask(&commands, "Ada");
    let first = &answer.explanation.obstacles[0];
    assert!(first.words.starts_with("the stone slab at") && first.place.unwrap()[1] == 68, "{answer}");
}

#[test]
fn a_bed_or_a_door_that_lacks_its_tag_is_named() {
    let simulator = without_block_tags(&["villagers_can_sleep_on_bed", "mob_interactable_doors"]);
    let answer = ask_of(
        &simulator,
        &format!("time set 13000\n{PEN}{THREE_BEDS}summon villager 0 64 0\ntick step 60"),
        "villager",
    );
    assert!(first_chain(&answer)[0].ends_with("is not in #minecraft:villagers_can_sleep_on_bed"), "{answer}");
    assert!(!answer.to_string().contains("lies in"), "{answer}");

    let shop = "fill -4 64 0 4 67 0 glass\nsetblock 0 64 0 oak_door[facing=south] strict\n\
        setblock 0 65 0 oak_door[facing=south,half=upper] strict\nsetblock 0 64 4 lectern\n";
    let commands = format!("time set 2000\n{PEN}{shop}summon villager 0 64 -3\ntick step 200");
    let answer = ask_of(&simulator, &commands, "villager");
    assert_eq!(first_chain(&answer)[0], "the oak door at 0 64 0 is not in #minecraft:mob_interactable_doors");
    assert_eq!(ask(&commands, "villager").explanation.obstacles, []);
}

#[test]
fn a_bed_that_was_copied_without_its_sleeper_is_not_said_to_hold_one() {
    let commands = format!(
        "time set 13000\n{PEN}setblock 2 64 2 red_bed[part=head,occupied=true] strict\nsummon villager 0 64 0\ntick step 60"
    );
    assert_eq!(
        first_chain(&ask(&commands, "villager")),
        ["the bed at 2 64 2 has occupied=true, with no villager in it"]
    );
}

#[test]
fn a_mob_that_is_gone_is_explained_as_of_its_last_tick() {
    let commands = format!("{PEN}summon piglin 0 64 0 {{CustomName:Pip}}\ntick step 400");
    let answer = ask(&commands, "piglin");
    let departure = answer.departure.as_ref().unwrap();
    assert_eq!(
        (departure.fate.as_str(), departure.tick, answer.explanation.time),
        ("turned into a zombified piglin", 301, 300)
    );
    assert!(answer.to_string().lines().next().unwrap().contains("outside the Nether"), "{answer}");
    assert_eq!(ask(&commands, "Pip").former_life.as_ref(), Some(departure));

    let fate = |commands: &str| {
        ask(&format!("time set 18000\n{PEN}{commands}\ntick step 5"), "@n[type=zombie]").departure.unwrap()
    };
    let despawned = fate("summon zombie 0 64 0\ntick step 5\ndifficulty peaceful");
    assert_eq!(
        (despawned.fate.as_str(), despawned.reason.as_deref()),
        ("despawned", Some("the difficulty is peaceful"))
    );
    let killed = fate("summon zombie 2 64 1 {NoAI:1b}\ntick step 5\nkill @e[type=zombie]");
    assert_eq!((killed.reason.as_deref(), killed.place), (Some("a command killed it"), BlockPos::new(2, 64, 1)));

    let scene = SIMULATOR.parse("scene", "summon goat 0 64 0\nkill @e\ntick step 1").unwrap();
    assert!(matches!(SIMULATOR.why(&scene, &Question::new("goat", 1)), Err(QuestionError::GoneAtOnce(_))));
}

/// The stamp is set while the villager has no work to go to, and is found stale when its hours begin.
#[test]
fn a_site_that_was_given_up_over_an_old_failed_walk_stays_on_record() {
    let cell =
        "fill -8 63 -8 8 63 8 stone\nfill -1 64 -1 1 66 1 glass\nfill 0 64 0 0 65 0 air\nsetblock 1 64 0 lectern\n";
    let commands = format!("time set 100\n{cell}summon villager 0.5 64 0.5\ntick step 2700");
    let answer = ask(&commands, "villager");
    let setback = &answer.explanation.setbacks.first().unwrap_or_else(|| panic!("{answer}")).words;
    assert!(setback.starts_with("it gave up its job_site at 1 64 0, as its cant_reach_walk_target_since"), "{answer}");
}

#[test]
fn what_a_mind_cannot_know_is_told_before_it() {
    let commands = mended(&broken("two_villagers")).replace("tick step 60", "tick step 10\nkill @e[type=zombie]");
    let answer = ask(&commands, "Ada");
    assert!(answer.causes_around[0].words.starts_with("zombie died"), "{answer}");
}
