//! Where a body is put down when it leaves a bed or a seat.

use brain_data::{BlockTrait, EntityTrait, block_tags};
use brain_host::{BlockPos, Direction, Size, Vec3};

use crate::blocks::BlockGetter;
use crate::state::EntityBody;

/// Steps to the right of a vehicle and ahead of it, in the order that a rider tries them.
const AROUND: [(i32, i32); 8] = [(1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1), (0, -1), (0, 1)];

/// Room beside a vehicle, if that is an animal.
pub(crate) fn beside_animal(blocks: &impl BlockGetter, vehicle: &EntityBody, rider: Size) -> Option<Vec3> {
    let is_animal = vehicle.record.is(EntityTrait::Animal);
    is_animal.then(|| beside(blocks, vehicle.facts.block(), compass(vehicle.steering.yaw), rider))?
}

/// The first of the cells around one that has room.
pub(crate) fn beside(blocks: &impl BlockGetter, cell: BlockPos, forward: Direction, size: Size) -> Option<Vec3> {
    let mut cells = AROUND.into_iter().map(|(right, ahead)| forward.step(forward.clockwise().step(cell, right), ahead));
    cells.find_map(|cell| standing_room(blocks, cell, size))
}

/// The level direction nearest to a yaw.
pub(crate) fn compass(yaw: f32) -> Direction {
    let quarters = (f64::from(yaw) / 90.0 + 0.5).floor() as i64 & 3;
    [Direction::South, Direction::West, Direction::North, Direction::East][quarters as usize]
}

/// The middle of a cell's floor, if it has one and a box of this size fits there.
pub(crate) fn standing_room(blocks: &impl BlockGetter, cell: BlockPos, size: Size) -> Option<Vec3> {
    Some(Vec3 { y: floor_of(blocks, cell)?, ..cell.bottom_center() })
        .filter(|&spot| !blocks.collides(size.bounds_at(spot)))
}

/// The y within a cell at which a body stands, on its block or on the one below.
pub(crate) fn floor_of(blocks: &impl BlockGetter, cell: BlockPos) -> Option<f64> {
    let top = |pos| {
        let info = blocks.info(pos);
        let is_open_trapdoor = info.is(BlockTrait::Open) && blocks.catalog().is(info.id, block_tags::TRAPDOORS);
        (info.is(BlockTrait::Collides) && !info.is(BlockTrait::Climbable) && !is_open_trapdoor)
            .then_some(f64::from(info.top))
    };
    let floor = top(cell).or_else(|| top(cell.below()).map(|top| top - 1.0))?;
    (0.0..1.0).contains(&floor).then(|| f64::from(cell.y) + floor)
}
