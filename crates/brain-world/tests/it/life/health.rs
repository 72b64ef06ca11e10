//! Healing, drying out, and who despawns.

use brain_body::state::ActiveEffect;
use brain_body::{DrawKind, effects};
use brain_core::Random;
use brain_data::{blocks, entity_types, items};
use brain_host::{BlockPos, EntityFlag, StatusEffect, Vec3};
use brain_world::{Fill, FillMode, Region};

use super::yard::{MIDDLE, Yard, compound};

fn build_tank(yard: &mut Yard, radius: i32) {
    let (low, high) = (BlockPos::new(-radius, 62, -radius), BlockPos::new(radius, 69, radius));
    yard.world.fill(&Fill::new(Region::between(low, high), blocks::GLASS));
    yard.world.fill(&Fill::new(Region::between(low.offset(1, 1, 1), high.offset(-1, -1, -1)), blocks::WATER));
}

#[test]
fn a_camel_heals_one_in_about_900_ticks() {
    let mut yard = Yard::new();
    let camels = [(); 4].map(|()| yard.summon(entity_types::CAMEL, "{Health:10f,NoAI:1b}"));
    yard.run(6000);
    let healed: f32 = camels.iter().map(|&camel| yard.body(camel).health() - 10.0).sum();
    assert!((12.0..=42.0).contains(&healed), "{healed}");
}

#[test]
fn a_happy_ghast_heals_faster_in_the_clouds() {
    let mut yard = Yard::new();
    let data = compound("{Health:1f,NoAI:1b}");
    let ghasts = [70.0, 190.0].map(|y| yard.world.spawn_with(entity_types::HAPPY_GHAST, Vec3::new(0.0, y, 0.0), &data));
    yard.run(200);
    assert_eq!(ghasts.map(|ghast| yard.body(ghast).health()), [1.0, 11.0]);
    yard.run(400);
    assert_eq!(yard.body(ghasts[0]).health(), 2.0);
}

#[test]
fn food_heals_a_tame_nautilus_instead_of_starting_love() {
    let mut yard = Yard::new();
    let nautilus = yard.summon(entity_types::NAUTILUS, "{Health:5f,Owner:[I;1,2,3,4]}");
    let mut expected = yard.body(nautilus).random.clone();
    assert!(yard.give(nautilus, items::COOKED_COD));
    let body = yard.body(nautilus);
    assert_eq!((body.health(), body.facts.has(EntityFlag::InLove)), (15.0, false));
    expected.discard(2, DrawKind::Float);
    assert_eq!(body.random.clone().double(), expected.double());
    assert_eq!(yard.sounds(), ["entity.nautilus.eat"]);
}

#[test]
fn swimmers_dry_out_on_land_but_not_without_ai() {
    for (name, data, is_harmed) in [
        ("axolotl", "{Air:0s}", true),
        ("axolotl", "{Air:0s,NoAI:1b}", false),
        ("nautilus", "{Air:0s}", true),
        ("nautilus", "{Air:0s,NoAI:1b}", false),
        ("tadpole", "{Air:0s,NoAI:1b}", true),
    ] {
        let mut yard = Yard::new();
        let mob = yard.summon(yard.kind(name), data);
        yard.run(21);
        assert_eq!(yard.body(mob).is_wounded(), is_harmed, "{name} {data}");
    }
}

#[test]
fn a_water_bottle_wets_the_axolotls_near_it() {
    let mut yard = Yard::new();
    let axolotls = ["{Air:100s}", "{Air:5000s}"].map(|data| yard.summon(entity_types::AXOLOTL, data));
    yard.world.splash_water(MIDDLE + Vec3::new(5.0, 0.0, 0.0));
    assert_eq!(axolotls.map(|id| yard.body(id).air), [100, 5000]);
    yard.world.splash_water(MIDDLE + Vec3::new(4.0, 0.0, 0.0));
    assert_eq!(axolotls.map(|id| yard.body(id).air), [1900, 6000]);
}

#[test]
fn nautiluses_are_immune_to_poison() {
    let mut yard = Yard::new();
    build_tank(&mut yard, 4);
    let nautilus = yard.summon(entity_types::NAUTILUS, "{}");
    effects::give(
        &mut yard.world,
        nautilus,
        ActiveEffect { effect: StatusEffect::Poison, amplifier: 0, ticks: Some(200) },
    );
    yard.run(200);
    assert_eq!(yard.body(nautilus).health(), 15.0);
}

#[test]
fn body_armor_shields_a_zombie_nautilus_from_the_sun() {
    for (slot, item, is_shielded) in [("body", "iron_nautilus_armor", true), ("head", "carved_pumpkin", false)] {
        let mut yard = Yard::new();
        yard.world.set_clock(6000);
        let zombie =
            yard.summon(entity_types::ZOMBIE_NAUTILUS, &format!(r#"{{equipment:{{{slot}:{{id:"{item}"}}}}}}"#));
        yard.run(200);
        assert_eq!(yard.body(zombie).health() == 15.0, is_shielded, "{slot}");
    }
}

#[test]
fn tadpoles_and_named_bucketed_or_tame_mobs_do_not_despawn() {
    for (name, data, stays) in [
        ("tadpole", "{}", true),
        ("axolotl", "{}", false),
        ("axolotl", r#"{CustomName:"Lotl"}"#, true),
        ("axolotl", "{FromBucket:1b}", true),
        ("nautilus", "{}", false),
        ("nautilus", "{Owner:[I;1,2,3,4]}", true),
        ("hoglin", r#"{CustomName:"Hog"}"#, false),
    ] {
        let mut yard = Yard::new();
        yard.put_player(200.0, 0.0);
        let mob = yard.summon(yard.kind(name), data);
        yard.run(2);
        assert_eq!(yard.world.entity(mob).is_some(), stays, "{name} {data}");
    }
}

#[test]
fn a_tadpole_keeps_swimming_far_from_players() {
    let mut swum = 0.0;
    for seed in 0..4 {
        let mut yard = Yard::seeded(seed);
        build_tank(&mut yard, 6);
        yard.put_player(31.5, 31.5);
        let tadpole = yard.world.spawn_with(entity_types::TADPOLE, MIDDLE.up(1.0), &compound("{}"));
        for _ in 0..1500 {
            let before = yard.body(tadpole).facts.position;
            yard.run(1);
            swum += (yard.body(tadpole).facts.position - before).length() / 4.0;
        }
    }
    // The game's mean is 89.7, with a deviation of 5 for one run.
    assert!((80.0..100.0).contains(&swum), "{swum}");
}

#[test]
fn a_piglin_in_bright_light_grows_idle_three_times_as_fast() {
    for (clock, idle_ticks) in [(6000, 300), (18_000, 100)] {
        let mut yard = Yard::new();
        yard.world.set_clock(clock);
        yard.put_player(31.5, 31.5);
        let mut cell = Fill::new(Region::between(BlockPos::new(-4, 63, -4), BlockPos::new(4, 67, 4)), blocks::GLASS);
        cell.mode = FillMode::Hollow;
        yard.world.fill(&cell);
        let piglin = yard.summon(entity_types::PIGLIN, "{IsImmuneToZombification:1b}");
        yard.run(100);
        assert_eq!(yard.body(piglin).living.as_ref().unwrap().idle_ticks, idle_ticks);
    }
}
