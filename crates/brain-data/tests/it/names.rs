//! The names and tags of 26.3.

use brain_data::{
    BlockId, BlockState, BlockTrait, Catalog, EntityTrait, Family, Registry, block_tags, blocks, damage_type_tags,
    damage_types, entity_type_tags, entity_types, item_tags, items,
};
use brain_host::{Attribute, BlockKey, Direction, FluidKey};

fn state(text: &str) -> BlockState {
    text.parse().unwrap()
}

#[test]
fn the_catalog_has_the_published_totals() {
    let catalog = Catalog::vanilla();
    let registries = [Registry::Block, Registry::Item, Registry::EntityType, Registry::DamageType];
    assert_eq!(registries.map(|registry| catalog.names(registry).len()), [1286, 1658, 161, 51]);
    let stacking_to = |limit| catalog.items.iter().filter(|(_, item)| item.limit == limit).count();
    assert_eq!([1, 16, 64].map(stacking_to), [248, 68, 1342]);
}

#[test]
fn every_member_of_a_tag_is_in_the_catalog() {
    let catalog = Catalog::vanilla();
    for registry in [Registry::Block, Registry::Item, Registry::EntityType, Registry::DamageType] {
        let names = std::collections::HashSet::<_>::from_iter(catalog.names(registry));
        for (tag, members) in catalog.tags.all(registry) {
            assert_eq!(members.iter().find(|member| !names.contains(&***member)), None, "#{tag}");
        }
    }
}

#[test]
fn each_door_slab_stair_wall_and_fence_is_in_its_tag() {
    let catalog = Catalog::vanilla();
    let kinds = [
        (Family::Door, block_tags::DOORS),
        (Family::Slab, block_tags::SLABS),
        (Family::Stair, block_tags::STAIRS),
        (Family::Wall, block_tags::WALLS),
        (Family::Fence, block_tags::FENCES),
        (Family::Leaves, block_tags::LEAVES),
        (Family::Bed, block_tags::BEDS),
    ];
    for (family, tag) in kinds {
        for block in BlockId::all() {
            assert_eq!(block.family().is_a(family), catalog.is(block, tag), "{block:?}");
        }
    }
}

#[test]
fn the_tags_are_those_of_26_3() {
    let catalog = Catalog::vanilla();
    assert!(catalog.is(blocks::HONEY_BLOCK, block_tags::SUPPRESSES_BOUNCE));
    assert!(catalog.is(blocks::SULFUR_SPIKE, block_tags::HAPPY_GHAST_AVOIDS));
    assert!(catalog.is(blocks::RED_WOOL_SLAB, block_tags::DAMPENS_VIBRATIONS));
    assert!(catalog.is(items::RED_WOOL_STAIRS, item_tags::DAMPENS_VIBRATIONS));
    assert!(!catalog.is(blocks::RED_WOOL_SLAB, block_tags::OCCLUDES_VIBRATION_SIGNALS));
    assert!(catalog.is(blocks::POPLAR_LOG, block_tags::SNAPS_GOAT_HORN));
    assert!(catalog.is(entity_types::POPLAR_BOAT, entity_type_tags::BOAT));
    assert!(catalog.is(damage_types::SULFUR_CUBE_HOT, damage_type_tags::PANIC_CAUSES));
    assert!(catalog.blocks[state("poplar_door")].block.is(BlockKey::MobInteractableDoors));
    assert!(catalog.tags.has(Registry::GameEvent, "warden_can_listen", "bounce"));
    for key in [FluidKey::AxolotlTriesToFind, FluidKey::FrogTriesToFindLandNear] {
        let holds = |text| catalog.blocks[state(text)].block.fluid.contains(key);
        assert!(holds("water[level=0]") && !holds("water[level=1]"));
    }
}

#[test]
fn a_straw_bed_is_low_and_no_home() {
    let facts = &Catalog::vanilla().blocks;
    let (head, foot) = (facts[state("straw_bed[part=head]")], facts[state("straw_bed[part=foot]")]);
    assert_eq!((head.top, foot.top, head.poi), (5.0 / 16.0, 4.0 / 16.0, None));
    assert!(!facts[state("shelf_mushroom[age=1,facing=east]")].is(BlockTrait::LandPassable));
    assert!(facts[state("potent_sulfur")].is(BlockTrait::BlocksMotion));
}

#[test]
fn shelves_and_shriekers_shade() {
    let facts = &Catalog::vanilla().blocks;
    assert!(facts.shading_faces(state("oak_shelf[facing=north]")).touches(Direction::South));
    assert_eq!(facts[state("sculk_shrieker")].opacity, 1);
}

#[test]
fn mobs_without_a_brain_have_their_own_figures() {
    let records = &Catalog::vanilla().entities;
    assert_eq!(records[entity_types::RAVAGER].attributes[Attribute::AttackKnockback], 1.5);
    let bee = records[entity_types::BEE].adult.size;
    assert_eq!((bee.width, bee.height), (0.55, 0.5));
    for kind in [entity_types::HORSE, entity_types::DONKEY, entity_types::MULE, entity_types::LLAMA] {
        let attributes = &records[kind].attributes;
        assert_eq!((attributes[Attribute::SafeFallDistance], attributes[Attribute::FallDamageMultiplier]), (6.0, 0.5));
    }
    assert_eq!(records[entity_types::FOX].attributes[Attribute::SafeFallDistance], 5.0);
    for kind in [entity_types::TNT, entity_types::END_CRYSTAL, entity_types::AREA_EFFECT_CLOUD] {
        assert!(records[kind].is(EntityTrait::Fireproof));
    }
}
