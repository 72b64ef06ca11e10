//! The hooks through which a block reacts.

use brain_body::aim::BlockHit;
use brain_data::{BlockId, BlockState};
use brain_host::{BlockPos, Direction, EntityId};

use super::{BlockData, readings};
use crate::blocks::{BlockEntity, BlockEvent, ShapeUpdate, UpdateFlags};
use crate::world::World;

/// The rules of one family of blocks. Most have few of these hooks.
#[allow(unused_variables)]
pub(crate) trait BlockBehavior: Sync {
    /// Its state was written, even if only a property has changed.
    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, old: BlockState) {}

    /// It was replaced by another block.
    fn on_remove(&self, world: &mut World, pos: BlockPos, state: BlockState, flags: UpdateFlags) {
        if readings::alerts_when_removed(world, state) {
            world.alert_comparators(pos);
        }
    }

    /// A neighbor's notification has arrived.
    fn neighbor_changed(&self, world: &mut World, pos: BlockPos, state: BlockState, cause: BlockId) {}

    /// Its new state after a change on one side. Air means that it breaks.
    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        state
    }

    /// Sends the shape updates of its coming or going that reach further than its six neighbors.
    fn update_diagonal_shapes(
        &self,
        world: &mut World,
        pos: BlockPos,
        state: BlockState,
        flags: UpdateFlags,
        depth: u16,
    ) {
    }

    /// The side of its support. A shape update from there breaks it, unless it [can survive](Self::can_survive).
    fn support_side(&self, state: BlockState) -> Option<Direction> {
        None
    }

    /// Whether its support holds it.
    fn can_survive(&self, world: &World, pos: BlockPos, state: BlockState) -> bool {
        true
    }

    /// The level that it gives its neighbor on the side `towards`. Only signal sources are asked.
    fn weak_signal(&self, world: &World, pos: BlockPos, state: BlockState, towards: Direction) -> u8 {
        0
    }

    /// The level that a conductor on the side `towards` gets from it, and passes on.
    fn strong_signal(&self, world: &World, pos: BlockPos, state: BlockState, towards: Direction) -> u8 {
        0
    }

    /// What a comparator reads from it. Only blocks that have a reading are asked.
    fn comparator_reading(&self, world: &World, pos: BlockPos, state: BlockState) -> u8 {
        readings::usual(world, pos, state)
    }

    /// A tick that it asked for.
    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {}

    /// A random tick.
    fn random_tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {}

    /// An event that it posted.
    fn on_event(&self, world: &mut World, pos: BlockPos, state: BlockState, event: BlockEvent) {}

    /// A player right-clicks it. Says whether that did anything.
    fn use_block(&self, world: &mut World, state: BlockState, player: EntityId, hit: BlockHit) -> bool {
        false
    }

    /// A player is about to break it.
    fn before_player_breaks(&self, world: &mut World, pos: BlockPos, state: BlockState, player: EntityId) {}

    /// A projectile has hit it.
    fn projectile_hit(&self, world: &mut World, state: BlockState, projectile: EntityId, hit: BlockHit) {}

    /// A wind charge's burst has reached it.
    fn gust(&self, world: &mut World, pos: BlockPos, state: BlockState) {}

    /// An entity touches it. Only blocks that [act on touch](brain_data::BlockTrait::ActsOnTouch) are told.
    fn entity_inside(&self, world: &mut World, pos: BlockPos, state: BlockState, id: EntityId) {}

    /// An entity that does not sneak stands or walks on it. Only turtle eggs are told.
    fn step_on(&self, world: &mut World, pos: BlockPos, id: EntityId) {}

    /// An entity has landed on it.
    fn fall_on(&self, world: &mut World, pos: BlockPos, id: EntityId, distance: f64) {}

    /// What a new block entity keeps beside its slots.
    fn new_data(&self) -> BlockData {
        BlockData::None
    }

    /// Its block entity has been given saved keys.
    fn on_data_loaded(&self, world: &mut World, pos: BlockPos) {}

    /// Its block entity's turn, if that [ticks](BlockData::ticks).
    fn tick_block_entity(&self, world: &mut World, pos: BlockPos, state: BlockState) {}

    /// Its block entity was taken away with it.
    fn on_block_entity_removed(&self, world: &mut World, pos: BlockPos, entity: BlockEntity) {
        brain_body::stacks::scatter(world, pos, entity.slots);
    }
}

/// A block that only stands there.
pub(super) struct Inert;

impl BlockBehavior for Inert {}
