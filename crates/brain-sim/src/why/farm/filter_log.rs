//! Item filters as they were set up, and what has become of that. A filter is a hopper that a comparator reads, over one
//! that is locked until there is something to pass on.

use std::collections::BTreeMap;

use brain_body::Store;
use brain_data::property::FACING;
use brain_data::{BlockTrait, Family, ItemStack};
use brain_host::{BlockPos, Direction, ItemId};
use brain_world::World;

use super::containers::is_hopper;

#[derive(Default)]
pub(super) struct FilterLog(BTreeMap<BlockPos, Filter>);

pub(super) struct Filter {
    /// As they were at first.
    pub(super) slots: Vec<Option<ItemStack>>,
    /// When it was first seen with other kinds of item than those.
    pub(super) upset_since: Option<i64>,
    /// The count of an item has changed.
    pub(super) has_worked: bool,
}

impl FilterLog {
    /// Call it after commands, which may have built or filled one.
    pub(super) fn survey(&mut self, world: &World) {
        let kept = std::mem::take(&mut self.0);
        self.0.extend(kept.into_iter().filter(|&(pos, _)| is_filter(world, pos)));
        for (pos, slots) in world.containers().filter(|&(pos, _)| is_filter(world, pos)) {
            self.0.entry(pos).or_insert_with(|| Filter { slots: slots.to_vec(), upset_since: None, has_worked: false });
        }
    }

    /// Call it after each tick.
    pub(super) fn note(&mut self, world: &World) {
        for (&pos, filter) in &mut self.0 {
            let Some(slots) = world.container(pos).filter(|&slots| slots != filter.slots) else { continue };
            filter.has_worked = true;
            if !slots.iter().map(kind).eq(filter.slots.iter().map(kind)) {
                filter.upset_since.get_or_insert(world.info().time);
            }
        }
    }

    pub(super) fn all(&self) -> impl Iterator<Item = (BlockPos, &Filter)> {
        self.0.iter().map(|(&pos, filter)| (pos, filter))
    }
}

pub(super) fn kind(slot: &Option<ItemStack>) -> Option<ItemId> {
    slot.as_ref().map(|stack| stack.item)
}

/// A hopper that is read and passes its items on by itself only counts them, and a clock's hoppers feed each other.
fn is_filter(world: &World, pos: BlockPos) -> bool {
    is_built_as_filter(world, pos) && is_read(world, pos)
}

/// It lies on another hopper, and points at nothing that takes items.
pub(super) fn is_built_as_filter(world: &World, pos: BlockPos) -> bool {
    is_hopper(world, pos)
        && is_hopper(world, pos.below())
        && world.block(pos).get(FACING).is_some_and(|side| world.container(side.step(pos, 1)).is_none())
}

/// Whether a comparator reads a container, perhaps through a block.
pub(super) fn is_read(world: &World, pos: BlockPos) -> bool {
    Direction::HORIZONTAL.into_iter().any(|side| {
        let reads = |steps| {
            let state = world.block(side.step(pos, steps));
            state.is_a(Family::Comparator) && state.get(FACING) == Some(side.opposite())
        };
        reads(1) || world.catalog().blocks[world.block(side.step(pos, 1))].is(BlockTrait::FullCube) && reads(2)
    })
}
