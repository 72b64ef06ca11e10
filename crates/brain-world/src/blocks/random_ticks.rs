//! Random ticks, by which crops grow and farmland dries.

use brain_core::Random;
use brain_data::{BlockState, Blocks, Family};
use brain_host::BlockPos;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::grid::{VOLUME, section_corner};
use crate::families::behavior_of;
use crate::world::World;

/// The sections that take random ticks.
#[derive(Debug, Default)]
pub(crate) struct RandomTicks {
    /// The number of crops and farmland blocks in each section that ever had any.
    counts: IndexMap<BlockPos, u32, FxBuildHasher>,
}

impl RandomTicks {
    pub(super) fn note(&mut self, pos: BlockPos, old: BlockState, new: BlockState, blocks: &Blocks) {
        let grows = |state: BlockState| blocks[state].family == Family::Farmland || state.is_a(Family::Crop);
        if grows(old) != grows(new) {
            let count = self.counts.entry(section_corner(pos)).or_default();
            *count = if grows(new) { *count + 1 } else { *count - 1 };
        }
    }
}

impl World {
    /// Gives the block at a position one random tick.
    pub fn random_tick(&mut self, pos: BlockPos) {
        let state = self.block(pos);
        behavior_of(state).random_tick(self, pos, state);
    }

    pub(crate) fn run_random_ticks(&mut self) {
        for index in 0..self.random_ticks.counts.len() {
            let Some((&corner, 1..)) = self.random_ticks.counts.get_index(index) else { continue };
            for _ in 0..self.level.rules.random_tick_speed {
                let cell = self.level.random.int_below(VOLUME as i32);
                self.random_tick(corner.offset(cell & 15, cell >> 8, cell >> 4 & 15));
            }
        }
    }
}
