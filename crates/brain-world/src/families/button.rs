//! Buttons.

use brain_body::aim::BlockHit;
use brain_body::{Group, Store};
use brain_data::property::POWERED;
use brain_data::{BlockState, Sturdiness, block_tags, entity_type_tags, entity_types};
use brain_host::{BlockPos, Direction, EntityId};

use super::{BlockBehavior, support, switch};
use crate::blocks::{UpdateFlags, signal_if};
use crate::world::World;

const STONE_BUTTON_TICKS: i32 = 20;
const WOODEN_BUTTON_TICKS: i32 = 30;

pub(super) struct Button;

impl BlockBehavior for Button {
    fn support_side(&self, state: BlockState) -> Option<Direction> {
        Some(switch::support_of(state))
    }

    fn can_survive(&self, world: &World, pos: BlockPos, state: BlockState) -> bool {
        support::is_held(&world.states, pos, switch::support_of(state), Sturdiness::Full)
    }

    fn use_block(&self, world: &mut World, state: BlockState, player: EntityId, hit: BlockHit) -> bool {
        press(world, hit.pos, state, Some(player));
        true
    }

    fn gust(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        press(world, pos, state, None);
    }

    fn entity_inside(&self, world: &mut World, pos: BlockPos, state: BlockState, _: EntityId) {
        if let Some(arrow) = arrow_in(world, pos, state) {
            press(world, pos, state, Some(arrow));
        }
    }

    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if !state.is(POWERED) {
            return;
        }
        if arrow_in(world, pos, state).is_some() {
            return schedule_release(world, pos, state);
        }
        world.set_block(pos, state.with(POWERED, false));
        switch::notify_support(world, pos, state);
        switch::announce(world, pos, false, None);
    }

    fn on_remove(&self, world: &mut World, pos: BlockPos, state: BlockState, flags: UpdateFlags) {
        switch::on_remove(world, pos, state, flags);
    }

    fn weak_signal(&self, _: &World, _: BlockPos, state: BlockState, _: Direction) -> u8 {
        signal_if(state.is(POWERED))
    }

    fn strong_signal(&self, _: &World, _: BlockPos, state: BlockState, towards: Direction) -> u8 {
        switch::strong_signal(state, towards)
    }
}

fn press(world: &mut World, pos: BlockPos, state: BlockState, presser: Option<EntityId>) {
    if !state.is(POWERED) {
        world.set_block(pos, state.with(POWERED, true));
        switch::notify_support(world, pos, state);
        schedule_release(world, pos, state);
        switch::announce(world, pos, true, presser);
    }
}

fn schedule_release(world: &mut World, pos: BlockPos, state: BlockState) {
    let is_stone = world.catalog().is(state, block_tags::STONE_BUTTONS);
    world.schedule_tick(pos, state.block(), if is_stone { STONE_BUTTON_TICKS } else { WOODEN_BUTTON_TICKS });
}

/// The arrow or trident that holds a wooden button down.
fn arrow_in(world: &World, pos: BlockPos, state: BlockState) -> Option<EntityId> {
    let catalog = world.catalog();
    let outline = switch::outline_at(world, pos, state).filter(|_| !catalog.is(state, block_tags::STONE_BUTTONS))?;
    let mut first = None;
    world.for_each_overlapping(Group::Others, outline, |id| {
        let kind = world.body(id).record.id;
        if catalog.is(kind, entity_type_tags::ARROWS) || kind == entity_types::TRIDENT {
            first.get_or_insert(id);
        }
    });
    first
}
