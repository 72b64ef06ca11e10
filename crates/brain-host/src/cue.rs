//! The keys that effects name: what clients see and hear, and what the game rolls.

use brain_core::closed_set;

use crate::own_keys::{DefineError, OwnKeys, open_set};

static OWN_LOOT_TABLES: OwnKeys<(), 256> = OwnKeys::new();

impl LootTable {
    /// A loot table of one's own, such as `forest:gameplay/deer_shedding`. The host knows what it holds. The same name
    /// gives the same table again.
    ///
    /// # Errors
    /// The name has no namespace of its own, or 256 tables are defined already.
    pub fn define(name: &str) -> Result<Self, DefineError> {
        OWN_LOOT_TABLES.define(name, ()).map(Self::Own)
    }
}

open_set! {
    /// The loot tables that minds roll.
    LootTable and OWN_LOOT_TABLES {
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
        PiglinBartering = "minecraft:gameplay/piglin_bartering",
        SnifferDigging = "minecraft:gameplay/sniffer_digging",
    }
}

closed_set! {
    /// The game events that minds, bodies and blocks emit, and that can travel as vibrations.
    GameEvent {
        BlockActivate = "minecraft:block_activate",
        BlockAttach = "minecraft:block_attach",
        BlockChange = "minecraft:block_change",
        BlockClose = "minecraft:block_close",
        BlockDeactivate = "minecraft:block_deactivate",
        BlockDestroy = "minecraft:block_destroy",
        BlockDetach = "minecraft:block_detach",
        BlockOpen = "minecraft:block_open",
        BlockPlace = "minecraft:block_place",
        Bounce = "minecraft:bounce",
        ContainerClose = "minecraft:container_close",
        ContainerOpen = "minecraft:container_open",
        Drink = "minecraft:drink",
        Eat = "minecraft:eat",
        EntityAction = "minecraft:entity_action",
        EntityDamage = "minecraft:entity_damage",
        EntityDie = "minecraft:entity_die",
        EntityDismount = "minecraft:entity_dismount",
        EntityInteract = "minecraft:entity_interact",
        EntityMount = "minecraft:entity_mount",
        EntityPlace = "minecraft:entity_place",
        Equip = "minecraft:equip",
        Explode = "minecraft:explode",
        Flap = "minecraft:flap",
        FluidPickup = "minecraft:fluid_pickup",
        FluidPlace = "minecraft:fluid_place",
        HitGround = "minecraft:hit_ground",
        ItemInteractFinish = "minecraft:item_interact_finish",
        LightningStrike = "minecraft:lightning_strike",
        NoteBlockPlay = "minecraft:note_block_play",
        ProjectileLand = "minecraft:projectile_land",
        ProjectileShoot = "minecraft:projectile_shoot",
        Shear = "minecraft:shear",
        Splash = "minecraft:splash",
        Step = "minecraft:step",
        Swim = "minecraft:swim",
        Teleport = "minecraft:teleport",
        Unequip = "minecraft:unequip",
    }
}

closed_set! {
    /// The particles that brains show.
    Particle {
        SonicBoom = "minecraft:sonic_boom",
    }
}

closed_set! {
    /// The advancement triggers that brains fire.
    Advancement {
        AllayDropItemOnBlock = "minecraft:allay_drop_item_on_block",
    }
}

/// What an entity tells the clients that see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EntityEvent {
    /// A leveled spear has acted on a body.
    SpearStrikes = 2,
    /// A living entity dies.
    Death = 3,
    /// A creaking, hoglin, iron golem, warden or zoglin begins its attack animation.
    Attack = 4,
    /// Smoke over an animal that food has not tamed.
    TamingFailed = 6,
    /// Hearts over an animal that has been tamed.
    Tamed = 7,
    /// A sheep lowers its head to graze.
    Grazes = 10,
    /// An iron golem holds out a poppy.
    OffersFlower = 11,
    /// Hearts over a villager.
    VillagerHearts = 12,
    /// Storm clouds over a villager.
    VillagerAngry = 13,
    /// Green sparks over a villager.
    VillagerHappy = 14,
    /// A zombie villager's cure begins.
    CureBegins = 16,
    /// Hearts over an animal.
    InLove = 18,
    /// An iron golem puts its poppy away.
    WithdrawsFlower = 34,
    /// A villager sweats.
    VillagerSweat = 42,
    /// A goat lowers its head to ram.
    GoatLowersHead = 58,
    /// A goat raises its head again.
    GoatRaisesHead = 59,
    /// A puff of smoke, as a corpse goes or a creaking comes.
    Poof = 60,
    /// A warden's tendrils shiver.
    WardenTendrils = 61,
    /// A warden charges its sonic boom.
    WardenSonicCharge = 62,
    /// A sniffer begins the sound of digging.
    SnifferDigs = 63,
    /// An armadillo peeks out of its shell.
    ArmadilloPeeks = 64,
    /// A creaking that is bound to a heart sways under a hit.
    CreakingSways = 66,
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
    /// A zombie beats on a door.
    DoorBattered,
    /// A zombie has broken a door.
    DoorBroken,
    /// A zombie has infected a villager.
    ZombieInfected,
    /// A zombie villager is cured.
    ZombieCured,
    /// A zombie has become a drowned.
    ZombieDrowned,
    /// A husk has become a zombie.
    HuskDrowned,
    /// Copper was waxed.
    WaxOn,
    /// Wax was scraped off copper.
    WaxOff,
    /// A stage of oxidation was scraped off copper.
    Scraped,
    /// A sniffer egg lies on a block that speeds it up.
    EggBoosted,
}

impl LevelEvent {
    /// Its number in the protocol, and the data that goes with it.
    pub const fn id_and_data(self) -> (i32, i32) {
        match self {
            Self::ComposterFilled => (1500, 0),
            Self::ComposterRose => (1500, 1),
            Self::PlantGrowth => (1505, 15),
            Self::DoorBattered => (1019, 0),
            Self::DoorBroken => (1021, 0),
            Self::ZombieInfected => (1026, 0),
            Self::ZombieCured => (1027, 0),
            Self::ZombieDrowned => (1040, 0),
            Self::HuskDrowned => (1041, 0),
            Self::WaxOn => (3003, 0),
            Self::WaxOff => (3004, 0),
            Self::Scraped => (3005, 0),
            Self::EggBoosted => (3009, 0),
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
