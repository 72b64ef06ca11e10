//! Whether what a block lacks matters where it stands.

use brain_body::{BlockGetter, Store};
use brain_data::property::{DISTANCE, FACING, HAS_RECORD, LIT, TRIGGERED, WATERLOGGED};
use brain_data::{BlockState, BlockTrait, Family, FluidKind, Mechanic, blocks};
use brain_host::{BlockPos, Direction};

use super::families::{Lacks, lacks};
use super::{DOES_NOTHING, Gap};
use crate::families::dispenser;
use crate::region::Region;
use crate::world::World;

/// A piston harvests a plant from beside its second block, and an observer watches its third.
const MACHINE_REACH: i32 = 2;
const LEAF_REACH: i32 = 6;
const UNSUPPORTED: u8 = 7;

impl Gap {
    /// Whether a block can have a gap anywhere. Most cannot, so a search need not ask about them.
    pub fn is_possible(state: BlockState) -> bool {
        lacks(state) != Lacks::Never
    }
}

impl World {
    /// What the block at a position would do in the game as things stand, and does not do here.
    pub fn gap_at(&self, pos: BlockPos) -> Option<Gap> {
        const STUNTED: &str = "it does not grow";
        let state = self.block(pos);
        let takes_ticks = self.mechanics(state).is(Mechanic::RandomTicks);
        let slots = self.container(pos).unwrap_or_default();
        let holds = |slot: usize| slots.get(slot).is_some_and(Option::is_some);
        let is_near = |reach, families: &[Family]| self.has_any_near(pos, reach, families);
        let is_farmed = || is_near(MACHINE_REACH, &[Family::Observer, Family::PistonBase]);
        let (matters, lack) = match lacks(state) {
            Lacks::Never => return None,
            Lacks::Always => (true, DOES_NOTHING),
            Lacks::Growth => (is_farmed(), STUNTED),
            Lacks::Ripening => (takes_ticks && (!state.is_a(Family::DriedGhast) || state.is(WATERLOGGED)), STUNTED),
            Lacks::CactusDrops => (is_farmed() || self.would_break_cactus(pos.above()), STUNTED),
            Lacks::Melting => (self.is_melting(pos), "it does not melt"),
            Lacks::Decay => (takes_ticks && !is_near(LEAF_REACH, &[Family::RotatedPillar]), "it does not decay"),
            Lacks::Burning => (!self.burns_alone_for_ever(pos), "it neither spreads nor burns out"),
            Lacks::Smelting => (holds(0) && (holds(1) || state.is(LIT)), "nothing is smelted"),
            Lacks::Brewing => (holds(3) && (0..3).any(holds), "nothing is brewed"),
            Lacks::Crafting => ((0..slots.len()).any(holds), "nothing is crafted"),
            Lacks::Slots => (self.is_served(pos) || self.is_read(pos), "it holds no items"),
            Lacks::Signal if state.is_a(Family::Jukebox) && self.is_served(pos) => (true, "no hopper changes its disc"),
            Lacks::Signal => (self.is_read(pos) || self.would_play_signal(pos, state), "it gives no signal"),
            Lacks::Filling => (is_near(1, &[Family::Comparator, Family::Observer]), "no rain or drip fills it"),
            Lacks::Soaking => (self.is_beside_water(pos), "it soaks up no water"),
            Lacks::Settling => {
                let is_loose = state.get(DISTANCE) == Some(UNSUPPORTED);
                (is_loose || self.is_observed(pos), "it neither settles nor falls")
            }
            Lacks::Dispensing => return self.gap_of_dispenser(pos, state),
        };
        matters.then(|| Gap { name: state.name(), lack, pos })
    }

    fn gap_of_dispenser(&self, pos: BlockPos, state: BlockState) -> Option<Gap> {
        let target = self.block(state.get(FACING).filter(|_| state.is(TRIGGERED))?.step(pos, 1));
        let mut stock = self.container(pos)?.iter().flatten();
        let stack = stock.find(|stack| dispenser::lacks_use(self.catalog(), stack.item, target))?;
        Some(Gap { name: self.catalog().items[stack.item].name, lack: "a dispenser does not use it", pos })
    }

    fn has_any_near(&self, pos: BlockPos, reach: i32, families: &[Family]) -> bool {
        let around = Region::between(pos.offset(-reach, -reach, -reach), pos.offset(reach, reach, reach));
        around.positions().any(|near| families.iter().any(|&family| self.block(near).is_a(family)))
    }

    fn is_observed(&self, pos: BlockPos) -> bool {
        Direction::ALL.into_iter().any(|side| {
            let neighbor = self.block(side.step(pos, 1));
            neighbor.is_a(Family::Observer) && neighbor.get(FACING) == Some(side.opposite())
        })
    }

    /// Whether a hopper or a dropper would move items into it or out of it.
    fn is_served(&self, pos: BlockPos) -> bool {
        Direction::ALL.into_iter().any(|side| {
            let neighbor = self.block(side.step(pos, 1));
            let is_aimed = neighbor.get(FACING) == Some(side.opposite());
            neighbor.is_a(Family::Hopper) && (is_aimed || side == Direction::Down)
                || neighbor.is_a(Family::Dropper) && is_aimed
        })
    }

    /// Whether it is behind a comparator, which faces its input.
    fn is_read(&self, pos: BlockPos) -> bool {
        Direction::HORIZONTAL.into_iter().any(|side| {
            let reach = if self.is_conductor(side.step(pos, 1)) { 2 } else { 1 };
            let reader = self.block(side.step(pos, reach));
            reader.is_a(Family::Comparator) && reader.get(FACING) == Some(side.opposite())
        })
    }

    fn would_play_signal(&self, pos: BlockPos, state: BlockState) -> bool {
        state.is(HAS_RECORD) && self.has_any_near(pos, 1, &[Family::RedstoneWire, Family::Repeater])
    }

    fn would_break_cactus(&self, pos: BlockPos) -> bool {
        let is = |pos, fact| self.states.info(pos).is(fact);
        is(pos, BlockTrait::Air)
            && Direction::HORIZONTAL.into_iter().any(|side| is(side.step(pos, 1), BlockTrait::Solid))
    }

    fn is_melting(&self, pos: BlockPos) -> bool {
        const BEARABLE_LIGHT: u8 = 11;
        self.states.light(pos).block > BEARABLE_LIGHT.saturating_sub(self.states.info(pos).opacity)
    }

    fn burns_alone_for_ever(&self, pos: BlockPos) -> bool {
        let around = Region::between(pos.offset(-2, -2, -2), pos.offset(2, 5, 2));
        matches!(self.block(pos.below()).block(), blocks::NETHERRACK | blocks::MAGMA_BLOCK)
            && around.positions().all(|near| self.catalog().blocks[self.block(near).block()].ignite_odds == 0)
    }

    fn is_beside_water(&self, pos: BlockPos) -> bool {
        Direction::ALL.into_iter().any(|side| self.states.info(side.step(pos, 1)).holds(FluidKind::Water))
    }
}
