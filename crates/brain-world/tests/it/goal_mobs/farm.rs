//! Cows, sheep, pigs and chickens.

use brain_body::damage::{self, DamageSource};
use brain_body::species::{Orb, Sheep, player};
use brain_body::{Cue, Store, StreamName};
use brain_core::{Random, Tag};
use brain_data::{blocks, damage_types, entity_types, items};
use brain_host::{BodyFlag, Dye, EntityId, EquipmentSlot};
use brain_world::{Biome, Change, Fill, Region, World};

use super::{click, count, draws, dropped, keys, rig, still, stream_of, summon};
use crate::yard::{all_of, cell, run, run_until, spot, yard};

fn wool(world: &World, id: EntityId) -> &Sheep {
    world.body(id).own.get().unwrap()
}

#[test]
fn a_sheep_is_shorn_once_until_it_grazes_and_a_lamb_grows_by_grazing() {
    let mut world = yard();
    world.rules_mut().random_tick_speed = 0;
    world.fill(&Fill::new(Region::between(cell(1, 1).below(), cell(30, 14).below()), blocks::GRASS_BLOCK));
    let sheep = still(&mut world, entity_types::SHEEP, keys([("Color", Tag::Byte(14))]));
    assert_eq!([(); 2].map(|()| click(&mut world, sheep, items::SHEARS).0), [true, false]);
    assert!((1..=3).contains(&dropped(&world, items::RED_WOOL)));

    let lamb = world.spawn_with(
        entity_types::SHEEP,
        spot(9, 9),
        &keys([("Age", Tag::Int(-24_000)), ("Sheared", Tag::Byte(1))]),
    );
    run_until(&mut world, 600, |world| !world.body(lamb).own.get::<Sheep>().unwrap().is_sheared);
    assert_eq!(i64::from(world.body(lamb).age()), -22_800 + world.info().time);
}

#[test]
fn a_lamb_has_the_dye_that_its_parents_dyes_make() {
    let mut world = yard();
    for color in [Dye::Red, Dye::Yellow] {
        world.spawn_with(
            entity_types::SHEEP,
            spot(5, 5),
            &keys([("Color", Tag::Byte(color as i8)), ("InLove", Tag::Int(600))]),
        );
    }
    run_until(&mut world, 200, |world| all_of(world, entity_types::SHEEP).len() == 3);
    assert_eq!(world.body(all_of(&world, entity_types::SHEEP)[2]).own.get::<Sheep>().unwrap().color, Dye::Orange);
}

#[test]
fn a_grown_cow_fills_a_bucket() {
    for (age, held) in [(0, items::MILK_BUCKET), (-100, items::BUCKET)] {
        let mut world = yard();
        let cow = still(&mut world, entity_types::COW, keys([("Age", Tag::Int(age))]));
        assert_eq!(click(&mut world, cow, items::BUCKET).1, Some(held));
    }
}

#[test]
fn a_hen_lays_the_egg_of_her_variant_unless_she_is_a_jockeys() {
    for (is_jockeys, eggs) in [(0, 1), (1, 0)] {
        let mut world = yard();
        let cold = ("variant", Tag::String("minecraft:cold".into()));
        still(
            &mut world,
            entity_types::CHICKEN,
            keys([cold, ("EggLayTime", Tag::Int(1)), ("IsChickenJockey", Tag::Byte(is_jockeys))]),
        );
        run(&mut world, 5);
        assert_eq!(dropped(&world, items::BLUE_EGG), eggs);
    }
}

#[test]
fn a_chicken_falls_slowly() {
    let mut world = World::new(1);
    let chicken = world.spawn(entity_types::CHICKEN, spot(0, 0));
    run(&mut world, 60);
    assert!((world.body(chicken).steering.velocity.y + 0.1142).abs() < 1e-4);
}

#[test]
fn a_lamb_that_grazes_to_age_takes_the_age_that_food_has_forced() {
    for forced in [0, 400] {
        let mut world = yard();
        world.report_to_clients();
        world.fill(&Fill::new(Region::between(cell(1, 1).below(), cell(30, 14).below()), blocks::GRASS_BLOCK));
        let lamb = summon(&mut world, entity_types::SHEEP, &format!("{{Age:-1000,ForcedAge:{forced},Sheared:1b}}"));
        run_until(&mut world, 600, |world| !wool(world, lamb).is_sheared);
        assert_eq!(world.body(lamb).age(), (forced - 1).max(0));
        assert!(world.drain_changes().any(|change| matches!(change, Change::Cue(Cue::Broken(..)))));
    }
}

