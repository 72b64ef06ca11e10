//! How large a scene may be. The manual states the same figures.

use brain_host::{BlockPos, Section};
use brain_world::{MAX_Y, MIN_Y, Region};
use rustc_hash::FxHashSet;

use crate::files::problem::Problem;

pub(super) const NESTING: usize = 64;
pub(super) const COORDINATE: f64 = 29_999_984.0;
pub(crate) const TICKS: u32 = 100_000_000;
pub(super) const RANDOM_TICK_SPEED: u32 = 4096;
pub(super) const FAULTS: usize = 100;
/// Of all the functions that a scene calls.
pub(super) const FUNCTION_BYTES: usize = 16 << 20;
const COMMANDS: u64 = 1 << 24;
const BLOCKS_AT_ONCE: u64 = 1 << 22;
const BLOCKS: u64 = 1 << 24;
const SECTIONS: usize = 1 << 14;
const ENTITIES: usize = 100_000;

/// What the commands so far cost to run. The scene's own lines have one, and what `execute` and `function` run has
/// another.
#[derive(Debug, Default)]
pub(crate) struct Budget {
    blocks: u64,
    sections: FxHashSet<BlockPos>,
    entities: usize,
    ticks: u32,
    commands: u64,
}

impl Budget {
    pub(super) fn spend_blocks(&mut self, region: Region) -> Result<(), Problem> {
        check_height(region)?;
        let volume = region.volume();
        within("blocks in one command", volume, BLOCKS_AT_ONCE)?;
        within("blocks set by the scene", self.blocks + volume, BLOCKS)?;
        let section = |pos| {
            let Section { x, y, z } = Section::of(pos);
            BlockPos::new(x, y, z)
        };
        let touched = Region::between(section(region.min), section(region.max));
        let added = touched.positions().filter(|section| !self.sections.contains(section)).count();
        within("16-block cubes built in", (self.sections.len() + added) as u64, SECTIONS as u64)?;
        self.sections.extend(touched.positions());
        self.blocks += volume;
        Ok(())
    }

    pub(crate) fn spend_entities(&mut self, count: usize) -> Result<(), Problem> {
        within("entities", (self.entities + count) as u64, ENTITIES as u64)?;
        self.entities += count;
        Ok(())
    }

    /// Counts commands, and clauses of `execute`, each time that they run.
    pub(crate) fn spend_commands(&mut self, count: usize) -> Result<(), Problem> {
        within("commands run by `execute` and `function`", self.commands + count as u64, COMMANDS)?;
        self.commands += count as u64;
        Ok(())
    }

    /// Moves on to a game time.
    pub(crate) fn reach(&mut self, ticks: u32) {
        self.ticks = ticks;
    }

    /// The game time at which the next command runs.
    pub(super) fn ticks_spent(&self) -> u32 {
        self.ticks
    }

    pub(super) fn spend_ticks(&mut self, ticks: u32) -> Result<(), Problem> {
        within("ticks", u64::from(self.ticks) + u64::from(ticks), TICKS.into())?;
        self.ticks += ticks;
        Ok(())
    }
}

pub(crate) fn check_height(region: Region) -> Result<(), Problem> {
    match [region.min.y, region.max.y].into_iter().find(|y| !(MIN_Y..=MAX_Y).contains(y)) {
        Some(y) => Err(Problem::new(format!("y `{y}` is outside the build height, {MIN_Y} to {MAX_Y}"))),
        None => Ok(()),
    }
}

fn within(what: &str, count: u64, limit: u64) -> Result<(), Problem> {
    if count > limit {
        Err(Problem::new(format!("too many {what}: {count}, and the limit is {limit}")))
    } else {
        Ok(())
    }
}
