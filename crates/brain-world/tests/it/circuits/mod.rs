//! Block updates, redstone and pistons.

mod inputs;
mod pistons;
mod placing;
mod power;
mod updates;

use brain_body::aim::BlockHit;
use brain_data::property::POWER;
use brain_data::{BlockPattern, BlockState};
use brain_host::{BlockPos, Direction, Vec3};
use brain_world::{Fill, Region, Updates, World};

/// A level with a stone floor whose top is at y = 0.
struct Bench(World);

type Cell = [i32; 3];

fn at([x, y, z]: Cell) -> BlockPos {
    BlockPos::new(x, y, z)
}

fn state(text: &str) -> BlockState {
    text.parse().unwrap()
}

impl Bench {
    fn new() -> Self {
        let mut bench = Self(World::new(1));
        bench.0.rules_mut().random_tick_speed = 0;
        bench.fill([-12, -1, -12], [18, -1, 6], "stone");
        bench
    }

    fn fill(&mut self, from: Cell, to: Cell, block: &str) {
        self.0.fill(&Fill::new(Region::between(at(from), at(to)), block.parse::<BlockPattern>().unwrap()));
    }

    /// As `setblock` does.
    fn set(&mut self, cell: Cell, block: &str) {
        self.fill(cell, cell, block);
    }

    fn set_strictly(&mut self, cell: Cell, block: &str) {
        let mut fill = Fill::new(Region::between(at(cell), at(cell)), state(block));
        fill.updates = Updates::Strict;
        self.0.fill(&fill);
    }

    fn get(&self, cell: Cell) -> BlockState {
        self.0.block(at(cell))
    }

    fn power(&self, cell: Cell) -> u8 {
        self.get(cell).get(POWER).unwrap()
    }

    fn now(&self) -> i64 {
        self.0.info().time
    }

    /// Ends after the tick of this number.
    fn run_to(&mut self, tick: i64) {
        (self.now()..tick).for_each(|_| self.0.step());
    }

    /// Runs on, and gives the ticks in which a block has changed.
    fn changes_until(&mut self, tick: i64, cell: Cell) -> Vec<i64> {
        let ticks = self.now() + 1..=tick;
        let changes = |&tick: &i64| {
            let before = self.get(cell);
            self.run_to(tick);
            self.get(cell) != before
        };
        ticks.filter(changes).collect()
    }

    fn click(&mut self, cell: Cell) {
        let player =
            self.0.player_named("Alex").unwrap_or_else(|| self.0.add_player("Alex", Vec3::new(-9.5, 0.0, -9.5)));
        assert!(self.0.use_block(player, BlockHit { pos: at(cell), face: Direction::Up, point: at(cell).center() }));
    }

    fn waiting_cells(&self) -> Vec<BlockPos> {
        self.0.scheduled_ticks().map(|tick| tick.pos).collect()
    }
}
