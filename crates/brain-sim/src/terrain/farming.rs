//! Crops, farmland and composters, and the block ticks that move them along.

use brain_core::Random;
use brain_host::{BlockPos, ItemId};

use super::grid::VOLUME;
use super::{COMPOST_FULL, Cause, LONGEST_CHAIN, Region, Terrain};
use crate::catalog::{BlockState, Family, Flag, FluidKind};

const COMPOST_READY: u8 = 8;
const LIGHT_TO_GROW: u8 = 9;
const WATER_REACH: i32 = 4;
const SOAKED: u8 = 7;
/// The torchflower crop's last age: one more makes it a flower.
const TORCHFLOWER_BUD: u8 = 1;

/// What came of putting an item in a composter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Composted {
    /// The item stays with its owner: the composter is full or gone, or the item does not rot.
    Refused,
    /// The item is used up, whether or not the level rose.
    Consumed,
}

impl Terrain {
    /// Runs one tick's scheduled block ticks, then `random_tick_speed` random ticks in each section.
    pub(crate) fn tick(&mut self, random_tick_speed: u32, random: &mut dyn Random) {
        self.ticks += 1;
        while let Some(&(_, pos)) = self.scheduled.front().filter(|&&(due, _)| due <= self.ticks) {
            self.scheduled.pop_front();
            self.scheduled_tick(pos);
        }
        for index in 0..self.growing.len() {
            let Some((&corner, 1..)) = self.growing.get_index(index) else { continue };
            for _ in 0..random_tick_speed {
                let cell = random.int_below(VOLUME as i32);
                self.random_tick(corner.offset(cell & 15, cell >> 8, cell >> 4 & 15), random);
            }
        }
    }

    /// Gives one block a random tick: a crop may grow, and farmland gets wet or dries.
    pub(crate) fn random_tick(&mut self, pos: BlockPos, random: &mut dyn Random) {
        match self.info(pos).family {
            Family::Crop => self.tick_crop(pos, random),
            Family::Farmland => self.tick_farmland(pos),
            _ => {}
        }
    }

    /// Applies bone meal. Returns whether there was an unripe crop to use it up.
    pub(crate) fn fertilize(&mut self, pos: BlockPos, random: &mut dyn Random) -> bool {
        let info = self.info(pos);
        if info.family != Family::Crop || info.is(Flag::Ripe) {
            return false;
        }
        let stages = match self.catalog.blocks[info.id].name {
            "torchflower_crop" => 1,
            "beetroots" => (2 + random.int_below(4)) / 3,
            _ => 2 + random.int_below(4),
        };
        self.grow(pos, stages as u8);
        true
    }

    /// Plants a seed item in an empty block. Returns whether it did.
    pub(crate) fn plant(&mut self, pos: BlockPos, seed: ItemId) -> bool {
        self.info(pos).is(Flag::Air) && self.catalog.items[seed].plants.is_some_and(|crop| self.set(pos, crop))
    }

    /// Turns farmland to dirt, which breaks its crop. Returns whether there was farmland.
    pub(crate) fn trample(&mut self, pos: BlockPos) -> bool {
        self.info(pos).family == Family::Farmland && self.revert(pos)
    }

    fn revert(&mut self, pos: BlockPos) -> bool {
        self.set_and_ripple(pos, self.plain("dirt"), Cause::Reverted, LONGEST_CHAIN)
    }

    /// The level of a composter, from 0 to 8.
    pub(crate) fn compost_level(&self, pos: BlockPos) -> Option<u8> {
        (self.info(pos).family == Family::Composter).then(|| self.catalog.blocks.number(self.get(pos), "level"))?
    }

    /// Puts one item in a composter.
    pub(crate) fn compost(&mut self, pos: BlockPos, item: ItemId, random: &mut dyn Random) -> Composted {
        let chance = self.catalog.items[item].compost_chance;
        let Some(level) = self.compost_level(pos).filter(|&level| level < COMPOST_FULL && chance > 0.0) else {
            return Composted::Refused;
        };
        if level == 0 || random.double() < f64::from(chance) {
            self.set_number(pos, "level", level + 1);
        }
        Composted::Consumed
    }

