//! A fluid's tick: it takes the level that its neighbors give it, and runs down or towards the nearest hole.

use brain_body::{BlockGetter, Store};
use brain_core::Random;
use brain_data::property::WATERLOGGED;
use brain_data::{BlockState, BlockTrait, Fluid, FluidKind, blocks};
use brain_host::Direction::{Down, East, North, South, Up, West};
use brain_host::{BlockPos, Direction};

use super::{FULL, Pace, block_of, falling, fluid_at, source_of, waterlog};
use crate::blocks::MIN_Y;
use crate::world::World;

const FILL_ORDER: [Direction; 4] = [North, South, West, East];
const NO_HOLE: u8 = u8::MAX;
/// Lava that is shallower than this keeps water out.
const LEAST_LAVA_TO_YIELD: u8 = 4;

pub(crate) fn tick(world: &mut World, pos: BlockPos, fluid: Fluid) {
    let Some(fluid) = correct(world, pos, fluid) else { return };
    let (kind, below) = (fluid.kind, pos.below());
    let flow = Flow::new(world, kind);
    if let Some(due) = flow.offer(pos, Down).filter(|_| flow.yields(below, Down)) {
        fill(world, below, due);
        let is_source = |side: &Direction| fluid_at(world, side.step(pos, 1)) == Some(source_of(kind));
        if Direction::HORIZONTAL.into_iter().filter(is_source).count() >= 3 {
            spread_sideways(world, pos, fluid);
        }
    } else if fluid.source || !flow.is_hole(pos) {
        spread_sideways(world, pos, fluid);
    }
}

/// Gives a cell that is no source its due state.
fn correct(world: &mut World, pos: BlockPos, old: Fluid) -> Option<Fluid> {
    if old.source {
        return Some(old);
    }
    let due = Flow::new(world, old.kind).due(pos);
    let has_risen = due.is_some_and(|due| due.amount > old.amount && due != falling(due.kind));
    if old.kind == FluidKind::Lava && has_risen {
        // The game draws for a longer delay, which comes too late: the write has asked for the ordinary one.
        world.level.random.int_below(4);
    }
    if due != Some(old) {
        world.set_block(pos, due.map_or(BlockState::AIR, block_of));
    }
    due
}

fn spread_sideways(world: &mut World, pos: BlockPos, fluid: Fluid) {
    let flow = Flow::new(world, fluid.kind);
    if fluid.amount <= flow.pace.loss {
        return;
    }
    let offers = FILL_ORDER.map(|side| Some((side, flow.offer(pos, side)?)));
    if !offers.iter().flatten().any(|&(side, _)| flow.yields(side.step(pos, 1), side)) {
        return;
    }
    // A neighbor that is wet already still competes, so a stream that has found its hole opens no other branch.
    let ways = offers.map(|offer| offer.map(|(side, due)| (side, due, flow.steps_to_hole(side.step(pos, 1), side, 0))));
    let least = ways.iter().flatten().map(|&(.., steps)| steps).min();
    let chosen =
        ways.map(|way| way.filter(|&(side, _, steps)| Some(steps) == least && flow.yields(side.step(pos, 1), side)));
    for (side, due, _) in chosen.into_iter().flatten() {
        fill(world, side.step(pos, 1), due);
    }
}

fn fill(world: &mut World, pos: BlockPos, fluid: Fluid) {
    if pos.y < MIN_Y || !world.states.is_loaded(pos) || !world.make_room_for(pos) {
        return;
    }
    let old = world.block(pos);
    if old.get(WATERLOGGED).is_some() {
        waterlog(world, pos);
    } else if fluid.kind == FluidKind::Lava && old.block() == blocks::WATER {
        world.set_block(pos, blocks::STONE);
    } else {
        if fluid.kind == FluidKind::Water && old != BlockState::AIR {
            world.drop_loot(pos, old);
        }
        world.set_block(pos, block_of(fluid));
    }
}

