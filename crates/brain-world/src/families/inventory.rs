//! Containers as hoppers and droppers see them.

use std::ops::Range;

use brain_body::state::{split_off, top_up};
use brain_body::{Fate, Group, Store, vehicles};
use brain_core::Random;
use brain_data::property::{CHEST_TYPE, ChestType};
use brain_data::{Family, ItemStack, blocks, item_tags};
use brain_host::{Aabb, BlockPos, Direction, EntityId};

use super::{chest, composter, furnace, hopper};
use crate::world::World;

/// What items can be moved into and out of. Its slots are numbered from 0.
#[derive(Clone, Copy, Debug)]
pub(super) enum Inventory {
    Block(BlockPos),
    /// The right half, then the left.
    DoubleChest([BlockPos; 2]),
    Furnace(BlockPos),
    /// It has one slot, which is open at the top while it fills and at the bottom when it is ready.
    Composter(BlockPos),
    /// The chest or hopper of a minecart or a boat.
    Vehicle(EntityId),
}

/// How items come into an inventory.
#[derive(Clone, Copy, Debug)]
pub(super) struct Delivery {
    /// The face that they come through.
    pub(super) face: Direction,
    /// The block that they come from, if any.
    pub(super) giver: Option<BlockPos>,
}

impl Inventory {
    pub(super) fn at(world: &mut World, pos: BlockPos) -> Option<Self> {
        Self::of_block(world, pos).or_else(|| Self::of_vehicle_in(world, Aabb::of_block(pos)))
    }

    /// One of the vehicles with a cargo in a box. The choice is drawn even for a single one.
    pub(super) fn of_vehicle_in(world: &mut World, bounds: Aabb) -> Option<Self> {
        if !world.level.has_vehicles() {
            return None;
        }
        world.with_nearby(Group::Others, bounds, |world, found| {
            found.retain(|&id| !vehicles::cargo(world.body(id)).is_empty());
            Some(Self::Vehicle(found[world.level.random.index(found.len())?]))
        })
    }

    pub(super) fn of_block(world: &World, pos: BlockPos) -> Option<Self> {
        let state = world.block(pos);
        if state.block() == blocks::COMPOSTER {
            return Some(Self::Composter(pos));
        }
        if world.catalog().blocks[state.block()].slots == 0 {
            return None;
        }
        Some(match chest::other_half(world, pos) {
            Some(other) if state.get(CHEST_TYPE) == Some(ChestType::Right) => Self::DoubleChest([pos, other]),
            Some(other) => Self::DoubleChest([other, pos]),
            None if state.is_a(Family::AbstractFurnace) => Self::Furnace(pos),
            None => Self::Block(pos),
        })
    }

    /// The slots that can be reached through a face, in the order in which they are tried.
    pub(super) fn slots(self, world: &World, face: Direction) -> impl Iterator<Item = usize> + use<> {
        let length = |pos| world.container(pos).map_or(0, <[_]>::len);
        let only = |slots: Range<usize>| [slots, 0..0];
        let runs = match self {
            Self::Block(pos) => only(0..length(pos)),
            Self::DoubleChest([right, left]) => only(0..length(right) + length(left)),
            Self::Furnace(_) => furnace::slots(face),
            Self::Vehicle(id) => only(0..vehicles::cargo(world.body(id)).len()),
            Self::Composter(pos) => only(0..usize::from(composter::open_face(world, pos) == Some(face))),
        };
        runs.into_iter().flatten()
    }

    /// Whether every slot behind a face holds a full stack.
    pub(super) fn is_full(self, world: &World, face: Direction) -> bool {
        let is_full = |stack: &ItemStack| stack.count >= world.catalog().items[stack.item].limit;
        self.slots(world, face).all(|slot| self.stack(world, slot).is_some_and(is_full))
    }

    /// Puts in as much of a stack as fits, and says how much that was. An early empty slot wins over a later match.
    pub(super) fn insert(self, world: &mut World, stack: &ItemStack, delivery: Delivery) -> u32 {
        let mut moved = 0;
        for slot in self.slots(world, delivery.face) {
            if moved < stack.count && self.accepts(world, slot, stack) {
                moved += self.put(world, slot, stack, stack.count - moved, delivery);
            }
        }
        moved
    }

