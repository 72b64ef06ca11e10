//! A floor on which the tests of blocks build.

use brain_data::{BlockPattern, BlockState};
use brain_host::BlockPos;
use brain_world::{Fill, Region, World};

/// A level with a stone floor whose top is at y = 0.
pub(crate) struct Bench(pub(crate) World);

pub(crate) type Cell = [i32; 3];

pub(crate) fn at([x, y, z]: Cell) -> BlockPos {
    BlockPos::new(x, y, z)
}

pub(crate) fn state(text: &str) -> BlockState {
    text.parse().unwrap()
}

impl Bench {
    pub(crate) fn new() -> Self {
        let mut bench = Self(World::new(1));
        bench.0.rules_mut().random_tick_speed = 0;
        bench.fill([-12, -1, -12], [18, -1, 6], "stone");
        bench
    }

    pub(crate) fn fill(&mut self, from: Cell, to: Cell, block: &str) {
        self.0.fill(&Fill::new(Region::between(at(from), at(to)), block.parse::<BlockPattern>().unwrap()));
    }

    /// As `setblock` does.
    pub(crate) fn set(&mut self, cell: Cell, block: &str) {
        self.fill(cell, cell, block);
    }

    pub(crate) fn get(&self, cell: Cell) -> BlockState {
        self.0.block(at(cell))
    }

    pub(crate) fn now(&self) -> i64 {
        self.0.info().time
    }

    /// Ends after the tick of this number.
    pub(crate) fn run_to(&mut self, tick: i64) {
        (self.now()..tick).for_each(|_| self.0.step());
    }

    /// Runs on, and gives the ticks in which a block has changed.
    pub(crate) fn changes_until(&mut self, tick: i64, cell: Cell) -> Vec<i64> {
        let ticks = self.now() + 1..=tick;
        let changes = |&tick: &i64| {
            let before = self.get(cell);
            self.run_to(tick);
            self.get(cell) != before
        };
        ticks.filter(changes).collect()
    }
}
