//! What the bodies and blocks around allays, armadillos, copper golems and sniffers do.

use brain_sim::Report;

use crate::scenes::{built_in, figure, run};

const ALEX: &str = "player Alex spawn at 2.5 64 0.5";

fn click(item: &str, point: &str) -> String {
    format!("item replace entity Alex weapon.mainhand with {item}\nplayer Alex look at {point}\nplayer Alex use once")
}

/// How much, or how often. What never happened counts as 0.
fn total(report: &Report, path: &str) -> f64 {
    report.figure(&path.split('/').collect::<Vec<_>>()).map_or(0.0, |figure| figure.mean)
}

fn answers(report: &Report) -> Vec<&str> {
    report.printed().iter().filter_map(|line| Some(line.split_once(": ")?.1)).collect()
}

#[test]
fn the_sorting_room_gets_sorted() {
    let report = built_in("sorting-room");
    for (chest, count) in [("-2 64 -11", 21.0), ("2 64 -11", 31.0), ("6 64 -11", 41.0)] {
        assert_eq!(total(&report, &format!("container_items/{chest}")), count, "{report}");
    }
    assert_eq!((total(&report, "items_dropped/apple"), total(&report, "items_left/apple")), (8.0, 0.0), "{report}");
    figure(&report, "mobs/sniffer/activity_first_tick/dig");
    figure(&report, "mobs/armadillo/activity_first_tick/panic");
}

#[test]
fn a_note_reaches_an_allay_unless_the_note_block_is_covered() {
    for (cover, arrival) in [("air", 5.0), ("stone", 0.0)] {
        let stage = format!("setblock 3 64 2 note_block\nsetblock 3 65 2 {cover}\nsummon allay -2 64 2 {{}}");
        let report = run(&[ALEX, &stage, &click("air", "3.5 64.5 2"), "tick step 20"], 1);
        assert_eq!(total(&report, "mobs/allay/memory_first_tick/liked_noteblock"), arrival);
    }
}

#[test]
fn an_allay_can_be_duplicated_while_a_disc_plays() {
    let (play, eject) = (click("music_disc_11", "3.5 64.5 2"), click("air", "3.5 64.5 2"));
    for (then, allays) in [("tick step 30", 2), ("tick step 1450", 1), (&eject, 1), ("setblock 3 64 2 air", 1)] {
        let stage = "setblock 3 64 2 jukebox\nfill -2 64 -2 1 67 2 glass hollow\nsummon allay 0 65 0";
        let offer = format!("tp @e[type=allay] 4.5 65 0.5\n{}", click("amethyst_shard", "4.5 65.3 0.5"));
        let report = run(&[ALEX, stage, &play, "tick step 5", then, "tick step 1", &offer, "tick step 1"], 1);
        let earlier = total(&run(&[ALEX, stage, "tick step 5", then, "tick step 1"], 1), "mobs/allay/mob_ticks");
        assert_eq!(total(&report, "mobs/allay/mob_ticks") - earlier, f64::from(allays), "after {then}");
    }
}

#[test]
fn an_allay_heals_and_spills_everything_when_it_dies() {
    let allay = r#"summon allay 0 64 0 {Health:5f,Inventory:[{id:"apple",count:4}],equipment:{mainhand:{id:"apple"}}}"#;
    let report = run(&[allay, "tick step 30\ndata get entity @n Health\nkill @n\ntick step 1"], 1);
    assert_eq!((answers(&report), total(&report, "items_left/apple")), (vec!["8f"], 5.0));
}

#[test]
fn only_a_grown_armadillo_sheds_a_scute_or_gives_one_to_a_brush() {
    for (age, scutes) in [(0, 2.0), (-1000, 0.0)] {
        let summon = format!("summon armadillo 0 64 0 {{Age:{age},scute_time:3}}");
        let report = run(&[ALEX, &summon, &click("brush", "0.5 64.2 0.5"), "tick step 3"], 1);
        assert_eq!(total(&report, "items_left/armadillo_scute"), scutes);
    }
}

#[test]
fn a_hit_knocks_an_armadillo_back_though_it_rolls_up() {
    let hit = "summon armadillo 0 64 0\ntick step 2\ndamage @n[type=armadillo] 2 player_attack by Alex\ntick step 30";
    let report = run(&[ALEX, hit], 1);
    assert!(
        total(&report, "mobs/armadillo/distance") > 1.5 && total(&report, "mobs/armadillo/activity_share/panic") > 0.9
    );
}

#[test]
fn a_copper_golem_waits_for_a_player_to_leave_its_chest() {
    let stage = "setblock 0 64 0 copper_chest{Items:[{Slot:0b,id:\"coal\",count:20}]}\nsummon copper_golem -3 64 0";
    for (then, left) in [("", 20.0), ("tp Alex 30 64 0", 4.0)] {
        let report = run(&[ALEX, stage, &click("air", "0.5 64.5 0.5"), "tick step 300", then, "tick step 150"], 1);
        assert_eq!(total(&report, "container_items/0 64 0"), left);
    }
}

#[test]
fn a_copper_golem_oxidizes_into_a_statue_unless_it_is_waxed() {
    for (next_age, stage, statues) in [(1, "oxidized", 1.0), (-2, "weathered", 0.0)] {
        let summon = format!("summon copper_golem 0 64 0 {{weather_state:\"weathered\",next_weather_age:{next_age}L}}");
        let report = run(&[&summon, "tick step 1\ndata get entity @n weather_state\ntick step 3000"], 1);
        assert_eq!(answers(&report), [stage]);
        assert_eq!(total(&report, "blocks_changed/air>oxidized_copper_golem_statue/count"), statues);
    }
}

#[test]
fn a_sniffer_egg_hatches_in_a_day_or_on_moss_in_half_of_one() {
    for (nest, least) in [("stone", 24_000.0), ("moss_block", 12_000.0)] {
        let report = run(&[&format!("setblock 0 63 0 {nest}\nsetblock 0 64 0 sniffer_egg\ntick step 25000")], 1);
        assert!((least..least + 900.0).contains(&total(&report, "spawned/sniffer/first_tick")));
        assert_eq!(total(&report, "mobs/sniffer/child_starts/Sniffing"), 0.0, "it is a baby");
    }
}
