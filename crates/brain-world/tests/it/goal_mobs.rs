//! The bodies of the mobs that have only goals.

use brain_body::species::{Sheep, player};
use brain_body::{Store, damage, interaction, stacks};
use brain_core::{Compound, Tag};
use brain_data::{EntityTypeId, ItemStack, blocks, damage_types, entity_types, items};
use brain_host::{Attribute, Difficulty, Dye, EntityId, EquipmentSlot, ItemId, MindQueries, Slot, StatusEffect, Vec3};
use brain_world::{Fill, Region, World};

use crate::yard::{all_of, cell, run, run_until, spot, yard};

fn keys<const N: usize>(entries: [(&str, Tag); N]) -> Compound {
    entries.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

fn night() -> World {
    let mut world = yard();
    world.set_clock(18_000);
    world
}

fn still(world: &mut World, kind: EntityTypeId, mut data: Compound) -> EntityId {
    data.insert("NoAI".into(), Tag::Byte(1));
    world.spawn_with(kind, spot(5, 5), &data)
}

fn click(world: &mut World, id: EntityId, item: ItemId) -> (bool, Option<ItemId>) {
    let alex = world.level().players().first().copied().unwrap_or_else(|| player::join(world, "Alex", spot(20, 5)));
    stacks::edit(world, Slot::Equipment(alex, EquipmentSlot::MainHand), |hand| *hand = Some(ItemStack::new(item, 1)));
    (world.use_entity(alex, id), stacks::held_item(world, alex))
}

fn dropped(world: &World, item: ItemId) -> u32 {
    let stacks = world.entities().filter_map(|(_, body)| body.dropped_stack());
    stacks.filter(|stack| stack.item == item).map(|stack| stack.count).sum()
}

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
fn an_ingot_mends_only_a_golem_that_is_hurt() {
    for (health, left) in [(90.0, None), (100.0, Some(items::IRON_INGOT))] {
        let mut world = yard();
        let golem = still(&mut world, entity_types::IRON_GOLEM, keys([("Health", Tag::Float(health))]));
        assert_eq!((click(&mut world, golem, items::IRON_INGOT).1, world.body(golem).health()), (left, 100.0));
    }
}

#[test]
fn a_large_magma_cube_has_the_figures_of_its_size() {
    let mut world = night();
    let cube = still(&mut world, entity_types::MAGMA_CUBE, keys([("Size", Tag::Int(3))]));
    let body = world.body(cube);
    let [armor, speed] = [Attribute::Armor, Attribute::MovementSpeed].map(|it| body.attribute(it) as f32);
    assert_eq!((body.facts.size.width, body.health(), armor, speed), (2.08, 16.0, 12.0, 0.6));
}

#[test]
fn a_large_slime_splits_into_two_to_four_of_half_its_size() {
    let mut world = night();
    let slime = still(&mut world, entity_types::SLIME, keys([("Size", Tag::Int(3))]));
    damage::kill(&mut world, slime);
    run(&mut world, 20);
    let children = all_of(&world, entity_types::SLIME);
    assert!((2..=4).contains(&children.len()));
    for (child, (x, z)) in children.into_iter().zip([(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]) {
        let offset = Vec3::new(x * f64::from(0.52_f32), 0.5, z * f64::from(0.52_f32));
        assert_eq!((world.facts(child).position, world.body(child).health()), (spot(5, 5) + offset, 4.0));
    }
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
fn each_is_saved_and_loaded_whole() {
    use entity_types::*;
    for kind in
        [CHICKEN, COW, HUSK, IRON_GOLEM, MAGMA_CUBE, PIG, SHEEP, SLIME, ZOMBIE, ZOMBIE_VILLAGER, ZOMBIFIED_PIGLIN]
    {
        let mut world = night();
        let id = world.spawn(kind, spot(9, 7));
        run(&mut world, 30);
        let saved = world.save_entity(id).unwrap();
        world.remove(id);
        let loaded = world.load_entity(&saved).unwrap();
        assert_eq!(world.save_entity(loaded), Some(saved));
    }
}
