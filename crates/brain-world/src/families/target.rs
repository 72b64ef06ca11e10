//! Targets.

use brain_body::Store;
use brain_body::aim::BlockHit;
use brain_data::property::POWER;
use brain_data::{BlockState, entity_type_tags, entity_types};
use brain_host::{BlockPos, Direction, EntityId};

use super::BlockBehavior;
use crate::blocks::{FULL_SIGNAL, UpdateFlags};
use crate::world::World;

const ARROW_TICKS: i32 = 20;
const OTHER_TICKS: i32 = 8;

pub(super) struct Target;

impl BlockBehavior for Target {
    fn projectile_hit(&self, world: &mut World, state: BlockState, projectile: EntityId, hit: BlockHit) {
        if world.scheduled.is_waiting(hit.pos, state.block()) {
            return;
        }
        let offset = hit.point - hit.pos.center();
        let [one, other] = match hit.face {
            Direction::Down | Direction::Up => [offset.x, offset.z],
            Direction::North | Direction::South => [offset.x, offset.y],
            Direction::West | Direction::East => [offset.y, offset.z],
        };
        let nearness = 1.0 - 2.0 * one.abs().max(other.abs());
        let kind = world.body(projectile).record.id;
        let is_arrow = world.catalog().is(kind, entity_type_tags::ARROWS) || kind == entity_types::TRIDENT;
        world.set_block(hit.pos, state.with(POWER, (f64::from(FULL_SIGNAL) * nearness).ceil().max(1.0) as u8));
        world.schedule_tick(hit.pos, state.block(), if is_arrow { ARROW_TICKS } else { OTHER_TICKS });
    }

    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        world.set_block(pos, state.with(POWER, 0));
    }

    /// With no tick to end its pulse, it would stay on for ever.
    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, old: BlockState) {
        if old.block() != state.block() && !world.scheduled.is_waiting(pos, state.block()) {
            world.set_block_with(pos, state.with(POWER, 0), UpdateFlags::CLIENTS | UpdateFlags::KNOWN_SHAPE);
        }
    }

    fn weak_signal(&self, _: &World, _: BlockPos, state: BlockState, _: Direction) -> u8 {
        state.get(POWER).unwrap_or(0)
    }
}
