//! The zombies' set-up, sunlight, drowning and reinforcements.

use brain_body::species::player::{self, GameMode};
use brain_body::{RandomStream, Store, StreamName, damage, interaction, spawning};
use brain_core::{Random, Tag};
use brain_data::{BlockId, EntityTypeId, blocks, damage_types, entity_types, items};
use brain_host::{Attribute, Difficulty, Dimension, EntityFlag, EntityId, EquipmentSlot, MindQueries, PoiKind};
use brain_world::{Change, Fill, Region, World};

use super::{after, count, draws, keys, night, rig, still, stream_of, summon};
use crate::yard::{all_of, cell, run, run_until, spot, yard};

/// The steps of the level's stream in the set-up that all mobs share: two doubles and a float.
const BASE_SET_UP: u32 = 5;

/// Whether the set-up of a zombie that begins here makes it a baby.
fn makes_baby(level: &mut RandomStream) -> bool {
    after(level, BASE_SET_UP + 1).float() < 0.05
}

#[test]
fn a_zombie_under_water_is_a_drowned_in_its_903rd_tick() {
    let mut world = night();
    world.fill(&Fill::new(Region::between(cell(1, 1), cell(30, 14).offset(0, 4, 0)), blocks::WATER));
    world.spawn_with(entity_types::ZOMBIE, spot(5, 5), &keys([("InWaterTime", Tag::Int(-1))]));
    run(&mut world, 902);
    assert_eq!(all_of(&world, entity_types::DROWNED), []);
    world.step();
    assert_eq!((all_of(&world, entity_types::DROWNED).len(), all_of(&world, entity_types::ZOMBIE).len()), (1, 0));
}

#[test]
fn a_baby_zombie_is_half_again_as_fast() {
    let mut world = night();
    let baby = still(&mut world, entity_types::ZOMBIE, keys([("IsBaby", Tag::Byte(1))]));
    assert_eq!(world.body(baby).attribute(Attribute::MovementSpeed) as f32, 0.345);
}

#[test]
fn on_hard_a_hurt_zombie_calls_another_that_shares_its_foe() {
    for (spawn_mobs, expected) in [(true, 2), (false, 1)] {
        let mut world = World::new(1);
        world.fill(&Fill::new(Region::between(cell(-45, -45).below(), cell(45, 45).below()), blocks::STONE));
        world.set_clock(18_000);
        (world.info_mut().difficulty, world.rules_mut().spawn_mobs) = (Difficulty::Hard, spawn_mobs);
        let sure = Tag::compound([("id", Tag::String("spawn_reinforcements".into())), ("base", Tag::Double(1.0))]);
        let zombie = world.spawn_with(entity_types::ZOMBIE, spot(0, 0), &keys([("attributes", Tag::List(vec![sure]))]));
        let alex = player::join(&mut world, "Alex", spot(2, 0));
        interaction::attack(&mut world, alex, zombie);
        let zombies = all_of(&world, entity_types::ZOMBIE);
        assert_eq!(zombies.len(), expected);
        if let [_, newcomer] = zombies[..] {
            assert_eq!(world.body(newcomer).summary().unwrap().target(), Some(alex));
            assert_eq!(world.body(zombie).attribute(Attribute::SpawnReinforcements), 0.95);
        }
    }
}

#[test]
fn a_plain_adults_set_up_draws_as_the_games_does() {
    for (kind, of_level, of_body) in [
        (entity_types::ZOMBIE, "d d f f f f f f", "l l f d d d f"),
        (entity_types::HUSK, "d d f f f f f f f", "l l f d d d f"),
        (entity_types::ZOMBIE_VILLAGER, "d d f f f f f f", "l l 15 f d d d f"),
        (entity_types::ZOMBIFIED_PIGLIN, "d d f f f f 20 f", "l l f d d f"),
    ] {
        for (stream, expected) in [(StreamName::Level, of_level), (StreamName::Body(0), of_body)] {
            let mut world = night();
            rig(&mut world.level_mut().random, |level| !makes_baby(level) && after(level, 2).float() > 0.01);
            world.level_mut().log_draws();
            world.spawn(kind, spot(5, 5));
            assert_eq!(draws(&mut world, stream).join(" "), expected);
        }
    }
}

