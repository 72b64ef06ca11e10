//! Where a mob is in relation to its waypoints.

use brain_host::{BlockPos, Vec3};

use crate::mover::Mover;
use crate::path::PathNode;
use crate::profile::{Profile, Travel};
use crate::ray::Segment;
use crate::terrain::{BlockFacts, BlockTraits, PathType, Terrain, TerrainExt};

/// A floating mob deeper than this is judged from its own block.
const MAX_SURFACE_DISTANCE: u32 = 16;
const CORNER_CUT_RANGE: f64 = 2.0;

/// One mob in its terrain, for one tick.
pub(super) struct Traveler<'a, T: ?Sized> {
    pub(super) terrain: &'a T,
    pub(super) profile: &'a Profile,
    pub(super) mover: &'a Mover,
}

impl<T: Terrain + ?Sized> Traveler<'_, T> {
    #[inline]
    pub(super) fn can_navigate(&self) -> bool {
        let mover = self.mover;
        match self.profile.travel {
            Travel::Ground => mover.on_ground || mover.in_liquid() || mover.riding,
            Travel::Amphibious => true,
            Travel::Swim => mover.in_liquid(),
            Travel::Fly => !mover.riding || self.profile.floats && mover.in_liquid(),
        }
    }

    /// The point that its progress is measured from.
    #[inline]
    pub(super) fn reference_point(&self) -> Vec3 {
        let position = self.mover.position;
        match self.profile.travel {
            Travel::Ground => Vec3 { y: self.surface().y.into(), ..position },
            Travel::Amphibious | Travel::Swim => position.up(f64::from(self.mover.height) * 0.5),
            Travel::Fly => position,
        }
    }

    #[inline]
    fn surface(&self) -> BlockPos {
        if !(self.mover.in_water && self.profile.floats) {
            return self.mover.position.up(0.5).block();
        }
        let feet = self.mover.position.block();
        let surface = self.terrain.rise_while(feet, BlockFacts::holds_water);
        if surface.y.abs_diff(feet.y) > MAX_SURFACE_DISTANCE { feet } else { surface }
    }

    /// The middle of the body's footprint at a waypoint.
    #[inline]
    fn steering_point(&self, waypoint: BlockPos) -> Vec3 {
        let half = f64::from(self.mover.footprint().0) * 0.5;
        waypoint.corner() + Vec3::new(half, 0.0, half)
    }

    /// What the move control is told.
    #[inline]
    pub(super) fn destination(&self, waypoint: BlockPos) -> Vec3 {
        let point = self.steering_point(waypoint);
        if self.profile.travel != Travel::Ground {
            return point;
        }
        let below = self.terrain.at(point.block().below());
        if below.is(BlockTraits::AIR) { point } else { point.up(below.top() - 1.0) }
    }

    #[inline]
    pub(super) fn has_arrived(&self, waypoint: BlockPos) -> bool {
        let width = self.mover.width;
        let level_tolerance = f64::from(if width > 0.75 { width / 2.0 } else { 0.75 - width / 2.0 });
        let vertical_tolerance = if self.profile.travel == Travel::Swim { 0.5 } else { 1.0 };
        let off = self.mover.position - waypoint.bottom_center();
        off.x.abs() < level_tolerance && off.z.abs() < level_tolerance && off.y.abs() < vertical_tolerance
    }

    #[inline]
    pub(super) fn can_cut_corner(&self, here: Vec3, corner: &PathNode, after: BlockPos) -> bool {
        let careful = match corner.path_type {
            PathType::FireInNeighbor | PathType::DamagingInNeighbor | PathType::WalkableDoor => true,
            PathType::WaterBorder => self.profile.keeps_to_shallows,
            _ => false,
        };
        if careful || !here.closer_than(corner.pos.bottom_center(), CORNER_CUT_RANGE) {
            return false;
        }
        let (to_corner, to_after) = (corner.pos.bottom_center() - here, after.bottom_center() - here);
        let near = to_after.length_squared() < to_corner.length_squared() || to_corner.length_squared() < 0.5;
        near && to_corner.unit().dot(to_after.unit()) < 0.0 || self.has_shortcut(here, corner.pos)
    }

    fn has_shortcut(&self, here: Vec3, waypoint: BlockPos) -> bool {
        let looks = match self.profile.travel {
            Travel::Ground => false,
            Travel::Amphibious => self.mover.in_liquid(),
            Travel::Swim | Travel::Fly => true,
        };
        let ray = Segment::new(here, self.steering_point(waypoint).up(f64::from(self.mover.height) * 0.5));
        looks
            && ray.first_collision(self.terrain).is_none()
            && !(self.profile.fluids_stop_shortcuts && ray.meets_fluid(self.terrain))
    }

    /// Whether a mob that cannot navigate just now is passing a waypoint all the same.
    pub(super) fn drifts_past(&self, waypoint: BlockPos) -> bool {
        let (here, point) = (self.reference_point(), self.steering_point(waypoint));
        if self.profile.travel == Travel::Fly {
            return here.block() == point.block();
        }
        !self.mover.on_ground && here.y > point.y && here.horizontal().block() == point.horizontal().block()
    }
}
