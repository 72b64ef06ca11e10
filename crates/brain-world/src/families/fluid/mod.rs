//! The blocks of water and lava, and the water that other blocks hold.

pub(crate) mod bucket;
mod lava;
mod spreading;

use brain_body::{BlockGetter, Store, vibrations};
use brain_data::property::{LEVEL, LIT, WATERLOGGED};
use brain_data::{BlockId, BlockState, Family, Fluid, FluidKind, blocks};
use brain_host::{BlockPos, Dimension, Direction, GameEvent};

pub(crate) use self::spreading::tick;
use super::{BlockBehavior, bubble_column};
use crate::blocks::{FluidType, SavedFluidTick, ShapeUpdate};
use crate::world::World;

/// The amount of a source, and of falling fluid.
const FULL: u8 = 8;
const WATER_SOURCE: Fluid = source_of(FluidKind::Water);

pub(super) struct Liquid;

/// How a fluid runs in a level.
#[derive(Clone, Copy)]
struct Pace {
    delay: i32,
    /// Of amount, from one cell to the next.
    loss: u8,
    /// How many steps beyond its neighbors it looks for a hole.
    foresight: u8,
    forms_sources: bool,
}

impl Pace {
    fn of(world: &World, kind: FluidKind) -> Self {
        let rules = &world.level.rules;
        match kind {
            FluidKind::Water => Self { delay: 5, loss: 1, foresight: 4, forms_sources: rules.water_source_conversion },
            FluidKind::Lava if is_nether(world) => {
                Self { delay: 10, loss: 1, foresight: 4, forms_sources: rules.lava_source_conversion }
            }
            FluidKind::Lava => Self { delay: 30, loss: 2, foresight: 2, forms_sources: rules.lava_source_conversion },
        }
    }
}

impl BlockBehavior for Liquid {
    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockState) {
        stir(world, pos, state);
    }

    fn neighbor_changed(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockId) {
        stir(world, pos, state);
    }

    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        let [own, other] = [state, update.neighbor].map(|state| world.catalog().blocks[state].fluid);
        if let Some(fluid) = own.filter(|own| own.source || other.is_some_and(|other| other.source)) {
            schedule(world, update.pos, fluid);
        }
        if update.side == Direction::Down {
            bubble_column::prepare(world, update.pos, state, update.neighbor);
        }
        state
    }

    fn tick(&self, world: &mut World, pos: BlockPos, _: BlockState) {
        bubble_column::rebuild(world, pos);
    }

    /// Lava takes one as a block, and another as a fluid.
    fn random_tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if state.block() == blocks::LAVA {
            lava::throw_sparks(world, pos);
            lava::throw_sparks(world, pos);
        }
    }
}

/// Any shape update lets the water out of a block that holds some.
pub(super) fn stir_held_water(world: &mut World, pos: BlockPos, state: BlockState) {
    let info = &world.catalog().blocks[state];
    if info.fluid.is_some() && info.family != Family::Liquid {
        schedule(world, pos, WATER_SOURCE);
    }
}

fn stir(world: &mut World, pos: BlockPos, state: BlockState) {
    let Some(fluid) = world.catalog().blocks[state].fluid else { return };
    if fluid.kind == FluidKind::Lava && lava::harden(world, pos, fluid) {
        return;
    }
    schedule(world, pos, fluid);
    bubble_column::prepare(world, pos, state, world.block(pos.below()));
}

fn schedule(world: &mut World, pos: BlockPos, fluid: Fluid) {
    let delay = Pace::of(world, fluid.kind).delay;
    world.schedule_fluid(SavedFluidTick { pos, fluid: FluidType::of(fluid), delay });
}

/// Fills a block that can hold water and is dry. A campfire goes out.
pub(crate) fn waterlog(world: &mut World, pos: BlockPos) {
    let state = world.block(pos);
    if state.get(WATERLOGGED) != Some(false) || !world.mechanics(state).admits(WATER_SOURCE) {
        return;
    }
    if state.is_a(Family::Campfire) && state.is(LIT) {
        vibrations::emit(world, GameEvent::BlockChange, pos.center(), None);
    }
    world.set_block(pos, state.with(WATERLOGGED, true).with(LIT, false));
    schedule(world, pos, WATER_SOURCE);
}

const fn source_of(kind: FluidKind) -> Fluid {
    Fluid { kind, amount: FULL, source: true }
}

fn falling(kind: FluidKind) -> Fluid {
    Fluid { kind, amount: FULL, source: false }
}

fn block_of(fluid: Fluid) -> BlockState {
    let block = if fluid.kind == FluidKind::Water { blocks::WATER } else { blocks::LAVA };
    let level = if fluid == falling(fluid.kind) { FULL } else { FULL - fluid.amount };
    block.default_state().with(LEVEL, level)
}

fn fluid_at(world: &World, pos: BlockPos) -> Option<Fluid> {
    world.states.info(pos).fluid
}

fn is_nether(world: &World) -> bool {
    world.level.info.dimension == Dimension::NETHER
}