    /// Empties a composter that is ready. Returns whether it was, in which case one bone meal is due.
    pub(crate) fn empty_composter(&mut self, pos: BlockPos) -> bool {
        self.compost_level(pos) == Some(COMPOST_READY) && self.set_number(pos, "level", 0)
    }

    fn set_number(&mut self, pos: BlockPos, property: &str, value: u8) -> bool {
        self.set(pos, self.catalog.blocks.with_number(self.get(pos), property, value))
    }

    fn scheduled_tick(&mut self, pos: BlockPos) {
        if self.compost_level(pos) == Some(COMPOST_FULL) {
            self.set_number(pos, "level", COMPOST_READY);
        } else if self.surroundings().is_smothered(pos, self.get(pos)) {
            self.revert(pos);
        }
    }

    fn tick_crop(&mut self, pos: BlockPos, random: &mut dyn Random) {
        let info = self.info(pos);
        let slow = matches!(self.catalog.blocks[info.id].name, "beetroots" | "torchflower_crop");
        if info.is(Flag::Ripe) || (slow && random.int_below(3) == 0) || self.light(pos).brightness(0) < LIGHT_TO_GROW {
            return;
        }
        if random.int_below((25.0 / self.growth_speed(pos)) as i32 + 1) == 0 {
            self.grow(pos, 1);
        }
    }

    /// From 0.5 to 10: higher on wet farmland, and halved unless the crop stands alone or in a single row.
    fn growth_speed(&self, pos: BlockPos) -> f32 {
        let blocks = &self.catalog.blocks;
        let worth = |soil: BlockPos| {
            let base = match self.info(soil).family {
                Family::Farmland if blocks.number(self.get(soil), "moisture") > Some(0) => 3.0,
                Family::Farmland => 1.0,
                _ => 0.0,
            };
            if soil == pos.below() { base } else { base / 4.0 }
        };
        let speed =
            1.0 + Region::between(pos.offset(-1, -1, -1), pos.offset(1, -1, 1)).positions().map(worth).sum::<f32>();
        let same = |x, z| self.info(pos.offset(x, 0, z)).id == self.info(pos).id;
        let both_rows = (same(-1, 0) || same(1, 0)) && (same(0, -1) || same(0, 1));
        let diagonal = same(-1, -1) || same(-1, 1) || same(1, -1) || same(1, 1);
        if both_rows || diagonal { speed / 2.0 } else { speed }
    }

    fn grow(&mut self, pos: BlockPos, stages: u8) {
        let grown = (0..stages).fold(self.get(pos), |state, _| self.next_stage(state));
        self.set(pos, grown);
    }

    fn next_stage(&self, state: BlockState) -> BlockState {
        let blocks = &self.catalog.blocks;
        match blocks.number(state, "age") {
            Some(TORCHFLOWER_BUD) if blocks.name(state) == "torchflower_crop" => self.plain("torchflower"),
            Some(age) => blocks.with_number(state, "age", age + 1),
            None => state,
        }
    }

    fn tick_farmland(&mut self, pos: BlockPos) {
        let reach = Region::between(pos.offset(-WATER_REACH, 0, -WATER_REACH), pos.offset(WATER_REACH, 1, WATER_REACH));
        if reach.positions().any(|near| self.info(near).holds(FluidKind::Water)) {
            self.set_number(pos, "moisture", SOAKED);
        } else if let Some(moisture @ 1..) = self.catalog.blocks.number(self.get(pos), "moisture") {
            self.set_number(pos, "moisture", moisture - 1);
        } else if !self.surroundings().has_tag(self.get(pos.above()), "maintains_farmland") {
            self.trample(pos);
        }
    }
}