    /// Takes one item out of a slot, through the bottom.
    pub(super) fn take_one(self, world: &mut World, slot: usize) -> Option<ItemStack> {
        if let Self::Composter(pos) = self {
            return Some(composter::take_bone_meal(world, pos));
        }
        let stack = self.stack(world, slot)?;
        if matches!(self, Self::Furnace(_)) && !furnace::gives_up(slot, stack) {
            return None;
        }
        let taken = split_off(self.slot_mut(world, slot)?, 1);
        self.announce_slot(world, slot);
        taken
    }

    /// Returns an item that [was taken](Self::take_one) and fits nowhere. A composter has lost it for good.
    pub(super) fn put_back(self, world: &mut World, slot: usize, item: ItemStack) {
        match self.slot_mut(world, slot) {
            Some(Some(rest)) => rest.count += item.count,
            Some(empty) => {
                *empty = Some(item);
                self.announce_slot(world, slot);
            }
            None => world.level.book(&item, Fate::Lost),
        }
    }

    /// Alerts the comparators that read it.
    pub(super) fn announce(self, world: &mut World) {
        match self {
            Self::Block(pos) | Self::Furnace(pos) => world.alert_comparators(pos),
            Self::DoubleChest(halves) => halves.into_iter().for_each(|half| world.alert_comparators(half)),
            Self::Composter(_) | Self::Vehicle(_) => {}
        }
    }

    /// A hopper keeps quiet about a slot until the move has succeeded.
    fn announce_slot(self, world: &mut World, slot: usize) {
        if let Some((pos, _)) = self.locate(world, slot).filter(|&(pos, _)| world.block(pos).block() != blocks::HOPPER)
        {
            world.alert_comparators(pos);
        }
    }

    fn accepts(self, world: &World, slot: usize, stack: &ItemStack) -> bool {
        match self {
            Self::Block(pos) if world.catalog().is(stack.item, item_tags::SHULKER_BOXES) => {
                !world.block(pos).is_a(Family::ShulkerBox)
            }
            Self::Furnace(_) => furnace::accepts(world.catalog(), slot, self.stack(world, slot), stack),
            _ => true,
        }
    }

    fn put(self, world: &mut World, slot: usize, stack: &ItemStack, count: u32, delivery: Delivery) -> u32 {
        if let Self::Composter(pos) = self {
            return composter::feed(world, pos, stack.item).into();
        }
        let limit = world.catalog().items[stack.item].limit;
        let Some(held) = self.slot_mut(world, slot) else { return 0 };
        let (was_free, added) = (held.is_none(), top_up(held, stack, count, limit));
        if added > 0 {
            if let (Self::Block(pos), true) = (self, was_free) {
                hopper::on_slot_filled(world, pos, delivery.giver);
            }
            self.announce(world);
        }
        added
    }

    fn stack(self, world: &World, slot: usize) -> Option<&ItemStack> {
        if let Self::Vehicle(id) = self {
            return vehicles::cargo(world.body(id)).get(slot)?.as_ref();
        }
        let (pos, slot) = self.locate(world, slot)?;
        world.container(pos)?.get(slot)?.as_ref()
    }

    fn slot_mut(self, world: &mut World, slot: usize) -> Option<&mut Option<ItemStack>> {
        if let Self::Vehicle(id) = self {
            return vehicles::cargo_mut(world.body_mut(id)).get_mut(slot);
        }
        let (pos, slot) = self.locate(world, slot)?;
        world.block_entity_mut(pos)?.slots.get_mut(slot)
    }

    /// The block that keeps a slot, and the place in that.
    fn locate(self, world: &World, slot: usize) -> Option<(BlockPos, usize)> {
        match self {
            Self::Block(pos) | Self::Furnace(pos) => Some((pos, slot)),
            Self::DoubleChest([right, left]) => match slot.checked_sub(world.container(right)?.len()) {
                Some(slot) => Some((left, slot)),
                None => Some((right, slot)),
            },
            Self::Composter(_) | Self::Vehicle(_) => None,
        }
    }
}
