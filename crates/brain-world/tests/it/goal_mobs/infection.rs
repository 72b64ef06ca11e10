//! A villager's infection and cure.

use brain_body::species::Villager;
use brain_body::{Cue, Store, StreamName, damage, stacks};
use brain_core::{Compound, Random, Tag};
use brain_data::{blocks, damage_types, entity_types, items};
use brain_host::{BlockPos, Difficulty, MindQueries, Slot, StatusEffect, Vec3};
use brain_world::{Biome, Change, Fill, Region, VillagerType, World};

use super::{click, compound, count, draws, dropped, keys, night, rig, still, stream_of, summon};
use crate::yard::{all_of, cell, run, run_until, spot};

fn weakened() -> Compound {
    let weakness = Tag::compound([("id", Tag::String("weakness".into())), ("duration", Tag::Int(200))]);
    keys([("active_effects", Tag::List(vec![weakness]))])
}

#[test]
fn a_villager_keeps_its_trade_and_its_gossip_through_infection_saving_and_cure() {
    let mut world = night();
    world.info_mut().difficulty = Difficulty::Hard;
    let stranger = [1, 2, 3, 4];
    let gossip =
        [("Target", Tag::IntArray(stranger.into())), ("Type", Tag::String("trading".into())), ("Value", Tag::Int(9))];
    let career = Tag::compound([("profession", Tag::String("minecraft:mason".into())), ("level", Tag::Int(3))]);
    let data =
        keys([("Gossips", Tag::List(vec![Tag::compound(gossip)])), ("VillagerData", career), ("Xp", Tag::Int(80))]);
    let villager = still(&mut world, entity_types::VILLAGER, data);
    let before = world.save_entity(villager).unwrap();
    let zombie = world.spawn_with(entity_types::ZOMBIE, spot(6, 5), &Compound::new());
    run_until(&mut world, 400, |world| world.entity(villager).is_none());
    world.remove(zombie);

    let [infected] = all_of(&world, entity_types::ZOMBIE_VILLAGER)[..] else { panic!("nobody was infected") };
    assert_eq!(click(&mut world, infected, items::GOLDEN_APPLE).1, Some(items::GOLDEN_APPLE));
    world.merge_entity(infected, &weakened());
    assert_eq!(click(&mut world, infected, items::GOLDEN_APPLE), (true, None));
    let mut saved = world.save_entity(infected).unwrap();
    assert!(matches!(saved.insert("ConversionTime".into(), Tag::Int(20)), Some(Tag::Int(3600..=6000))));
    world.remove(infected);
    world.load_entity(&saved).unwrap();
    run(&mut world, 19);
    assert_eq!(all_of(&world, entity_types::VILLAGER), []);
    world.step();

    let [cured] = all_of(&world, entity_types::VILLAGER)[..] else { panic!("nobody was cured") };
    let after = world.save_entity(cured).unwrap();
    assert_eq!((&after["VillagerData"], &after["Xp"]), (&before["VillagerData"], &before["Xp"]));
    let (body, alex) = (world.body(cured), world.body(world.level().players()[0]).uuid());
    let opinions =
        [brain_host::Uuid::from_ints(stranger), alex].map(|subject| body.summary().unwrap().reputation(subject));
    assert_eq!((opinions, body.level_of(StatusEffect::Nausea)), ([9, 125], Some(1)));
}

#[test]
fn on_easy_no_villager_is_infected_and_on_normal_about_half_are() {
    for (difficulty, expected) in [(Difficulty::Easy, 0..=0), (Difficulty::Normal, 10..=30)] {
        let mut world = night();
        world.info_mut().difficulty = difficulty;
        let zombie = still(&mut world, entity_types::ZOMBIE, Compound::new());
        for _ in 0..40 {
            let villager = still(&mut world, entity_types::VILLAGER, keys([("Health", Tag::Float(1.0))]));
            damage::attack(&mut world, zombie, villager, damage_types::MOB_ATTACK);
        }
        assert!(expected.contains(&all_of(&world, entity_types::ZOMBIE_VILLAGER).len()), "{difficulty:?}");
    }
}

#[test]
fn an_infected_villager_keeps_only_the_effects_that_act_on_the_undead() {
    let mut world = night();
    world.info_mut().difficulty = Difficulty::Hard;
    let zombie = summon(&mut world, entity_types::ZOMBIE, "{}");
    let data = r#"{Health:1f,active_effects:[{id:"regeneration",duration:99},{id:"speed",duration:99}]}"#;
    let villager = summon(&mut world, entity_types::VILLAGER, data);
    damage::attack(&mut world, zombie, villager, damage_types::MOB_ATTACK);
    let infected = world.body(all_of(&world, entity_types::ZOMBIE_VILLAGER)[0]);
    assert_eq!([StatusEffect::Regeneration, StatusEffect::Speed].map(|it| infected.level_of(it)), [None, Some(1)]);
}

#[test]
fn iron_bars_hasten_a_cure() {
    let ticks_left = |block| {
        let mut world = night();
        world.fill(&Fill::new(Region::between(cell(1, 1), cell(3, 8)), block));
        let patient = still(&mut world, entity_types::ZOMBIE_VILLAGER, keys([("ConversionTime", Tag::Int(3600))]));
        run(&mut world, 2000);
        world.save_entity(patient).unwrap().remove("ConversionTime")
    };
    assert_eq!(ticks_left(blocks::GLASS), Some(Tag::Int(1600)));
    assert!(matches!(ticks_left(blocks::IRON_BARS), Some(Tag::Int(1450..1570))));
}

