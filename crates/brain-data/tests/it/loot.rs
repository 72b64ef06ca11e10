//! The built-in loot tables and their sequences.

use brain_core::{SeededRandom, Tag};
use brain_data::{
    BlockId, BlockState, Catalog, Climate, ItemStack, LootContext, LootEntity, LootTableId, RandomSequences, Wool,
    entity_types, items, loot_tables,
};
use brain_host::{Dye, Key, LootTable};

/// The world's seed of the recorded run with the seed 9329.
const WORLD_SEED: u64 = 0x8AC7_DDB0_6376_21ED;

pub(crate) type Drops = Vec<(&'static str, u32)>;

/// What successive rolls give in a new world, without the empty stacks.
pub(crate) fn rolls(catalog: &Catalog, table: LootTableId, context: &LootContext, times: usize) -> Vec<Drops> {
    let (mut sequences, mut level) = (RandomSequences::new(WORLD_SEED), SeededRandom::new(1));
    let mut roll = || {
        let stacks = catalog.roll_loot(table, context, &mut sequences, &mut level).into_iter();
        stacks.filter(|stack| stack.count > 0).map(|stack| (catalog.items[stack.item].name, stack.count)).collect()
    };
    (0..times).map(|_| roll()).collect()
}

fn once(table: LootTableId, context: &LootContext) -> Drops {
    rolls(&Catalog::vanilla(), table, context, 1).remove(0)
}

fn broken(state: &str) -> (LootTableId, LootContext) {
    let state: BlockState = state.parse().unwrap();
    (Catalog::vanilla().blocks[state.block()].loot_table.unwrap(), LootContext::of_block(state))
}

#[track_caller]
fn check_mean((table, context): (LootTableId, LootContext), item: &str, expected: f64) {
    let drops = rolls(&Catalog::vanilla(), table, &context, 5000).into_iter().flatten();
    let total: u32 = drops.filter(|&(name, _)| name == item).map(|(_, count)| count).sum();
    assert!((f64::from(total) / 5000.0 - expected).abs() <= 0.04 * expected, "{total} in 5000");
}

#[test]
fn a_sequence_is_seeded_as_in_the_game() {
    let mut sequences = RandomSequences::new(WORLD_SEED);
    assert_eq!([(); 3].map(|()| sequences.named("gameplay/piglin_bartering").int_below(469)), [223, 175, 199]);
}

#[test]
fn a_golem_draws_its_poppies_and_then_its_iron() {
    let mut sequences = RandomSequences::new(WORLD_SEED);
    let stream = sequences.named("minecraft:entities/iron_golem");
    for drops in rolls(&Catalog::vanilla(), loot_tables::ENTITIES_IRON_GOLEM, &LootContext::default(), 20) {
        let mut expected = vec![("poppy", stream.int_below(3) as u32), ("iron_ingot", 3 + stream.int_below(3) as u32)];
        expected.retain(|&(_, count)| count > 0);
        assert_eq!(drops, expected);
    }
}

#[test]
fn every_table_of_a_mind_or_block_is_there() {
    let catalog = Catalog::vanilla();
    for &table in LootTable::ALL {
        assert_ne!(rolls(&catalog, table.into(), &LootContext::default(), 20).concat(), [], "{table:?}");
    }
    for block in BlockId::all().filter(|block| catalog.items.find(block.name()).is_some()) {
        let is_creative = catalog.blocks[block].hardness < 0.0 || ["air", "structure_void"].contains(&block.name());
        assert_eq!(catalog.blocks[block].loot_table.is_none(), is_creative, "{block:?}");
    }
}

#[test]
fn yields_follow_weights_and_chances() {
    check_mean((LootTable::FletcherGift.into(), LootContext::default()), "arrow", 26.0 / 39.0);
    check_mean(broken("wheat[age=7]"), "wheat_seeds", 2.714_286);
    check_mean(broken("carrots[age=7]"), "carrot", 3.714_286);
    check_mean(broken("wheat[age=6]"), "wheat", 0.0);
    let (table, mut blown_up) = broken("dirt");
    blown_up.explosion_radius = Some(2.0);
    check_mean((table, blown_up), "dirt", 0.5);
}

#[test]
fn a_block_drops_by_its_state() {
    let drops = |state| once(broken(state).0, &broken(state).1);
    assert_eq!(drops("birch_door[half=lower]"), [("birch_door", 1)]);
    assert_eq!(drops("birch_door[half=upper]"), []);
    assert_eq!(drops("oak_slab[type=double]"), [("oak_slab", 2)]);
    assert_eq!(drops("wall_torch"), [("torch", 1)]);
    assert_eq!(drops("stone"), [("cobblestone", 1)]);
    assert_eq!(drops("glass"), []);
}

#[test]
fn a_burning_hoglin_is_cooked() {
    let mut hoglin = LootEntity::new(entity_types::HOGLIN);
    assert_eq!(once(loot_tables::ENTITIES_HOGLIN, &LootContext::of(hoglin.clone()))[0].0, "porkchop");
    hoglin.is_on_fire = true;
    assert_eq!(once(loot_tables::ENTITIES_HOGLIN, &LootContext::of(hoglin))[0].0, "cooked_porkchop");
}

#[test]
fn a_frog_makes_the_froglight_of_its_variant() {
    let mut context = LootContext::of(LootEntity::new(entity_types::MAGMA_CUBE));
    context.this.as_mut().unwrap().cube_size = Some(1);
    assert_eq!(once(loot_tables::ENTITIES_MAGMA_CUBE, &context), []);
    let lights = ["ochre_froglight", "pearlescent_froglight", "verdant_froglight"];
    for (variant, light) in [Climate::Temperate, Climate::Warm, Climate::Cold].into_iter().zip(lights) {
        context.attacker.insert(LootEntity::new(entity_types::FROG)).variant = variant;
        assert_eq!(once(loot_tables::ENTITIES_MAGMA_CUBE, &context), [(light, 1)]);
    }
}

#[test]
fn a_sheep_leaves_its_wool_unless_it_is_sheared() {
    for is_sheared in [false, true] {
        let mut sheep = LootEntity::new(entity_types::SHEEP);
        sheep.wool = Some(Wool { color: Dye::Lime, is_sheared });
        assert_eq!(once(loot_tables::ENTITIES_SHEEP, &LootContext::of(sheep)).contains(&("lime_wool", 1)), !is_sheared);
    }
}

#[test]
fn breeze_rods_need_a_player_and_grow_with_looting() {
    let mut context = LootContext::of(LootEntity::new(entity_types::BREEZE));
    check_mean((loot_tables::ENTITIES_BREEZE, context.clone()), "breeze_rod", 0.0);
    context.is_killed_by_player = true;
    check_mean((loot_tables::ENTITIES_BREEZE, context.clone()), "breeze_rod", 1.5);
    let mut sword = ItemStack::new(items::IRON_SWORD, 1);
    sword.set_component("minecraft:enchantments", Tag::compound([("minecraft:looting", Tag::Int(2))]));
    context.attacker.insert(LootEntity::new(entity_types::PLAYER)).weapon = Some(sword);
    check_mean((loot_tables::ENTITIES_BREEZE, context), "breeze_rod", 4.5);
}
