use brain_sim::Options;

use super::{FLOOR, SIMULATOR, answers, assert_blocks, error, found, run, warnings};

const ALEX: &str = "player Alex spawn at 0.5 64 0.5";

#[test]
fn tags_are_added_once_and_removed() {
    let report =
        run("summon goat 0 0 0 {Tags:[a]}; tag @e add b; tag @e add b; tag @n list; tag @e remove a; tag @n list");
    assert_eq!(answers(&report), ["[a,b]", "[b]"]);
    assert_eq!(error("tag @e add é"), "expected a tag of letters, digits, `_`, `-`, `+` and `.`, found `é`");
}

#[test]
fn a_mob_is_watched_while_it_has_the_tag() {
    let mut options = Options::default();
    options.watch = Some("watch".to_owned());
    let is_watched = |commands: &str| {
        let scene = SIMULATOR.parse("scene", &format!("{commands}\ntick step")).unwrap();
        SIMULATOR.run(&scene, &options).figure(&["mobs", "goat", "activity_first_tick", "idle"]).is_some()
    };
    assert!(is_watched("summon goat\ntag @e add watch"));
    assert!(!is_watched("summon goat 0 0 0 {Tags:[watch]}\ntag @e remove watch"));
}

#[test]
fn names_and_tags_are_found_however_they_came() {
    let goats = "summon goat 0 0 0 {CustomName:A,Tags:[x]}; summon goat 1 0 0 {CustomName:B}; tag @e[tag=x] add y";
    for (change, selector, expected) in [
        ("tag @e[name=B] add x", "@e[tag=x]", "A B"),
        ("tag @e[tag=x] remove x", "@e[tag=x]", ""),
        ("tag @e remove x; kill @e[tag=x]; tag @e add x", "@e[tag=x,tag=y]", "A"),
        ("data merge entity @n[name=B] {Tags:[y]}", "@e[tag=y,tag=!x]", "B"),
        ("data merge entity @n[name=B] {CustomName:C}", "@e[name=B]", ""),
        ("summon goat 2 0 0 {CustomName:C,Tags:[x]}", "@e[tag=x,sort=furthest]", "C A"),
        ("kill @e[name=A]", "@e[tag=x]", ""),
        (
            "summon piglin 0 0 0 {CustomName:P,Tags:[z],TimeInOverworld:300}; tag @e[tag=z] add w; tick step 2",
            "@e[tag=w,type=zombified_piglin]",
            "P",
        ),
    ] {
        assert_eq!(found(&format!("{goats}; {change}"), "", selector), expected, "{change}");
    }
}

#[test]
fn a_uuid_is_a_target() {
    let goats = "summon goat 0 0 0 {CustomName:A}; summon goat 9 0 0 {CustomName:B,UUID:[I;1,131075,262144,5]}";
    assert_eq!(found(goats, "", "00000001-0002-0003-0004-000000000005"), "B");
    assert_eq!(found(goats, "", "1-2-3-4-5"), "B");
    assert_eq!(found(goats, "", "1-2-3-4-6"), "");
}

#[test]
fn a_volume_finds_the_boxes_that_reach_into_it() {
    // A goat is 0.9 wide and 1.3 high.
    let goats = "summon goat 0.5 0 0.5 {CustomName:A}; summon goat 3.4 0 0.5 {CustomName:B}; summon goat -1.5 0 0.5 {CustomName:C}";
    for (clauses, selector, expected) in [
        ("", "@e[dx=0]", "A"),
        ("", "@e[dx=1.9]", "A"),
        ("", "@e[dx=2]", "A B"),
        ("", "@e[dx=-2]", "A C"),
        ("", "@e[y=1.2,dy=0]", "A"),
        ("", "@e[y=1.4,dy=5]", ""),
        ("", "@e[x=3,z=-5,dz=5]", "B"),
        ("positioned 3.0 0 0.0", "@e[dz=0]", "B"),
    ] {
        assert_eq!(found(goats, clauses, selector), expected, "{selector}");
    }
}

