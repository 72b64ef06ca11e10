//! Frogspawn, which hatches into tadpoles.

use std::ops::RangeInclusive;

use brain_core::Random;
use brain_host::{BlockKey, BlockPos, BodyFlag, FluidKey, Vec3};

use super::World;

const TICKS_TO_HATCH: RangeInclusive<i32> = 3600..=11_999;
const TADPOLES: RangeInclusive<i32> = 2..=5;
/// A tadpole appears at least this far inside the block, so that it is in no wall.
const MARGIN: f64 = 0.2;

impl World<'_> {
    /// Starts the clock of spawn that has been placed, and stops that of spawn that is gone.
    pub(super) fn notice_frogspawn(&mut self, pos: BlockPos) {
        self.frogspawn.retain(|&(_, known)| known != pos);
        if self.terrain.info(pos).block.is(BlockKey::Frogspawn) {
            self.frogspawn.push((self.info.time + i64::from(self.random.between(TICKS_TO_HATCH)), pos));
        }
    }

    /// Spawn that has lost its water just vanishes when it is due.
    pub(super) fn hatch_frogspawn(&mut self) {
        while let Some(index) = self.frogspawn.iter().position(|&(due, _)| due <= self.info.time) {
            let (_, pos) = self.frogspawn.remove(index);
            self.terrain.set(pos, self.terrain.plain("air"));
            if self.terrain.info(pos.below()).block.holds(FluidKey::SupportsFrogspawn) {
                (0..self.random.between(TADPOLES)).for_each(|_| self.add_tadpole(pos.below()));
            }
        }
    }

    fn add_tadpole(&mut self, water: BlockPos) {
        let [x, z] = [(); 2].map(|()| self.random.double().clamp(MARGIN, 1.0 - MARGIN));
        let tadpole = self.spawn(self.book.kinds.tadpole, water.corner() + Vec3::new(x, 0.5, z));
        let yaw = self.random.between(-180..=179) as f32;
        self.entities[tadpole].face(yaw, 0.0);
        self.entities[tadpole].flags.set(BodyFlag::Persistent, true);
    }
}
