//! What a brain knows of items.

use brain_core::closed_set;
use brain_core::vanilla::{BlockPos, EntityId, KeySet};

/// A kind of item, by the host's number for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ItemId(pub u32);

/// A stack of at least one item. Its components stay with the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stack {
    /// The kind of item.
    pub item: ItemId,
    /// The item's id and tags.
    pub keys: ItemKeys,
    /// How many.
    pub count: u32,
    /// How many fit in one slot.
    pub limit: u32,
    /// What one item is worth as a villager's food: 4 for bread, 1 for a potato, carrot or beetroot.
    pub villager_food: u8,
}

impl Stack {
    /// A stack of an item that stacks to 64, and is no villager's food.
    pub const fn new(item: ItemId, keys: ItemKeys, count: u32) -> Self {
        Self { item, keys, count, limit: 64, villager_food: 0 }
    }

    /// Whether its item has this id or tag.
    #[inline]
    pub fn is(self, key: ItemKey) -> bool {
        self.keys.contains(key)
    }
}

/// A place that can hold a stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slot {
    /// A hand or armor slot.
    Equipment(EntityId, EquipmentSlot),
    /// A slot of a mob's inventory, from 0.
    Inventory(EntityId, u8),
    /// The stack of a dropped item. Emptying it removes the entity.
    Dropped(EntityId),
    /// A slot of a container, from 0.
    Container(BlockPos, u8),
    /// One scratch stack that the host keeps during a call. The mind leaves it empty.
    Carry,
}

/// The facts about a stack as a weapon or armor.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Gear {
    /// Where it is worn, if it is armor.
    pub worn_in: Option<EquipmentSlot>,
    /// The armor that it gives.
    pub armor: f64,
    /// The armor toughness that it gives.
    pub toughness: f64,
    /// The attack damage that it adds.
    pub damage: f64,
    /// How many enchantments it has.
    pub enchantments: u32,
    /// How much durability it has lost.
    pub wear: u32,
    /// It has a custom name.
    pub is_named: bool,
    /// A curse keeps it from being taken off.
    pub is_bound: bool,
    /// It is a shield, or like one.
    pub blocks_attacks: bool,
    /// For a bow or crossbow, in blocks.
    pub projectile_range: Option<u32>,
    /// For a crossbow, in ticks.
    pub charge_time: Option<u32>,
    /// For a spear, its delay and damage window together, in ticks.
    pub kinetic_duration: Option<u32>,
    /// For an item with its own attack range, a mob's least and greatest reach with it.
    pub reach: Option<(f64, f64)>,
    /// The chance that its slot drops it on death.
    pub drop_chance: f32,
}

/// A set of [`ItemKey`]s.
pub type ItemKeys = KeySet<ItemKey>;

closed_set! {
    /// The items and item tags that brains ask about.
    ItemKey {
        BeetrootSeeds = "minecraft:beetroot_seeds",
        BoneMeal = "minecraft:bone_meal",
        Bread = "minecraft:bread",
        Brush = "minecraft:brush",
        CarrotOnAStick = "minecraft:carrot_on_a_stick",
        Crossbow = "minecraft:crossbow",
        GlowInkSac = "minecraft:glow_ink_sac",
        GoldIngot = "minecraft:gold_ingot",
        GoldNugget = "minecraft:gold_nugget",
        GoldenAxe = "minecraft:golden_axe",
        PiglinHead = "minecraft:piglin_head",
        Poppy = "minecraft:poppy",
        SnifferEgg = "minecraft:sniffer_egg",
        Wheat = "minecraft:wheat",
        WheatSeeds = "minecraft:wheat_seeds",
        ZombieHead = "minecraft:zombie_head",
        ArmadilloFood = "#minecraft:armadillo_food",
        AxolotlFood = "#minecraft:axolotl_food",
        CamelFood = "#minecraft:camel_food",
        CamelHuskFood = "#minecraft:camel_husk_food",
        ChickenFood = "#minecraft:chicken_food",
        CowFood = "#minecraft:cow_food",
        DuplicatesAllays = "#minecraft:duplicates_allays",
        Eggs = "#minecraft:eggs",
        FrogFood = "#minecraft:frog_food",
        GazeDisguiseEquipment = "#minecraft:gaze_disguise_equipment",
        GoatFood = "#minecraft:goat_food",
        HappyGhastFood = "#minecraft:happy_ghast_food",
        HappyGhastTemptItems = "#minecraft:happy_ghast_tempt_items",
        IgnoredByPiglinBabies = "#minecraft:ignored_by_piglin_babies",
        NautilusFood = "#minecraft:nautilus_food",
        PigFood = "#minecraft:pig_food",
        PiglinFood = "#minecraft:piglin_food",
        PiglinLoved = "#minecraft:piglin_loved",
        PiglinPreferredWeapons = "#minecraft:piglin_preferred_weapons",
        PiglinRepellents = "#minecraft:piglin_repellents",
        PiglinSafeArmor = "#minecraft:piglin_safe_armor",
        SheepFood = "#minecraft:sheep_food",
        SnifferFood = "#minecraft:sniffer_food",
        VillagerPicksUp = "#minecraft:villager_picks_up",
        VillagerPlantableSeeds = "#minecraft:villager_plantable_seeds",
    }
}

closed_set! {
    /// Where a living entity holds or wears an item.
    EquipmentSlot {
        MainHand = "mainhand",
        OffHand = "offhand",
        Feet = "feet",
        Legs = "legs",
        Chest = "chest",
        Head = "head",
        Body = "body",
        Saddle = "saddle",
    }
}

impl EquipmentSlot {
    /// Both hands, the main one first.
    pub const HANDS: [Self; 2] = [Self::MainHand, Self::OffHand];
    /// The four slots of a humanoid's armor.
    pub const ARMOR: [Self; 4] = [Self::Feet, Self::Legs, Self::Chest, Self::Head];
}
