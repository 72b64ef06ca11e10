//! The facts that minds and paths read.

use std::sync::{Arc, LazyLock};

use brain_data::{BlockState, Catalog, ItemStack, Registry, StateInfo, property};
use brain_host::{Attribute, BlockFlag, BlockKey, DamageKey, EntityKey, FluidKey, ItemKey, Key, PoiKind};
use brain_nav::{BlockFacts, PathType};

static CATALOG: LazyLock<Arc<Catalog>> = LazyLock::new(Catalog::vanilla);

fn state(text: &str) -> BlockState {
    text.parse().unwrap()
}

fn info(text: &str) -> &'static StateInfo {
    &CATALOG.blocks[state(text)]
}

#[test]
fn every_state_reads_back_from_its_description() {
    assert_eq!(BlockState::AIR.to_string(), "air");
    assert_eq!(BlockState::all().len(), 35_719);
    for each in BlockState::all() {
        assert_eq!(state(&each.to_string()), each);
    }
}

#[test]
fn properties_change_one_at_a_time() {
    let door = state("minecraft:oak_door[ facing = east ]");
    let opened = door.with(property::OPEN, true);
    assert_eq!(opened.to_string(), "oak_door[facing=east,half=lower,hinge=left,open=true,powered=false]");
    assert_eq!(door.with_named("open", "true"), opened);
    assert_eq!([door.with_named("open", "ajar"), door.with(property::AGE, 1)], [door, door]);
}

#[test]
fn states_have_the_flags_that_minds_read() {
    use BlockFlag::*;
    for (flag, with, without) in [
        (Air, "cave_air", "light"),
        (Liquid, "bubble_column", "kelp"),
        (AnyFluid, "oak_slab[waterlogged=true]", "oak_slab"),
        (Solid, "oak_slab", "red_carpet"),
        (OpaqueCube, "stone", "glass"),
        (FullTop, "oak_stairs[half=top]", "oak_stairs"),
        (SturdyTop, "soul_sand", "oak_leaves"),
        (EmptyTop, "farmland", "oak_fence"),
        (SignalSource, "lectern", "barrel"),
        (Dangerous, "campfire", "campfire[lit=false]"),
        (BadGolemFloor, "ice", "packed_ice"),
        (Open, "oak_door[open=true]", "oak_door"),
        (Occupied, "red_bed[occupied=true]", "red_bed"),
        (Crop, "torchflower_crop", "pitcher_crop"),
        (Ripe, "beetroots[age=3]", "wheat[age=3]"),
        (Ripe, "wheat[age=7]", "torchflower_crop[age=1]"),
    ] {
        assert_eq!([info(with).block.has(flag), info(without).block.has(flag)], [true, false], "{flag:?}");
    }
    assert_eq!(info("air").block, brain_host::Block::air());
    assert_eq!(info("composter[level=8]").block.composter_level, 8);
    assert_eq!(["candle[lit=true,candles=3]", "candle", "lava"].map(|text| info(text).glow), [9, 0, 15]);
}

#[test]
fn points_of_interest_go_by_state() {
    for (text, kind) in [
        ("red_bed[part=head]", Some(PoiKind::Home)),
        ("red_bed[part=head,occupied=true]", Some(PoiKind::Home)),
        ("red_bed[part=foot]", None),
        ("water_cauldron", Some(PoiKind::Leatherworker)),
        ("barrel", Some(PoiKind::Fisherman)),
        ("farmland", None),
        ("furnace", None),
    ] {
        assert_eq!(info(text).poi, kind, "{text}");
    }
}

#[test]
fn mobs_can_work_every_door_but_the_iron_one() {
    let members = |tag| CATALOG.tags.members(Registry::Block, tag).unwrap().len();
    assert_eq!([members("doors"), members("mob_interactable_doors")], [22, 21]);
    let can_work = |text| info(text).block.is(BlockKey::MobInteractableDoors);
    assert_eq!(["copper_door", "iron_door"].map(can_work), [true, false]);
}

#[test]
fn states_have_the_facts_that_paths_read() {
    let facts = ["air", "stone", "water"].map(|text| CATALOG.blocks.path_facts(state(text)));
    assert_eq!(facts, [BlockFacts::AIR, BlockFacts::STONE, BlockFacts::WATER]);
    let gate = CATALOG.blocks.path_facts(state("birch_fence_gate"));
    assert_eq!((gate.path_type(), gate.top()), (PathType::Fence, 1.5));
}

#[test]
fn every_key_of_the_seam_is_known() {
    #[track_caller]
    fn check<K: Key>(registry: Registry, has_id: impl Fn(&str) -> bool) {
        let definitions = Catalog::tag_definitions();
        for name in K::ALL.iter().map(|key| key.name()) {
            let known = name.strip_prefix('#').map_or_else(|| has_id(name), |tag| definitions.is_used(registry, tag));
            assert!(known, "{name} is missing from the data");
        }
    }
    check::<BlockKey>(Registry::Block, |name| brain_data::BlockId::named(name).is_ok());
    check::<ItemKey>(Registry::Item, |name| CATALOG.items.named(name).is_ok());
    check::<EntityKey>(Registry::EntityType, |name| CATALOG.entities.named(name).is_ok());
    check::<DamageKey>(Registry::DamageType, |name| CATALOG.damage_types.named(name).is_ok());
    check::<FluidKey>(Registry::Fluid, |_| false);
}

#[test]
fn items_and_entities_are_bound_by_name() {
    let stack = |name| CATALOG.items.facts(&ItemStack::new(CATALOG.items.named(name).unwrap(), 1));
    assert!(stack("bread").is(ItemKey::VillagerPicksUp) && !stack("apple").is(ItemKey::VillagerPicksUp));
    assert_eq!(["bread", "carrot", "wheat"].map(|name| stack(name).villager_food), [4, 1, 0]);
    assert_eq!(["stone", "snowball", "crossbow"].map(|name| stack(name).limit), [64, 16, 1]);
    let entity = |name| &CATALOG.entities[CATALOG.entities.named(name).unwrap()];
    assert!(entity("husk").facts.is(EntityKey::Undead) && !entity("cow").facts.is(EntityKey::Undead));
    assert_eq!(
        ["camel", "cow", "item"].map(|name| entity(name).attributes.base(Attribute::SafeFallDistance)),
        [Some(6.0), Some(3.0), None]
    );
}

#[test]
fn nested_tags_expand_in_place() {
    let in_order = CATALOG.tags.in_order(Registry::Item, "villager_picks_up").unwrap().join(" ");
    assert_eq!(in_order, "wheat_seeds potato carrot beetroot_seeds torchflower_seeds pitcher_pod bread wheat beetroot");
}
