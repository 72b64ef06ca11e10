//! Food, the golden dandelion, love and births.

use brain_body::DrawKind;
use brain_core::{Random, Tag};
use brain_data::{ItemStack, blocks, entity_types, items};
use brain_host::{BlockPos, BodyFlag, EntityEvent, EntityFlag};
use brain_world::{Cue, Store};

use super::yard::Yard;

#[test]
fn food_takes_a_tenth_off_a_babys_time() {
    let mut yard = Yard::new();
    let kid = yard.summon(entity_types::GOAT, "{Age:-24000}");
    assert!(yard.give(kid, items::WHEAT));
    assert_eq!(yard.body(kid).age(), -21_600);
    assert!(yard.give(kid, items::WHEAT));
    let kid = yard.reload(kid);
    assert_eq!((yard.body(kid).age(), yard.number(kid, "ForcedAge")), (-19_440, Some(4560)));

    let snifflet = yard.summon(entity_types::SNIFFER, "{Age:-48000}");
    yard.give(snifflet, items::TORCHFLOWER_SEEDS);
    assert_eq!(yard.body(snifflet).age(), -43_200);

    let nearly_grown = yard.summon(entity_types::GOAT, "{Age:-199}");
    assert!(yard.give(nearly_grown, items::WHEAT));
    assert_eq!((yard.body(nearly_grown).age(), yard.held()), (-199, None));
}

#[test]
fn a_dandelion_locks_the_age_and_unlocks_it_after_forty_ticks() {
    let mut yard = Yard::new();
    let kid = yard.summon(entity_types::GOAT, "{Age:-900,NoAI:1b}");
    assert!(yard.give(kid, items::GOLDEN_DANDELION));
    assert_eq!(yard.sounds(), ["item.golden_dandelion.use"]);
    assert!(yard.body(kid).has(BodyFlag::Persistent));
    yard.run(39);
    assert!(!yard.give(kid, items::GOLDEN_DANDELION));
    assert_eq!((yard.body(kid).age(), yard.number(kid, "AgeLocked")), (-24_000, Some(1)));
    assert!(!yard.give(kid, items::WHEAT));
    yard.run(1);
    assert!(yard.give(kid, items::GOLDEN_DANDELION));
    assert_eq!(yard.sounds(), ["item.golden_dandelion.unuse"]);
    yard.run(10);
    assert_eq!(yard.body(kid).age(), -23_990);
}

#[test]
fn a_dandelion_works_on_tadpoles_and_calves_but_not_on_villagers_or_adults() {
    let mut yard = Yard::new();
    for (kind, data, age) in [
        (entity_types::TADPOLE, "{Age:500}", 0),
        (entity_types::CAMEL, "{Age:-5}", -24_000),
        (entity_types::HAPPY_GHAST, "{Age:-5}", -24_000),
        (entity_types::NAUTILUS, "{Age:-5}", -24_000),
        (entity_types::VILLAGER, "{Age:-5}", -5),
        (entity_types::GOAT, "{Age:7}", 7),
    ] {
        let mob = yard.summon(kind, data);
        yard.give(mob, items::GOLDEN_DANDELION);
        assert_eq!(yard.body(mob).age(), age, "{}", yard.body(mob).record.name);
    }
}

#[test]
fn love_draws_sixty_times_from_the_tenth_tick_to_the_last() {
    let mut yard = Yard::new();
    let goat = yard.summon(entity_types::GOAT, "{NoAI:1b}");
    yard.give(goat, items::WHEAT);
    assert!(yard.has_cue(Cue::Entity(goat, EntityEvent::InLove)));
    let uuid = yard.body(yard.player).uuid();
    assert_eq!(yard.saved(goat, "LoveCause"), Some(Tag::IntArray(uuid.to_ints().into())));
    let draws_hearts = |_: &u32| {
        let mut plain = yard.body(goat).random.clone();
        plain.int_below(1000);
        if !yard.listen(1).is_empty() {
            plain.discard(2, DrawKind::Float);
        }
        plain.double() != yard.body(goat).random.clone().double()
    };
    let ticks: Vec<u32> = (1..=620).filter(draws_hearts).collect();
    assert_eq!(ticks, (1..=60).map(|time| time * 10).collect::<Vec<_>>());
}

