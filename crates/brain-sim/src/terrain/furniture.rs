//! Doors, beds and double chests.

use brain_host::{BlockPos, Direction, Size, Vec3};

use super::Terrain;
use crate::catalog::{Family, Flag};

/// Steps to the side of a bed and towards its head, in the order that a waking sleeper tries them.
const BESIDE_BED: [(i32, i32); 10] =
    [(1, 0), (1, -1), (1, -2), (0, -2), (-1, -2), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1)];
const ON_BED: [(i32, i32); 2] = [(0, 0), (0, -1)];
/// How far above the head block a sleeper is put when there is no room anywhere.
const LAST_RESORT_HEIGHT: f64 = 1.1;

impl Terrain {
    /// Opens or shuts both halves of a door. Returns whether there was one, and it moved.
    pub(crate) fn set_door_open(&mut self, pos: BlockPos, open: bool) -> bool {
        self.info(pos).family == Family::Door
            && self.set(pos, self.catalog.blocks.with_flag(self.get(pos), "open", open))
    }

    /// Marks both halves of a bed as occupied or free. Returns whether there was one, and it changed.
    pub(crate) fn set_bed_occupied(&mut self, pos: BlockPos, occupied: bool) -> bool {
        self.info(pos).family == Family::Bed
            && self.set(pos, self.catalog.blocks.with_flag(self.get(pos), "occupied", occupied))
    }

    /// The other half of a double chest.
    pub(crate) fn other_chest_half(&self, pos: BlockPos) -> Option<BlockPos> {
        let other = self.surroundings().chest_partner(self.get(pos))?.step(pos, 1);
        (self.info(other).family == Family::Chest).then_some(other)
    }

    /// Where a sleeper with this yaw and adult size stands up from the bed whose head is at `head`, if it is a bed.
    pub(crate) fn stand_up_spot(&self, head: BlockPos, yaw: f32, size: Size) -> Option<Vec3> {
        let is_bed = |pos| self.info(pos).family == Family::Bed;
        let facing = self.catalog.blocks.facing(self.get(head)).filter(|_| is_bed(head))?;
        let step = |side: Direction| side.step(BlockPos::default(), 1);
        let (sin, cos) = f64::from(yaw).to_radians().sin_cos();
        let looks_right = step(facing.clockwise()).corner().dot(Vec3::new(-sin, 0.0, cos)) > 0.0;
        let side = step(if looks_right { facing.clockwise().opposite() } else { facing.clockwise() });
        let forward = step(facing);
        let cell =
            |y: i32| move |(s, f): (i32, i32)| head.offset(s * side.x + f * forward.x, y, s * side.z + f * forward.z);
        let beside_lower_bunk = BESIDE_BED.map(cell(-1)).into_iter().filter(|_| is_bed(head.below()));
        let cells = BESIDE_BED.map(cell(0)).into_iter().chain(beside_lower_bunk).chain(ON_BED.map(cell(0)));
        let spots = cells.filter_map(|cell| self.standing_room(cell, size));
        let safe = spots.clone().find(|&spot| !self.hurts_to_stand(spot));
        Some(safe.or_else(|| spots.clone().next()).unwrap_or(head.bottom_center().up(LAST_RESORT_HEIGHT)))
    }

    fn standing_room(&self, cell: BlockPos, size: Size) -> Option<Vec3> {
        let top = |pos| {
            let info = self.info(pos);
            let ignored = info.is(Flag::Climbable)
                || (info.is(Flag::Open) && self.surroundings().has_tag(self.get(pos), "trapdoors"));
            (info.is(Flag::Collides) && !ignored).then_some(f64::from(info.top))
        };
        let floor = top(cell).or_else(|| top(cell.below()).map(|top| top - 1.0))?;
        let spot = cell.bottom_center().up(floor);
        ((0.0..1.0).contains(&floor) && !self.collides(size.bounds_at(spot))).then_some(spot)
    }

    fn hurts_to_stand(&self, spot: Vec3) -> bool {
        let cell = spot.block();
        let on_block_below = spot.y == f64::from(cell.y);
        self.info(cell).is(Flag::Dangerous) || (on_block_below && self.info(cell.below()).is(Flag::Dangerous))
    }
}
