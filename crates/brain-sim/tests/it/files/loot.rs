//! What mobs and blocks drop in a scene, with and without data packs, and what gear does.

use brain_sim::{Report, Simulator};

use super::{Folder, SIMULATOR, answers};

const PEN: &str = "fill -4 63 -4 4 68 4 glass hollow";

fn run(commands: &str) -> Report {
    Folder::new().run(&SIMULATOR, &format!("{PEN}\n{commands}"))
}

fn left(report: &Report, item: &str) -> f64 {
    report.figure(&["items_left", item]).map_or(0.0, |count| count.mean)
}

#[test]
fn a_golem_leaves_iron_only_with_mob_drops() {
    let death = "summon iron_golem 0 64 0\nkill @e[type=iron_golem]\ntick step 30";
    assert!((3.0..=5.0).contains(&left(&run(death), "iron_ingot")));
    assert_eq!(left(&run(&format!("gamerule mob_drops false\n{death}")), "iron_ingot"), 0.0);
}

#[test]
fn of_babies_only_ageless_monsters_drop() {
    let report = run("summon hoglin 0 64 0 {Age:-24000}\nsummon zoglin 2 64 2 {IsBaby:1b}\nkill @e\ntick step 30");
    assert_eq!(left(&report, "porkchop"), 0.0);
    assert!(left(&report, "rotten_flesh") >= 1.0);
}

#[test]
fn a_dead_piglin_drops_its_inventory() {
    let report = run("summon piglin 0 64 0 {Inventory:[{id:gold_nugget,count:10}]}\nkill @e\ntick step 30");
    assert_eq!(left(&report, "gold_nugget"), 10.0);
}

#[test]
fn a_player_has_the_credit_for_a_hundred_ticks() {
    let rods_after = |ticks| {
        let hit = "player Ada spawn at 20 64 0\nsummon breeze 0 64 0 {NoAI:1b}\ndamage @n[type=breeze] 1 player_attack by Ada";
        left(&run(&format!("{hit}\ntick step {ticks}\nkill @e[type=breeze]\ntick step 5")), "breeze_rod")
    };
    assert!(rods_after(95) >= 1.0);
    assert_eq!(rods_after(105), 0.0);
}

#[test]
fn equipment_drops_worn_unless_it_is_a_sure_drop_and_never_with_vanishing() {
    let dropped = |chance: &str, components: &str| {
        let gear =
            format!("equipment:{{head:{{id:iron_helmet,components:{{{components}}}}}}},drop_chances:{{head:{chance}}}");
        run(&format!(
            "player Ada spawn at 20 64 0\nsummon villager 0 64 0 {{{gear}}}\ndamage @n[type=villager] 100 player_attack by Ada\n\
             tick step 1\ndata get entity @n[type=item] Item"
        ))
    };
    assert!(answers(&dropped("1f", ""))[0].contains("minecraft:damage"));
    assert!(!answers(&dropped("2f", ""))[0].contains("minecraft:damage"));
    let cursed = dropped("2f", r#""minecraft:enchantments":{"minecraft:vanishing_curse":1}"#);
    assert_eq!(left(&cursed, "iron_helmet"), 0.0);
}

#[test]
fn a_frog_turns_a_small_magma_cube_into_a_froglight() {
    let report =
        run("summon frog 0 64 0\nsummon magma_cube 2 64 0 {Size:0,NoAI:1b,PersistenceRequired:1b}\ntick step 600");
    assert_eq!(left(&report, "ochre_froglight"), 1.0);
}

#[test]
fn a_door_without_its_floor_drops_once() {
    let door =
        "setblock 0 64 0 stone\nsetblock 0 65 0 poplar_door[half=lower]\nsetblock 0 66 0 poplar_door[half=upper]";
    let fall = format!("{door}\nsetblock 0 64 0 air\ntick step 5");
    assert_eq!(left(&run(&fall), "poplar_door"), 1.0);
    assert_eq!(left(&run(&format!("gamerule block_drops false\n{fall}")), "poplar_door"), 0.0);
}

#[test]
fn a_pack_replaces_what_piglins_barter() {
    let folder = Folder::new();
    let diamonds = r#"{"type":"minecraft:barter","pools":[{"rolls":1,"entries":[{"type":"item","name":"diamond"}]}]}"#;
    folder.write("pack/data/minecraft/loot_table/gameplay/piglin_bartering.json", diamonds);
    let simulator = Simulator::with_datapacks(&[folder.path("pack")]).unwrap();
    // With an empty hand it would take a diamond back.
    let piglin = "summon piglin 0 64 0 {IsImmuneToZombification:1b,equipment:{mainhand:{id:golden_sword}}}";
    let gold = "summon item 0 64 0 {Item:{id:gold_ingot,count:3}}";
    assert_eq!(left(&folder.run(&simulator, &format!("{PEN}\n{piglin}\n{gold}\ntick step 1200")), "diamond"), 3.0);
}

#[test]
fn armor_protects_a_nautilus() {
    let report = run("summon nautilus 0 64 0 {equipment:{body:{id:diamond_nautilus_armor}}}\n\
        damage @n 6 mob_attack\ndata get entity @n Health");
    let health: f32 = answers(&report)[0].trim_end_matches('f').parse().unwrap();
    assert!((health - 11.06).abs() < 0.01, "{health}");
}

#[test]
fn a_piglin_does_not_take_horse_armor_as_gear() {
    let equips = |item: &str| {
        let piglin = "summon piglin 0 64 0 {IsImmuneToZombification:1b,equipment:{feet:{id:golden_boots}}}";
        let offer = format!("summon item 0 64 0 {{Item:{{id:{item}}}}}");
        let report = run(&format!("{piglin}\n{offer}\ntick step 40\ndata get entity @n[type=piglin] equipment"));
        answers(&report)[0].contains(item)
    };
    assert_eq!(["iron_horse_armor", "red_carpet", "saddle", "iron_helmet"].map(equips), [false, false, false, true]);
}
