//! The bodies of camels, happy ghasts and tadpoles.

use brain_body::tick::has_ai_step;
use brain_host::{BodyFlag, EntityFlag, Vec3};
use brain_world::Store;

use super::play::{assert_near, on_floor, play};

const POND: &str = "fill -2 63 -2 2 66 2 glass; fill -1 64 -1 1 65 1 water";

#[test]
fn a_sitting_camel_is_low_and_cannot_be_shoved() {
    let mut run = on_floor("summon camel 0.5 64 0.5 {LastPoseTick:-1L}; tick step 5");
    let camel = run.first("camel");
    run.play("data merge entity @e[type=camel,limit=1] {Motion:[1.0,0.0,0.0]}; tick step 100");
    assert_eq!((run.position(camel), run.world.facts(camel).size.height), (Vec3::new(0.5, 64.0, 0.5), 0.945));
}

#[test]
fn a_camel_on_grass_loses_fifty_ai_steps_at_a_time() {
    for (floor, expected) in [("grass_block", Some(50)), ("sand", None)] {
        let mut run = on_floor(&format!("fill -3 64 -3 3 70 3 {floor} hollow; summon camel 0.5 65 0.5"));
        let camel = run.first("camel");
        let thinks = (0..2000).map(|_| {
            run.tick();
            has_ai_step(&run.world, camel)
        });
        assert_eq!(thinks.skip_while(|&thinks| thinks).position(|thinks| thinks), expected);
    }
}

#[test]
fn a_dying_camel_keeps_thinking() {
    let run = on_floor("summon camel 0 64 0; summon goat 5 64 0; kill @e; tick step 5");
    assert_eq!(["camel", "goat"].map(|kind| has_ai_step(&run.world, run.first(kind))), [true, false]);
}

#[test]
fn a_happy_ghast_is_a_platform_under_a_player_and_for_ten_ticks_more() {
    let mut run = on_floor(
        "summon happy_ghast 0 70 0 {still_timeout:1}; player Alex spawn at 0 74 0; summon zombie 1 75 1; tick step 100",
    );
    let (ghast, zombie) = (run.first("happy_ghast"), run.first("zombie"));
    assert_near(run.position(zombie).y, 74.0);
    run.play("tp @e[type=player] 10 64 10; kill @e[type=zombie]; tick step 10");
    assert!(run.world.body(ghast).has(BodyFlag::HoldingStill));
    assert_eq!(run.position(ghast).y, 70.0);
    run.play("tick step 60");
    assert_eq!(run.data("happy_ghast", "still_timeout"), "0");
    assert_ne!(run.position(ghast).y, 70.0);
}

#[test]
fn a_ghastling_flies_along_paths_and_drifts_without_them_once_grown() {
    let mut run = on_floor("summon happy_ghast 0 66 0 {Age:-200}; player Alex spawn at 10 64 0; tick step 30");
    let ghast = run.first("happy_ghast");
    let mut paths_and_pace = |ticks| {
        let start = run.position(ghast);
        let paths = (0..ticks).filter(|_| {
            run.tick();
            run.world.body(ghast).pilot().unwrap().navigator.is_following()
        });
        (paths.count() > 0, !run.position(ghast).closer_than(start, 1.0))
    };
    assert_eq!(paths_and_pace(170), (true, true));
    assert_eq!(paths_and_pace(200), (false, true));
}

#[test]
fn a_tadpole_becomes_a_frog_that_keeps_its_name() {
    let mut run = play(&format!("{POND}; summon tadpole 0.5 64 0.5 {{Age:23999,CustomName:\"Pip\"}}; tick step 1"));
    assert!(run.all("tadpole").is_empty() && run.world.body(run.first("frog")).has(BodyFlag::Persistent));
    let cooldown = run.data("frog", "Brain.memories.\"minecraft:long_jump_cooling_down\".value");
    assert!((100..=140).contains(&cooldown.parse::<i32>().unwrap()));
    assert_eq!(run.world.body(run.first("frog")).name.as_deref(), Some("Pip"));
}

#[test]
fn food_ages_a_tadpole_by_a_tenth_and_a_golden_dandelion_stops_it() {
    let cases = [("slime_ball", 0, "2401"), ("slime_ball", 23801, "23802"), ("golden_dandelion", 500, "0")];
    for (item, age, expected) in cases {
        let mut run = on_floor(&format!(
            "summon tadpole 0.5 64 0.5 {{Age:{age}}}; player Alex spawn at 2.5 64 0.5; player Alex look at 0.5 64.1 0.5; \
             item replace entity Alex weapon.mainhand with {item}; player Alex use once; tick step 1"
        ));
        assert_eq!(run.data("tadpole", "Age"), expected);
        assert_eq!(run.world.body(run.first("player")).stacks().count(), 0);
    }
}

#[test]
fn a_stranded_tadpole_flops() {
    let mut run = on_floor("summon tadpole 0.5 64 0.5 {OnGround:1b}; tick step 1");
    let tadpole = run.first("tadpole");
    assert_near(run.position(tadpole).y, 64.4);
    run.tick();
    assert!(!run.world.facts(tadpole).has(EntityFlag::OnGround));
}
