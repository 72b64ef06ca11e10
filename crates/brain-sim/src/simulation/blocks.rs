//! The commands that change blocks.

use brain_data::ItemStack;
use brain_host::BlockPos;
use brain_world::{CloneBlocks, Fill, Region, Store};

use super::Simulation;
use super::commands::Outcome;
use crate::files::problem::Problem;
use crate::scene::{Frame, Placement, Placing};

impl Simulation<'_> {
    pub(super) fn fill(&mut self, fill: &Fill) {
        self.warn_of_size(fill.region);
        self.world.fill(fill);
    }

    pub(super) fn clone_blocks(&mut self, clone: &CloneBlocks) -> Outcome {
        self.warn_of_size(clone.source);
        Ok(self.world.clone_blocks(clone)?)
    }

    pub(super) fn place(&mut self, placement: &Placement) {
        self.strangers.extend(placement.strangers.iter().cloned());
        let world = &mut self.world;
        world.place_structure(&placement.structure, placement.updates);
        placement.claims.iter().for_each(|&site| _ = world.points_of_interest_mut().take(site));
        placement.entities.iter().for_each(|entity| _ = self.add_entity(entity, entity.pos));
    }

    pub(super) fn place_from(&mut self, placing: &Placing, frame: Frame) -> Outcome {
        self.budget.reach(self.world.info().time as u32);
        let (placement, remarks) = placing.at(frame, &mut self.budget, self.world.catalog())?;
        remarks.into_iter().chain(placement.asides.clone()).for_each(|remark| self.recorder.warn(remark));
        self.place(&placement);
        Ok(())
    }

    pub(super) fn replace_block_item(&mut self, pos: BlockPos, slot: u8, stack: Option<&ItemStack>) -> Outcome {
        let put = |slots: &mut [Option<_>]| slots.get_mut(usize::from(slot)).map(|held| *held = stack.cloned());
        let missing = || Problem::new(format!("there is no container with a slot {slot} at {pos}"));
        self.world.edit_container_slots(pos, put).flatten().ok_or_else(missing)
    }

    /// Stored scenes have such commands, so they are carried out all the same.
    fn warn_of_size(&mut self, region: Region) {
        let (volume, limit) = (region.volume(), self.rules.max_block_modifications);
        // `setblock` is a fill of one block, and has no limit.
        if volume > limit.max(1).into() {
            self.recorder.warn(format!(
                "the game would refuse {volume} blocks at once until `max_block_modifications` is raised from {limit}"
            ));
        }
    }
}
