//! Working farms, broken in one way at a time. The first cause must name the fault, and a sound farm must have none.

use brain_host::BlockPos;
use brain_sim::why::{Diagnosis, FarmQuestion, Severity};

use super::{SIMULATOR, broken, mended, package};

/// What is done to the farm, the ticks that it then runs, and how the first cause begins.
type Fault<'a> = (&'a str, u64, &'a str);

const BREEDER: &str = "
    fill -5 63 -5 5 68 5 glass hollow
    fill -4 63 -4 4 63 4 stone
    fill -2 64 2 0 64 2 red_bed[facing=south,part=foot] strict
    fill -2 64 3 0 64 3 red_bed[facing=south,part=head] strict
    summon villager 0 64 0 {CustomName:Ada,CanPickUpLoot:1b,Inventory:[{id:bread,count:3}]}
    summon villager 1 64 0 {CustomName:Bram,CanPickUpLoot:1b,Inventory:[{id:bread,count:3}]}
";

pub(super) fn built_in(name: &str) -> String {
    let commands = std::fs::read_to_string(package().join(format!("scenes/{name}.mcfunction"))).unwrap();
    commands.rsplit_once("tick step").unwrap().0.to_owned()
}

pub(super) fn diagnose(farm: &str, fault: &str, ticks: u64) -> Diagnosis {
    let scene = SIMULATOR.parse("farm", &format!("{farm}\n{fault}")).unwrap();
    SIMULATOR.why_farm(&scene, &FarmQuestion::new(ticks))
}

