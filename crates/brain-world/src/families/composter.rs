//! Composters.

use brain_body::{Fate, Store, stacks, vibrations};
use brain_core::Random;
use brain_data::property::LEVEL;
use brain_data::{BlockState, ItemStack, blocks, items};
use brain_host::{BlockPos, Direction, GameEvent, ItemId, Vec3};

use super::BlockBehavior;
use crate::world::World;

/// The level at which it takes no more, and begins to ripen.
const FULL: u8 = 7;
const READY: u8 = 8;
const RIPENING_TICKS: i32 = 20;

pub(super) struct Composter;

impl BlockBehavior for Composter {
    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockState) {
        if state.get(LEVEL) == Some(FULL) {
            world.schedule_tick(pos, state.block(), RIPENING_TICKS);
        }
    }

    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        if state.get(LEVEL) == Some(FULL) {
            world.set_block(pos, state.with(LEVEL, READY));
        }
    }
}

/// Offers one item, and says whether it is used up. That is so whether or not the level rises.
pub(crate) fn add(world: &mut World, pos: BlockPos, item: ItemId) -> bool {
    let chance = world.catalog().items[item].compost_chance;
    let Some(level) = level_at(world, pos).filter(|&level| level < FULL && chance > 0.0) else { return false };
    if level == 0 || world.level.random.double() < f64::from(chance) {
        world.set_block(pos, world.block(pos).with(LEVEL, level + 1));
        vibrations::emit(world, GameEvent::BlockChange, pos.center(), None);
    }
    true
}

/// Takes one item from a hopper or a dropper, and says whether it did.
pub(super) fn feed(world: &mut World, pos: BlockPos, item: ItemId) -> bool {
    let is_taken = add(world, pos, item);
    if is_taken {
        world.level.book(&ItemStack::new(item, 1), Fate::UsedUp);
    }
    is_taken
}

/// The face through which hoppers can reach it. There is none while it ripens.
pub(super) fn open_face(world: &World, pos: BlockPos) -> Option<Direction> {
    match level_at(world, pos)? {
        FULL => None,
        READY => Some(Direction::Down),
        _ => Some(Direction::Up),
    }
}

/// Drops the bone meal of a composter that is ready, and says whether it was.
pub(crate) fn empty(world: &mut World, pos: BlockPos) -> bool {
    const ABOVE_THE_RIM: f64 = 1.01;
    const SCATTER: f32 = 0.7;
    if level_at(world, pos) != Some(READY) {
        return false;
    }
    let mut scatter = || f64::from((world.level.random.float() - 0.5) * SCATTER);
    let point = pos.bottom_center() + Vec3::new(scatter(), ABOVE_THE_RIM, scatter());
    let bone_meal = take_bone_meal(world, pos);
    stacks::drop_item(world, point, bone_meal);
    true
}

/// Sets a composter that is ready back to empty.
pub(super) fn take_bone_meal(world: &mut World, pos: BlockPos) -> ItemStack {
    world.set_block(pos, world.block(pos).with(LEVEL, 0));
    vibrations::emit(world, GameEvent::BlockChange, pos.center(), None);
    stacks::made(world, ItemStack::new(items::BONE_MEAL, 1))
}

fn level_at(world: &World, pos: BlockPos) -> Option<u8> {
    Some(world.block(pos)).filter(|state| state.block() == blocks::COMPOSTER)?.get(LEVEL)
}