#[test]
fn armor_goes_on_from_the_head_until_a_draw_ends_it() {
    let mut world = night();
    world.set_clock(1_536_000);
    rig(&mut world.level_mut().random, |level| {
        let is_armored = !makes_baby(level) && after(level, 1).float() < 0.15 * 0.25;
        let is_iron = level.int_below(3) == 2 && [(); 3].map(|()| level.float() < 0.1087) == [true, false, true];
        is_armored && is_iron && level.float() >= 0.25 && level.float() < 0.25
    });
    let zombie = world.spawn(entity_types::ZOMBIE, spot(5, 5));
    let worn = [EquipmentSlot::Head, EquipmentSlot::Chest, EquipmentSlot::Legs, EquipmentSlot::Feet];
    let worn = worn.map(|slot| world.body(zombie).equipped(slot).map(|stack| stack.item));
    assert_eq!(worn, [Some(items::IRON_HELMET), Some(items::IRON_CHESTPLATE), None, None]);
}

#[test]
fn the_first_of_a_pack_decides_whether_all_are_babies() {
    for are_babies in [true, false] {
        let mut world = night();
        rig(&mut world.level_mut().random, |level| makes_baby(level) == are_babies);
        let pack = spawning::spawn_group(&mut world, entity_types::ZOMBIE, (0..60).map(|_| spot(5, 5)));
        assert!(pack.iter().all(|&id| world.facts(id).has(EntityFlag::Baby) == are_babies));
    }
}

#[test]
fn a_jockeys_new_chicken_joins_the_level_first_and_turns_its_rider_with_it() {
    let mut world = night();
    rig(&mut world.level_mut().random, |level| makes_baby(level) && level.float() > 0.05 && level.float() < 0.05);
    let jockey = world.spawn(entity_types::ZOMBIE, spot(5, 5));
    let added = world.drain_changes().filter_map(|it| if let Change::Added(id, _) = it { Some(id) } else { None });
    let [chicken, rider] = added.collect::<Vec<_>>()[..] else { panic!("there is no jockey") };
    assert_eq!((rider, world.body(jockey).ride.vehicle()), (jockey, Some(chicken)));

    player::join(&mut world, "Alex", spot(20, 5));
    run_until(&mut world, 200, |world| world.facts(chicken).position.x > 10.0);
    assert_eq!(world.body(jockey).steering.body_yaw, world.body(chicken).steering.body_yaw);
}

/// Whether a zombie catches fire at noon, if the float for that lies in a range.
fn catches_fire(mut world: World, drawn: std::ops::Range<f32>) -> bool {
    world.set_clock(6000);
    let zombie = summon(&mut world, entity_types::ZOMBIE, "{NoAI:1b}");
    // The draw for its ambient sound comes first.
    rig(&mut world.body_mut(zombie).random, |body| drawn.contains(&after(body, 1).float()));
    world.step();
    world.body(zombie).fire_ticks > 0
}

#[test]
fn the_noon_sun_sets_a_zombie_alight_in_one_tick_of_25() {
    assert!(catches_fire(yard(), 0.039..0.0399));
    assert!(!catches_fire(yard(), 0.0401..0.041));
}

#[test]
fn no_sun_burns_in_powder_snow_or_in_the_nether() {
    let mut snowy = yard();
    snowy.set_block(cell(5, 5), blocks::POWDER_SNOW);
    let mut nether = yard();
    nether.set_dimension(Dimension::NETHER);
    for mut world in [snowy, nether] {
        world.set_block(cell(6, 5).above(), blocks::GLOWSTONE);
        world.level_mut().log_draws();
        let is_overworld = world.info().dimension == Dimension::OVERWORLD;
        let zombie = summon(&mut world, entity_types::ZOMBIE, "{NoAI:1b}");
        for _ in 0..130 {
            world.level_mut().take_draws();
            world.step();
            let has_drawn =
                world.level_mut().take_draws().iter().any(|it| it.caller.file().ends_with("surroundings.rs"));
            assert_eq!((world.body(zombie).fire_ticks, has_drawn), (0, is_overworld));
        }
    }
}

#[test]
fn the_sun_is_drawn_for_from_the_brightness_12() {
    // Each block of water over it takes one from the sky's light.
    for (depth, floats) in [(3, 1), (4, 0)] {
        let mut world = World::new(1);
        world.set_clock(6000);
        world.fill(&Fill::new(Region::between(cell(-9, -9), cell(19, 19).offset(0, depth, 0)), blocks::WATER));
        world.level_mut().log_draws();
        let zombie = summon(&mut world, entity_types::ZOMBIE, "{NoAI:1b}");
        let stream = stream_of(&world, zombie);
        world.level_mut().take_draws();
        world.step();
        assert_eq!(count(&draws(&mut world, stream), "f"), floats);
    }
}

