use brain_core::{SeededRandom, Tag};
use brain_host::{Aabb, Vec3};
use brain_world::Store;
use proptest::prelude::*;
use valence_nbt::Value;

use super::play::play;
use super::stage::{CATALOG, parse, seeded};
use crate::scene::{Candidate, ClockChange, Command, EntitySlot, Frame, PlayerAction, Scene};

const EVERY_COMMAND: &str = r#"gamerule mob_griefing false
difficulty hard
time set noon
time add 1.5d
fill -2 63 -2 2 63 2 stone replace #logs[axis=x] hollow
setblock 0 64 0 chest[facing=east]{Items:[{Slot:3b,id:"apple",count:2}]} keep
summon villager 1 64 ~1 {Tags:["a"],Inventory:[{id:"bread",count:3}],VillagerData:{profession:"farmer"}}
player Alex spawn at 1 64 1 facing 90 0
player Alex look at 0 65 0
player Alex use once
player Alex attack
gamemode creative @a
item replace entity Alex weapon with potion[potion_contents={potion:"water"}] 1
item replace block 0 64 0 container.4 with air
effect give @e[type=!player] speed 5 1 true
effect clear Alex
tp @n[type=villager] 0 64 0 facing entity Alex eyes
teleport Alex @n[tag=a]
damage @n[type=villager] 2.5 arrow by @r from Alex
data merge entity @n {Health:1f}
data get entity @n Brain.memories."minecraft:home".value.pos[-1] 2
clone 0 63 0 1 64 1 ~8 ~63 ~ strict filtered #logs move
data merge block 0 64 0 {Items:[]}
give Alex bread[!food] 70
tag @e[dx=3,dy=70] add b
ride Alex mount 1-2-3-4-5
time of overworld rate 0.5
execute as @e at @s unless block ^ ^1 ^-2 air if entity @p run tp ~ ~1 ~
tick sprint 5s
kill @e[type=#undead,distance=..8,x=1,y=64,z=1]
player Alex kill"#;

#[track_caller]
fn last(text: &str) -> Command {
    parse(text).steps.pop().unwrap().command
}

fn errors(text: &str) -> String {
    Scene::parse("farm.mcfunction", text, &[], &CATALOG).unwrap_err().to_string()
}

#[test]
fn a_scene_reads_the_same_however_it_is_saved() {
    fn shareable(_: &(impl Send + Sync)) {}
    let clean = parse(EVERY_COMMAND);
    shareable(&clean);
    assert_eq!((clean.steps.len(), clean.ticks()), (EVERY_COMMAND.lines().count(), 100));
    let spaced = EVERY_COMMAND.replace(' ', " \t ").replace(',', " , ").replace('=', " = ").replace('{', "{ ");
    let messy = format!("\u{feff}/{}\r\n\r\n  # The end.\r\n", spaced.replace('\n', " \r\n  /"));
    assert_eq!(parse(&messy).steps, clean.steps);
    let fill = |text| match last(text) {
        Command::Fill(filling) => filling.at(Frame::default()).unwrap(),
        other => panic!("{other:?}"),
    };
    assert_eq!(fill("setblock 0 0 0 \\\n  minecraft:stone"), fill("setblock ~ ~ ~0.5 stone"));
}

#[test]
fn the_manuals_example_is_a_scene() {
    let manual = include_str!("../../../../docs/scenes.md");
    assert_eq!(parse(manual.split("```").nth(1).unwrap().trim_start_matches("mcfunction")).ticks(), 1200);
}

#[test]
fn whole_numbers_center_x_and_z_except_for_players() {
    let pos = |text| match last(text) {
        Command::Summon { at, .. } => at.point(Frame::default()).unwrap(),
        Command::Player { action: PlayerAction::Spawn { pos, .. }, .. } => pos.point(Frame::default()).unwrap(),
        other => panic!("{other:?}"),
    };
    assert_eq!(pos("summon goat -3 64 2"), Vec3::new(-2.5, 64.0, 2.5));
    assert_eq!(pos("summon goat -3.0 ~64 ~2"), Vec3::new(-3.0, 64.0, 2.0));
    assert_eq!(pos("player A spawn at -3 64 2"), Vec3::new(-3.0, 64.0, 2.0));
}

#[test]
fn times_have_units() {
    assert_eq!(
        ["tick step", "tick step 7t", "tick step 1.5s", "tick sprint 0.5d"].map(last),
        [1, 7, 30, 12_000].map(Command::Tick)
    );
    let changes = [ClockChange::SkipTo(13_000), ClockChange::Set(24_000)];
    assert_eq!(["time set night", "time set 1d"].map(last), changes.map(Command::Time));
    assert!(matches!(last("effect give @e speed"), Command::GiveEffect { ticks: Some(600), amplifier: 0, .. }));
    assert!(matches!(last("effect give @e speed infinite 4"), Command::GiveEffect { ticks: None, amplifier: 4, .. }));
}

#[test]
fn stacks_in_data_are_resolved() {
    let run = play(
        r#"summon hoglin 0 0 0 {CustomName:{text:"Ham"},Passengers:[{id:"piglin",equipment:{mainhand:{id:"crossbow"}},
           Inventory:[{},{id:"minecraft:gold_ingot",count:9}]}]}"#
            .replace('\n', "")
            .as_str(),
    );
    let stacks = run.world.body(run.first("piglin")).stacks();
    let found: Vec<_> = stacks.map(|stack| (CATALOG.items[stack.item].name, stack.count)).collect();
    assert_eq!(found, [("crossbow", 1), ("gold_ingot", 9)]);
    assert_eq!(run.world.body(run.first("hoglin")).name.as_deref(), Some("Ham"));
    let Command::ReplaceEntityItem { slot, stack, .. } = last("item replace entity @a inventory.2 with bow[damage=3]")
    else {
        panic!()
    };
    assert_eq!(slot, EntitySlot::PlayerInventory(11));
    assert_eq!(stack.unwrap().component("minecraft:damage"), Some(&Tag::Int(3)));
}

