//! Block states, and where they stand.

use brain_host::{Aabb, Block, BlockFlag, BlockKey, BlockKeys, BlockPos, PoiKind, Section, Vec3};
use brain_nav::{BlockFacts, Terrain};
use rustc_hash::FxHashMap;

/// A block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockState {
    /// Nothing.
    Air,
    /// Floors and walls.
    Stone,
    /// What wheat grows on.
    Farmland,
    /// Wheat that has just been sown.
    Seedling,
    /// Ripe wheat.
    Wheat,
    /// A composter, and how full it is.
    Composter(u8),
    /// The head of a free bed. The foot plays no part here.
    Bed,
    /// The head of a bed with a sleeper.
    OccupiedBed,
    /// Half of a shut door.
    ShutDoor,
    /// Half of an open door.
    OpenDoor,
}

impl BlockState {
    pub(crate) fn block(self) -> Block {
        use BlockFlag::*;
        let bed = [BlockKey::VillagersCanSleepOnBed, BlockKey::VillagerBabiesCanJumpOnBed].into();
        let door = BlockKey::MobInteractableDoors.into();
        match self {
            Self::Air => Block::air(),
            Self::Stone => Block::new(BlockKeys::EMPTY, [Solid, OpaqueCube, FullCube, SturdyTop, FullTop].into()),
            Self::Farmland => Block::new(BlockKey::Farmland.into(), Solid.into()),
            Self::Seedling => Block::new(BlockKeys::EMPTY, [Crop, NoCollision].into()),
            Self::Wheat => Block::new(BlockKeys::EMPTY, [Crop, Ripe, NoCollision].into()),
            Self::Bed => Block::new(bed, NoCollision.into()),
            Self::OccupiedBed => Block::new(bed, [NoCollision, Occupied].into()),
            Self::ShutDoor => Block::new(door, NoCollision.into()),
            Self::OpenDoor => Block::new(door, [NoCollision, Open].into()),
            Self::Composter(level) => {
                let mut composter = Block::new(BlockKey::Composter.into(), NoCollision.into());
                composter.composter_level = level;
                composter
            }
        }
    }

    pub(crate) fn poi(self) -> Option<PoiKind> {
        match self {
            Self::Bed | Self::OccupiedBed => Some(PoiKind::Home),
            Self::Composter(_) => Some(PoiKind::Farmer),
            _ => None,
        }
    }

    fn is_cube(self) -> bool {
        matches!(self, Self::Stone | Self::Farmland)
    }
}

/// Every block is loaded, and is air until it is set.
#[derive(Debug, Default)]
pub(crate) struct Blocks {
    sections: FxHashMap<Section, Box<[BlockState; 4096]>>,
    /// The keys of all that was ever placed.
    pub(crate) palette: BlockKeys,
}

impl Blocks {
    #[inline]
    pub(crate) fn get(&self, pos: BlockPos) -> BlockState {
        self.sections.get(&Section::of(pos)).map_or(BlockState::Air, |section| section[index(pos)])
    }

    pub(crate) fn set(&mut self, pos: BlockPos, state: BlockState) {
        self.sections.entry(Section::of(pos)).or_insert_with(|| Box::new([BlockState::Air; 4096]))[index(pos)] = state;
        state.block().keys.iter().for_each(|key| self.palette.set(key, true));
    }

    pub(crate) fn collide(&self, bounds: Aabb) -> bool {
        let (min, max) = (bounds.min.block(), bounds.max.block());
        let is_hit = |pos| self.get(pos).is_cube() && Aabb::of_block(pos).intersects(bounds);
        (min.y..=max.y).any(|y| (min.z..=max.z).any(|z| (min.x..=max.x).any(|x| is_hit(BlockPos::new(x, y, z)))))
    }
}

fn index(pos: BlockPos) -> usize {
    ((pos.y & 15) << 8 | (pos.z & 15) << 4 | pos.x & 15) as usize
}

impl Terrain for Blocks {
    #[inline]
    fn facts(&self, pos: BlockPos) -> Option<BlockFacts> {
        Some(if self.get(pos).is_cube() { BlockFacts::STONE } else { BlockFacts::AIR })
    }

    fn collision_boxes(&self, _: BlockPos) -> &[Aabb] {
        const { &[Aabb::new(Vec3::ZERO, Vec3::new(1.0, 1.0, 1.0))] }
    }
}
