//! Where redstone dust points.

use brain_data::property::{FACING, Property, WIRE_SIDES, WireSide};
use brain_data::{BlockState, Family, Mechanic, Sturdiness, blocks};
use brain_host::{BlockPos, Direction};

use super::dust::is_dust;
use super::fence::crosses;
use crate::blocks::ShapeUpdate;
use crate::world::World;

pub(super) fn can_carry_dust(world: &World, pos: BlockPos) -> bool {
    let state = world.block(pos);
    world.mechanics(state).is_sturdy(Direction::Up, Sturdiness::Full) || state.block() == blocks::HOPPER
}

pub(super) fn is_joined(state: BlockState, side: Direction) -> bool {
    arm(side).is_some_and(|arm| state.get(arm) != Some(WireSide::None))
}

/// Its shape after a change on one side.
pub(super) fn answer(world: &World, state: BlockState, ShapeUpdate { pos, side, .. }: ShapeUpdate) -> BlockState {
    let Some(arm) = arm(side) else {
        return if side == Direction::Up { recomputed(world, pos, state) } else { state };
    };
    let link = link(world, pos, side);
    if is_joined(state, side) == (link != WireSide::None) && !is_cross(state) {
        state.with(arm, link)
    } else {
        with_links(state, links(world, pos))
    }
}

/// Its shape in view of all four sides. A dot with no link stays a dot.
pub(super) fn recomputed(world: &World, pos: BlockPos, state: BlockState) -> BlockState {
    let links = links(world, pos);
    if is_dot(state) && links == [WireSide::None; 4] { state } else { with_links(state, links) }
}

/// The shape that a click gives it, if that is another.
pub(super) fn clicked(world: &World, pos: BlockPos, state: BlockState) -> Option<BlockState> {
    let arm = match state {
        _ if is_cross(state) => WireSide::None,
        _ if is_dot(state) => WireSide::Side,
        _ => return None,
    };
    let wanted = WIRE_SIDES.into_iter().fold(state, |state, side| state.with(side, arm));
    Some(recomputed(world, pos, wanted)).filter(|&turned| turned != state)
}

fn is_cross(state: BlockState) -> bool {
    Direction::HORIZONTAL.into_iter().all(|side| is_joined(state, side))
}

fn is_dot(state: BlockState) -> bool {
    !Direction::HORIZONTAL.into_iter().any(|side| is_joined(state, side))
}

/// One link makes a line, and none a cross.
fn with_links(state: BlockState, links: [WireSide; 4]) -> BlockState {
    (0..4).fold(state, |state, index| {
        let has_links_across = [index + 1, index + 3].iter().any(|across| links[across % 4] != WireSide::None);
        let is_drawn_out = links[index] == WireSide::None && !has_links_across;
        state.with(WIRE_SIDES[index], if is_drawn_out { WireSide::Side } else { links[index] })
    })
}

fn links(world: &World, pos: BlockPos) -> [WireSide; 4] {
    Direction::HORIZONTAL.map(|side| link(world, pos, side))
}

fn link(world: &World, pos: BlockPos, side: Direction) -> WireSide {
    let beside = side.step(pos, 1);
    let neighbor = world.block(beside);
    let climbs = is_dust(world.block(beside.above()))
        && !world.is_conductor(pos.above())
        && (can_carry_dust(world, beside) || neighbor.is_a(Family::Trapdoor));
    if climbs {
        let has_a_wall = world.mechanics(neighbor).is_sturdy(side.opposite(), Sturdiness::Full);
        return if has_a_wall { WireSide::Up } else { WireSide::Side };
    }
    let attracts = match neighbor.block() {
        blocks::REPEATER => neighbor.get(FACING).is_some_and(|facing| !crosses(facing, side)),
        blocks::OBSERVER => neighbor.get(FACING) == Some(side),
        _ => world.mechanics(neighbor).is(Mechanic::SignalSource),
    };
    let descends = !world.is_conductor(beside) && is_dust(world.block(beside.below()));
    if attracts || descends { WireSide::Side } else { WireSide::None }
}

fn arm(side: Direction) -> Option<Property<WireSide>> {
    Direction::HORIZONTAL.iter().position(|&level| level == side).map(|index| WIRE_SIDES[index])
}