#[test]
fn paths_lead_into_data() {
    let Ok(Value::Compound(data)) = valence_nbt::snbt::from_snbt_str(r#"{a:{"b:c":[{d:[I;1,2,3]}]}}"#) else {
        panic!()
    };
    let find = |path| match last(&format!("data get entity @n {path}")) {
        Command::GetData { path, .. } => path.find(&data),
        other => panic!("{other:?}"),
    };
    assert_eq!(find(r#"a."b:c"[0].d[-1]"#), Some(Value::Int(3)));
    assert_eq!(find(""), Some(Value::Compound(data.clone())));
    assert_eq!([find("a.b:c[1]"), find("a.b:c[-2]"), find("a[0]")], [None, None, None]);
}

#[test]
fn selectors_filter_sort_and_limit() {
    let watched = ["watch".to_owned()];
    let world =
        [("cow", 9.0, None, &watched[..]), ("zombie", 2.0, Some("Old Bob"), &[]), ("player", 5.0, Some("Alex"), &[])];
    let select = |selector: &str| {
        let Command::Kill(selector) = last(&format!("player Alex spawn\nkill {selector}")) else { panic!() };
        let candidates = world.map(|(kind, x, name, tags)| {
            let pos = Vec3::new(x, 0.0, 0.0);
            (
                kind,
                Candidate { kind: CATALOG.entities.named(kind).unwrap(), pos, bounds: Aabb::new(pos, pos), name, tags },
            )
        });
        selector.select(candidates, Vec3::ZERO, &mut SeededRandom::new(1)).join(" ")
    };
    for (selector, expected) in [
        ("@e", "cow zombie player"),
        ("@n", "zombie"),
        ("@n[x=10]", "cow"),
        ("@p", "player"),
        ("Alex", "player"),
        ("@e[limit=2]", "cow zombie"),
        ("@e[sort=furthest]", "cow player zombie"),
        ("@e[type=!cow,type=!#undead]", "player"),
        ("@e[tag=watch]", "cow"),
        ("@e[tag=]", "zombie player"),
        ("@e[name=\"Old Bob\"]", "zombie"),
        ("@e[name=!Alex,distance=5..]", "cow"),
        ("@e[distance=2..5]", "zombie player"),
    ] {
        assert_eq!(select(selector), expected, "{selector}");
    }
}

#[test]
fn every_faulty_line_is_reported() {
    let report = errors(
        r#"sumon villager
execute as @e rnu kill @s
fill 0 0 0 1 1 1 oak_plank
fill 0 0 0 1 1 1 bed
fill 0 0 0 1 1 1 stone holow
fill 0 0 0 1 1 1 stone replace #log
fill 0 0 0 1 1 1 stone replace #doors[opne=true]
fill 0 0 0 1 1
setblock 0.5 0 0 stone
setblock ^ ^ 0 stone
setblock 0 0 0 oak_door[facng=north]
setblock 0 0 0 oak_door[facing=up]
setblock 0 0 0 oak_door[open=true,open=false]
setblock 0 0 0 oak_door[facing=north
setblock 0 0 0 stone keep now
setblock 0 0 0 hopper{Items:[{Slot:5b,id:"apple"}]}
summon minecraft:vilager
summon player
summon item 0 0 0
summon goat NaN 0 0
summon goat 0 0 0 {Health:NaNf}
summon goat 0 0 0 {Tags:"watch"}
summon goat 0 0 0 {Age:1 NoAI:1b}
summon goat 0 0 0 {Passengers:[{id:"pigln"}]}
summon villager 0 0 0 {Inventory:[{id:"bred",count:1}]}
summon villager 0 0 0 {VillagerData:{profession:"minecraft:farmr"}}
summon piglin 0 0 0 {equipment:{main_hand:{id:"crossbow"}}}
kill @e[typ=cow]
kill @e[distance=5..2]
kill @a[type=cow]
kill @s
damage @e[type=cow] 1
damage @n 1 mob_atack
data get blok 0 0 0
data get entity @n Inventory[{id:"bread"}]
player Alex spawn at 0 0
player Alex spawn
tp alex 0 0 0
effect give Alex resistence
item replace entity Alex weapon.main_hand with apple
item replace entity Alex weapon with golden_axe 2
gamerule doDaylightCycle false
gamerule mobGriefing false
gamerule mob_griefing no
time set nigth
tick step 0
place template village/well 0 0 0"#,
    );
    insta::assert_snapshot!(report);
}

#[test]
fn what_is_too_large_is_refused() {
    let nested = format!("summon goat 0 0 0 {}", "{a:".repeat(100_000));
    let big = "fill 0 0 0 1023 3 1023 stone\n".repeat(5);
    let scenes = [
        "setblock 0 320 0 stone",
        "summon goat 30000000 0 0",
        "fill -29000000 -64 -29000000 29000000 319 29000000 stone",
        "fill 0 0 0 300000 0 0 stone",
        "tick step 4000d\ntick step 4000d",
        "gamerule random_tick_speed 5000",
        &nested,
        &big,
    ];
    insta::assert_snapshot!(scenes.map(errors).join("\n"));
    assert_eq!(errors(&"nonsense\n".repeat(1000)).lines().count(), 101);
}

#[test]
fn keys_of_older_games_give_a_warning() {
    for (command, key) in [
        ("summon item 0 64 0 {Item:{id:gold_ingot,Count:64b}}", Some("Count")),
        ("setblock 0 64 0 chest{Items:[{id:apple,Count:2b}]}", Some("Count")),
        ("data merge entity @n {HandItems:[{},{}]}", Some("HandItems")),
        ("summon item 0 64 0 {Item:{id:apple,count:2,components:{custom_data:{Count:1}}}}", None),
    ] {
        let warnings = parse(command).warnings;
        let named = Vec::from_iter(warnings.iter().filter_map(|warning| warning.message.split('`').nth(1)));
        assert_eq!(named, key.as_slice(), "{command}");
    }
}

#[test]
fn warnings_name_what_is_not_simulated() {
    let warnings = |text| parse(text).warnings.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n");
    let pool = "fill 0 0 0 4 2 4 glass\nfill 1 1 1 3 2 3 water\n";
    let tidy = format!(
        "{pool}setblock 9 0 0 lever\nsetblock 9 0 0 air\nsummon skeleton 0 0 0 {{NoAI:1b}}\nsummon zombie\ntick step"
    );
    assert_eq!(warnings(&tidy), "");
    let leaky = format!(
        "{pool}tick step\nsetblock 0 1 2 air\nsetblock 9 0 0 lever\nsummon skeleton\nsummon skeleton\nsummon minecart\n\
         gamerule spawn_mobs true\nsetblock 8 0 0 chest{{LootTable:\"a\"}}\ntick step"
    );
    insta::assert_snapshot!(warnings(&leaky));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mangled_scene_is_read_or_refused_by_line(cut in 0..EVERY_COMMAND.len(), drop in 0..6_usize, noise in r#"[\[\]{}"'\\=,.~@!#é0-9 -]{0,4}"#) {
        let text = format!("{}{noise}{}", &EVERY_COMMAND[..cut], EVERY_COMMAND.get(cut + drop..).unwrap_or(""));
        if let Err(error) = Scene::parse("test", &text, &[], &CATALOG) {
            prop_assert!(error.faults.iter().all(|fault| fault.line.is_some_and(|line| line <= text.lines().count())));
        }
    }
}

#[test]
fn a_lone_carriage_return_ends_a_line() {
    let scene = Scene::parse("test", "# Wait.\rtick step 5\r\ntick step 2\r", &[], &CATALOG).unwrap();
    assert_eq!((scene.ticks(), scene.steps[1].line), (7, 3));
}
