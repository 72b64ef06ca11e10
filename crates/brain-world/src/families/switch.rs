//! What levers, buttons, pressure plates and tripwire share.

use brain_body::{EntityBody, Group, Store, vibrations};
use brain_data::property::{AttachFace, FACE, FACING, POWERED};
use brain_data::{BlockState, EntityTrait};
use brain_host::{Aabb, BlockPos, Direction, EntityFlag, EntityId, GameEvent};

use crate::blocks::{UpdateFlags, signal_if};
use crate::world::World;

/// The side of the block that it is fixed to.
pub(super) fn support_of(state: BlockState) -> Direction {
    match state.get(FACE) {
        Some(AttachFace::Floor) => Direction::Down,
        Some(AttachFace::Ceiling) => Direction::Up,
        Some(AttachFace::Wall) | None => state.get(FACING).map_or(Direction::Down, Direction::opposite),
    }
}

pub(super) fn strong_signal(state: BlockState, towards: Direction) -> u8 {
    signal_if(state.is(POWERED) && towards == support_of(state))
}

/// Notifies around it, and around its support.
pub(super) fn notify_support(world: &mut World, pos: BlockPos, state: BlockState) {
    world.notify_around(pos, state.block());
    world.notify_around(support_of(state).step(pos, 1), state.block());
}

pub(super) fn on_remove(world: &mut World, pos: BlockPos, state: BlockState, flags: UpdateFlags) {
    if state.is(POWERED) && !flags.has(UpdateFlags::MOVE_BY_PISTON) {
        notify_support(world, pos, state);
    }
}

/// Emits the game event of having been switched on or off.
pub(super) fn announce(world: &mut World, pos: BlockPos, is_on: bool, source: Option<EntityId>) {
    let event = if is_on { GameEvent::BlockActivate } else { GameEvent::BlockDeactivate };
    vibrations::emit(world, event, pos.center(), source);
}

/// Whether plates and tripwire feel a body.
pub(super) fn has_weight(body: &EntityBody) -> bool {
    body.record.is(EntityTrait::PressesPlates)
        && !body.facts.flags.intersects([EntityFlag::Spectator, EntityFlag::Marker])
}

/// How many bodies of these groups weigh on a zone.
pub(super) fn count_weights(world: &World, groups: &[Group], zone: Aabb) -> u32 {
    let mut count = 0;
    for &group in groups {
        world.for_each_overlapping(group, zone, |id| count += u32::from(has_weight(world.body(id))));
    }
    count
}

/// The box of a state's outline, if that is a single one.
pub(super) fn outline_at(world: &World, pos: BlockPos, state: BlockState) -> Option<Aabb> {
    world.catalog().blocks.outline(state).first().map(|outline| outline.moved(pos.corner()))
}
