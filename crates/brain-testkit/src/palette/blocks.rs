//! Ready-made blocks. A block's fields are public, so any other is a small change to one of these.
//!
//! A block's shape follows from its facts: a full cube or a closed door fills its cell, a block without collision or
//! an open door leaves it empty, and anything else fills the lower half.

use brain_host::BlockFlag::*;
use brain_host::{Block, BlockFlags, BlockKey, BlockKeys, FluidKey, FluidKeys};

/// Air.
pub fn air() -> Block {
    Block::air()
}

/// An opaque cube.
pub fn stone() -> Block {
    cube(BlockKeys::EMPTY)
}

/// An opaque cube with these ids or tags.
pub fn cube(keys: impl Into<BlockKeys>) -> Block {
    Block::new(keys.into(), [Solid, OpaqueCube, FullCube, SturdyTop, FullTop].into())
}

/// A block without collision that has these ids or tags, such as a torch or a rail.
pub fn passable(keys: impl Into<BlockKeys>) -> Block {
    Block::new(keys.into(), [NoCollision, EmptyTop].into())
}

/// A grass block.
pub fn grass() -> Block {
    cube([BlockKey::GrassBlock, BlockKey::SnifferDiggableBlock])
}

/// Glass.
pub fn glass() -> Block {
    Block::new(BlockKeys::EMPTY, [Solid, FullCube, SturdyTop, FullTop, BadGolemFloor].into())
}

/// A bottom slab.
pub fn slab() -> Block {
    low(BlockKeys::EMPTY)
}

/// A source of water.
pub fn water() -> Block {
    let mut water = flowing_water();
    water.fluid = FluidKeys::matching(|_| true);
    water
}

/// Water that is no source.
pub fn flowing_water() -> Block {
    let mut water = Block::new(BlockKey::Water.into(), liquid().with(Swimmable));
    water.fluid = FluidKeys::from([FluidKey::Water, FluidKey::EntityFloatable]);
    water
}

/// Lava.
pub fn lava() -> Block {
    Block::new(BlockKeys::EMPTY, liquid().with(Dangerous))
}

/// Half of a bed that nobody lies in.
pub fn bed() -> Block {
    low([BlockKey::VillagersCanSleepOnBed, BlockKey::VillagerBabiesCanJumpOnBed])
}

/// Half of a bed that someone lies in.
pub fn occupied_bed() -> Block {
    let mut bed = bed();
    bed.flags.set(Occupied, true);
    bed
}

/// Half of a closed wooden door.
pub fn door() -> Block {
    Block::new(BlockKey::MobInteractableDoors.into(), Solid.into())
}

/// Half of an open wooden door.
pub fn open_door() -> Block {
    Block::new(BlockKey::MobInteractableDoors.into(), [Solid, Open].into())
}

/// Farmland.
pub fn farmland() -> Block {
    low(BlockKey::Farmland)
}

/// A crop that is still growing.
pub fn young_wheat() -> Block {
    Block::new(BlockKeys::EMPTY, [NoCollision, EmptyTop, Crop].into())
}

/// A crop that is ready to harvest.
pub fn ripe_wheat() -> Block {
    Block::new(BlockKeys::EMPTY, young_wheat().flags.with(Ripe))
}

/// A composter, filled to a level from 0 to 8.
pub fn composter(level: u8) -> Block {
    let mut composter = Block::new(BlockKey::Composter.into(), Solid.into());
    composter.composter_level = level;
    composter
}

/// A bell.
pub fn bell() -> Block {
    Block::new(BlockKey::Bell.into(), Solid.into())
}

/// A chest.
pub fn chest() -> Block {
    low(BlockKey::Chest)
}

fn low(keys: impl Into<BlockKeys>) -> Block {
    Block::new(keys.into(), [Solid, EmptyTop].into())
}

fn liquid() -> BlockFlags {
    [Liquid, AnyFluid, NoCollision, EmptyTop].into()
}
