//! Who an entity is.

use std::fmt;

use super::key_set::KeySet;
use crate::closed_set;

/// An entity, by a number that the host chooses and never uses again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct EntityId(pub u64);

/// An entity's lasting identity, which outlives unloading.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Uuid([u32; 4]);

impl Uuid {
    /// From its 128 bits.
    pub const fn from_bits(bits: u128) -> Self {
        Self([(bits >> 96) as u32, (bits >> 64) as u32, (bits >> 32) as u32, bits as u32])
    }

    /// Its 128 bits.
    pub fn to_bits(self) -> u128 {
        self.0.iter().fold(0, |bits, &word| bits << 32 | u128::from(word))
    }

    /// From the four ints that the game saves, the most significant first.
    pub fn from_ints(ints: [i32; 4]) -> Self {
        Self(ints.map(|int| int as u32))
    }

    /// The four ints that the game saves.
    pub fn to_ints(self) -> [i32; 4] {
        self.0.map(|word| word as i32)
    }
}

impl fmt::Debug for Uuid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The usual form, in lower case with four dashes.
impl fmt::Display for Uuid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c, d] = self.0;
        write!(f, "{a:08x}-{:04x}-{:04x}-{:04x}-{:04x}{d:08x}", b >> 16, b & 0xFFFF, c >> 16, c & 0xFFFF)
    }
}

/// What all entities of one type have in common. A host makes one for each type, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EntityType {
    /// The host's number for the type.
    pub number: u32,
    /// The group that it spawns in.
    pub category: MobCategory,
    /// The ids and tags that apply to it.
    pub keys: EntityKeys,
}

impl EntityType {
    /// A type from its parts.
    pub const fn new(number: u32, category: MobCategory, keys: EntityKeys) -> Self {
        Self { number, category, keys }
    }

    /// Whether it has this id or tag.
    #[inline]
    pub fn is(self, key: EntityKey) -> bool {
        self.keys.contains(key)
    }
}

/// A set of [`EntityKey`]s.
pub type EntityKeys = KeySet<EntityKey>;

closed_set! {
    /// The entity types and type tags that brains ask about.
    EntityKey {
        Allay = "minecraft:allay",
        Armadillo = "minecraft:armadillo",
        ArmorStand = "minecraft:armor_stand",
        Axolotl = "minecraft:axolotl",
        Breeze = "minecraft:breeze",
        Camel = "minecraft:camel",
        CamelHusk = "minecraft:camel_husk",
        Cat = "minecraft:cat",
        CopperGolem = "minecraft:copper_golem",
        Creaking = "minecraft:creaking",
        Creeper = "minecraft:creeper",
        Drowned = "minecraft:drowned",
        Evoker = "minecraft:evoker",
        Frog = "minecraft:frog",
        Ghast = "minecraft:ghast",
        Goat = "minecraft:goat",
        HappyGhast = "minecraft:happy_ghast",
        Hoglin = "minecraft:hoglin",
        Husk = "minecraft:husk",
        Illusioner = "minecraft:illusioner",
        IronGolem = "minecraft:iron_golem",
        MagmaCube = "minecraft:magma_cube",
        Nautilus = "minecraft:nautilus",
        Piglin = "minecraft:piglin",
        PiglinBrute = "minecraft:piglin_brute",
        Pillager = "minecraft:pillager",
        Player = "minecraft:player",
        Ravager = "minecraft:ravager",
        Sniffer = "minecraft:sniffer",
        Tadpole = "minecraft:tadpole",
        Turtle = "minecraft:turtle",
        Vex = "minecraft:vex",
        Villager = "minecraft:villager",
        Vindicator = "minecraft:vindicator",
        WanderingTrader = "minecraft:wandering_trader",
        Warden = "minecraft:warden",
        Wither = "minecraft:wither",
        WitherSkeleton = "minecraft:wither_skeleton",
        Zoglin = "minecraft:zoglin",
        Zombie = "minecraft:zombie",
        ZombieHorse = "minecraft:zombie_horse",
        ZombieNautilus = "minecraft:zombie_nautilus",
        ZombieVillager = "minecraft:zombie_villager",
        ZombifiedPiglin = "minecraft:zombified_piglin",
        AcceptsIronGolemGift = "#minecraft:accepts_iron_golem_gift",
        AxolotlAlwaysHostiles = "#minecraft:axolotl_always_hostiles",
        AxolotlHuntTargets = "#minecraft:axolotl_hunt_targets",
        CandidateForIronGolemGift = "#minecraft:candidate_for_iron_golem_gift",
        FollowableFriendlyMobs = "#minecraft:followable_friendly_mobs",
        FrogFood = "#minecraft:frog_food",
        NautilusHostiles = "#minecraft:nautilus_hostiles",
        Undead = "#minecraft:undead",
    }
}

closed_set! {
    /// The group that an entity type spawns in.
    MobCategory {
        Monster = "monster",
        Creature = "creature",
        Ambient = "ambient",
        Axolotls = "axolotls",
        UndergroundWaterCreature = "underground_water_creature",
        WaterCreature = "water_creature",
        WaterAmbient = "water_ambient",
        Misc = "misc",
    }
}