#[test]
fn a_calf_that_a_meal_brings_of_age_is_not_in_love() {
    let mut yard = Yard::new();
    let calf = yard.summon(entity_types::CAMEL, "{Age:-150}");
    let mut expected = yard.body(calf).random.clone();
    assert!(yard.give(calf, items::CACTUS));
    assert_eq!((yard.body(calf).age(), yard.body(calf).facts.has(EntityFlag::InLove)), (0, false));
    assert_eq!(yard.sounds(), ["entity.camel.eat"]);
    expected.discard(3, DrawKind::Double);
    expected.discard(2, DrawKind::Float);
    assert_eq!(yard.body(calf).random.clone().double(), expected.double());

    let forced = yard.summon(entity_types::CAMEL, "{Age:-150,ForcedAge:77}");
    yard.give(forced, items::CACTUS);
    assert_eq!(yard.body(forced).age(), 77);
}

#[test]
fn a_fish_bucket_leaves_its_water() {
    let mut yard = Yard::new();
    let axolotl = yard.summon(entity_types::AXOLOTL, "{}");
    assert!(yard.give(axolotl, items::TROPICAL_FISH_BUCKET));
    assert_eq!(yard.held(), Some(&ItemStack::new(items::WATER_BUCKET, 1)));
}

#[test]
fn a_birth_gives_one_orb_if_mobs_drop_things() {
    for mob_drops in [true, false] {
        let mut yard = Yard::new();
        yard.world.rules_mut().mob_drops = mob_drops;
        yard.put_player(18.5, 18.5);
        for _ in 0..2 {
            yard.summon(entity_types::ARMADILLO, "{InLove:600}");
        }
        assert!((0..600).any(|_| {
            yard.run(1);
            yard.all(entity_types::ARMADILLO).len() == 3
        }));
        assert_eq!(yard.orbs().len(), usize::from(mob_drops));
        assert!(yard.orbs().iter().all(|value| (1..=7).contains(value)));
    }
}

#[test]
fn a_camel_that_grows_up_leaves_its_boat() {
    let mut yard = Yard::new();
    let data = r#"{id:"oak_boat",Pos:[0.5,64.0,0.5],Passengers:[{id:"camel",Age:-2}]}"#;
    let boat = yard.world.load_entity(&super::yard::compound(data)).unwrap();
    yard.run(1);
    assert_eq!(yard.body(boat).ride.passengers().len(), 1);
    yard.run(1);
    assert_eq!(yard.body(boat).ride.passengers(), []);
}

#[test]
fn frogspawn_hatches_and_goes_with_its_water() {
    let mut yard = Yard::new();
    let (kept, drained) = (BlockPos::new(0, 64, 0), BlockPos::new(8, 64, 0));
    for spawn in [kept, drained] {
        yard.world.set_block(spawn.offset(0, -2, 0), blocks::STONE);
        yard.world.set_block(spawn.below(), blocks::WATER);
        yard.world.set_block(spawn, blocks::FROGSPAWN);
    }
    yard.world.set_block(drained.below(), blocks::STONE);
    assert_eq!(yard.world.block(drained).block(), blocks::AIR);
    let due = yard.world.scheduled_ticks().find(|tick| tick.pos == kept).unwrap().delay;
    assert!((3600..12_000).contains(&due));
    yard.run(due as u32 - 1);
    assert!(yard.listen(1).contains(&"block.frogspawn.hatch"));
    let tadpoles = yard.all(entity_types::TADPOLE);
    assert!((2..=5).contains(&tadpoles.len()));
    assert!(tadpoles.iter().all(|&id| yard.world.body(id).has(BodyFlag::Persistent)));
}

#[test]
fn a_sniffer_egg_on_moss_cracks_twice_and_hatches() {
    let mut yard = Yard::new();
    yard.world.set_block(BlockPos::new(0, 63, 0), blocks::MOSS_BLOCK);
    yard.world.set_block(BlockPos::new(0, 64, 0), blocks::SNIFFER_EGG);
    let mut sounds = yard.listen(12_900);
    sounds.retain(|sound| sound.starts_with("block."));
    assert_eq!(sounds, ["block.sniffer_egg.crack", "block.sniffer_egg.crack", "block.sniffer_egg.hatch"]);
    assert!(yard.body(yard.all(entity_types::SNIFFER)[0]).age() < -47_000);
}

#[test]
fn a_tame_zombie_nautilus_falls_in_love_and_a_camel_husk_never_does() {
    let mut yard = Yard::new();
    let nautilus = yard.summon(entity_types::ZOMBIE_NAUTILUS, "{Owner:[I;1,2,3,4]}");
    assert!(yard.give(nautilus, items::COD) && yard.body(nautilus).facts.has(EntityFlag::InLove));
    let husk = yard.summon(entity_types::CAMEL_HUSK, "{}");
    assert!(!yard.give(husk, items::RABBIT_FOOT) && !yard.body(husk).facts.has(EntityFlag::InLove));
}