#[test]
fn a_cure_of_3600_ticks_draws_a_float_in_each() {
    let mut world = night();
    world.level_mut().log_draws();
    let patient = summon(&mut world, entity_types::ZOMBIE_VILLAGER, "{NoAI:1b,ConversionTime:3600}");
    let stream = stream_of(&world, patient);
    world.level_mut().take_draws();
    run_until(&mut world, 3600, |world| world.entity(patient).is_none());
    let draws = world.level_mut().take_draws();
    let for_progress = draws.iter().filter(|it| it.stream == stream && it.caller.file().ends_with("infection.rs"));
    assert_eq!((world.info().time, for_progress.count()), (3600, 3600));
}

#[test]
fn a_cure_counts_14_aids_at_most_around_its_place_rounded_towards_zero() {
    for (x, bars_x, left) in [(-0.5, -4, 98), (-0.5, -5, 99), (-0.5, 3, 98), (0.5, -4, 98), (0.5, 4, 99)] {
        let mut world = World::new(1);
        let bars = Region::between(BlockPos::new(bars_x, 60, -4), BlockPos::new(bars_x, 63, 0));
        world.fill(&Fill::new(bars, blocks::IRON_BARS));
        let data = compound("{NoAI:1b,ConversionTime:100}");
        let patient = world.spawn_with(entity_types::ZOMBIE_VILLAGER, Vec3::new(x, 64.0, 0.5), &data);
        let random = &mut world.body_mut(patient).random;
        // Of the aids' floats, the 14th helps, and a 15th would.
        rig(random, |it| it.float() < 0.01 && (0..13).all(|_| it.float() >= 0.3) && (0..2).all(|_| it.float() < 0.3));
        world.step();
        assert_eq!(world.save_entity(patient).unwrap()["ConversionTime"], Tag::Int(left), "{x} {bars_x}");
    }
}

#[test]
fn a_cured_villager_builds_one_brain_more_than_it_is_made_with_and_a_baby_two() {
    for (data, brains) in [
        (r#"{ConversionTime:1,VillagerData:{profession:"none"}}"#, 2),
        (r#"{ConversionTime:1,VillagerData:{profession:"farmer"}}"#, 2),
        ("{ConversionTime:1,IsBaby:1b}", 3),
    ] {
        let mut world = night();
        world.level_mut().log_draws();
        summon(&mut world, entity_types::ZOMBIE_VILLAGER, data);
        world.step();
        // Only its last sensor has the rate 200.
        assert_eq!(count(&draws(&mut world, StreamName::Body(1)), "200"), brains, "{data}");
    }
}

#[test]
fn a_cure_pockets_what_is_bound_and_drops_what_was_picked_up_before_the_villager_appears() {
    let mut world = night();
    let bound = r#"count:1,components:{"minecraft:enchantments":{"minecraft:binding_curse":1}}"#;
    let gear = format!(
        r#"head:{{id:"iron_helmet",{bound}}},feet:{{id:"iron_boots",{bound}}},mainhand:{{id:"stick",{bound}}},
        chest:{{id:"iron_chestplate",count:1}},offhand:{{id:"wheat",count:3}}"#
    );
    let data = format!("{{ConversionTime:1,equipment:{{{gear}}},drop_chances:{{offhand:2f,mainhand:2f}}}}");
    summon(&mut world, entity_types::ZOMBIE_VILLAGER, &data);
    world.drain_changes().for_each(drop);
    world.step();
    let added = world.drain_changes().filter_map(|it| if let Change::Added(_, kind) = it { Some(kind) } else { None });
    assert_eq!(added.collect::<Vec<_>>(), [entity_types::ITEM, entity_types::VILLAGER]);
    let villager = all_of(&world, entity_types::VILLAGER)[0];
    let pockets = [0, 1, 2, 3].map(|index| stacks::stack(&world, Slot::Inventory(villager, index)).map(|it| it.item));
    assert_eq!(pockets, [Some(items::IRON_BOOTS), None, None, Some(items::IRON_HELMET)]);
    assert_eq!(dropped(&world, items::WHEAT), 3);
}

#[test]
fn the_biome_gives_its_type_to_a_new_zombie_villager_and_to_a_cured_one() {
    let mut world = night();
    world.set_biome(Biome::named("desert"));
    let new = world.spawn(entity_types::ZOMBIE_VILLAGER, spot(9, 9));
    let saved = world.save_entity(new).unwrap();
    let Tag::Compound(data) = &saved["VillagerData"] else { panic!("{saved:?}") };
    assert_eq!((data["type"].as_str(), &saved["VillagerDataFinalized"]), (Some("minecraft:desert"), &Tag::Byte(1)));

    summon(&mut world, entity_types::ZOMBIE_VILLAGER, r#"{ConversionTime:1,VillagerData:{type:"snow"}}"#);
    world.step();
    let cured = all_of(&world, entity_types::VILLAGER)[0];
    assert_eq!(world.body(cured).own.get::<Villager>().unwrap().variant, VillagerType::Desert);
}

#[test]
fn a_silent_mob_is_cured_unheard() {
    for (is_silent, events) in [(0, 1), (1, 0)] {
        let mut world = night();
        world.report_to_clients();
        summon(&mut world, entity_types::ZOMBIE_VILLAGER, &format!("{{ConversionTime:1,Silent:{is_silent}b}}"));
        world.step();
        assert_eq!(world.drain_changes().filter(|it| matches!(it, Change::Cue(Cue::Level(..)))).count(), events);
    }
}
