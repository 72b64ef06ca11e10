//! Whole scenes, through the library.

use std::sync::LazyLock;

use brain_sim::{Figure, Options, Report, Simulator};

static SIMULATOR: LazyLock<Simulator> = LazyLock::new(Simulator::new);

const YARD: &str = "gamerule advance_time false\nfill -8 63 -8 8 68 8 glass hollow\nfill -8 63 -8 8 63 8 stone";

pub(crate) fn run(commands: &[&str], runs: u32) -> Report {
    let mut options = Options::default();
    options.runs = runs.try_into().unwrap();
    SIMULATOR.run(&SIMULATOR.parse("test", &format!("{YARD}\n{}", commands.join("\n"))).unwrap(), &options)
}

pub(crate) fn built_in(name: &str) -> Report {
    built_in_repeated(name, 1)
}

fn built_in_repeated(name: &str, runs: u32) -> Report {
    let mut options = Options::default();
    options.runs = runs.try_into().unwrap();
    let report = SIMULATOR.run(&SIMULATOR.built_in(name).unwrap(), &options);
    assert_eq!(report.warnings(), []);
    report
}

#[track_caller]
pub(crate) fn figure(report: &Report, path: &str) -> Figure {
    report.figure(&path.split('/').collect::<Vec<_>>()).unwrap_or_else(|| panic!("no {path} in\n{report}"))
}

