//! Water and lava, as bodies feel them.

use brain_host::{Aabb, BlockPos, BodyFlag, Direction, EntityFlag, EntityId, Vec3};

use super::World;
use super::collision::{for_each_cell, shrunk};
use crate::catalog::{Flag, Fluid, FluidKind};
use crate::rulebook::Noise;
use crate::terrain::{Marks, for_each_between};

/// A box must reach this far into a fluid to be in it.
const WETTING: f64 = 0.001;
/// Added to a body's velocity in every tick.
const CURRENT: f64 = 0.014;
const FULL: u8 = 8;

impl World<'_> {
    /// Finds how deep an entity is in water and lava, and lets the current push it.
    pub(super) fn feel_fluids(&mut self, id: EntityId) {
        let (bounds, drifts) = (self.entities.facts(id).bounds(), self.entities[id].species.drifts);
        let (mut water, mut lava, mut current) = (0.0_f64, 0.0_f64, Vec3::ZERO);
        self.for_each_fluid(bounds, |pos, fluid, depth| match fluid.kind {
            FluidKind::Water => {
                const SHALLOW: f64 = 0.4;
                water = water.max(depth);
                if drifts {
                    current += self.flow(pos, fluid) * if water < SHALLOW { water } else { 1.0 };
                }
            }
            FluidKind::Lava => lava = lava.max(depth),
        });
        if water > 0.0 && !self.entities.facts(id).has(EntityFlag::InWater) && self.entities[id].ticks_lived > 1 {
            self.emit_from(id, Noise::Splash);
        }
        self.entities.set_flag(id, EntityFlag::InWater, water > 0.0);
        let actor = &mut self.entities[id];
        actor.flags.set(BodyFlag::InLava, lava > 0.0);
        (actor.motion.water_depth, actor.motion.lava_depth) = (water, lava);
        if lava > 0.0 {
            actor.motion.fall_distance /= 2.0;
        }
        if water > 0.0 {
            (actor.motion.fall_distance, actor.vitals.fire_ticks) = (0.0, 0);
            if drifts {
                actor.steering.velocity += current.unit() * CURRENT;
            }
        }
    }

    pub(super) fn touches_water(&self, bounds: Aabb) -> bool {
        let mut touches = false;
        self.for_each_fluid(bounds, |_, fluid, _| touches |= fluid.kind == FluidKind::Water);
        touches
    }

    /// Whether any block that a box reaches into holds a fluid, however little.
    pub(super) fn reaches_fluid(&self, bounds: Aabb) -> bool {
        let mut reaches = false;
        for_each_cell(bounds, |pos| reaches |= self.terrain.info(pos).fluid.is_some());
        reaches
    }

    pub(super) fn is_under_water(&self, point: Vec3) -> bool {
        let pos = point.block();
        let water = self.terrain.info(pos).fluid.filter(|fluid| fluid.kind == FluidKind::Water);
        water.is_some_and(|water| self.surface(pos, water) > point.y)
    }

    /// Calls `visit` for each fluid that a box is in, with the height of its surface above the box's bottom.
    #[inline]
    fn for_each_fluid(&self, bounds: Aabb, mut visit: impl FnMut(BlockPos, Fluid, f64)) {
        let inner = shrunk(bounds, WETTING);
        let Some((low, high)) = self.terrain.cells_that_may_hold(inner, Marks::FLUID) else { return };
        for_each_between(low, high, |pos| {
            let Some(fluid) = self.terrain.info(pos).fluid else { return };
            let surface = self.surface(pos, fluid);
            if surface >= inner.min.y {
                visit(pos, fluid, surface - bounds.min.y);
            }
        });
    }

    fn surface(&self, pos: BlockPos, fluid: Fluid) -> f64 {
        let is_submerged = self.terrain.info(pos.above()).holds(fluid.kind);
        f64::from(pos.y) + if is_submerged { 1.0 } else { f64::from(f32::from(fluid.amount) / 9.0) }
    }

    /// The direction in which a fluid runs: towards lower neighbors and over edges.
    fn flow(&self, pos: BlockPos, fluid: Fluid) -> Vec3 {
        const PLUNGE: f64 = -6.0;
        let amount_at =
            |pos| self.terrain.info(pos).fluid.filter(|near| near.kind == fluid.kind).map(|near| near.amount);
        let (mut flow, mut has_wall) = (Vec3::ZERO, false);
        for side in Direction::HORIZONTAL {
            let next = side.step(pos, 1);
            has_wall |= self.terrain.info(next).is(Flag::FullCube);
            let over_edge = || amount_at(next.below()).filter(|_| !self.terrain.info(next).is(Flag::BlocksMotion));
            let level = amount_at(next).map(f64::from).or_else(|| Some(f64::from(over_edge()?) - f64::from(FULL)));
            flow += (next.corner() - pos.corner()) * level.map_or(0.0, |level| f64::from(fluid.amount) - level);
        }
        let is_falling = fluid.amount == FULL && !fluid.source;
        if is_falling && has_wall { flow.unit().up(PLUNGE).unit() } else { flow.unit() }
    }
}
