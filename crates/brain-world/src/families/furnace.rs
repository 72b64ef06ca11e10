//! What hoppers may do with the slots of a furnace, a smoker or a blast furnace. Nothing is smelted.

use std::ops::Range;

use brain_data::{Catalog, ItemStack, Tag, item_tags as tags, items};
use brain_host::{Direction, ItemId};

const INPUT: usize = 0;
const FUEL: usize = 1;
const RESULT: usize = 2;

#[rustfmt::skip]
const FUEL_TAGS: &[Tag<ItemId>] = &[
    tags::BAMBOO_BLOCKS, tags::BANNERS, tags::BOATS, tags::COALS, tags::FENCE_GATES, tags::HANGING_SIGNS, tags::LOGS,
    tags::PLANKS, tags::SAPLINGS, tags::SIGNS, tags::WOODEN_BUTTONS, tags::WOODEN_DOORS, tags::WOODEN_FENCES,
    tags::WOODEN_PRESSURE_PLATES, tags::WOODEN_SHELVES, tags::WOODEN_SLABS, tags::WOODEN_STAIRS, tags::WOODEN_TRAPDOORS,
    tags::WOOL, tags::WOOL_CARPETS,
];
#[rustfmt::skip]
const FUEL_ITEMS: &[ItemId] = &[
    items::BAMBOO, items::BAMBOO_MOSAIC, items::BAMBOO_MOSAIC_SLAB, items::BAMBOO_MOSAIC_STAIRS, items::BARREL,
    items::BLAZE_ROD, items::BOOKSHELF, items::BOW, items::BOWL, items::CARTOGRAPHY_TABLE, items::CHEST,
    items::CHISELED_BOOKSHELF, items::COAL_BLOCK, items::COMPOSTER, items::CRAFTING_TABLE, items::CROSSBOW,
    items::DAYLIGHT_DETECTOR, items::DEAD_BUSH, items::DRIED_KELP_BLOCK, items::FISHING_ROD, items::FLETCHING_TABLE,
    items::JUKEBOX, items::LADDER, items::LAVA_BUCKET, items::LEAF_LITTER, items::LECTERN, items::LOOM,
    items::MANGROVE_ROOTS, items::NOTE_BLOCK, items::SCAFFOLDING, items::SHORT_DRY_GRASS, items::SMITHING_TABLE,
    items::STICK, items::TALL_DRY_GRASS, items::TRAPPED_CHEST, items::WOODEN_AXE, items::WOODEN_HOE,
    items::WOODEN_PICKAXE, items::WOODEN_SHOVEL, items::WOODEN_SPEAR, items::WOODEN_SWORD,
];

/// The slots behind a face, as two runs.
pub(super) fn slots(face: Direction) -> [Range<usize>; 2] {
    let one = |slot| slot..slot + 1;
    match face {
        Direction::Up => [one(INPUT), 0..0],
        Direction::Down => [one(RESULT), one(FUEL)],
        _ => [one(FUEL), 0..0],
    }
}

pub(super) fn accepts(catalog: &Catalog, slot: usize, held: Option<&ItemStack>, stack: &ItemStack) -> bool {
    match slot {
        FUEL if stack.item == items::BUCKET => held.is_none_or(|held| held.item != items::BUCKET),
        FUEL => is_fuel(catalog, stack.item),
        _ => slot == INPUT,
    }
}

pub(super) fn gives_up(slot: usize, stack: &ItemStack) -> bool {
    slot != FUEL || matches!(stack.item, items::BUCKET | items::WATER_BUCKET)
}

fn is_fuel(catalog: &Catalog, item: ItemId) -> bool {
    (FUEL_ITEMS.contains(&item) || FUEL_TAGS.iter().any(|&tag| catalog.is(item, tag)))
        && !catalog.is(item, tags::NON_FLAMMABLE_WOOD)
}
