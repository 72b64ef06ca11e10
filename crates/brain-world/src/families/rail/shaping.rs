//! How a rail chooses its shape, and bends its neighbors to meet it.

use brain_body::vehicles::track::Rail;
use brain_data::property::{RAIL_SHAPE, RailShape};
use brain_host::Direction::{East, North, South, West};
use brain_host::{BlockPos, Direction};

use super::is_straight;
use crate::world::World;

/// In the order in which a rail that is not powered prefers them.
const CURVES: [(RailShape, [Direction; 2]); 4] = [
    (RailShape::SouthEast, [South, East]),
    (RailShape::SouthWest, [South, West]),
    (RailShape::NorthEast, [North, East]),
    (RailShape::NorthWest, [North, West]),
];

/// Shapes a rail that has just been placed.
pub(super) fn lay(world: &mut World, pos: BlockPos) {
    if let Some(rail) = Rail::at(&world.states, pos) {
        let shape = choose(world, rail);
        take_shape(world, rail, shape);
    }
}

/// A rail with others on exactly three sides follows its power.
pub(super) fn switch(world: &mut World, rail: Rail) {
    let neighbors = Direction::HORIZONTAL.into_iter().filter_map(|side| near(world, side.step(rail.pos, 1)));
    let shape = if neighbors.count() == 3 { choose(world, rail) } else { rail.shape };
    if shape != rail.shape {
        take_shape(world, rail, shape);
    }
}

fn choose(world: &World, rail: Rail) -> RailShape {
    let is_available =
        |side: Direction| near(world, side.step(rail.pos, 1)).is_some_and(|it| may_join(world, it, rail.pos));
    let mut curves = CURVES.into_iter().filter(|(_, ends)| ends.iter().all(|&end| is_available(end)));
    match (is_available(North) || is_available(South), is_available(West) || is_available(East)) {
        (false, false) => rail.shape,
        (true, false) => sloped(world, rail.pos, RailShape::NorthSouth),
        (false, true) => sloped(world, rail.pos, RailShape::EastWest),
        (true, true) if is_straight(rail.state) => sloped(world, rail.pos, rail.shape),
        (true, true) => {
            let curve = if world.has_neighbor_signal(rail.pos) { curves.next_back() } else { curves.next() };
            curve.map_or(rail.shape, |(shape, _)| shape)
        }
    }
}

fn take_shape(world: &mut World, mut rail: Rail, shape: RailShape) {
    rail.shape = shape;
    world.set_block(rail.pos, rail.state.with(RAIL_SHAPE, shape));
    let mut ends = rail.ends();
    if CURVES.iter().any(|&(curve, _)| curve == shape) {
        ends.reverse();
    }
    for end in ends {
        if let Some(other) = near(world, rail.beyond(end)).filter(|&other| may_join(world, other, rail.pos)) {
            join(world, other, end.opposite());
        }
    }
}

/// Gives a rail the shape of its taken ends and one more.
fn join(world: &mut World, rail: Rail, new_end: Direction) {
    let taken: Vec<_> = taken_ends(world, rail).chain([new_end]).collect();
    let is_met = |ends: &[Direction; 2]| {
        ends.iter().all(|end| taken.contains(end)) && taken.iter().all(|end| ends.contains(end))
    };
    let curve = CURVES.iter().find(|(_, ends)| is_met(ends)).filter(|_| !is_straight(rail.state));
    let straight =
        if taken.contains(&West) || taken.contains(&East) { RailShape::EastWest } else { RailShape::NorthSouth };
    let shape = curve.map_or_else(|| sloped(world, rail.pos, straight), |&(curve, _)| curve);
    world.set_block(rail.pos, rail.state.with(RAIL_SHAPE, shape));
}

/// A flat, straight shape rises towards a rail that lies one higher.
fn sloped(world: &World, pos: BlockPos, shape: RailShape) -> RailShape {
    let slopes = match shape {
        RailShape::NorthSouth => [(South, RailShape::AscendingSouth), (North, RailShape::AscendingNorth)],
        RailShape::EastWest => [(West, RailShape::AscendingWest), (East, RailShape::AscendingEast)],
        _ => return shape,
    };
    let slope = slopes.into_iter().find(|(side, _)| Rail::at(&world.states, side.step(pos, 1).above()).is_some());
    slope.map_or(shape, |(_, slope)| slope)
}

/// The rail in a cell, or else one higher, or else one lower.
fn near(world: &World, pos: BlockPos) -> Option<Rail> {
    [pos, pos.above(), pos.below()].into_iter().find_map(|pos| Rail::at(&world.states, pos))
}

/// Whether a rail is joined to a column already, or has an end to spare.
fn may_join(world: &World, rail: Rail, column: BlockPos) -> bool {
    taken_ends(world, rail).count() < 2 || leads_to(rail, column)
}

fn taken_ends(world: &World, rail: Rail) -> impl Iterator<Item = Direction> {
    rail.ends().into_iter().filter(move |&end| near(world, rail.beyond(end)).is_some_and(|it| leads_to(it, rail.pos)))
}

fn leads_to(rail: Rail, column: BlockPos) -> bool {
    rail.ends().into_iter().map(|end| end.step(rail.pos, 1)).any(|cell| (cell.x, cell.z) == (column.x, column.z))
}
