//! Telling the mobs that walk near a block that its shape has changed.

use brain_body::{Group, Store, moving};
use brain_host::{Aabb, BlockPos, EntityId, Section};

use crate::world::World;

/// The mobs whose paths the blocks of one section may matter to. No mob sets off during an edit, so one look serves all
/// of its writes there.
#[derive(Debug, Default)]
pub(crate) struct Walkers {
    is_editing: bool,
    section: Option<Section>,
    ids: Vec<EntityId>,
}

impl World {
    /// Runs writes between which no mob takes a turn.
    pub(crate) fn as_one_edit<R>(&mut self, edit: impl FnOnce(&mut Self) -> R) -> R {
        let was_editing = std::mem::replace(&mut self.walkers.is_editing, true);
        let result = edit(self);
        if !was_editing {
            (self.walkers.is_editing, self.walkers.section) = (false, None);
        }
        result
    }

    /// Lets mobs reconsider their paths after the collision shape at `pos` has changed.
    pub(super) fn tell_walkers(&mut self, pos: BlockPos) {
        const HALF_A_SECTION: f64 = 8.0;
        let Some(reach) = self.level.path_reach() else { return };
        let (section, mut ids) = (Section::of(pos), std::mem::take(&mut self.walkers.ids));
        if self.walkers.section.replace(section) != Some(section) {
            let around = Aabb::of_block(section.middle()).grown(reach + HALF_A_SECTION, reach + HALF_A_SECTION);
            ids.clear();
            self.for_each_overlapping(Group::Living, around, |id| ids.push(id));
        }
        ids.retain(|&id| moving::reconsider_path(self, id, pos));
        self.walkers.ids = ids;
    }
}
