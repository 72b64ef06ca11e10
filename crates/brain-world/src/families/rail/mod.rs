//! Rails: plain, powered, activator and detector.

mod shaping;

use brain_body::vehicles::track::Rail;
use brain_body::{Group, Store, vehicles};
use brain_data::property::POWERED;
use brain_data::{BlockId, BlockState, EntityTrait, Family, Mechanic, Sturdiness};
use brain_host::{Aabb, BlockPos, Direction, EntityId, Vec3};

use super::BlockBehavior;
use crate::blocks::{UpdateFlags, signal_if};
use crate::world::World;

/// How many further rails power passes along.
const POWER_RANGE: u8 = 8;
const DETECTOR_TICKS: i32 = 20;

pub(super) struct Track;

impl BlockBehavior for Track {
    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, old: BlockState) {
        if old.block() == state.block() {
            return;
        }
        shaping::lay(world, pos);
        if is_straight(state) {
            world.notify_as_of_now(pos, state.block());
        }
        if state.is_a(Family::DetectorRail) {
            detect(world, pos);
        }
    }

    fn on_remove(&self, world: &mut World, pos: BlockPos, state: BlockState, flags: UpdateFlags) {
        if flags.has(UpdateFlags::MOVE_BY_PISTON) {
            return;
        }
        if Rail::of(pos, state).is_some_and(|rail| rail.rise().is_some()) {
            world.notify_around(pos.above(), state.block());
        }
        if is_straight(state) {
            world.notify_around(pos, state.block());
            world.notify_around(pos.below(), state.block());
        }
    }

    fn neighbor_changed(&self, world: &mut World, pos: BlockPos, state: BlockState, cause: BlockId) {
        let Some(rail) = Rail::of(pos, state).filter(|_| world.block(pos).block() == state.block()) else { return };
        if !is_supported(world, rail) {
            world.drop_loot(pos, state);
            world.remove_block(pos);
        } else if state.is_a(Family::PoweredRail) {
            heed_power(world, rail);
        } else if !is_straight(state) && world.mechanics(cause.into()).is(Mechanic::SignalSource) {
            shaping::switch(world, rail);
        }
    }

    fn entity_inside(&self, world: &mut World, pos: BlockPos, state: BlockState, _: EntityId) {
        if !state.is(POWERED) {
            detect(world, pos);
        }
    }

    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if state.is(POWERED) {
            detect(world, pos);
        }
    }

    fn weak_signal(&self, _: &World, _: BlockPos, state: BlockState, _: Direction) -> u8 {
        signal_if(state.is(POWERED))
    }

    fn strong_signal(&self, _: &World, _: BlockPos, state: BlockState, towards: Direction) -> u8 {
        signal_if(state.is(POWERED) && towards == Direction::Down)
    }

    fn comparator_reading(&self, world: &World, pos: BlockPos, state: BlockState) -> u8 {
        let mut carts = carts_on(world, pos).into_iter().map(|cart| world.body(cart)).filter(|_| state.is(POWERED));
        let loaded = carts.find(|cart| !vehicles::cargo(cart).is_empty());
        loaded.map_or(0, |cart| vehicles::cargo_reading(cart, &world.catalog().items))
    }
}

/// Only the plain rail curves.
fn is_straight(state: BlockState) -> bool {
    !state.is_a(Family::Rail)
}

fn is_supported(world: &World, rail: Rail) -> bool {
    let is_rigid = |pos| world.mechanics(world.block(pos)).is_sturdy(Direction::Up, Sturdiness::Rigid);
    is_rigid(rail.pos.below()) && rail.rise().is_none_or(|high| is_rigid(high.step(rail.pos, 1)))
}

fn heed_power(world: &mut World, rail: Rail) {
    let is_due = world.has_neighbor_signal(rail.pos)
        || rail.ends().into_iter().any(|end| finds_power(world, rail, end, POWER_RANGE));
    if is_due != rail.state.is(POWERED) {
        world.set_block(rail.pos, rail.state.with(POWERED, is_due));
        world.notify_around(rail.pos.below(), rail.state.block());
        if rail.rise().is_some() {
            world.notify_around(rail.pos.above(), rail.state.block());
        }
    }
}

/// Whether a line of live rails of the same block leads on to one whose own cell is powered.
fn finds_power(world: &World, from: Rail, end: Direction, range: u8) -> bool {
    let lower = (from.rise() != Some(end)).then(|| from.beyond(end).below());
    let rails = [Some(from.beyond(end)), lower].into_iter().flatten().filter_map(|pos| Rail::at(&world.states, pos));
    let mut live = rails.filter(|next| {
        next.state.block() == from.state.block() && next.ends() == from.ends() && next.state.is(POWERED)
    });
    range > 0 && live.any(|next| world.has_neighbor_signal(next.pos) || finds_power(world, next, end, range - 1))
}

fn detect(world: &mut World, pos: BlockPos) {
    let Some(rail) = Rail::at(&world.states, pos).filter(|rail| rail.state.is_a(Family::DetectorRail)) else { return };
    let (block, has_cart) = (rail.state.block(), !carts_on(world, pos).is_empty());
    if has_cart != rail.state.is(POWERED) {
        world.set_block(pos, rail.state.with(POWERED, has_cart));
        for cell in rail.ends().map(|end| rail.beyond(end)) {
            world.notify_as_of_now(cell, world.block(cell).block());
        }
        world.notify_around(pos, block);
        world.notify_around(pos.below(), block);
    }
    if has_cart {
        world.schedule_tick(pos, block, DETECTOR_TICKS);
    }
    world.alert_comparators(pos);
}

fn carts_on(world: &World, pos: BlockPos) -> Vec<EntityId> {
    const ZONE: Aabb = Aabb::new(Vec3::new(0.2, 0.0, 0.2), Vec3::new(0.8, 0.8, 0.8));
    let mut carts = Vec::new();
    world.for_each_overlapping(Group::Others, ZONE.moved(pos.corner()), |id| {
        carts.extend(world.body(id).record.is(EntityTrait::Minecart).then_some(id));
    });
    carts
}
