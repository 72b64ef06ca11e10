//! The string of a tripwire.

use brain_body::{Group, Store};
use brain_data::property::{FACING, POWERED, joined};
use brain_data::{BlockState, blocks};
use brain_host::{BlockPos, Direction, EntityId};

use super::tripwire_hook::{self, Caller, REACH, RECHECK_TICKS};
use super::{BlockBehavior, switch};
use crate::blocks::{ShapeUpdate, UpdateFlags};
use crate::world::World;

pub(super) struct Tripwire;

impl BlockBehavior for Tripwire {
    fn update_shape(
        &self,
        _: &mut World,
        state: BlockState,
        ShapeUpdate { side, neighbor, .. }: ShapeUpdate,
    ) -> BlockState {
        state.with(joined(side), neighbor.block() == blocks::TRIPWIRE || is_hook_facing(neighbor, side.opposite()))
    }

    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, old: BlockState) {
        if old.block() != state.block() {
            call_hooks(world, pos, state);
        }
    }

    /// Cutting it trips it.
    fn on_remove(&self, world: &mut World, pos: BlockPos, state: BlockState, flags: UpdateFlags) {
        if !flags.has(UpdateFlags::MOVE_BY_PISTON) {
            call_hooks(world, pos, state.with(POWERED, true));
        }
    }

    fn entity_inside(&self, world: &mut World, pos: BlockPos, state: BlockState, id: EntityId) {
        if !state.is(POWERED) && switch::has_weight(world.body(id)) {
            change(world, pos, state.with(POWERED, true));
            world.schedule_tick(pos, state.block(), RECHECK_TICKS);
        }
    }

    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        let Some(zone) = switch::outline_at(world, pos, state).filter(|_| state.is(POWERED)) else { return };
        if switch::count_weights(world, &Group::ALL, zone) > 0 {
            world.schedule_tick(pos, state.block(), RECHECK_TICKS);
        } else {
            change(world, pos, state.with(POWERED, false));
        }
    }
}

pub(super) fn is_hook_facing(state: BlockState, facing: Direction) -> bool {
    state.block() == blocks::TRIPWIRE_HOOK && state.get(FACING) == Some(facing)
}

fn change(world: &mut World, pos: BlockPos, state: BlockState) {
    world.set_block(pos, state);
    call_hooks(world, pos, state);
}

/// Only the hooks to the south and west are called. Each of them sets its partner.
fn call_hooks(world: &mut World, pos: BlockPos, state: BlockState) {
    for side in [Direction::South, Direction::West] {
        let end = (1..=REACH).find(|&distance| world.block(side.step(pos, distance)).block() != blocks::TRIPWIRE);
        let Some(distance) = end else { continue };
        let hook = world.block(side.step(pos, distance));
        if is_hook_facing(hook, side.opposite()) {
            tripwire_hook::recompute(world, side.step(pos, distance), hook, Caller::String { distance, state });
        }
    }
}
