//! A sniffer's jump, and its eggs.

use brain_core::Random;
use brain_host::{BlockPos, EntityId, EntityKey, math};

use super::{Deed, World};

const EGG: &str = "sniffer_egg";
const HATCHLING_AGE: i32 = -48_000;

impl World<'_> {
    /// A sniffer that jumps while it walks slowly throws itself forwards, or it would not clear the step.
    pub(super) fn lunge(&mut self, id: EntityId) {
        const SPEED: f64 = 0.1;
        let (facts, actor) = self.entities.parts(id);
        let steering = &mut actor.steering;
        if facts.is(EntityKey::Sniffer) && steering.speed > 0.0 && steering.velocity.horizontal().length() < SPEED {
            steering.velocity += math::view_vector(0.0, steering.yaw) * SPEED;
        }
    }

    /// Schedules the next of an egg's three cracks, if an egg has just been placed or has cracked.
    pub(super) fn incubate(&mut self, pos: BlockPos) {
        const CRACK_TICKS: i32 = 8000;
        const SCATTER: i32 = 300;
        let name_at = |pos| self.book.catalog.blocks.name(self.terrain.get(pos));
        if name_at(pos) == EGG && !self.eggs.contains_key(&pos) {
            let wait = if name_at(pos.below()) == "moss_block" { CRACK_TICKS / 2 } else { CRACK_TICKS };
            self.eggs.insert(pos, self.info.time + i64::from(wait + self.random.int_below(SCATTER)));
        }
    }

    pub(super) fn crack_eggs(&mut self) {
        let blocks = &self.book.catalog.blocks;
        while let Some((&pos, _)) = self.eggs.iter().find(|&(_, &due)| due <= self.info.time) {
            self.eggs.swap_remove(&pos);
            let state = self.terrain.get(pos);
            match blocks.number(state, "hatch").filter(|_| blocks.name(state) == EGG) {
                Some(cracks @ 0..2) => _ = self.terrain.set(pos, blocks.with_number(state, "hatch", cracks + 1)),
                Some(_) => self.hatch(pos),
                None => {}
            }
            self.notice_block_changes();
        }
    }

    fn hatch(&mut self, pos: BlockPos) {
        self.terrain.break_block(pos);
        let sniffer = self.book.catalog.entities.named("sniffer").expect("the built-in catalog has it");
        let hatchling = self.spawn(sniffer, pos.center());
        let yaw = math::wrap_degrees(self.random.float() * 360.0);
        self.entities[hatchling].face(yaw, 0.0);
        self.set_age(hatchling, HATCHLING_AGE);
        self.note(hatchling, Deed::WasBorn);
    }
}
