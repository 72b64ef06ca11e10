//! Pressure plates, plain and weighted.

use brain_body::Group;
use brain_data::property::{POWER, POWERED};
use brain_data::{BlockState, Sturdiness, blocks};
use brain_host::{Aabb, BlockPos, Direction, EntityId, Vec3};

use super::{BlockBehavior, support, switch};
use crate::blocks::{FULL_SIGNAL, UpdateFlags, signal_if};
use crate::world::World;

const ZONE: Aabb = Aabb::new(Vec3::new(0.0625, 0.0, 0.0625), Vec3::new(0.9375, 0.25, 0.9375));
const PLAIN_RECHECK_TICKS: i32 = 20;
const WEIGHTED_RECHECK_TICKS: i32 = 10;

pub(super) struct PressurePlate;

impl BlockBehavior for PressurePlate {
    fn support_side(&self, _: BlockState) -> Option<Direction> {
        Some(Direction::Down)
    }

    fn can_survive(&self, world: &World, pos: BlockPos, _: BlockState) -> bool {
        let is_held = |needed| support::is_held(&world.states, pos, Direction::Down, needed);
        is_held(Sturdiness::Rigid) || is_held(Sturdiness::Center)
    }

    fn entity_inside(&self, world: &mut World, pos: BlockPos, state: BlockState, id: EntityId) {
        if level_of(state) == 0 {
            check(world, pos, state, Some(id));
        }
    }

    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if level_of(state) > 0 {
            check(world, pos, state, None);
        }
    }

    fn on_remove(&self, world: &mut World, pos: BlockPos, state: BlockState, flags: UpdateFlags) {
        if level_of(state) > 0 && !flags.has(UpdateFlags::MOVE_BY_PISTON) {
            switch::notify_support(world, pos, state);
        }
    }

    fn weak_signal(&self, _: &World, _: BlockPos, state: BlockState, _: Direction) -> u8 {
        level_of(state)
    }

    fn strong_signal(&self, _: &World, _: BlockPos, state: BlockState, towards: Direction) -> u8 {
        if towards == Direction::Down { level_of(state) } else { 0 }
    }
}

fn level_of(state: BlockState) -> u8 {
    state.get(POWER).unwrap_or_else(|| signal_if(state.is(POWERED)))
}

fn check(world: &mut World, pos: BlockPos, state: BlockState, toucher: Option<EntityId>) {
    let (old, due) = (level_of(state), due_level(world, pos, state));
    if due != old {
        world.set_block_with(pos, state.with(POWER, due).with(POWERED, due > 0), UpdateFlags::CLIENTS);
        switch::notify_support(world, pos, state);
    }
    if (due > 0) != (old > 0) {
        switch::announce(world, pos, due > 0, toucher);
    }
    if due > 0 {
        let delay = if state.get(POWER).is_some() { WEIGHTED_RECHECK_TICKS } else { PLAIN_RECHECK_TICKS };
        world.schedule_tick(pos, state.block(), delay);
    }
}

fn due_level(world: &World, pos: BlockPos, state: BlockState) -> u8 {
    let (groups, full_load): (&[Group], u32) = match state.block() {
        blocks::STONE_PRESSURE_PLATE | blocks::POLISHED_BLACKSTONE_PRESSURE_PLATE => (&[Group::Living], 1),
        blocks::LIGHT_WEIGHTED_PRESSURE_PLATE => (&Group::ALL, 15),
        blocks::HEAVY_WEIGHTED_PRESSURE_PLATE => (&Group::ALL, 150),
        _ => (&Group::ALL, 1),
    };
    let load = switch::count_weights(world, groups, ZONE.moved(pos.corner())).min(full_load);
    (load as f32 / full_load as f32 * f32::from(FULL_SIGNAL)).ceil() as u8
}
