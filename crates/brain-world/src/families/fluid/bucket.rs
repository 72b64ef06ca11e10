//! Emptying and filling buckets.

use brain_body::{BlockGetter, DrawKind, vibrations};
use brain_data::property::WATERLOGGED;
use brain_data::{BlockState, BlockTrait, Family, FluidKind, Mechanic, blocks, items};
use brain_host::{BlockPos, GameEvent, ItemId};

use super::{WATER_SOURCE, block_of, is_nether, source_of, waterlog};
use crate::world::World;

/// The draws for the hiss and the smoke of water that boils away.
const STEAM_FLOATS: u32 = 26;

/// Pours a fluid into a cell. Says whether the bucket is empty afterwards.
pub(crate) fn pour(world: &mut World, pos: BlockPos, kind: FluidKind) -> bool {
    let (state, info) = (world.block(pos), *world.states.info(pos));
    let (mechanics, is_water) = (world.mechanics(state), kind == FluidKind::Water);
    let gives_way = mechanics.is(Mechanic::Replaceable) || !info.is(BlockTrait::Solid);
    if !(gives_way || is_water && mechanics.admits(WATER_SOURCE)) {
        return false;
    }
    if is_water && is_nether(world) {
        world.level.random.discard(STEAM_FLOATS, DrawKind::Float);
        return true;
    }
    let is_sea_plant = info.fluid.is_some() && !info.is(BlockTrait::Liquid);
    if is_water && (state.get(WATERLOGGED).is_some() || is_sea_plant) {
        waterlog(world, pos);
    } else {
        if !info.is(BlockTrait::Liquid) {
            world.break_block(pos);
        }
        if !world.set_block(pos, block_of(source_of(kind))) && !info.fluid.is_some_and(|fluid| fluid.source) {
            return false;
        }
    }
    vibrations::emit(world, GameEvent::FluidPlace, pos.center(), None);
    true
}

/// Sets powder snow in an empty cell, and says whether it did.
pub(crate) fn pour_snow(world: &mut World, pos: BlockPos) -> bool {
    let is_poured = world.states.info(pos).is(BlockTrait::Air) && world.set_block(pos, blocks::POWDER_SNOW);
    if is_poured {
        vibrations::emit(world, GameEvent::FluidPlace, pos.center(), None);
    }
    is_poured
}

/// Takes what an empty bucket can from a cell, and gives the filled one.
pub(crate) fn scoop(world: &mut World, pos: BlockPos) -> Option<ItemId> {
    let (state, info) = (world.block(pos), world.states.info(pos));
    let (filled, left) = match info.fluid {
        None if info.family == Family::PowderSnow => (items::POWDER_SNOW_BUCKET, BlockState::AIR),
        Some(_) if state.is(WATERLOGGED) => (items::WATER_BUCKET, state.with(WATERLOGGED, false)),
        Some(fluid) if fluid.source && info.is(BlockTrait::Liquid) => {
            (if fluid.kind == FluidKind::Water { items::WATER_BUCKET } else { items::LAVA_BUCKET }, BlockState::AIR)
        }
        _ => return None,
    };
    world.set_block(pos, left);
    vibrations::emit(world, GameEvent::FluidPickup, pos.center(), None);
    Some(filled)
}