#[test]
fn a_new_sheeps_color_is_drawn_from_those_of_its_biome() {
    use Dye::*;
    for (biome, colors) in [
        ("plains", [Black, Gray, LightGray, Brown, White, Pink]),
        ("desert", [Gray, LightGray, White, Black, Brown, Pink]),
        ("taiga", [LightGray, Gray, White, Brown, Black, Pink]),
    ] {
        let mut world = yard();
        world.set_biome(Biome::named(biome));
        let rolls = [(4, None), (5, None), (14, None), (17, None), (18, Some(498)), (18, Some(499))];
        let drawn = rolls.map(|(first, second)| {
            rig(&mut world.level_mut().random, |level| {
                level.int_below(100) == first && second.is_none_or(|second| level.int_below(500) == second)
            });
            let sheep = world.spawn(entity_types::SHEEP, spot(5, 5));
            wool(&world, sheep).color
        });
        assert_eq!(drawn, colors, "{biome}");
    }
}

#[test]
fn a_new_cow_has_its_biomes_variant_and_a_drawn_voice() {
    for (biome, variant) in [
        ("swamp", "temperate"),
        ("mangrove_swamp", "warm"),
        ("lukewarm_ocean", "warm"),
        ("snowy_plains", "cold"),
        ("windswept_hills", "cold"),
        ("stony_peaks", "cold"),
    ] {
        let mut world = yard();
        world.set_biome(Biome::named(biome));
        world.level_mut().log_draws();
        let cow = world.spawn(entity_types::COW, spot(5, 5));
        assert_eq!(draws(&mut world, StreamName::Level).join(" "), "1 2 d d f");
        assert_eq!(world.save_entity(cow).unwrap()["variant"], Tag::String(format!("minecraft:{variant}")));
    }
}

#[test]
fn love_makes_sixty_hearts() {
    let mut world = yard();
    world.level_mut().log_draws();
    let cow = summon(&mut world, entity_types::COW, "{NoAI:1b,InLove:600}");
    let stream = stream_of(&world, cow);
    run(&mut world, 620);
    let drawn = draws(&mut world, stream);
    assert_eq!((count(&drawn, "g"), count(&drawn, "d")), (180, 180));
}

#[test]
fn a_hen_that_has_laid_waits_at_least_6000_ticks() {
    let mut world = yard();
    let hen = summon(&mut world, entity_types::CHICKEN, "{NoAI:1b,EggLayTime:1}");
    // The draws of its ambient sound and of the egg's come first.
    rig(&mut world.body_mut(hen).random, |body| super::after(body, 3).int_below(6000) == 0);
    world.step();
    assert_eq!((dropped(&world, items::EGG), &world.save_entity(hen).unwrap()["EggLayTime"]), (1, &Tag::Int(6000)));
}

#[test]
fn a_jockeys_chicken_is_worth_ten_points() {
    let mut world = yard();
    let chicken = summon(&mut world, entity_types::CHICKEN, "{IsChickenJockey:1b}");
    let alex = player::join(&mut world, "Alex", spot(20, 5));
    damage::hurt(&mut world, chicken, DamageSource::new(damage_types::PLAYER_ATTACK).by(alex), 10.0);
    assert_eq!(world.entities().filter_map(|(_, body)| body.own.get().map(Orb::value)).collect::<Vec<_>>(), [7, 3]);
}

#[test]
fn a_cow_in_panic_runs_a_third_of_a_block_a_tick() {
    let mut world = yard();
    let cow = summon(&mut world, entity_types::COW, "{}");
    let mut fastest = 0.0_f64;
    for tick in 0..400 {
        if tick % 40 == 0 {
            damage::suffer(&mut world, cow, damage_types::CACTUS, 0.1);
        }
        let from = world.facts(cow).position;
        world.step();
        fastest = fastest.max((world.facts(cow).position - from).horizontal().length());
    }
    assert!((fastest - 0.3524).abs() < 2e-4, "{fastest}");
}

#[test]
fn a_dye_colors_a_sheep_that_has_wool_of_another() {
    for (data, color, left) in [
        ("{}", Dye::LightBlue, None),
        ("{Color:3b}", Dye::LightBlue, Some(items::LIGHT_BLUE_DYE)),
        ("{Sheared:1b}", Dye::White, Some(items::LIGHT_BLUE_DYE)),
    ] {
        let mut world = yard();
        let sheep = summon(&mut world, entity_types::SHEEP, data);
        assert_eq!((click(&mut world, sheep, items::LIGHT_BLUE_DYE).1, wool(&world, sheep).color), (left, color));
    }
}

#[test]
fn a_saddled_pig_carries_a_player_and_obeys_only_a_carrot_on_a_stick() {
    let mut world = yard();
    let pig = summon(&mut world, entity_types::PIG, "{}");
    assert!(!click(&mut world, pig, items::STICK).0);
    assert_eq!(click(&mut world, pig, items::SADDLE), (true, None));
    assert!(world.body(pig).equipped(EquipmentSlot::Saddle).is_some());
    for (item, is_steered) in [(items::STICK, false), (items::CARROT_ON_A_STICK, true)] {
        click(&mut world, pig, item);
        world.step();
        let alex = world.level().players()[0];
        assert_eq!(
            (world.body(alex).ride.vehicle(), world.body(pig).has(BodyFlag::SteeredByPlayer)),
            (Some(pig), is_steered)
        );
    }
}
