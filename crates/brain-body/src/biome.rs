//! What a biome decides about the mobs that are born in it.

use brain_core::closed_set;
use brain_data::{Climate, bare};

closed_set! {
    /// The looks of a villager.
    VillagerType {
        Desert = "minecraft:desert",
        Jungle = "minecraft:jungle",
        Plains = "minecraft:plains",
        Savanna = "minecraft:savanna",
        Snow = "minecraft:snow",
        Swamp = "minecraft:swamp",
        Taiga = "minecraft:taiga",
    }
}

/// The variants that a biome gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Biome {
    /// That of its villagers.
    pub villager: VillagerType,
    /// That of its frogs.
    pub frog: Climate,
    /// That of its zombie nautiluses.
    pub zombie_nautilus: Climate,
    /// That of its cows, pigs and chickens, and the range of its sheep's colors.
    pub farm_animal: Climate,
}

impl Biome {
    /// The plains, and every biome with no variants of its own.
    pub const PLAINS: Self = Self {
        villager: VillagerType::Plains,
        frog: Climate::Temperate,
        zombie_nautilus: Climate::Temperate,
        farm_animal: Climate::Temperate,
    };

    /// The game's biome with this id. As in the game, any other is like the plains.
    pub fn named(id: &str) -> Self {
        use Climate::{Cold, Temperate, Warm};
        use VillagerType::{Desert, Jungle, Plains, Savanna, Snow, Swamp, Taiga};
        let (villager, frog) = match bare(id) {
            "desert" | "badlands" | "eroded_badlands" | "wooded_badlands" => (Desert, Warm),
            "jungle" | "sparse_jungle" | "bamboo_jungle" => (Jungle, Warm),
            "savanna" | "savanna_plateau" | "windswept_savanna" => (Savanna, Warm),
            "swamp" => (Swamp, Temperate),
            "mangrove_swamp" => (Swamp, Warm),
            "frozen_ocean" | "deep_frozen_ocean" | "frozen_river" | "ice_spikes" | "grove" | "frozen_peaks"
            | "jagged_peaks" | "snowy_beach" | "snowy_plains" | "snowy_slopes" | "snowy_taiga" => (Snow, Cold),
            "taiga"
            | "old_growth_pine_taiga"
            | "old_growth_spruce_taiga"
            | "windswept_hills"
            | "windswept_gravelly_hills"
            | "windswept_forest" => (Taiga, Temperate),
            "deep_dark" | "the_end" | "end_highlands" | "end_midlands" | "end_barrens" | "small_end_islands" => {
                (Plains, Cold)
            }
            "nether_wastes" | "soul_sand_valley" | "crimson_forest" | "warped_forest" | "basalt_deltas"
            | "warm_ocean" => (Plains, Warm),
            _ => (Plains, Temperate),
        };
        let farm_animal = match bare(id) {
            "lukewarm_ocean" | "deep_lukewarm_ocean" => Warm,
            "cold_ocean" | "deep_cold_ocean" | "stony_peaks" => Cold,
            _ if villager == Taiga => Cold,
            _ => frog,
        };
        Self { villager, frog, zombie_nautilus: if bare(id) == "warm_ocean" { Warm } else { Temperate }, farm_animal }
    }
}
