//! A farmer's fields.

use brain_core::vanilla::BlockPos;

use crate::facts::Slot;

/// Crops and composters. [`Level::block`](crate::Level::block) should show each change at once.
pub trait Farming {
    /// Breaks a crop, with its drops.
    fn harvest(&mut self, pos: BlockPos);

    /// Plants one of the seeds in a slot, and uses it up. False if nothing was planted.
    fn plant(&mut self, pos: BlockPos, seeds: Slot) -> bool;

    /// Applies one bone meal from a slot, and uses it up. False if the block did not take it.
    fn fertilize(&mut self, pos: BlockPos, bone_meal: Slot) -> bool;

    /// Puts one item from a slot into a composter that is below level 7, and gives its level afterwards.
    fn compost(&mut self, pos: BlockPos, item: Slot) -> u8;

    /// Empties a composter at level 8, whose bone meal pops out.
    fn empty_composter(&mut self, pos: BlockPos);
}
