//! Ready-made blocks. A block's fields are public, so any other is a small change to one of these.
//!
//! A block's shape follows from its facts: a full cube or a closed door fills its cell, a block without collision or
//! an open door leaves it empty, and anything else fills the lower half.

use brain_data::property::{AGE, LEVEL, OCCUPIED, OPEN};
use brain_data::{BlockState, Catalog, blocks};
use brain_host::{Block, BlockKeys};

/// Air.
pub fn air() -> Block {
    Block::air()
}

/// An opaque cube with no id or tag.
pub fn stone() -> Block {
    cube(BlockKeys::EMPTY)
}

/// An opaque cube with these ids or tags.
pub fn cube(keys: impl Into<BlockKeys>) -> Block {
    Block::new(keys.into(), facts(blocks::STONE).flags)
}

/// A block without collision that has these ids or tags, such as a torch or a rail.
pub fn passable(keys: impl Into<BlockKeys>) -> Block {
    Block::new(keys.into(), facts(blocks::TORCH).flags)
}

/// A grass block.
pub fn grass() -> Block {
    facts(blocks::GRASS_BLOCK)
}

/// Glass.
pub fn glass() -> Block {
    facts(blocks::GLASS)
}

/// A bottom slab.
pub fn slab() -> Block {
    facts(blocks::STONE_SLAB)
}

/// A source of water.
pub fn water() -> Block {
    facts(blocks::WATER)
}

/// Water that is no source.
pub fn flowing_water() -> Block {
    facts(BlockState::from(blocks::WATER).with(LEVEL, 1))
}

/// Lava.
pub fn lava() -> Block {
    facts(blocks::LAVA)
}

/// Half of a bed that nobody lies in.
pub fn bed() -> Block {
    facts(blocks::RED_BED)
}

/// Half of a bed that someone lies in.
pub fn occupied_bed() -> Block {
    facts(BlockState::from(blocks::RED_BED).with(OCCUPIED, true))
}

/// Half of a closed wooden door.
pub fn door() -> Block {
    facts(blocks::OAK_DOOR)
}

/// Half of an open wooden door.
pub fn open_door() -> Block {
    facts(BlockState::from(blocks::OAK_DOOR).with(OPEN, true))
}

/// Farmland.
pub fn farmland() -> Block {
    facts(blocks::FARMLAND)
}

/// A crop that is still growing.
pub fn young_wheat() -> Block {
    facts(blocks::WHEAT)
}

/// A crop that is ready to harvest.
pub fn ripe_wheat() -> Block {
    facts(BlockState::from(blocks::WHEAT).with(AGE, 7))
}

/// A composter, filled to a level from 0 to 8.
pub fn composter(level: u8) -> Block {
    facts(BlockState::from(blocks::COMPOSTER).with(LEVEL, level))
}

/// A bell.
pub fn bell() -> Block {
    facts(blocks::BELL)
}

/// A chest.
pub fn chest() -> Block {
    facts(blocks::CHEST)
}

fn facts(state: impl Into<BlockState>) -> Block {
    Catalog::vanilla().blocks[state.into()].block
}
