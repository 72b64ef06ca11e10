//! Small scenes that were run in the game, with what it gave.

use brain_core::vanilla::activities::IDLE;

use super::play::{assert_near, on_floor, play, play_seeded};

const CHANNEL: &str = "fill -1 63 -1 12 66 1 stone; fill 0 64 0 12 66 0 air";

/// A fluid that runs east from x = 0, with these levels.
fn stream(fluid: &str, levels: impl Iterator<Item = u8>) -> String {
    levels
        .enumerate()
        .fold(CHANNEL.into(), |all, (x, level)| format!("{all}; setblock {x} 64 0 {fluid}[level={level}]"))
}

#[test]
fn a_warden_does_not_hear_a_killing_blow() {
    let calm = r#"{"minecraft:dig_cooldown":{value:{},ttl:1200L},"minecraft:sniff_cooldown":{value:{},ttl:1200L}}"#;
    let mut run = on_floor(&format!(
        "gamerule mob_drops false; summon warden -2.5 64 0.5 {{OnGround:1b,Brain:{{memories:{calm}}}}}; \
         summon iron_golem 5.5 64 0.5 {{NoAI:1b}}; tick step 5; damage @n[type=iron_golem] 1000"
    ));
    for _ in 0..150 {
        run.play("tick step 1");
        assert_eq!(run.world.mind(run.first("warden")).unwrap().brain().activity(), IDLE);
    }
}

#[test]
fn water_and_lava_carry_an_item() {
    let run = play(&format!("{}; summon item 0.5 64.2 0.5 {{Item:{{id:stick}}}}; tick step 20", stream("water", 0..8)));
    assert!((run.position(run.first("item")).x - 5.144_926_17).abs() < 1e-8);

    let ingot = "summon item 0.5 64.2 0.5 {Item:{id:netherite_ingot},Invulnerable:1b}";
    let run = play(&format!("{}; {ingot}; tick step 100", stream("lava", (0..8).step_by(2))));
    assert!((run.position(run.first("item")).x - 4.23).abs() < 0.005);
}

#[test]
fn slime_brakes_an_item() {
    let stick = "summon item 0.5 64 0.5 {Item:{id:stick},Motion:[0.4d,0d,0d],OnGround:1b}";
    let run = play(&format!("fill -2 63 -1 30 63 1 slime_block; {stick}; tick step 100"));
    assert!((run.position(run.first("item")).x - 1.08).abs() < 0.005);
}

#[test]
fn a_piglins_spear_deals_about_134_in_1000_ticks() {
    let scene = "fill -15 63 -15 15 68 15 glass hollow; fill -15 63 -15 15 63 15 stone; \
        summon piglin -5.5 64 0.5 {IsImmuneToZombification:1b,equipment:{mainhand:{id:golden_spear}}}; \
        summon wither_skeleton 5.5 64 0.5 {NoAI:1b,attributes:[{id:max_health,base:500d}],Health:500f}; tick step 1000";
    let dealt =
        (1..=16).map(|seed| play_seeded(seed, scene)).map(|run| 500.0 - run.health(run.first("wither_skeleton")));
    let mean = dealt.sum::<f32>() / 16.0;
    // The game's 16 runs have a deviation of 15, so the two means differ by about 5.3.
    assert!((mean - 134.0).abs() < 16.0, "{mean}");
}

#[test]
fn riders_are_not_crammed() {
    let boats = "summon oak_boat 0 64 0 {Passengers:[{id:villager},{id:villager}]}; ".repeat(14);
    let run = play(&format!("fill -2 63 -2 2 68 2 glass hollow; {boats}tick step 200"));
    assert_eq!(run.all("villager").len(), 28);
}

#[test]
fn falling_sand_lands_on_a_villagers_feet() {
    let run = on_floor("setblock 0 67 0 sand; summon villager 0 64 0 {NoAI:1b}; tick step 400");
    assert_eq!(run.world.block(brain_host::BlockPos::new(0, 64, 0)), brain_data::blocks::SAND.into());
    assert_near(run.health(run.first("villager")).into(), 20.0);
}

#[test]
fn frogs_turn_ten_magma_cubes_into_ten_froglights() {
    let cubes = String::from_iter((-5..5).map(|x| format!("summon magma_cube {x} 64 3 {{Size:0,NoAI:1b}}; ")));
    let frogs = "summon frog 0 64 0; ".repeat(3);
    let pen = "fill -6 63 -6 6 68 6 glass hollow; fill -5 63 -5 5 63 5 stone";
    assert_eq!(play(&format!("{pen}; {frogs}{cubes}tick step 2400")).lying("froglight"), 10);
}

#[test]
fn a_golem_drops_three_to_five_ingots() {
    let scene = "fill -2 63 -2 2 63 2 stone; summon iron_golem 0 64 0 {NoAI:1b}; damage @n 1000 lava; tick step 1";
    let counts =
        std::collections::BTreeSet::from_iter((0..24).map(|seed| play_seeded(seed, scene).lying("iron_ingot")));
    assert_eq!(counts, [3, 4, 5].into());
}

#[test]
fn a_golem_in_a_wall_gets_free_and_the_stream_takes_it() {
    let water =
        String::from_iter((0..8).map(|level| format!("fill -1 64 {0} 1 64 {0} water[level={level}]; ", 8 - level)));
    let trough = "fill -2 63 0 2 65 9 smooth_stone; fill -1 64 0 1 65 8 air";
    let mut run = play(&format!("{trough}; {water}summon iron_golem 1 64 6"));
    let golem = run.first("iron_golem");
    assert!((0..240).any(|_| {
        run.play("tick step 10");
        run.position(golem).z < 2.0
    }));
}
