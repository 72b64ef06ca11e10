//! The biomes of a level, as far as they decide the variants of mobs.

use brain_body::biome::Biome;
use brain_host::BlockPos;

use crate::region::Region;
use crate::world::World;

/// One biome for the whole level, and the regions that have another.
#[derive(Debug)]
pub(crate) struct Biomes {
    usual: Biome,
    /// The last that holds a block counts.
    regions: Vec<(Region, Biome)>,
}

impl Biomes {
    pub(crate) const PLAINS: Self = Self { usual: Biome::PLAINS, regions: Vec::new() };

    pub(crate) fn at(&self, pos: BlockPos) -> Biome {
        self.regions.iter().rfind(|(region, _)| region.contains(pos)).map_or(self.usual, |&(_, biome)| biome)
    }
}

impl World {
    /// Gives the whole level one biome. At first that is the plains.
    pub fn set_biome(&mut self, biome: Biome) {
        self.biomes = Biomes { usual: biome, regions: Vec::new() };
    }

    /// Gives a region a biome of its own.
    pub fn fill_biome(&mut self, region: Region, biome: Biome) {
        self.biomes.regions.retain(|(older, _)| !(region.contains(older.min) && region.contains(older.max)));
        self.biomes.regions.push((region, biome));
    }
}
