//! Water and lava, as bodies feel them.

use brain_data::{BlockTrait, EntityTrait, Fluid, FluidKind};
use brain_host::{Aabb, BlockPos, BodyFlag, Direction, EntityFlag, Vec3};

use super::collision::{for_each_cell, shrunk};
use crate::blocks::{BlockGetter, for_each_between};
use crate::marks::Marks;
use crate::state::EntityBody;

/// A box must reach this far into a fluid to be in it.
const WETTING: f64 = 0.001;
/// Added to a body's velocity in every tick.
const CURRENT: f64 = 0.014;
const FULL: u8 = 8;

/// Finds how deep a body is in water and lava, and lets the current push it. Says whether it has just entered water.
#[inline]
pub fn feel(body: &mut EntityBody, blocks: &impl BlockGetter) -> bool {
    const SHALLOW: f64 = 0.4;
    let drifts = || !body.record.is(EntityTrait::IgnoresCurrents);
    let (mut water, mut lava, mut current) = (0.0_f64, 0.0_f64, Vec3::ZERO);
    for_each_fluid(blocks, body.facts.bounds(), |pos, fluid, depth| match fluid.kind {
        FluidKind::Water => {
            water = water.max(depth);
            if drifts() {
                current += flow(blocks, pos, fluid) * if water < SHALLOW { water } else { 1.0 };
            }
        }
        FluidKind::Lava => lava = lava.max(depth),
    });
    let has_entered = water > 0.0 && !body.facts.has(EntityFlag::InWater);
    body.facts.flags.set(EntityFlag::InWater, water > 0.0);
    body.flags.set(BodyFlag::InLava, lava > 0.0);
    (body.motion.water_depth, body.motion.lava_depth) = (water, lava);
    if lava > 0.0 {
        body.motion.fall_distance /= 2.0;
    }
    if water > 0.0 {
        (body.motion.fall_distance, body.fire_ticks) = (0.0, 0);
        body.steering.velocity += current.unit() * CURRENT;
    }
    has_entered
}

/// Whether a box reaches the surface of any water.
pub fn touches_water(blocks: &impl BlockGetter, bounds: Aabb) -> bool {
    let mut touches = false;
    for_each_fluid(blocks, bounds, |_, fluid, _| touches |= fluid.kind == FluidKind::Water);
    touches
}

/// Whether any block that a box reaches into holds a fluid, however little.
pub fn reaches_fluid(blocks: &impl BlockGetter, bounds: Aabb) -> bool {
    let mut reaches = false;
    for_each_cell(bounds, |pos| reaches |= blocks.info(pos).fluid.is_some());
    reaches
}

/// Whether a point is below the surface of water.
pub fn is_under_water(blocks: &impl BlockGetter, point: Vec3) -> bool {
    let pos = point.block();
    let water = blocks.info(pos).fluid.filter(|fluid| fluid.kind == FluidKind::Water);
    water.is_some_and(|water| surface(blocks, pos, water) > point.y)
}

/// Calls `visit` for each fluid that a box is in, with the height of its surface above the box's bottom.
#[inline]
fn for_each_fluid(blocks: &impl BlockGetter, bounds: Aabb, mut visit: impl FnMut(BlockPos, Fluid, f64)) {
    let inner = shrunk(bounds, WETTING);
    let Some((low, high)) = blocks.cells_that_may_hold(inner, Marks::FLUID) else { return };
    for_each_between(low, high, |pos| {
        let Some(fluid) = blocks.info(pos).fluid else { return };
        let surface = surface(blocks, pos, fluid);
        if surface >= inner.min.y {
            visit(pos, fluid, surface - bounds.min.y);
        }
    });
}

fn surface(blocks: &impl BlockGetter, pos: BlockPos, fluid: Fluid) -> f64 {
    let is_submerged = blocks.info(pos.above()).holds(fluid.kind);
    f64::from(pos.y) + if is_submerged { 1.0 } else { f64::from(f32::from(fluid.amount) / 9.0) }
}

/// The direction in which a fluid runs: towards lower neighbors and over edges.
fn flow(blocks: &impl BlockGetter, pos: BlockPos, fluid: Fluid) -> Vec3 {
    const PLUNGE: f64 = -6.0;
    let amount_at = |pos| blocks.info(pos).fluid.filter(|near| near.kind == fluid.kind).map(|near| near.amount);
    let (mut flow, mut has_wall) = (Vec3::ZERO, false);
    for side in Direction::HORIZONTAL {
        let next = side.step(pos, 1);
        has_wall |= blocks.info(next).is(BlockTrait::FullCube);
        let over_edge = || amount_at(next.below()).filter(|_| !blocks.info(next).is(BlockTrait::BlocksMotion));
        let level = amount_at(next).map(f64::from).or_else(|| Some(f64::from(over_edge()?) - f64::from(FULL)));
        flow += (next.corner() - pos.corner()) * level.map_or(0.0, |level| f64::from(fluid.amount) - level);
    }
    let is_falling = fluid.amount == FULL && !fluid.source;
    if is_falling && has_wall { flow.unit().up(PLUNGE).unit() } else { flow.unit() }
}
