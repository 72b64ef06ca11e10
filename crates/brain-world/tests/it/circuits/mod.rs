//! Block updates, redstone and pistons.

mod inputs;
mod pistons;
mod placing;
mod power;
mod shapes;
mod updates;

use brain_body::aim::BlockHit;
use brain_core::{Compound, Tag};
use brain_data::property::POWER;
use brain_host::{BlockPos, Direction, Vec3};
use brain_world::{Fill, Region, Updates};

use crate::bench::{Bench, Cell, at, state};

/// The keys of a container that holds one apple.
fn one_apple() -> Compound {
    let apple = Tag::compound([("id", Tag::String("apple".into())), ("count", Tag::Int(1))]);
    Compound::from([("Items".into(), Tag::List(vec![apple]))])
}

impl Bench {
    fn set_strictly(&mut self, cell: Cell, block: &str) {
        let mut fill = Fill::new(Region::between(at(cell), at(cell)), state(block));
        fill.updates = Updates::Strict;
        self.0.fill(&fill);
    }

    fn power(&self, cell: Cell) -> u8 {
        self.get(cell).get(POWER).unwrap()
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
