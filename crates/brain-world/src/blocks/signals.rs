//! Redstone power. Nothing is stored: it is worked out when a block asks.

use brain_body::BlockGetter;
use brain_data::{BlockState, Mechanic, Mechanics, blocks};
use brain_host::{BlockPos, Direction};

use crate::families::behavior_of;
use crate::world::World;

/// The level of a source that is simply on.
pub(crate) const FULL_SIGNAL: u8 = 15;

/// Whether dust emits. It does not while dust asks what feeds it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dust {
    Emits,
    Silent,
}

impl World {
    /// The level, up to 15, that a cell gives its neighbor on the side `towards`. A conductor passes on the strong
    /// levels that it gets.
    pub fn signal(&self, pos: BlockPos, towards: Direction) -> u8 {
        self.given(pos, towards, Dust::Emits)
    }

    /// The strong level that a cell emits into its neighbor on the side `towards`.
    pub fn direct_signal(&self, pos: BlockPos, towards: Direction) -> u8 {
        let state = self.block(pos);
        behavior_of(state).strong_signal(self, pos, state, towards)
    }

    /// Whether any of a cell's six neighbors gives it power.
    pub fn has_neighbor_signal(&self, pos: BlockPos) -> bool {
        Direction::ALL.into_iter().any(|side| self.signal_from(pos, side) > 0)
    }

    /// What a comparator reads from the block at a position, if it can read that block.
    pub fn comparator_reading(&self, pos: BlockPos) -> Option<u8> {
        let state = self.block(pos);
        self.mechanics(state)
            .is(Mechanic::ComparatorReading)
            .then(|| behavior_of(state).comparator_reading(self, pos, state))
    }

    /// The level that a cell gets from its neighbor on `side`.
    pub(crate) fn signal_from(&self, pos: BlockPos, side: Direction) -> u8 {
        self.signal(side.step(pos, 1), side.opposite())
    }

    /// The most that a cell gets from its six neighbors, if all dust emitted nothing.
    pub(crate) fn best_signal_without_dust(&self, pos: BlockPos) -> u8 {
        best_of_sides(pos, |neighbor, towards| self.given(neighbor, towards, Dust::Silent))
    }

    pub(crate) fn is_conductor(&self, pos: BlockPos) -> bool {
        self.mechanics(self.block(pos)).is(Mechanic::Conductor)
    }

    #[inline]
    pub(crate) fn mechanics(&self, state: BlockState) -> &Mechanics {
        self.states.catalog().blocks.mechanics(state)
    }

    fn given(&self, pos: BlockPos, towards: Direction, dust: Dust) -> u8 {
        let is_silent = |state: BlockState| {
            !self.mechanics(state).is(Mechanic::SignalSource)
                || (dust == Dust::Silent && state.block() == blocks::REDSTONE_WIRE)
        };
        let state = self.block(pos);
        let weak = if is_silent(state) { 0 } else { behavior_of(state).weak_signal(self, pos, state, towards) };
        if !self.mechanics(state).is(Mechanic::Conductor) {
            return weak;
        }
        let strong =
            |source, towards| if is_silent(self.block(source)) { 0 } else { self.direct_signal(source, towards) };
        weak.max(best_of_sides(pos, strong))
    }
}

/// `level` is given each neighbor, and the way from there to `pos`.
fn best_of_sides(pos: BlockPos, level: impl Fn(BlockPos, Direction) -> u8) -> u8 {
    Direction::ALL.into_iter().fold(0, |best, side| best.max(level(side.step(pos, 1), side.opposite())))
}

/// The level of a source that is either on or off.
pub(crate) fn signal_if(is_on: bool) -> u8 {
    if is_on { FULL_SIGNAL } else { 0 }
}
