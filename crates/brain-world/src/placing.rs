//! What `/place template` does to blocks.

use std::collections::VecDeque;

use brain_body::BlockGetter;
use brain_core::Compound;
use brain_data::property::WATERLOGGED;
use brain_data::{BlockState, Fluid, FluidKind, blocks};
use brain_host::Direction::{Down, East, North, South, Up, West};
use brain_host::{BlockPos, Direction};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::blocks::{SavedFluidTick, SavedTick, ShapeUpdate, UpdateFlags};
use crate::editing::Updates;
use crate::families::{fluid, reshape};
use crate::world::World;

/// A build, already turned and moved to its place.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Structure {
    /// In the order in which they are set, which is also that in which their block entities will tick.
    pub blocks: Vec<(BlockPos, BlockState)>,
    /// The keys of its block entities.
    pub block_entities: Vec<(BlockPos, Compound)>,
    /// The ticks that its blocks were waiting for, the oldest first.
    pub ticks: Vec<SavedTick>,
    /// The ticks that its fluids were waiting for, the oldest first.
    pub fluid_ticks: Vec<SavedFluidTick>,
}

/// What the first round of a placement has done.
#[derive(Default)]
struct Placed {
    changed: Vec<BlockPos>,
    /// The cells that could hold water, and are dry.
    dry: Vec<BlockPos>,
    /// The sources that the structure has brought.
    sources: FxHashSet<BlockPos>,
}

impl World {
    /// Places a structure. Unless that is strict, its blocks then adapt to their neighbors, and those that lack their
    /// support are removed.
    pub fn place_structure(&mut self, structure: &Structure, updates: Updates) {
        // First, or the blocks would ask for other ticks in their stead.
        structure.ticks.iter().for_each(|&tick| self.schedule(tick));
        structure.fluid_ticks.iter().for_each(|&tick| self.schedule_fluid(tick));
        let data: FxHashMap<_, _> = structure.block_entities.iter().map(|(pos, data)| (*pos, data)).collect();
        let flags = if updates == Updates::Strict { UpdateFlags::STRICT } else { UpdateFlags::CLIENTS };
        self.as_one_edit(|world| {
            let mut placed = Placed::default();
            for &(pos, state) in &structure.blocks {
                world.place_block(pos, state, data.get(&pos).copied(), flags, &mut placed);
            }
            world.soak(&placed);
            if updates == Updates::Neighbors {
                world.join_edges(&placed.changed);
            }
            for &pos in &placed.changed {
                if updates == Updates::Neighbors {
                    let fitted = world.fit(pos, world.block(pos));
                    world.set_block_with(pos, fitted, UpdateFlags::CLIENTS | UpdateFlags::KNOWN_SHAPE);
                    world.notify_around(pos, fitted.block());
                }
                if data.contains_key(&pos) {
                    world.alert_comparators(pos);
                }
            }
        });
    }

    fn place_block(
        &mut self,
        pos: BlockPos,
        state: BlockState,
        data: Option<&Compound>,
        flags: UpdateFlags,
        placed: &mut Placed,
    ) {
        let was_flooded = is_water_source(self.states.info(pos).fluid);
        if data.is_some() {
            // The old block entity goes, even if the block is the same.
            self.set_block_with(pos, blocks::BARRIER.into(), UpdateFlags::STRICT);
        }
        if !self.set_block_with(pos, state, flags) {
            return;
        }
        placed.changed.push(pos);
        data.into_iter().for_each(|data| _ = self.load_block_entity(pos, data));
        if self.states.catalog().blocks[state].fluid.is_some_and(|fluid| fluid.source) {
            placed.sources.insert(pos);
        } else if was_flooded {
            fluid::waterlog(self, pos);
        } else if state.get(WATERLOGGED).is_some() {
            placed.dry.push(pos);
        }
    }

    /// Dry blocks take water from a source above or beside them, and pass it on.
    fn soak(&mut self, Placed { dry, sources, .. }: &Placed) {
        const FEEDING_SIDES: [Direction; 5] = [Up, North, East, South, West];
        let (mut still_dry, mut queue): (FxHashSet<_>, VecDeque<_>) =
            (dry.iter().copied().collect(), dry.clone().into());
        while let Some(pos) = queue.pop_front() {
            let feeds = |near| is_water_source(self.states.info(near).fluid) && !sources.contains(&near);
            if FEEDING_SIDES.into_iter().any(|side| feeds(side.step(pos, 1))) && still_dry.remove(&pos) {
                fluid::waterlog(self, pos);
                queue.extend(
                    FEEDING_SIDES.map(|side| side.step(pos, -1)).into_iter().filter(|next| still_dry.contains(next)),
                );
            }
        }
    }

    /// Lets the blocks on both sides of each outer face of the changed cells adapt to each other.
    fn join_edges(&mut self, changed: &[BlockPos]) {
        type Rank = fn(BlockPos) -> [i32; 3];
        let rounds: [(Direction, Rank); 3] =
            [(North, |at| [at.x, at.y, at.z]), (Down, |at| [at.z, at.x, at.y]), (West, |at| [at.y, at.z, at.x])];
        let inside: FxHashSet<_> = changed.iter().copied().collect();
        for (low_side, rank) in rounds {
            let faces = inside.iter().flat_map(|&pos| [(pos, low_side), (pos, low_side.opposite())]);
            let mut faces: Vec<_> = faces.filter(|&(pos, side)| !inside.contains(&side.step(pos, 1))).collect();
            faces.sort_unstable_by_key(|&(pos, side)| (rank(pos), side != low_side));
            faces.into_iter().for_each(|(pos, side)| self.join_face(pos, side));
        }
    }

    fn join_face(&mut self, inner: BlockPos, side: Direction) {
        let outer = side.step(inner, 1);
        let outer_state = self.block(outer);
        let inner_state = reshape(self, self.block(inner), ShapeUpdate { pos: inner, side, neighbor: outer_state });
        self.set_block_with(inner, inner_state, UpdateFlags::CLIENTS);
        let answer =
            reshape(self, outer_state, ShapeUpdate { pos: outer, side: side.opposite(), neighbor: inner_state });
        if answer != outer_state {
            self.set_block_with(outer, answer, UpdateFlags::CLIENTS);
        }
    }
}

fn is_water_source(fluid: Option<Fluid>) -> bool {
    fluid.is_some_and(|fluid| fluid.kind == FluidKind::Water && fluid.source)
}
