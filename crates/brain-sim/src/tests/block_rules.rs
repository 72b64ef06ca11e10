use brain_core::SeededRandom;
use brain_world::{Composted, Terrain};

use super::play::on_floor;
use super::stage::{CATALOG, assert_block, at, build};

fn run(terrain: &mut Terrain, ticks: u32, random_tick_speed: u32) {
    let mut random = SeededRandom::new(1);
    (0..ticks).for_each(|_| terrain.tick(random_tick_speed, &mut random));
}

/// The share of random ticks on which the crop at the origin grows.
#[track_caller]
fn check_growth(commands: &str, expected: f64) {
    const TRIES: u32 = 6000;
    let (mut terrain, mut random, pos) = (build(commands), SeededRandom::new(1), at(0, 0, 0));
    let seedling = terrain.get(pos);
    let grown = (0..TRIES).filter(|_| {
        terrain.random_tick(pos, &mut random);
        terrain.set(pos, seedling)
    });
    let share = grown.count() as f64 / f64::from(TRIES);
    assert!((share - expected).abs() <= 4.0 * (expected / f64::from(TRIES)).sqrt(), "{share} is not near {expected}");
}

#[test]
fn crops_grow_at_the_pace_of_their_field() {
    let wet = "fill -1 -1 -1 1 -1 1 farmland[moisture=7]";
    check_growth(&format!("{wet}; fill -1 0 0 1 0 0 wheat"), 1.0 / 3.0);
    check_growth(&format!("{wet}; fill -1 0 -1 1 0 1 wheat"), 1.0 / 6.0);
    check_growth(&format!("{wet}; setblock 0 0 0 beetroots"), 2.0 / 9.0);
    check_growth("setblock 0 -1 0 farmland; setblock 0 0 0 carrots", 1.0 / 13.0);
    check_growth(&format!("fill -2 -2 -2 2 2 2 stone hollow; {wet}; setblock 0 0 0 wheat"), 0.0);
}

#[test]
fn farmland_soaks_near_water_and_turns_to_dirt_when_dry_and_bare() {
    let mut terrain =
        build("setblock -20 0 0 water; fill -16 0 0 -14 0 0 farmland[moisture=3]; setblock -14 1 0 wheat");
    run(&mut terrain, 400, 4096);
    assert_block(&terrain, at(-16, 0, 0), "farmland[moisture=7]");
    assert_block(&terrain, at(-15, 0, 0), "dirt");
    assert_block(&terrain, at(-14, 0, 0), "farmland");
    assert_block(&terrain, at(-14, 1, 0), "wheat[age=7]");
}

#[test]
fn a_solid_block_smothers_a_path_on_the_next_tick() {
    let mut terrain = build("fill 0 0 0 1 0 0 dirt_path; setblock 0 1 0 stone; setblock 1 1 0 oak_fence_gate");
    assert_block(&terrain, at(0, 0, 0), "dirt_path");
    run(&mut terrain, 1, 0);
    assert_block(&terrain, at(0, 0, 0), "dirt");
    assert_block(&terrain, at(1, 0, 0), "dirt_path");
}

#[test]
fn bone_meal_adds_stages_by_crop() {
    let outcomes = |crop: &str| {
        let (planted, mut random) = (build(&format!("setblock 0 0 0 {crop}")), SeededRandom::new(1));
        let once = |_| {
            let mut terrain = planted.clone();
            terrain.fertilize(at(0, 0, 0), &mut random).then(|| CATALOG.blocks.describe(terrain.get(at(0, 0, 0))))
        };
        Vec::from_iter((0..50).filter_map(once).collect::<std::collections::BTreeSet<_>>()).join(" ")
    };
    assert_eq!(outcomes("wheat"), "wheat[age=2] wheat[age=3] wheat[age=4] wheat[age=5]");
    assert_eq!(outcomes("potatoes[age=6]"), "potatoes[age=7]");
    assert_eq!(outcomes("beetroots"), "beetroots[age=0] beetroots[age=1]");
    assert_eq!(outcomes("torchflower_crop[age=1]"), "torchflower");
    assert_eq!(outcomes("wheat[age=7]"), "");
}

#[test]
fn seeds_are_planted_in_empty_blocks_only() {
    let (mut terrain, item) = (build("setblock 0 -1 0 farmland"), |name| CATALOG.items.named(name).unwrap());
    assert_eq!(["bread", "carrot", "potato"].map(|name| terrain.plant(at(0, 0, 0), item(name))), [false, true, false]);
    assert_block(&terrain, at(0, 0, 0), "carrots");
}

#[test]
fn a_composter_fills_ripens_and_empties() {
    let (mut terrain, mut random, pos) = (build("setblock 0 0 0 composter"), SeededRandom::new(1), at(0, 0, 0));
    let item = |name| CATALOG.items.named(name).unwrap();
    assert_eq!(terrain.compost(pos, item("stone"), &mut random), Composted::Refused);
    assert_eq!(terrain.compost(pos, item("wheat_seeds"), &mut random), Composted::Consumed);
    assert_eq!(terrain.compost_level(pos), Some(1));
    let taken = (0..200).filter(|_| terrain.compost(pos, item("wheat_seeds"), &mut random) == Composted::Consumed);
    assert!((7..60).contains(&taken.count()));
    run(&mut terrain, 19, 0);
    assert_eq!((terrain.compost_level(pos), terrain.empty_composter(pos)), (Some(7), false));
    run(&mut terrain, 1, 0);
    assert_eq!((terrain.compost_level(pos), terrain.empty_composter(pos)), (Some(8), true));
    assert_eq!(terrain.compost_level(pos), Some(0));
}

#[test]
fn a_cauldron_keeps_its_claim_when_filled_and_loses_it_when_broken() {
    let (mut simulation, pos) = (on_floor("setblock 0 64 0 cauldron"), at(0, 64, 0));
    assert!(simulation.world.pois.take(pos));
    let free_tickets = ["water_cauldron", "air", "cauldron"].map(|block| {
        simulation.play(&format!("setblock 0 64 0 {block}"));
        simulation.world.pois.at(pos).map(|poi| poi.free_tickets)
    });
    assert_eq!(free_tickets, [Some(0), None, Some(1)]);
}