pub(super) fn check(farm: &str, faults: &[Fault<'_>]) {
    let misses = faults.iter().filter_map(|&(fault, ticks, expected)| {
        let diagnosis = diagnose(farm, fault, ticks);
        let is_named = diagnosis.causes.first().is_some_and(|first| first.words.contains(expected));
        (!is_named).then(|| format!("{fault}\nshould give `{expected}`, but gives\n{diagnosis}\n"))
    });
    let misses = String::from_iter(misses);
    assert!(misses.is_empty(), "{misses}");
}

#[test]
fn a_sound_farm_has_nothing_in_its_way() {
    for (farm, ticks) in [(built_in("iron-farm"), 1700), (built_in("barter-station"), 1000), (BREEDER.to_owned(), 1000)]
    {
        let diagnosis = diagnose(&farm, "", ticks);
        assert!(diagnosis.causes.is_empty() && diagnosis.progress[0].successes > 0, "{diagnosis}");
    }
}

#[test]
fn what_keeps_villagers_from_summoning_is_named() {
    check(
        &built_in("iron-farm"),
        &[
            ("setblock 2 65 0 stone", 200, "the stone at 2 65 0 hides the zombie"),
            ("setblock -1 64 -1 air", 200, "is taken, and none of the 2 in range is free"),
            ("difficulty peaceful", 100, "the difficulty is peaceful"),
            ("kill @n[name=Rusty]", 100, "Rusty died"),
            ("data merge entity @n[name=Rusty] {NoAI:1b}", 100, "Rusty at 0 64 1: has NoAI"),
            ("fill -3 68 -4 3 68 3 glass", 400, "is no floor for a golem"),
            ("fill -3 69 -4 3 69 3 white_carpet", 400, "the white carpet at"),
            ("fill -4 66 4 4 66 5 air", 1700, "no lava or the like hurts the iron golem"),
            ("gamerule mob_drops false", 100, "the game rule mob_drops is off"),
        ],
    );
}

#[test]
fn a_zombie_that_is_never_hidden_is_named_a_day_before_the_farm_stops() {
    let diagnosis = diagnose(&mended(&broken("two_villagers")), "", 1700);
    let cause = diagnosis.causes.iter().find(|cause| cause.words == "nothing hides the zombie at 3 64 0");
    assert!(
        cause.is_some_and(|cause| cause.effects[1].starts_with("will summon no golem from tick 240")),
        "{diagnosis}"
    );
}

#[test]
fn what_stops_a_clock_is_named() {
    check(
        &built_in("iron-farm"),
        &[
            ("setblock 1 62 -3 air", 500, "nothing feeds the redstone wire at 1 62 -4"),
            ("setblock 2 62 -1 air", 500, "nothing feeds the redstone torch at 2 63 0"),
            ("setblock -2 62 -4 repeater[facing=west]", 500, "the repeater at -2 62 -4 does not point at it"),
        ],
    );
}

#[test]
fn a_lever_is_followed_to_the_golems_that_it_stops() {
    let diagnosis = diagnose(&built_in("iron-farm"), "setblock -5 63 -2 lever[face=floor,powered=true]", 1700);
    let [cause] = &diagnosis.causes[..] else { panic!("{diagnosis}") };
    assert_eq!((cause.place, cause.severity), (Some(BlockPos::new(-5, 63, -2)), Severity::Stops));
    assert_eq!(cause.to_string(), "the lever at -5 63 -2 is on -> summons no golem (Ferris, Rusty, Ingrid)");
    assert_eq!(cause.effects[1], "the iron trapdoor at 2 65 0 hides the zombie at 3 63 0");
}

#[test]
fn what_keeps_items_from_the_chest_is_named() {
    let slots = Vec::from_iter((0..27).map(|slot| format!("{{Slot:{slot}b,id:dirt,count:64}}")));
    let full = format!("data merge block 4 62 5 {{Items:[{}]}}", slots.join(","));
    check(
        &format!("{}summon item -3.5 64 5.5 {{Item:{{id:iron_ingot,count:4}}}}", built_in("iron-farm")),
        &[
            ("setblock 4 63 5 hopper[facing=east]", 200, "the hopper at 4 63 5 points into the glass at 5 63 5"),
            ("setblock 1 63 5 hopper[facing=west]", 200, "the hoppers at 0 63 5, 1 63 5 point into one another"),
            ("setblock 5 63 5 redstone_block", 200, "the redstone block at 5 63 5 locks the hopper at 4 63 5"),
            (
                "setblock 4 63 7 lever[facing=south,powered=true]\nsetblock 4 63 6 stone",
                200,
                "the lever at 4 63 7 is on",
            ),
            (&full, 200, "the barrel at 4 62 5 is full"),
            ("setblock -4 63 5 stone", 450, "came to rest where no hopper is"),
        ],
    );
}

#[test]
fn what_stops_a_barter_station_is_named() {
    check(
        &built_in("barter-station"),
        &[
            ("data merge block 0 70 0 {Items:[]}", 200, "the dropper at 0 70 0 is empty"),
            ("data merge block 0 70 0 {Items:[{Slot:0b,id:gold_nugget,count:64}]}", 200, "holds only gold nugget"),
            ("setblock -7 71 -2 lever[face=floor,powered=true]", 900, "the lever at -7 71 -2 is on"),
            (
                "setblock -7 70 -2 target\nsetblock -7 71 -2 lever[face=floor,powered=true]",
                900,
                "the lever at -7 71 -2",
            ),
            ("gamerule mob_griefing false", 100, "the game rule mob_griefing is off"),
            ("data merge entity @n[type=piglin] {IsBaby:1b}", 100, "is a baby"),
            ("data merge entity @n[type=piglin] {IsImmuneToZombification:0b}", 400, "turned into a zombified piglin"),
        ],
    );
}

#[test]
fn what_stops_a_breeder_is_named() {
    check(
        BREEDER,
        &[
            ("setblock 0 64 3 air", 200, "all 2 beds are taken"),
            ("data merge entity @n[name=Ada] {Inventory:[]}", 200, "no bread, carrot, potato or beetroot lies near"),
            ("fill -4 64 1 4 67 1 glass", 1000, "stands between"),
            (
                "fill -4 64 -4 4 67 -4 glass\nfill -4 64 -3 -3 67 4 glass\nfill 3 64 -3 4 67 4 glass\nsummon zombie 0 64 -3 {NoAI:1b,Invulnerable:1b}",
                800,
                "nothing hides the zombie at 0 64 -3",
            ),
            ("time set 14000\ngamerule advance_time false", 200, "the time of day stands still at 14000"),
        ],
    );
}

#[test]
fn a_dispenser_that_holds_no_food_is_not_blamed_for_hunger() {
    let fault = "data merge entity @n[name=Ada] {Inventory:[]}\nsetblock 4 67 4 dispenser[facing=down]{Items:[{Slot:0b,id:minecart}]}";
    let diagnosis = diagnose(BREEDER, fault, 200);
    assert!(
        diagnosis.causes[0].words.starts_with("Ada at") && !diagnosis.to_string().contains("dispenser"),
        "{diagnosis}"
    );
}

#[test]
fn what_stops_other_farms_is_named() {
    check(
        &built_in("carrot-farm"),
        &[
            ("setblock 0 64 0 air", 100, "no composter within 48 blocks"),
            ("gamerule random_tick_speed 0", 100, "random_tick_speed"),
        ],
    );
    check(
        &built_in("allay-sorter"),
        &[
            ("setblock -9 64 0 stone", 300, "the stone at -9 64 0 covers the note block at -9 63 0"),
            ("item replace entity @n[type=allay] weapon.mainhand with air", 300, "holds no item"),
        ],
    );
    let hall = "time set 2000\nfill -2 63 -2 6 66 2 glass\nfill 0 64 0 0 65 0 air\nfill 4 64 0 4 65 0 air\n\
        setblock 0 64 1 lectern\nsummon villager 0 64 0\nsummon villager 4 64 0";
    check(hall, &[("", 800, "the lectern at 0 64 1 is taken")]);
    check("fill 0 63 0 3 63 3 stone", &[("", 1, "there is no mob in it")]);
}
