//! The closed sets that effects name: what clients see and hear, and what the game rolls.

use brain_core::closed_set;

closed_set! {
    /// The sounds that brains play.
    Sound {
        CropPlant = "minecraft:item.crop.plant",
        VillagerCelebrate = "minecraft:entity.villager.celebrate",
        VillagerWorkArmorer = "minecraft:entity.villager.work_armorer",
        VillagerWorkButcher = "minecraft:entity.villager.work_butcher",
        VillagerWorkCartographer = "minecraft:entity.villager.work_cartographer",
        VillagerWorkCleric = "minecraft:entity.villager.work_cleric",
        VillagerWorkFarmer = "minecraft:entity.villager.work_farmer",
        VillagerWorkFisherman = "minecraft:entity.villager.work_fisherman",
        VillagerWorkFletcher = "minecraft:entity.villager.work_fletcher",
        VillagerWorkLeatherworker = "minecraft:entity.villager.work_leatherworker",
        VillagerWorkLibrarian = "minecraft:entity.villager.work_librarian",
        VillagerWorkMason = "minecraft:entity.villager.work_mason",
        VillagerWorkShepherd = "minecraft:entity.villager.work_shepherd",
        VillagerWorkToolsmith = "minecraft:entity.villager.work_toolsmith",
        VillagerWorkWeaponsmith = "minecraft:entity.villager.work_weaponsmith",
    }
}

closed_set! {
    /// The loot tables that brains roll.
    LootTable {
        ArmorerGift = "minecraft:gameplay/hero_of_the_village/armorer_gift",
        ButcherGift = "minecraft:gameplay/hero_of_the_village/butcher_gift",
        CartographerGift = "minecraft:gameplay/hero_of_the_village/cartographer_gift",
        ClericGift = "minecraft:gameplay/hero_of_the_village/cleric_gift",
        FarmerGift = "minecraft:gameplay/hero_of_the_village/farmer_gift",
        FishermanGift = "minecraft:gameplay/hero_of_the_village/fisherman_gift",
        FletcherGift = "minecraft:gameplay/hero_of_the_village/fletcher_gift",
        LeatherworkerGift = "minecraft:gameplay/hero_of_the_village/leatherworker_gift",
        LibrarianGift = "minecraft:gameplay/hero_of_the_village/librarian_gift",
        MasonGift = "minecraft:gameplay/hero_of_the_village/mason_gift",
        ShepherdGift = "minecraft:gameplay/hero_of_the_village/shepherd_gift",
        ToolsmithGift = "minecraft:gameplay/hero_of_the_village/toolsmith_gift",
        WeaponsmithGift = "minecraft:gameplay/hero_of_the_village/weaponsmith_gift",
        BabyGift = "minecraft:gameplay/hero_of_the_village/baby_gift",
        UnemployedGift = "minecraft:gameplay/hero_of_the_village/unemployed_gift",
    }
}

closed_set! {
    /// The game events that brains emit. Those of doors and other block changes are the host's.
    GameEvent {
        BlockPlace = "minecraft:block_place",
        EntityAction = "minecraft:entity_action",
        EntityPlace = "minecraft:entity_place",
    }
}

/// What an entity tells the clients that see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EntityEvent {
    /// Hearts over a villager.
    VillagerHearts = 12,
    /// Storm clouds over a villager.
    VillagerAngry = 13,
    /// Green sparks over a villager.
    VillagerHappy = 14,
    /// Hearts over an animal.
    InLove = 18,
    /// A villager sweats.
    VillagerSweat = 42,
}

impl EntityEvent {
    /// Its number in the protocol.
    pub const fn id(self) -> u8 {
        self as u8
    }
}

/// What a level tells the clients near a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LevelEvent {
    /// Something went into a composter, and its level stayed.
    ComposterFilled,
    /// Something went into a composter, and its level rose.
    ComposterRose,
    /// Bone meal was used.
    PlantGrowth,
}

impl LevelEvent {
    /// Its number in the protocol, and the data that goes with it.
    pub const fn id_and_data(self) -> (i32, i32) {
        match self {
            Self::ComposterFilled => (1500, 0),
            Self::ComposterRose => (1500, 1),
            Self::PlantGrowth => (1505, 15),
        }
    }
}

closed_set! {
    /// A dye, in the game's order.
    Dye {
        White = "white",
        Orange = "orange",
        Magenta = "magenta",
        LightBlue = "light_blue",
        Yellow = "yellow",
        Lime = "lime",
        Pink = "pink",
        Gray = "gray",
        LightGray = "light_gray",
        Cyan = "cyan",
        Purple = "purple",
        Blue = "blue",
        Brown = "brown",
        Green = "green",
        Red = "red",
        Black = "black",
    }
}
