//! Random ticks, by which crops grow and farmland dries.

use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};

use brain_body::{BlockGetter, Seeds};
use brain_data::{BlockState, Blocks, Mechanic};
use brain_host::BlockPos;

use super::grid::section_corner;
use crate::families::behavior_of;
use crate::world::World;

/// The sections that take random ticks, and the counter that picks their places.
#[derive(Debug)]
pub(crate) struct RandomTicks {
    /// How many blocks take random ticks in each section that has any, by the z, x and y of its corner.
    counts: BTreeMap<[i32; 3], u32>,
    counter: i32,
}

impl RandomTicks {
    pub(crate) fn new(seeds: Seeds) -> Self {
        Self { counts: BTreeMap::new(), counter: seeds.random_ticks() }
    }

    pub(super) fn note(&mut self, pos: BlockPos, old: BlockState, new: BlockState, blocks: &Blocks) {
        let takes = |state: BlockState| blocks.mechanics(state).is(Mechanic::RandomTicks);
        if takes(old) != takes(new) {
            let BlockPos { x, y, z } = section_corner(pos);
            let count = self.counts.entry([z, x, y]).or_default();
            *count = if takes(new) { *count + 1 } else { *count - 1 };
            if *count == 0 {
                self.counts.remove(&[z, x, y]);
            }
        }
    }

    fn pick(&mut self, [z, x, y]: [i32; 3]) -> BlockPos {
        self.counter = self.counter.wrapping_mul(3).wrapping_add(1_013_904_223);
        let bits = self.counter >> 2;
        BlockPos::new(x + (bits & 15), y + (bits >> 16 & 15), z + (bits >> 8 & 15))
    }
}

impl World {
    /// Gives the block at a position one random tick.
    pub fn random_tick(&mut self, pos: BlockPos) {
        let state = self.block(pos);
        behavior_of(state).random_tick(self, pos, state);
    }

    pub(crate) fn run_random_ticks(&mut self) {
        let speed = self.level.rules.random_tick_speed;
        let mut next = self.random_ticks.counts.keys().next().copied().filter(|_| speed > 0);
        while let Some(section) = next {
            for _ in 0..speed {
                let pos = self.random_ticks.pick(section);
                if self.states.catalog().blocks.mechanics(self.block(pos)).is(Mechanic::RandomTicks) {
                    self.random_tick(pos);
                }
            }
            next = self.random_ticks.counts.range((Excluded(section), Unbounded)).next().map(|(&section, _)| section);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn from_zero() -> RandomTicks {
        RandomTicks { counts: BTreeMap::new(), counter: 0 }
    }

    #[test]
    fn the_counter_picks_the_places_that_the_game_does() {
        let mut ticks = from_zero();
        assert_eq!([ticks.pick([0; 3]), ticks.pick([0; 3])], [BlockPos::new(7, 11, 12), BlockPos::new(15, 14, 3)]);
    }

    #[test]
    fn three_picks_a_tick_meet_a_block_every_1365_ticks() {
        const TICKS: u32 = 1_000_000;
        let mut ticks = from_zero();
        let hits = (0..3 * TICKS).filter(|_| ticks.pick([0; 3]) == BlockPos::new(1, 2, 3)).count();
        let interval = f64::from(TICKS) / hits as f64;
        assert!((interval / 1365.33 - 1.0).abs() < 0.1, "every {interval} ticks");
    }
}
