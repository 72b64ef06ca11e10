//! Mirroring and turning a structure about its origin block, in that order.

use brain_data::BlockState;
use brain_host::{BlockPos, Direction, Vec3};

/// Clockwise from the north.
const COMPASS: [&str; 4] = ["north", "east", "south", "west"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mirror {
    None,
    /// North and south change places.
    LeftRight,
    /// East and west change places.
    FrontBack,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Transform {
    pub(super) origin: BlockPos,
    pub(super) mirror: Mirror,
    /// Clockwise, seen from above.
    pub(super) quarter_turns: u8,
}

impl Transform {
    pub(super) fn block(self, pos: BlockPos) -> BlockPos {
        self.point(pos.center()).block()
    }

    pub(super) fn point(self, point: Vec3) -> Vec3 {
        let Vec3 { x, y, z } = point;
        let mirrored = match self.mirror {
            Mirror::None => (x, z),
            Mirror::LeftRight => (x, 1.0 - z),
            Mirror::FrontBack => (1.0 - x, z),
        };
        let (x, z) = (0..self.quarter_turns).fold(mirrored, |(x, z), _| (1.0 - z, x));
        self.origin.corner() + Vec3::new(x, y, z)
    }

    pub(super) fn direction(self, direction: Direction) -> Direction {
        let (from, to) = (self.block(BlockPos::default()), self.block(direction.step(BlockPos::default(), 1)));
        Direction::ALL.into_iter().find(|turned| turned.step(from, 1) == to).unwrap_or(direction)
    }

    pub(super) fn yaw(self, yaw: f32) -> f32 {
        let mirrored = match self.mirror {
            Mirror::None => yaw,
            Mirror::LeftRight => 180.0 - yaw,
            Mirror::FrontBack => -yaw,
        };
        mirrored + 90.0 * f32::from(self.quarter_turns)
    }

    pub(super) fn state(self, state: BlockState) -> BlockState {
        state.properties().fold(state, |state, (name, value)| match (name, value.parse::<f32>()) {
            ("rotation", Ok(sixteenths)) => {
                state.with_named(name, &((self.yaw(sixteenths * 22.5) / 22.5).rem_euclid(16.0) as u8).to_string())
            }
            _ => {
                // A rail's two directions are spelled in one order only, and a value that does not exist changes nothing.
                let words = || value.split('_').map(|word| self.word(word));
                let spellings = [words().rev().collect::<Vec<_>>(), words().collect()];
                spellings.iter().fold(state, |state, words| state.with_named(self.word(name), &words.join("_")))
            }
        })
    }

    /// What becomes of a word in a property's name or value.
    fn word(self, word: &str) -> &str {
        let (mirrored, sideways) = (self.mirror != Mirror::None, self.quarter_turns % 2 == 1);
        match (word, COMPASS.iter().position(|&side| side == word)) {
            (_, Some(side)) => {
                let side = match self.mirror {
                    Mirror::None => side,
                    Mirror::LeftRight => 6 - side,
                    Mirror::FrontBack => 4 - side,
                };
                COMPASS[(side + usize::from(self.quarter_turns)) % 4]
            }
            ("left", _) if mirrored => "right",
            ("right", _) if mirrored => "left",
            ("x", _) if sideways => "z",
            ("z", _) if sideways => "x",
            _ => word,
        }
    }
}