#[test]
fn a_rider_mounts_and_dismounts() {
    let (rider, camel) = ("@n[type=villager]", "@n[type=camel]");
    let seated =
        format!("{FLOOR}; summon camel 5 64 5 {{NoAI:1b}}; summon villager 0 64 0; ride {rider} mount {camel}");
    let moved = format!("tp {camel} -5 64 -5; tick step; execute at {camel} if entity @e[type=villager,distance=..3]");
    assert_eq!(answers(&run(&format!("{seated}; {moved}"))), ["test passed"]);
    assert_eq!(answers(&run(&format!("{seated}; ride {rider} dismount; {moved}"))), ["test failed"]);
    for (command, warning) in [
        (format!("ride {rider} mount {camel}"), "the `villager` is riding already"),
        (format!("ride {camel} mount {rider}"), "the `camel` cannot ride itself or one of its riders"),
        (format!("ride {camel} dismount"), "the `camel` is riding nothing"),
        (format!("{ALEX}; ride {camel} mount Alex"), "a player cannot be ridden"),
    ] {
        assert_eq!(warnings(&run(&format!("{seated}; {command}"))), [warning]);
    }
}

#[test]
fn a_tower_of_riders_has_an_end() {
    let storey = |n: u32| format!("summon goat 0 0 0 {{Tags:[g{n}]}}; ride @n[tag=g{n}] mount @n[tag=g{}]; ", n - 1);
    let report =
        run(&format!("summon goat 0 0 0 {{Tags:[g0]}}; {}tick step", (1..=256).map(storey).collect::<String>()));
    assert_eq!(warnings(&report), ["no more than 256 entities can sit on top of each other"]);
}

#[test]
fn a_gift_fills_the_inventory_and_the_rest_is_dropped() {
    let held = "data get entity Alex equipment.mainhand.count";
    assert_eq!(answers(&run(&format!("{ALEX}; give Alex wheat; {held}; give @a wheat 70; {held}"))), ["1", "64"]);
    let plenty = "give Alex snowball 596; execute as @e[type=item] run data get entity @s Item.count";
    assert_eq!(answers(&run(&format!("{ALEX}; {plenty}"))), ["16", "4"]);
    assert!(answers(&run(&format!("{ALEX}; gamemode creative Alex; {plenty}"))).is_empty());
    assert_eq!(error("give @a snowball 1601"), "expected a count from 1 to 1600, found `1601`");
    assert_eq!(error("give @e wheat"), "`@e` can find other entities, but players are needed");
}

#[test]
fn a_component_can_be_taken_away() {
    let report = run(&format!("{ALEX}; give Alex bread[!food]; data get entity Alex equipment.mainhand.components"));
    assert_eq!(answers(&report), [r#"{"!minecraft:food":{}}"#]);
    assert_eq!(error("give @a bread[food]"), "expected `component=value` or `!component`, found `food`");
}

#[test]
fn a_held_button_clicks_every_fourth_tick_until_it_is_let_go() {
    let aim = "setblock 0 65 2 note_block; player Alex look at 0.5 65.5 2.5";
    for (commands, note) in [
        ("tick step 1", 1),
        ("tick step 4", 1),
        ("tick step 5", 2),
        ("tick step 20", 5),
        ("tick step 5; player Alex stop; tick step 20", 2),
        ("tick step 5; player Alex use once; tick step 20", 3),
        ("tick step 5; player Alex kill; tick step 20", 2),
    ] {
        let held = format!("{ALEX}; {aim}; player Alex use continuous; {commands}");
        assert_blocks(&held, &[&format!("0 65 2 note_block[note={note}]")]);
    }
}

#[test]
fn the_old_slot_of_villagers_works_with_a_warning() {
    let put = |slot| {
        run(&format!(
            "summon villager; item replace entity @n {slot} with bread 3; data get entity @n Inventory[0].count"
        ))
    };
    let (old, new) = (put("villager.0"), put("mob.inventory.0"));
    assert_eq!([answers(&old), answers(&new)], [["3"], ["3"]]);
    assert_eq!(warnings(&old), ["the game refuses the slot `villager.N`; today's is `mob.inventory.N`"]);
    assert!(warnings(&new).is_empty());
}

#[test]
fn no_monster_is_summoned_on_peaceful() {
    let summons = "difficulty peaceful; summon zoglin; summon goat 0 0 0 {CustomName:A}";
    assert_eq!(found(summons, "", "@e"), "A");
    assert_eq!(warnings(&run(summons)), ["no `zoglin` is summoned on peaceful, as in the game"]);
}
