//! Lying down and getting up.

use brain_host::{BlockPos, EntityFlag, EntityId, Event, Vec3};

use super::{Deed, World};
use crate::catalog::{Family, Flag};

/// Above the bed's own y.
const LYING_HEIGHT: f64 = 0.6875;

impl World<'_> {
    /// Lies down in a free bed, whose head is at `bed`. Returns whether there was one.
    pub(crate) fn lie_down(&mut self, id: EntityId, bed: BlockPos) -> bool {
        if self.terrain.info(bed).is(Flag::Occupied) || !self.terrain.set_bed_occupied(bed, true) {
            return false;
        }
        self.notice_block_changes();
        self.take_lying_pose(id, bed);
        self.note(id, Deed::LayDown);
        true
    }

    /// Gets a sleeper up and frees its bed. Returns whether it was asleep.
    pub(crate) fn get_up(&mut self, id: EntityId) -> bool {
        let actor = &mut self.entities[id];
        let Some(bed) = actor.bed.take() else { return false };
        if let Some(spot) = self.terrain.stand_up_spot(bed, actor.steering.yaw, actor.species.adult) {
            actor.face_towards(spot.horizontal(), bed.center().horizontal());
            self.entities.place(id, spot);
            self.terrain.set_bed_occupied(bed, false);
            self.notice_block_changes();
        }
        self.entities.set_flag(id, EntityFlag::Sleeping, false);
        self.refresh_body(id);
        self.note(id, Deed::GotUp);
        true
    }

    /// Wakes a sleeper from outside, and tells its mind.
    pub(crate) fn rouse(&mut self, id: EntityId) {
        if self.get_up(id) {
            self.post(id, Event::Woke);
        }
    }

    #[inline]
    pub(super) fn check_bed(&mut self, id: EntityId) {
        if self.entities[id].bed.is_some_and(|bed| self.terrain.info(bed).family != Family::Bed) {
            self.rouse(id);
        }
    }

    pub(super) fn take_lying_pose(&mut self, id: EntityId, bed: BlockPos) {
        self.entities.unseat(id);
        let actor = &mut self.entities[id];
        (actor.bed, actor.steering.velocity) = (Some(bed), Vec3::ZERO);
        self.entities.place(id, bed.bottom_center().up(LYING_HEIGHT));
        self.entities.set_flag(id, EntityFlag::Sleeping, true);
        self.refresh_body(id);
    }
}
