//! Variants, and what children inherit.

use brain_core::Tag;
use brain_data::{entity_types, items};
use brain_host::{BlockPos, BodyFlag, EntityFlag};
use brain_world::{Biome, Region};

use super::yard::{MIDDLE, Yard};

#[test]
fn the_biome_decides_the_variant() {
    for (biome, villager, frog, nautilus) in [
        ("the_void", "plains", "temperate", "temperate"),
        ("wooded_badlands", "desert", "warm", "temperate"),
        ("minecraft:snowy_taiga", "snow", "cold", "temperate"),
        ("warm_ocean", "plains", "warm", "warm"),
    ] {
        let mut yard = Yard::new();
        yard.world.set_biome(Biome::named("jungle"));
        yard.world.fill_biome(Region::between(BlockPos::new(0, 0, 0), BlockPos::new(9, 99, 9)), Biome::named(biome));
        let id = |name: &str| Some(Tag::String(format!("minecraft:{name}")));
        for (kind, variant) in [(entity_types::FROG, frog), (entity_types::ZOMBIE_NAUTILUS, nautilus)] {
            let mob = yard.world.spawn(kind, MIDDLE);
            let mob = yard.reload(mob);
            assert_eq!(yard.saved(mob, "variant"), id(variant), "{biome}");
        }
        let mob = yard.world.spawn(entity_types::VILLAGER, MIDDLE);
        let Some(Tag::Compound(data)) = yard.saved(mob, "VillagerData") else { panic!("it has VillagerData") };
        assert_eq!(data.get("type").cloned(), id(villager), "{biome}");
    }
}

#[test]
fn a_group_of_axolotls_has_two_common_variants_and_babies_from_the_third_on() {
    let mut seen = Vec::new();
    for seed in 0..12 {
        let mut yard = Yard::seeded(seed);
        let group = yard.world.spawn_group(entity_types::AXOLOTL, &[MIDDLE; 6]);
        let babies: Vec<_> = group.iter().map(|&id| yard.body(id).facts.has(EntityFlag::Baby)).collect();
        assert_eq!(babies, [false, false, true, true, true, true]);
        let mut variants: Vec<_> = group.iter().filter_map(|&id| yard.number(id, "Variant")).collect();
        variants.sort();
        variants.dedup();
        assert!(variants.len() <= 2);
        seen.extend(variants);
    }
    assert!((0..4).all(|variant| seen.contains(&variant)) && !seen.contains(&4));
}

#[test]
fn about_a_fifth_of_a_herd_of_camels_are_calves_but_never_the_first() {
    let mut yard = Yard::new();
    let herd = yard.world.spawn_group(entity_types::CAMEL, &[MIDDLE; 101]);
    let calves = herd.iter().filter(|&&id| yard.body(id).age() < 0).count();
    assert!(yard.body(herd[0]).age() == 0 && (8..=32).contains(&calves), "{calves}");
}

#[test]
fn children_take_after_their_parents() {
    let mut yard = Yard::new();
    for (kind, egg, data, key, value) in [
        (entity_types::AXOLOTL, items::AXOLOTL_SPAWN_EGG, "{Variant:2}", "Variant", Tag::Int(2)),
        (entity_types::GOAT, items::GOAT_SPAWN_EGG, "{IsScreamingGoat:1b}", "IsScreamingGoat", Tag::Byte(1)),
        (entity_types::GOAT, items::GOAT_SPAWN_EGG, "{HasLeftHorn:0b}", "HasLeftHorn", Tag::Byte(1)),
        (
            entity_types::NAUTILUS,
            items::NAUTILUS_SPAWN_EGG,
            "{Owner:[I;1,2,3,4]}",
            "Owner",
            Tag::IntArray(vec![1, 2, 3, 4]),
        ),
    ] {
        let parent = yard.summon(kind, data);
        yard.give(parent, egg);
        let child = *yard.all(kind).last().unwrap();
        assert_eq!(yard.saved(child, key), Some(value), "{data}");
        assert_eq!(yard.body(child).has(BodyFlag::Persistent), kind == entity_types::AXOLOTL);
    }
}

#[test]
fn about_one_axolotl_in_1200_is_born_blue() {
    let mut yard = Yard::new();
    let parent = yard.summon(entity_types::AXOLOTL, "{}");
    let is_blue = |_: &i32| {
        yard.give(parent, items::AXOLOTL_SPAWN_EGG);
        let child = yard.world.entities().next_back().unwrap().0;
        let variant = yard.number(child, "Variant");
        yard.world.remove(child);
        variant == Some(4)
    };
    assert!((1..=14).contains(&(0..7200).filter(is_blue).count()));
}
