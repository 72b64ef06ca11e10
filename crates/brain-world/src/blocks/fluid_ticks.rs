//! The ticks that fluids have asked for. They have a queue of their own, which runs after that of the blocks.

use brain_body::BlockGetter;
use brain_data::{Fluid, FluidKind};
use brain_host::BlockPos;

use super::tick_queue::TickQueue;
use crate::families::fluid;
use crate::world::World;

/// The waiting fluid ticks of a level.
pub(crate) type FluidTicks = TickQueue<FluidType>;

/// What a fluid tick is for. A source and its flowing form count as different fluids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FluidType {
    /// `water`
    Water,
    /// `flowing_water`
    FlowingWater,
    /// `lava`
    Lava,
    /// `flowing_lava`
    FlowingLava,
}

impl FluidType {
    /// The type of the fluid in a cell.
    pub fn of(fluid: Fluid) -> Self {
        match (fluid.kind, fluid.source) {
            (FluidKind::Water, true) => Self::Water,
            (FluidKind::Water, false) => Self::FlowingWater,
            (FluidKind::Lava, true) => Self::Lava,
            (FluidKind::Lava, false) => Self::FlowingLava,
        }
    }

    /// The type with this id, which may leave out `minecraft:`.
    pub fn find(name: &str) -> Option<Self> {
        match name.strip_prefix("minecraft:").unwrap_or(name) {
            "water" => Some(Self::Water),
            "flowing_water" => Some(Self::FlowingWater),
            "lava" => Some(Self::Lava),
            "flowing_lava" => Some(Self::FlowingLava),
            _ => None,
        }
    }
}

/// A tick that a fluid waits for, as a chunk or a schematic keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SavedFluidTick {
    /// The cell.
    pub pos: BlockPos,
    /// It runs only if this fluid is there then.
    pub fluid: FluidType,
    /// The ticks that it has yet to wait.
    pub delay: i32,
}

impl World {
    /// Asks for a tick of a fluid, unless that cell waits for one of that fluid already.
    pub fn schedule_fluid(&mut self, SavedFluidTick { pos, fluid, delay }: SavedFluidTick) {
        self.fluid_ticks.add(pos, fluid, self.level.info.time.saturating_add(delay.into()), 0);
    }

    /// Every waiting fluid tick, in the order in which they will run.
    pub fn scheduled_fluid_ticks(&self) -> impl Iterator<Item = SavedFluidTick> {
        self.fluid_ticks.iter().map(|(turn, pos, fluid)| SavedFluidTick {
            pos,
            fluid,
            delay: (turn.due - self.level.info.time) as i32,
        })
    }

    pub(crate) fn run_fluid_ticks(&mut self) {
        self.fluid_ticks.form_batch(self.level.info.time);
        while let Some((pos, kind)) = self.fluid_ticks.next_in_batch() {
            if let Some(fluid) = self.states.info(pos).fluid.filter(|&fluid| FluidType::of(fluid) == kind) {
                fluid::tick(self, pos, fluid);
            }
        }
    }
}