/// The level as one kind of fluid sees it.
struct Flow<'a> {
    world: &'a World,
    kind: FluidKind,
    pace: Pace,
}

impl<'a> Flow<'a> {
    fn new(world: &'a World, kind: FluidKind) -> Self {
        Self { world, kind, pace: Pace::of(world, kind) }
    }

    /// What a cell's neighbors give it.
    fn due(&self, pos: BlockPos) -> Option<Fluid> {
        let feed = |side: Direction| self.own_fluid(side.step(pos, 1)).filter(|_| self.is_open(pos, side));
        let level = Direction::HORIZONTAL.map(feed);
        let (source, floor) = (source_of(self.kind), self.world.states.info(pos.below()));
        if self.pace.forms_sources
            && level.iter().flatten().filter(|fluid| fluid.source).count() >= 2
            && (floor.is(BlockTrait::Solid) || floor.fluid == Some(source))
        {
            return Some(source);
        }
        if feed(Up).is_some() {
            return Some(falling(self.kind));
        }
        let amount = level.iter().flatten().map(|fluid| fluid.amount).max()?.saturating_sub(self.pace.loss);
        (amount > 0).then_some(Fluid { kind: self.kind, amount, source: false })
    }

    /// The due state of the neighbor on `side`, if that state can enter it from `pos`.
    fn offer(&self, pos: BlockPos, side: Direction) -> Option<Fluid> {
        let next = side.step(pos, 1);
        if !self.can_enter(pos, side, source_of(self.kind)) {
            return None;
        }
        self.due(next).filter(|&due| self.admits(next, due))
    }

    /// Whether the fluid in a cell gives way to this one, which comes moving towards `way`.
    fn yields(&self, pos: BlockPos, way: Direction) -> bool {
        match fluid_at(self.world, pos) {
            None => true,
            Some(held) if held.kind == self.kind => false,
            Some(held) if held.kind == FluidKind::Water => way == Down,
            Some(held) => held.amount >= LEAST_LAVA_TO_YIELD || self.world.states.info(pos.above()).holds(held.kind),
        }
    }

    /// The length of the shortest way to a hole through `pos`, which was entered towards `way` after `steps` steps.
    fn steps_to_hole(&self, pos: BlockPos, way: Direction, steps: u8) -> u8 {
        if self.is_hole(pos) {
            return steps;
        }
        if steps == self.pace.foresight {
            return NO_HOLE;
        }
        let onward = Direction::HORIZONTAL.into_iter().filter(|&side| side != way.opposite());
        let open = onward.filter(|&side| self.can_enter(pos, side, self.flowing()));
        open.map(|side| self.steps_to_hole(side.step(pos, 1), side, steps + 1)).fold(NO_HOLE, u8::min)
    }

    fn is_hole(&self, pos: BlockPos) -> bool {
        (self.own_fluid(pos.below()).is_some() || self.admits(pos.below(), self.flowing())) && self.is_open(pos, Down)
    }

    fn can_enter(&self, from: BlockPos, side: Direction, fluid: Fluid) -> bool {
        let to = side.step(from, 1);
        self.admits(to, fluid) && fluid_at(self.world, to) != Some(source_of(self.kind)) && self.is_open(from, side)
    }

    fn is_open(&self, pos: BlockPos, side: Direction) -> bool {
        let faces = |pos| self.world.catalog().blocks.faces(self.world.block(pos));
        !faces(pos).seals(side, faces(side.step(pos, 1)))
    }

    fn admits(&self, pos: BlockPos, fluid: Fluid) -> bool {
        self.world.mechanics(self.world.block(pos)).admits(fluid)
    }

    fn own_fluid(&self, pos: BlockPos) -> Option<Fluid> {
        fluid_at(self.world, pos).filter(|fluid| fluid.kind == self.kind)
    }

    fn flowing(&self) -> Fluid {
        Fluid { kind: self.kind, amount: FULL - 1, source: false }
    }
}
