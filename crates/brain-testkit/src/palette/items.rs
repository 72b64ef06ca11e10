//! Ready-made stacks.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use brain_host::{Gear, ItemId, ItemKeys, Stack};

use super::answers_to;

/// A stack of the item of that name, with the tags and food value that the game gives it.
///
/// Any name makes an item, and equal names make equal items. Equipment stacks to 1, and everything else to 64.
///
/// ```
/// use brain_host::ItemKey;
///
/// let carrots = brain_testkit::stack("carrot", 12);
/// assert!(carrots.is(ItemKey::VillagerPlantableSeeds));
/// assert_eq!((carrots.count, carrots.villager_food), (12, 1));
/// ```
pub fn stack(item: &str, count: u32) -> Stack {
    let item = item.strip_prefix("minecraft:").unwrap_or(item);
    let mut hasher = DefaultHasher::new();
    item.hash(&mut hasher);
    let keys = ItemKeys::matching(|key| answers_to(item, key, TAGS));
    let mut stack = Stack::new(ItemId(hasher.finish() as u32), keys, count);
    if UNSTACKABLE.iter().any(|ending| item.ends_with(ending)) {
        stack.limit = 1;
    }
    stack.villager_food = match item {
        "bread" => 4,
        "beetroot" | "carrot" | "potato" => 1,
        _ => 0,
    };
    stack
}

pub(crate) fn weapons() -> BTreeMap<ItemId, Gear> {
    let [mut crossbow, mut spear] = [Gear::default(); 2];
    (crossbow.projectile_range, crossbow.charge_time) = (Some(8), Some(25));
    (spear.kinetic_duration, spear.reach) = (Some(289), Some((1.0, 2.25)));
    [("crossbow", crossbow), ("golden_spear", spear)].map(|(name, gear)| (stack(name, 1).item, gear)).into()
}

const UNSTACKABLE: [&str; 10] =
    ["axe", "boots", "bow", "_bucket", "chestplate", "harness", "helmet", "leggings", "spear", "sword"];

#[rustfmt::skip]
const TAGS: &[(&str, &str)] = &[
    ("#minecraft:armadillo_food", "spider_eye"),
    ("#minecraft:axolotl_food", "tropical_fish_bucket"),
    ("#minecraft:camel_food", "cactus"),
    ("#minecraft:camel_husk_food", "rabbit_foot"),
    ("#minecraft:duplicates_allays", "amethyst_shard"),
    ("#minecraft:frog_food", "slime_ball"),
    ("#minecraft:gaze_disguise_equipment", "carved_pumpkin"),
    ("#minecraft:goat_food", "wheat"),
    ("#minecraft:happy_ghast_food", "snowball"),
    ("#minecraft:happy_ghast_tempt_items", "black_harness blue_harness brown_harness cyan_harness gray_harness \
        green_harness light_blue_harness light_gray_harness lime_harness magenta_harness orange_harness pink_harness \
        purple_harness red_harness snowball white_harness yellow_harness"),
    ("#minecraft:ignored_by_piglin_babies", "leather"),
    ("#minecraft:nautilus_food", "cod cod_bucket cooked_cod cooked_salmon pufferfish pufferfish_bucket salmon \
        salmon_bucket tropical_fish tropical_fish_bucket"),
    ("#minecraft:piglin_food", "cooked_porkchop porkchop"),
    ("#minecraft:piglin_loved", "bell clock deepslate_gold_ore enchanted_golden_apple gilded_blackstone \
        glistering_melon_slice gold_block gold_ingot gold_ore golden_apple golden_axe golden_boots golden_carrot \
        golden_chestplate golden_dandelion golden_helmet golden_hoe golden_horse_armor golden_leggings \
        golden_nautilus_armor golden_pickaxe golden_shovel golden_spear golden_sword light_weighted_pressure_plate \
        nether_gold_ore raw_gold raw_gold_block"),
    ("#minecraft:piglin_preferred_weapons", "crossbow golden_spear"),
    ("#minecraft:piglin_repellents", "soul_campfire soul_lantern soul_torch"),
    ("#minecraft:piglin_safe_armor", "golden_boots golden_chestplate golden_helmet golden_leggings"),
    ("#minecraft:sniffer_food", "torchflower_seeds"),
    ("#minecraft:villager_picks_up", "beetroot beetroot_seeds bread carrot pitcher_pod potato torchflower_seeds \
        wheat wheat_seeds"),
    ("#minecraft:villager_plantable_seeds", "beetroot_seeds carrot pitcher_pod potato torchflower_seeds \
        wheat_seeds"),
];