#[test]
fn a_player_whom_a_zombie_has_set_alight_burns_for_a_while() {
    let mut world = night();
    let alex = player::join(&mut world, "Alex", spot(5, 5));
    world.body_mut(alex).fire_ticks = 80;
    run(&mut world, 100);
    assert_eq!((world.body(alex).fire_ticks, world.body(alex).health()), (0, 16.0));
}

fn sure_caller(kind: EntityTypeId, floor: BlockId, data: &str) -> (World, EntityId, EntityId) {
    let mut world = World::new(1);
    world.fill(&Fill::new(Region::between(cell(-40, -40).below(), cell(45, 45).below()), floor));
    world.set_clock(18_000);
    world.info_mut().difficulty = Difficulty::Hard;
    let caller = summon(&mut world, kind, &format!(r#"{{attributes:[{{id:"spawn_reinforcements",base:1d}}],{data}}}"#));
    let alex = player::join(&mut world, "Alex", spot(7, 5));
    (world, caller, alex)
}

#[test]
fn a_reinforcement_stands_at_the_low_corner_of_its_drawn_block() {
    let (mut world, caller, alex) = sure_caller(entity_types::ZOMBIFIED_PIGLIN, blocks::STONE, "NoAI:1b");
    // Its cry and the chance of being heard come first.
    rig(&mut world.body_mut(caller).random, |body| {
        after(body, 3);
        matches!([34, 3, 34, 3, 34, 3].map(|bound| body.int_below(bound)), [0, 0, _, 1, 33, 2])
    });
    interaction::attack(&mut world, alex, caller);
    let newcomer = all_of(&world, entity_types::ZOMBIFIED_PIGLIN)[1];
    assert_eq!(world.facts(newcomer).position, cell(5 - 7, 5 + 40).corner());
}

#[test]
fn no_reinforcement_comes_on_glass_or_bedrock_and_only_a_fireproof_one_on_magma() {
    for (kind, floor, comes) in [
        (entity_types::ZOMBIE, blocks::GLASS, false),
        (entity_types::ZOMBIE, blocks::BEDROCK, false),
        (entity_types::ZOMBIE, blocks::MAGMA_BLOCK, false),
        (entity_types::ZOMBIFIED_PIGLIN, blocks::MAGMA_BLOCK, true),
        (entity_types::ZOMBIFIED_PIGLIN, blocks::NETHER_WART_BLOCK, false),
    ] {
        let (mut world, caller, alex) = sure_caller(kind, floor, "NoAI:1b");
        interaction::attack(&mut world, alex, caller);
        assert_eq!(all_of(&world, kind).len() == 2, comes, "{floor:?}");
    }
}

#[test]
fn a_target_that_has_turned_creative_is_no_cause_for_a_call() {
    let (mut world, caller, alex) = sure_caller(entity_types::ZOMBIE, blocks::STONE, "Silent:1b");
    run_until(&mut world, 100, |world| world.body(caller).summary().unwrap().target().is_some());
    player::set_game_mode(&mut world, alex, GameMode::Creative);
    damage::suffer(&mut world, caller, damage_types::CACTUS, 1.0);
    assert_eq!(all_of(&world, entity_types::ZOMBIE), [caller]);
}

#[test]
fn an_angry_zombified_piglin_is_faster() {
    let mut world = night();
    let piglin = summon(&mut world, entity_types::ZOMBIFIED_PIGLIN, "{anger_end_time:5L}");
    let speeds = [4, 1].map(|ticks| {
        run(&mut world, ticks);
        world.body(piglin).attribute(Attribute::MovementSpeed) as f32
    });
    assert_eq!(speeds, [0.28, 0.23]);
}

#[test]
fn where_a_village_has_been_a_zombie_still_draws_places_in_it_by_night() {
    for was_village in [true, false] {
        let mut world = night();
        let sites = world.points_of_interest_mut();
        sites.set(cell(9, 9), Some(PoiKind::Home));
        if was_village {
            assert!(sites.take(cell(9, 9)) && sites.release(cell(9, 9)));
        }
        world.level_mut().log_draws();
        let zombie = summon(&mut world, entity_types::ZOMBIE, "{}");
        let stream = stream_of(&world, zombie);
        world.step();
        assert_eq!(count(&draws(&mut world, stream), "31"), if was_village { 20 } else { 0 });
    }
}
