//! The cell that a search begins in.

use brain_core::Random;
use brain_host::{Aabb, BlockPos, Vec3};

use super::survey::Survey;
use crate::profile::Travel;
use crate::terrain::{BlockFacts, BlockTraits, PathType, Terrain, TerrainExt};

/// A small flier looks for a free cell in a box at least this large.
const SMALL_FLIER_REACH: f64 = 1.1_f32 as f64;
const SMALL_FLIER_TRIES: usize = 10;

pub(super) fn cell<T: Terrain + ?Sized>(survey: &mut Survey<'_, T>, random: &mut dyn Random) -> BlockPos {
    let corner = survey.mover.bounds().min;
    match survey.profile.travel {
        Travel::Fly => flying(survey, random),
        Travel::Amphibious if survey.mover.in_water && survey.profile.keeps_to_shallows => corner.block(),
        Travel::Amphibious if survey.mover.in_water => corner.up(0.5).block(),
        Travel::Swim => corner.up(0.5).block(),
        Travel::Ground | Travel::Amphibious => walking(survey),
    }
}

fn walking<T: Terrain + ?Sized>(survey: &mut Survey<'_, T>) -> BlockPos {
    let (terrain, mover) = (survey.terrain, survey.mover);
    let feet = mover.position.block();
    let own = if survey.profile.floats && mover.in_water {
        terrain.rise_while(feet, BlockFacts::holds_water).below()
    } else if mover.on_ground {
        mover.position.up(0.5).block()
    } else {
        let (lowest, highest) = (survey.heights.min_y + 1, survey.heights.max_y + 1);
        let has_floor = |cell: &BlockPos| !terrain.at(cell.below()).is(BlockTraits::AIR | BlockTraits::LAND_PASSABLE);
        let mut downwards = (lowest..=feet.y.saturating_add(1).min(highest)).rev().map(|y| BlockPos { y, ..feet });
        downwards.find(has_floor).unwrap_or(BlockPos { y: lowest, ..feet })
    };
    let can_start = |&cell: &BlockPos| {
        let kind = survey.node_type(cell);
        kind != PathType::Open && survey.penalty(kind) >= 0.0
    };
    [own].into_iter().chain(corners(mover.bounds(), own.y)).find(can_start).unwrap_or(own)
}

fn flying<T: Terrain + ?Sized>(survey: &mut Survey<'_, T>, random: &mut dyn Random) -> BlockPos {
    let mover = survey.mover;
    let feet = mover.position.block();
    let own = if survey.profile.floats && mover.in_water {
        survey.terrain.rise_while(feet, |block| block.path_type() == PathType::Water)
    } else {
        mover.position.up(0.5).block()
    };
    let mut can_start = |&cell: &BlockPos| {
        let kind = survey.node_type(cell);
        survey.penalty(kind) >= 0.0
    };
    if can_start(&own) {
        return own;
    }
    let bounds = mover.bounds();
    if mover.mean_extent() >= 1.0 {
        return corners(bounds, feet.y).into_iter().find(can_start).unwrap_or(own);
    }
    let size = bounds.max - bounds.min;
    let [x, y, z] = [size.x, size.y, size.z].map(|extent| (SMALL_FLIER_REACH - extent).max(0.0));
    let (low, high) = ((bounds.min - Vec3::new(x, y, z)).block(), (bounds.max + Vec3::new(x, y, z)).block());
    let mut between = |low, high| random.between(low..=high);
    let draw = || BlockPos::new(between(low.x, high.x), between(low.y, high.y), between(low.z, high.z));
    std::iter::repeat_with(draw).take(SMALL_FLIER_TRIES).find(can_start).unwrap_or(own)
}

fn corners(bounds: Aabb, y: i32) -> [BlockPos; 4] {
    let (low, high) = (bounds.min.block(), bounds.max.block());
    [(low.x, low.z), (low.x, high.z), (high.x, low.z), (high.x, high.z)].map(|(x, z)| BlockPos::new(x, y, z))
}
