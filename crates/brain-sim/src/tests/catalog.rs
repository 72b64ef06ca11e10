use brain_core::SeededRandom;
use brain_data::{BlockState, ItemStack, Registry, StateInfo};
use brain_host::{BlockFlag, BlockKey, DamageKey, EntityKey, FluidKey, ItemKey, Key, LootTable, PoiKind};
use brain_nav::{BlockFacts, PathType};

use super::stage::CATALOG;

fn state(text: &str) -> BlockState {
    CATALOG.blocks.parse(text).unwrap().state
}

fn info(text: &str) -> &'static StateInfo {
    &CATALOG.blocks[state(text)]
}

#[test]
fn every_state_reads_back_from_its_description() {
    let blocks = &CATALOG.blocks;
    assert_eq!(blocks.describe(BlockState::AIR), "air");
    assert_eq!(blocks.states().len(), 29_873);
    for each in blocks.states() {
        assert_eq!(state(&blocks.describe(each)), each);
    }
}

#[test]
fn properties_change_one_at_a_time() {
    let (blocks, door) = (&CATALOG.blocks, state("minecraft:oak_door[ facing = east ]"));
    let opened = blocks.with(door, "open", "true");
    assert_eq!(blocks.describe(opened), "oak_door[facing=east,half=lower,hinge=left,open=true,powered=false]");
    assert_eq!([blocks.with(door, "open", "ajar"), blocks.with(door, "age", "1")], [door, door]);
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
    assert_eq!([members("doors"), members("mob_interactable_doors")], [21, 20]);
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
        let definitions = brain_data::Catalog::tag_definitions();
        for name in K::ALL.iter().map(|key| key.name()) {
            let known = name.strip_prefix('#').map_or_else(|| has_id(name), |tag| definitions.is_used(registry, tag));
            assert!(known, "{name} is missing from the data");
        }
    }
    check::<BlockKey>(Registry::Block, |name| CATALOG.blocks.named(name).is_ok());
    check::<ItemKey>(Registry::Item, |name| CATALOG.items.named(name).is_ok());
    check::<EntityKey>(Registry::EntityType, |name| CATALOG.entities.named(name).is_ok());
    check::<DamageKey>(Registry::DamageType, |name| CATALOG.afflictions.damage_type(name).is_ok());
    check::<FluidKey>(Registry::Fluid, |_| false);
    let mut random = SeededRandom::new(1);
    for &table in LootTable::ALL {
        assert!((0..20).any(|_| CATALOG.loot.roll(table, &mut random).is_some()), "{table:?}");
    }
}

#[test]
fn items_and_entities_are_bound_by_name() {
    let stack = |name| CATALOG.items.seam(&ItemStack::new(CATALOG.items.named(name).unwrap(), 1));
    assert!(stack("bread").is(ItemKey::VillagerPicksUp) && !stack("apple").is(ItemKey::VillagerPicksUp));
    assert_eq!(["bread", "carrot", "wheat"].map(|name| stack(name).villager_food), [4, 1, 0]);
    assert_eq!(["stone", "snowball", "crossbow"].map(|name| stack(name).limit), [64, 16, 1]);
    let entity = |name| &CATALOG.entities[CATALOG.entities.named(name).unwrap()];
    assert!(entity("husk").seam.is(EntityKey::Undead) && !entity("cow").seam.is(EntityKey::Undead));
    assert_eq!(
        ["camel", "cow", "item"].map(|name| entity(name).attribute("safe_fall_distance")),
        [Some(6.0), Some(3.0), None]
    );
}

/// The mean count of `item` in 5000 rolls must be within 4% of `expected`.
#[track_caller]
fn check_yield(item: &str, expected: f64, mut roll: impl FnMut(&mut SeededRandom) -> Vec<ItemStack>) {
    let (item, mut random) = (CATALOG.items.named(item).unwrap(), SeededRandom::new(1));
    let total: u32 =
        (0..5000).flat_map(|_| roll(&mut random)).filter(|stack| stack.item == item).map(|stack| stack.count).sum();
    assert!((f64::from(total) / 5000.0 - expected).abs() <= 0.04 * expected, "{total} in 5000");
}

#[test]
fn loot_follows_its_weights_and_counts() {
    let loot = &CATALOG.loot;
    check_yield("arrow", 26.0 / 39.0, |random| Vec::from_iter(loot.roll(LootTable::FletcherGift, random)));
    // Measured on 26.1.2: 57.5 seeds from 21.1 plants.
    check_yield("wheat_seeds", 2.72, |random| loot.crop_drops(info("wheat[age=7]"), random).to_vec());
    check_yield("carrot", 3.71, |random| loot.crop_drops(info("carrots[age=7]"), random).to_vec());
    check_yield("wheat", 0.0, |random| loot.crop_drops(info("wheat[age=6]"), random).to_vec());
}

#[test]
fn every_member_of_a_built_in_tag_is_in_the_catalog() {
    let mut warnings = Vec::new();
    let resolved = crate::files::datapack::read_tags(&[], &CATALOG, &mut warnings).unwrap();
    assert_eq!(warnings, []);
    for registry in Registry::ALL {
        assert!(resolved.all(registry).eq(CATALOG.tags.all(registry)), "{registry:?}");
    }
}

#[test]
fn nested_tags_expand_in_place() {
    let in_order = CATALOG.tags.in_order(Registry::Item, "villager_picks_up").unwrap().join(" ");
    assert_eq!(in_order, "wheat_seeds potato carrot beetroot_seeds torchflower_seeds pitcher_pod bread wheat beetroot");
}
