//! A dispenser puts minecarts on rails and boats on water.

use brain_body::vehicles::track::Rail;
use brain_body::{BlockGetter, Store, spawning};
use brain_data::{BlockTrait, Catalog, FluidKind, item_tags, items};
use brain_host::{BlockPos, Direction, ItemId, Vec3};

use super::Shot;
use crate::world::World;

const MINECARTS: [ItemId; 6] = [
    items::MINECART,
    items::CHEST_MINECART,
    items::COMMAND_BLOCK_MINECART,
    items::FURNACE_MINECART,
    items::HOPPER_MINECART,
    items::TNT_MINECART,
];

pub(super) fn is_vehicle(catalog: &Catalog, item: ItemId) -> bool {
    MINECARTS.contains(&item) || catalog.is(item, item_tags::BOATS)
}

/// Places the vehicle of an item, and says whether there was a place for it. `None` if the item is no vehicle.
pub(super) fn launch(world: &mut World, shot: Shot, item: ItemId) -> Option<bool> {
    let (start, yaw) = match item {
        _ if MINECARTS.contains(&item) => (minecart_start(world, shot), 0.0),
        _ if world.catalog().is(item, item_tags::BOATS) => (boat_start(world, shot), yaw_of(shot.facing)),
        _ => return None,
    };
    let kind = world.catalog().entities.find(world.catalog().items[item].name)?;
    if let Some(start) = start {
        let id = spawning::create(world, kind, start);
        world.body_mut(id).steering.yaw = yaw;
    }
    Some(start.is_some())
}

fn minecart_start(world: &World, shot: Shot) -> Option<Vec3> {
    const REACH: f64 = 1.125;
    let (target, is_slope) = (shot.target(), |rail: Rail| rail.rise().is_some());
    let lift = if let Some(rail) = Rail::at(&world.states, target) {
        if is_slope(rail) { 0.6 } else { 0.1 }
    } else {
        let rail = Rail::at(&world.states, target.below()).filter(|_| is_air(world, target))?;
        if is_slope(rail) && shot.facing != Direction::Down { -0.4 } else { -0.9 }
    };
    Some((shot.pos.bottom_center() + shot.way().scaled(Vec3::new(REACH, 1.0, REACH))).up(lift))
}

fn boat_start(world: &World, shot: Shot) -> Option<Vec3> {
    const REACH: Vec3 = Vec3::new(1.25, 1.125, 1.25);
    let is_water = |pos| world.states.info(pos).holds(FluidKind::Water);
    let (target, start) = (shot.target(), shot.pos.center() + shot.way().scaled(REACH));
    if is_water(target) {
        return Some(start.up(1.0));
    }
    (is_air(world, target) && is_water(target.below())).then_some(start)
}

fn yaw_of(facing: Direction) -> f32 {
    match facing {
        Direction::South => 0.0,
        Direction::West => 90.0,
        Direction::North => 180.0,
        _ => 270.0,
    }
}

fn is_air(world: &World, pos: BlockPos) -> bool {
    world.states.info(pos).is(BlockTrait::Air)
}
