//! Water and lava, as bodies feel them.

use brain_data::{BlockTrait, EntityTrait, Fluid, FluidKind, Sturdiness, blocks};
use brain_host::{Aabb, BlockPos, BodyFlag, Dimension, Direction, EntityFlag, Size, Vec3};

use super::collision::{for_each_cell, shrunk};
use super::vicinity::Filling;
use crate::blocks::{BlockGetter, for_each_between};
use crate::marks::Marks;
use crate::state::EntityBody;

/// A box must reach this far into a fluid to be in it.
const WETTING: f64 = 0.001;
/// What a current adds to a body's velocity each time that it is felt.
const WATER_PUSH: f64 = 0.014;
const LAVA_PUSH: f64 = 0.002_333_333_333_333_333_5;
const NETHER_LAVA_PUSH: f64 = 0.007;
const FULL: u8 = 8;

/// What a body feels of one kind of fluid.
#[derive(Clone, Copy, Default)]
struct Contact {
    depth: f64,
    current: Vec3,
}

/// Finds how deep a body is in water and lava, and lets the currents push it. Says whether it has just entered water.
#[inline]
pub fn feel(body: &mut EntityBody, blocks: &impl BlockGetter, dimension: Dimension) -> bool {
    let [water, lava] = if blocks.has_any(Marks::FLUID) { contacts(body, blocks) } else { Default::default() };
    let has_entered = water.depth > 0.0 && !body.facts.has(EntityFlag::InWater);
    body.facts.flags.set(EntityFlag::InWater, water.depth > 0.0);
    body.flags.set(BodyFlag::InLava, lava.depth > 0.0);
    (body.motion.water_depth, body.motion.lava_depth) = (water.depth, lava.depth);
    if water.depth > 0.0 {
        body.motion.fall_distance = 0.0;
        carry_along(&mut body.steering.velocity, water.current, WATER_PUSH);
    }
    if lava.depth > 0.0 {
        let strength = if dimension == Dimension::NETHER { NETHER_LAVA_PUSH } else { LAVA_PUSH };
        carry_along(&mut body.steering.velocity, lava.current, strength);
    }
    has_entered
}

/// True only if a body would [`feel`] no fluid.
#[inline]
pub(crate) fn is_known_dry(body: &EntityBody, blocks: &impl BlockGetter) -> bool {
    !blocks.has_any(Marks::FLUID) || body.vicinity.filling(blocks, body.facts.bounds()) == Some(Filling::Air)
}

/// What a body feels of water, and of lava.
fn contacts(body: &EntityBody, blocks: &impl BlockGetter) -> [Contact; 2] {
    const SHALLOW: f64 = 0.4;
    let (mut water, mut lava) = (Contact::default(), Contact::default());
    let mut bounds = body.facts.bounds();
    let Size { width, height, .. } = body.facts.size;
    let is_plain = body.motion.shelter.is_none() && f64::from(width.min(height)) > 4.0 * WETTING;
    match body.vicinity.filling(blocks, bounds).filter(|_| is_plain) {
        Some(Filling::Air) => return [water, lava],
        Some(Filling::DeepWater) => {
            let top = Vec3::ZERO.up(bounds.max.y - WETTING).block().above();
            return [Contact { depth: f64::from(top.y) - bounds.min.y, ..water }, lava];
        }
        _ => {}
    }
    let sheltered = body.motion.shelter.map_or(0.0, |top| (top - WETTING - bounds.min.y).max(0.0));
    bounds.min.y += sheltered;
    for_each_fluid(blocks, bounds, |pos, fluid, depth| {
        let contact = if fluid.kind == FluidKind::Water { &mut water } else { &mut lava };
        contact.depth = contact.depth.max(depth + sheltered);
        if !body.record.is(EntityTrait::IgnoresCurrents) {
            contact.current += flow(blocks, pos, fluid) * if contact.depth < SHALLOW { contact.depth } else { 1.0 };
        }
    });
    [water, lava]
}

/// A weak push on a body at rest is made strong enough to outlast the cut-off of slow speeds.
fn carry_along(velocity: &mut Vec3, current: Vec3, strength: f64) {
    const STILL: f64 = 0.003;
    const WEAKEST: f64 = 0.004_500_000_000_000_000_5;
    if current.length_squared() >= 1e-5_f32.into() {
        let push = current.unit() * strength;
        let is_too_weak = velocity.x.abs() < STILL && velocity.z.abs() < STILL && push.length() < WEAKEST;
        *velocity += if is_too_weak { push.unit() * WEAKEST } else { push };
    }
}

/// Whether a box reaches the surface of any water.
pub fn touches_water(blocks: &impl BlockGetter, bounds: Aabb) -> bool {
    let mut touches = false;
    for_each_fluid(blocks, bounds, |_, fluid, _| touches |= fluid.kind == FluidKind::Water);
    touches
}

/// Whether any block that a box reaches into holds a fluid, however little.
pub(crate) fn reaches_fluid(blocks: &impl BlockGetter, bounds: Aabb) -> bool {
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

/// The y of a fluid's surface in a block.
pub fn surface(blocks: &impl BlockGetter, pos: BlockPos, fluid: Fluid) -> f64 {
    let is_submerged = blocks.info(pos.above()).holds(fluid.kind);
    f64::from(pos.y) + if is_submerged { 1.0 } else { f64::from(f32::from(fluid.amount) / 9.0) }
}

/// The direction in which a fluid runs: towards lower neighbors and over edges.
fn flow(blocks: &impl BlockGetter, pos: BlockPos, fluid: Fluid) -> Vec3 {
    const PLUNGE: f64 = -6.0;
    const BRIM: f32 = 0.888_888_9;
    let height = |fluid: Fluid| f32::from(fluid.amount) / 9.0;
    let height_at = |pos| blocks.info(pos).fluid.filter(|near| near.kind == fluid.kind).map(height);
    let mut flow = Vec3::ZERO;
    for side in Direction::HORIZONTAL {
        let next = side.step(pos, 1);
        let is_edge = blocks.info(next).fluid.is_none() && !blocks.info(next).is(BlockTrait::BlocksMotion);
        let level = if is_edge { height_at(next.below()).map(|lower| lower - BRIM) } else { height_at(next) };
        flow += (next.corner() - pos.corner()) * level.map_or(0.0, |level| f64::from(height(fluid) - level));
    }
    let is_wall = |pos, side| {
        let block = blocks.info(pos);
        !block.holds(fluid.kind)
            && !matches!(block.id, blocks::ICE | blocks::FROSTED_ICE)
            && blocks.catalog().blocks.mechanics(blocks.state(pos)).is_sturdy(side, Sturdiness::Full)
    };
    let has_wall = || {
        Direction::HORIZONTAL
            .into_iter()
            .any(|side| is_wall(side.step(pos, 1), side) || is_wall(side.step(pos, 1).above(), side))
    };
    let is_falling = fluid.amount == FULL && !fluid.source;
    if is_falling && has_wall() { flow.unit().up(PLUNGE).unit() } else { flow.unit() }
}
