//! The commands that set blocks, before it is known where they run.

use std::sync::Arc;

use brain_core::Compound;
use brain_data::{BlockFilter, BlockPattern, Catalog};
use brain_host::BlockPos;
use brain_world::{CloneBlocks, CloneMask, CloneMode, Fill, FillMode, Structure, Updates};

use super::coordinates::{Corners, Frame, Position};
use super::entity_data::NewEntity;
use super::limits::{Budget, check_height};
use super::template::{Riders, Template};
use super::transform::{Mirror, Transform};
use crate::files::problem::Problem;

/// `fill` and `setblock`. The fields are those of a [`Fill`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Filling {
    pub(super) corners: Corners,
    pub(super) block: BlockPattern,
    pub(super) data: Option<Compound>,
    pub(super) filter: Option<BlockFilter>,
    pub(super) mode: FillMode,
    pub(super) updates: Updates,
}

/// `clone`. The fields are those of a [`CloneBlocks`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cloning {
    pub(super) source: Corners,
    pub(super) destination: Position,
    pub(super) mask: CloneMask,
    pub(super) mode: CloneMode,
    pub(super) updates: Updates,
}

/// `place template`
#[derive(Clone, Debug)]
pub(crate) struct Placing {
    pub(super) id: String,
    pub(super) template: Arc<Template>,
    pub(super) origin: Position,
    pub(super) mirror: Mirror,
    pub(super) quarter_turns: u8,
    pub(super) updates: Updates,
}

/// A structure, already turned and moved to its place.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Placement {
    /// Its blocks.
    pub(crate) structure: Structure,
    /// Whether the blocks adapt to each other.
    pub(crate) updates: Updates,
    /// Its entities, to be added after the blocks.
    pub(crate) entities: Vec<NewEntity>,
    /// The points of interest whose tickets its mobs hold. The game keeps those in a file that no build includes.
    pub(crate) claims: Vec<BlockPos>,
    /// The entities of unknown types, which are left out.
    pub(crate) strangers: Vec<(String, BlockPos)>,
    /// What was done to make its mobs at home.
    pub(crate) asides: Vec<String>,
}

impl Filling {
    pub(crate) fn at(&self, frame: Frame) -> Result<Fill, Problem> {
        let mut fill = Fill::new(self.corners.region(frame)?, self.block.clone());
        (fill.data, fill.filter) = (self.data.clone(), self.filter.clone());
        (fill.mode, fill.updates) = (self.mode, self.updates);
        Ok(fill)
    }

    pub(crate) fn spend(&self, frame: Frame, budget: &mut Budget) -> Result<(), Problem> {
        budget.spend_blocks(self.corners.region(frame)?)
    }
}

impl Cloning {
    pub(crate) fn at(&self, frame: Frame) -> Result<CloneBlocks, Problem> {
        let mut clone = CloneBlocks::new(self.source.region(frame)?, self.destination.block(frame)?);
        (clone.mask, clone.mode, clone.updates) = (self.mask.clone(), self.mode, self.updates);
        clone.check()?;
        Ok(clone)
    }

    pub(crate) fn spend(&self, frame: Frame, budget: &mut Budget) -> Result<(), Problem> {
        let clone = self.at(frame)?;
        check_height(clone.source)?;
        budget.spend_blocks(clone.target())
    }
}

impl Placing {
    /// Also gives what the user should know of it. What its mobs remember is rebased to the time of `budget`.
    pub(crate) fn at(
        &self,
        frame: Frame,
        budget: &mut Budget,
        catalog: &Catalog,
    ) -> Result<(Placement, Vec<String>), Problem> {
        let transform =
            Transform { origin: self.origin.block(frame)?, mirror: self.mirror, quarter_turns: self.quarter_turns };
        let (mut placement, mut remarks) = self.template.place(transform, self.updates, budget, catalog)?;
        if self.template.riders == Riders::LeftOut && placement.entities.iter().any(|it| !it.passengers.is_empty()) {
            placement.entities.iter_mut().for_each(|vehicle| vehicle.passengers.clear());
            remarks.push("its `Passengers` are left out, as the game leaves them out of a structure".to_owned());
        }
        for remark in remarks.iter_mut().chain(&mut placement.asides) {
            *remark = Problem::new(std::mem::take(remark)).within(&self.id).message;
        }
        Ok((placement, remarks))
    }
}

impl PartialEq for Placing {
    /// An id stands for its template.
    fn eq(&self, other: &Self) -> bool {
        let key = |it: &Self| (it.origin, it.mirror, it.quarter_turns, it.updates);
        self.id == other.id && key(self) == key(other)
    }
}
