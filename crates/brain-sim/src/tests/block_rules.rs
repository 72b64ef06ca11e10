use brain_body::Fields;
use brain_data::{items, property};
use brain_world::World;

use super::play::on_floor;
use super::stage::{CATALOG, assert_block, at, build};

fn run(world: &mut World, ticks: u32, random_tick_speed: u32) {
    world.rules_mut().random_tick_speed = random_tick_speed;
    (0..ticks).for_each(|_| world.step());
}

/// The share of random ticks on which the crop at the origin grows.
#[track_caller]
fn check_growth(commands: &str, expected: f64) {
    const TRIES: u32 = 6000;
    let (mut world, pos) = (build(commands), at(0, 0, 0));
    let seedling = world.block(pos);
    let grown = (0..TRIES).filter(|_| {
        world.random_tick(pos);
        world.set_block(pos, seedling)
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
    let mut world = build("setblock -20 0 0 water; fill -16 0 0 -14 0 0 farmland[moisture=3]; setblock -14 1 0 wheat");
    run(&mut world, 400, 4096);
    assert_block(&world, at(-16, 0, 0), "farmland[moisture=7]");
    assert_block(&world, at(-15, 0, 0), "dirt");
    assert_block(&world, at(-14, 0, 0), "farmland");
    assert_block(&world, at(-14, 1, 0), "wheat[age=7]");
}

#[test]
fn a_solid_block_smothers_a_path_on_the_next_tick() {
    let mut world = build("fill 0 0 0 1 0 0 dirt_path; setblock 0 1 0 stone; setblock 1 1 0 oak_fence_gate");
    assert_block(&world, at(0, 0, 0), "dirt_path");
    run(&mut world, 1, 0);
    assert_block(&world, at(0, 0, 0), "dirt");
    assert_block(&world, at(1, 0, 0), "dirt_path");
}

#[test]
fn bone_meal_adds_stages_by_crop() {
    let outcomes = |crop: &str| {
        let (mut world, pos) = (build(&format!("setblock 0 0 0 {crop}")), at(0, 0, 0));
        let planted = world.block(pos);
        let once = |_| {
            world.set_block(pos, planted);
            world.fertilize(pos).then(|| world.block(pos).to_string())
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
    let (mut world, item) = (build("setblock 0 -1 0 farmland"), |name| CATALOG.items.named(name).unwrap());
    assert_eq!(["bread", "carrot", "potato"].map(|name| world.plant(at(0, 0, 0), item(name))), [false, true, false]);
    assert_block(&world, at(0, 0, 0), "carrots");
}

#[test]
fn a_composter_fills_ripens_and_empties() {
    let (mut run, pos) = (on_floor("setblock 0 64 0 composter; summon villager 5 64 5 {NoAI:1b}"), at(0, 64, 0));
    let farmer = run.first("villager");
    let level = |world: &World| world.block(pos).get(property::LEVEL).unwrap();
    assert!(!run.world.compost(pos, items::STONE));
    assert!(run.world.compost(pos, items::WHEAT_SEEDS));
    assert_eq!(level(&run.world), 1);
    assert!((7..60).contains(&(0..200).filter(|_| run.world.compost(pos, items::WHEAT_SEEDS)).count()));
    for (ticks, before, after, bone_meal) in [(19, 7, 7, 0), (1, 8, 0, 1)] {
        run.play(&format!("tick step {ticks}"));
        assert_eq!(level(&run.world), before);
        run.world.empty_composter(farmer, pos);
        assert_eq!((level(&run.world), run.all("item").len()), (after, bone_meal));
    }
}

#[test]
fn a_cauldron_keeps_its_claim_when_filled_and_loses_it_when_broken() {
    let (mut simulation, pos) = (on_floor("setblock 0 64 0 cauldron"), at(0, 64, 0));
    assert!(simulation.world.points_of_interest_mut().take(pos));
    let free_tickets = ["water_cauldron", "air", "cauldron"].map(|block| {
        simulation.play(&format!("setblock 0 64 0 {block}"));
        simulation.world.points_of_interest().at(pos).map(|poi| poi.free_tickets)
    });
    assert_eq!(free_tickets, [Some(0), None, Some(1)]);
}

#[test]
fn a_comparator_notices_items_that_are_merged_into_a_container() {
    let mut run = on_floor("setblock 0 70 0 barrel; setblock 1 69 0 stone; setblock 1 70 0 comparator[facing=west]");
    run.play(r#"data merge block 0 70 0 {Items:[{Slot:0b,id:"apple",count:1}]}; tick step 2"#);
    assert_block(&run.world, at(1, 70, 0), "comparator[facing=west,powered=true]");
}
