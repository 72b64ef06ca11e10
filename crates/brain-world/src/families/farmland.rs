//! Farmland and dirt paths, which turn back to dirt.

use brain_body::{BlockGetter, Group, Store, vibrations};
use brain_core::Random;
use brain_data::property::MOISTURE;
use brain_data::{BlockState, BlockTrait, Family, FluidKind, block_tags, blocks};
use brain_host::{Aabb, BlockPos, Direction, EntityFlag, EntityId, EntityKey, GameEvent, Vec3};

use super::BlockBehavior;
use crate::blocks::{ShapeUpdate, UpdateFlags};
use crate::region::Region;
use crate::world::World;

const WATER_REACH: i32 = 4;
const SOAKED: u8 = 7;

pub(super) struct Farmland;
pub(super) struct DirtPath;

impl BlockBehavior for DirtPath {
    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        if update.side == Direction::Up && is_smothered(world, update.pos) {
            world.schedule_tick(update.pos, state.block(), 1);
        }
        state
    }

    /// It turns even if its cover is gone by now.
    fn tick(&self, world: &mut World, pos: BlockPos, _: BlockState) {
        turn_to_dirt(world, pos, None);
    }
}

impl BlockBehavior for Farmland {
    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        DirtPath.update_shape(world, state, update)
    }

    fn tick(&self, world: &mut World, pos: BlockPos, _: BlockState) {
        if is_smothered(world, pos) {
            turn_to_dirt(world, pos, None);
        }
    }

    fn random_tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        let reach = Region::between(pos.offset(-WATER_REACH, 0, -WATER_REACH), pos.offset(WATER_REACH, 1, WATER_REACH));
        if reach.positions().any(|near| world.states.info(near).holds(FluidKind::Water)) {
            world.set_block_with(pos, state.with(MOISTURE, SOAKED), UpdateFlags::CLIENTS);
        } else if let Some(moisture @ 1..) = state.get(MOISTURE) {
            world.set_block_with(pos, state.with(MOISTURE, moisture - 1), UpdateFlags::CLIENTS);
        } else if !world.catalog().is(world.block(pos.above()), block_tags::MAINTAINS_FARMLAND) {
            turn_to_dirt(world, pos, None);
        }
    }

    fn fall_on(&self, world: &mut World, pos: BlockPos, id: EntityId, distance: f64) {
        const LEAST_VOLUME: f32 = 0.512;
        const HARMLESS_FALL: f64 = 0.5;
        let size = world.facts(id).size;
        if f64::from(world.level.random.float()) < distance - HARMLESS_FALL
            && world.facts(id).has(EntityFlag::Living)
            && world.level.allows_griefing()
            && size.width * size.width * size.height > LEAST_VOLUME
        {
            turn_to_dirt(world, pos, Some(id));
        }
    }
}

/// Whether something solid lies on a block.
fn is_smothered(world: &World, pos: BlockPos) -> bool {
    let above = world.states.info(pos.above());
    let is_spared = match world.block(pos).block() {
        blocks::FARMLAND => world.catalog().is(above.id, block_tags::MAINTAINS_FARMLAND),
        _ => above.family == Family::FenceGate,
    };
    above.is(BlockTrait::Solid) && !is_spared
}

/// Dirt is higher, and would not hold up a body that is inside it, so what stands there is lifted.
fn turn_to_dirt(world: &mut World, pos: BlockPos, trampler: Option<EntityId>) {
    const RISE: f64 = 1.0 / 16.0;
    let block = Aabb::of_block(pos);
    let risen = Aabb::new(Vec3 { y: block.max.y - RISE, ..block.min }, block.max);
    for id in world.overlapping(&Group::ALL, risen) {
        let facts = *world.facts(id);
        if facts.position.y >= block.min.y && !facts.is(EntityKey::Player) {
            world.place(id, Vec3 { y: block.max.y, ..facts.position });
        }
    }
    world.set_block(pos, blocks::DIRT);
    vibrations::emit(world, GameEvent::BlockChange, pos.center(), trampler);
}