fn beds(count: i32) -> String {
    let bed = |x| {
        format!("setblock {x} 64 4 red_bed[facing=south,part=foot]\nsetblock {x} 64 5 red_bed[facing=south,part=head]")
    };
    (0..count).map(|index| bed(2 * index - 2)).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_village_lives_a_whole_day() {
    let report = built_in("village");
    for activity in ["idle", "work", "meet", "play", "rest"] {
        assert!(figure(&report, &format!("mobs/villager/activity_share/{activity}")).mean > 0.01);
    }
    for change in ["oak_door>oak_door", "red_bed>red_bed", "wheat>air", "air>wheat"] {
        figure(&report, &format!("blocks_changed/{change}/count"));
    }
    assert!(figure(&report, "spawned/villager/count").mean >= 1.0);
    let text = report.to_string();
    for trade in ["a farmer", "a librarian", "an armorer", "a fletcher"] {
        assert!(text.contains(&format!("became {trade}")), "{text}");
    }
}

#[test]
fn the_iron_farm_works_for_an_hour() {
    let report = built_in("iron-farm");
    // The game makes 70.5 golems in an hour, and its barrel then holds 342 ingots and poppies, with a deviation of 19.
    assert!((55.0..=86.0).contains(&figure(&report, "spawned/iron_golem/count").mean));
    assert!(figure(&report, "spawned/iron_golem/last_tick").mean > 68_000.0);
    assert!((266.0..=418.0).contains(&figure(&report, "container_items/4 62 5").mean));
}

/// The game's means for these twenty minutes are 14.7 obsidian, 69 carrots, and 116 bones and 119 string.
#[test]
fn the_other_farms_fill_their_barrels() {
    let barrels = [
        ("barter-station", 1, vec![("3 65 0", 5.0..=28.0)]),
        // An odd day brings next to nothing, so one run does not tell whether it works.
        ("carrot-farm", 5, vec![("0 63 -5", 45.0..=93.0)]),
        ("allay-sorter", 1, vec![("-9 62 1", 90.0..=142.0), ("9 62 1", 93.0..=145.0)]),
    ];
    for (farm, runs, barrels) in barrels {
        let report = built_in_repeated(farm, runs);
        for (place, expected) in barrels {
            let held = figure(&report, &format!("container_items/{place}")).mean;
            assert!(expected.contains(&held), "{farm} has {held} items at {place}");
        }
    }
}

#[test]
fn a_piglin_turns_in_the_overworld_and_not_in_the_nether() {
    let simulator = Simulator::new();
    let mut scene =
        simulator.parse("pen", "fill -20 63 -20 20 63 20 stone\nsummon piglin 0 64 0 {}\ntick step 320").unwrap();
    for (dimension, turns) in [(brain_host::Dimension::NETHER, false), (brain_host::Dimension::OVERWORLD, true)] {
        scene.set_dimension(dimension);
        let report = simulator.run(&scene, &Options::default());
        assert_eq!(report.figure(&["spawned", "zombified_piglin", "count"]).is_some(), turns);
    }
}

#[test]
fn the_warden_of_the_deep_dark_emerges_hunts_and_digs_away() {
    let report = built_in("deep-dark");
    for behavior in
        ["warden/starts/Emerging", "warden/starts/Roar", "warden/starts/SonicBoom", "breeze/starts/LongJump"]
    {
        assert!(figure(&report, &format!("mobs/{behavior}")).mean >= 1.0);
    }
    assert!(figure(&report, "gone/warden/first_tick").mean > 2700.0);
}

#[test]
fn the_horn_farm_takes_both_horns_of_every_goat() {
    assert_eq!(figure(&built_in("horn-farm"), "items_dropped/goat_horn").mean, 8.0);
}

#[test]
fn the_oasis_has_a_calf_two_frogs_and_a_grown_ghast() {
    let report = built_in("oasis");
    assert_eq!(["camel", "frog"].map(|kind| figure(&report, &format!("spawned/{kind}/count")).mean), [1.0, 2.0]);
    figure(&report, "mobs/camel/child_starts/RandomSitting");
    assert!(report.to_string().contains("grew up"), "{report}");
}

#[test]
fn the_bastions_piglins_trade_ride_hunt_and_fight() {
    let report = built_in("bastion");
    for activity in ["admire_item", "celebrate", "fight", "ride"] {
        assert!(figure(&report, &format!("mobs/piglin/activity_share/{activity}")).mean > 0.005, "{report}");
    }
    assert!(figure(&report, "gone/hoglin/count").mean >= 1.0);
    assert!(figure(&report, "spawned/arrow/last_tick").mean > 4800.0);
}

#[test]
fn it_takes_three_rested_villagers_to_summon_a_golem() {
    for (villagers, golems) in [(2, None), (3, Some(1.0))] {
        let summons = "summon villager 0 64 2\n".repeat(villagers);
        let scare = "summon zombie 0 64 2 {NoAI:1b}\ntick step 500";
        let report = run(&["time set midnight", &beds(3), &summons, "tick step 300", scare], 4);
        assert_eq!(report.figure(&["spawned", "iron_golem", "count"]).map(|count| count.mean), golems);
    }
}

#[test]
fn villagers_hide_for_fifteen_seconds_when_a_player_rings_the_bell() {
    let ring = "player Alex spawn at 0.5 64 -1.5\nplayer Alex look at 0.5 64.5 0.3\nplayer Alex use once";
    let village = ["time set 1000", "setblock 0 64 0 bell", &beds(1), "summon villager 5 64 5", "tick step 50"];
    let report = run(&[&village[..], &[ring, "tick step 950"]].concat(), 4);
    assert_eq!(figure(&report, "mobs/villager/activity_first_tick/hide").mean, 51.0);
    assert_eq!(figure(&report, "mobs/villager/activity_share/hide").mean, 0.3);
}

#[test]
fn a_villager_loses_its_job_with_its_workstation() {
    let hire = "time set 3000\nsetblock 3 64 3 lectern\nsummon villager 0 64 0\ntick step 400";
    let ask = "data get entity @n VillagerData.profession";
    let report = run(&[hire, ask, "setblock 3 64 3 air\ntick step 5", ask], 1);
    let answers = [
        r#"line 8, tick 400, villager 1: "minecraft:librarian""#,
        r#"line 11, tick 405, villager 1: "minecraft:none""#,
    ];
    assert_eq!(report.printed(), answers);
}

#[test]
fn only_what_happens_while_time_passes_counts() {
    let report = run(&["summon cow 0 64 0", "tick step 10", "setblock 1 64 1 stone", "kill @e", "tick step 10"], 2);
    assert_eq!(figure(&report, "gone/cow/first_tick").mean, 11.0);
    assert_eq!(
        (report.figure(&["spawned", "cow", "count"]), report.figure(&["blocks_changed", "air>stone", "count"])),
        (None, None)
    );
}

#[test]
fn extreme_data_neither_panics_nor_hangs() {
    let attributes = ["movement_speed", "scale", "follow_range", "gravity", "step_height", "jump_strength"];
    for base in ["1e300", "-1e300"] {
        let attributes = attributes.map(|id| format!(r#"{{id:"{id}",base:{base}}}"#)).join(",");
        let huge =
            format!("summon villager 0 64 0 {{attributes:[{attributes}],Motion:[9.9,9.9,-9.9],Age:-2147483648}}");
        let far =
            "summon villager 29999983 64 -29999983 {sleeping_pos:[I;2147483647,-2147483648,2147483647],Air:-32768s}";
        let report = run(
            &[&huge, far, "summon slime 0 64 0 {Size:999}", "summon villager 0 64 0 {Health:0f}", "tick step 30"],
            1,
        );
        assert!(figure(&report, "mobs/villager/distance").mean.is_finite());
    }
}
