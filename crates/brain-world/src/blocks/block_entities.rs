//! The one store of the state that blocks keep beyond their properties.

use brain_body::saving::{Keys, save_stack};
use brain_body::{BlockGetter, Fate, Store};
use brain_core::{Compound, Tag};
use brain_data::{BlockState, Family, ItemStack};
use brain_host::{BlockPos, EntityId};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::setting::UpdateFlags;
use crate::families::{BlockData, behavior_of, chest};
use crate::world::World;

/// The block entities of a level.
#[derive(Debug, Default)]
pub(crate) struct BlockEntities {
    all: IndexMap<BlockPos, BlockEntity, FxBuildHasher>,
    /// Those that tick, each with its serial, in the order in which they were created.
    tickers: Vec<(BlockPos, u64)>,
    created: u64,
    /// The chest that each entity last opened, unless it has closed that.
    pub(crate) opened_chests: FxHashMap<EntityId, BlockPos>,
}

/// The state of one block.
#[derive(Clone, Debug)]
pub(crate) struct BlockEntity {
    /// Tells it from an earlier one in the same place.
    pub(crate) serial: u64,
    /// Empty unless it is a container.
    pub(crate) slots: Vec<Option<ItemStack>>,
    pub(crate) data: BlockData,
}

impl World {
    /// The slots of the container at a position. Each half of a double chest has its own.
    pub fn container(&self, pos: BlockPos) -> Option<&[Option<ItemStack>]> {
        self.block_entity(pos).map(|entity| entity.slots.as_slice()).filter(|slots| !slots.is_empty())
    }

    /// Every container, with its slots.
    pub fn containers(&self) -> impl Iterator<Item = (BlockPos, &[Option<ItemStack>])> {
        let all = self.block_entities.all.iter().map(|(&pos, entity)| (pos, entity.slots.as_slice()));
        all.filter(|(_, slots)| !slots.is_empty())
    }

    /// Lets `edit` change the slots of the container at a position, if there is one.
    pub fn edit_container_slots<R>(
        &mut self,
        pos: BlockPos,
        edit: impl FnOnce(&mut [Option<ItemStack>]) -> R,
    ) -> Option<R> {
        self.container(pos)?;
        let result = self.block_entity_mut(pos).map(|entity| edit(&mut entity.slots));
        self.alert_comparators(pos);
        if let Some(other) = chest::other_half(self, pos) {
            self.alert_comparators(other);
        }
        result
    }

    /// The compound of the block entity at a position, under the game's keys.
    pub fn save_block_entity(&self, pos: BlockPos) -> Option<Compound> {
        let (entity, catalog) = (self.block_entity(pos)?, self.catalog());
        let mut saved =
            Compound::from([("x", pos.x), ("y", pos.y), ("z", pos.z)].map(|(axis, at)| (axis.into(), Tag::Int(at))));
        let kind = catalog.blocks[self.block(pos).block()].block_entity;
        saved.extend(kind.map(|kind| ("id".into(), Tag::String(format!("minecraft:{kind}")))));
        if !entity.slots.is_empty() {
            let in_slot = |(slot, stack): (i8, &Option<ItemStack>)| {
                let Tag::Compound(mut saved) = save_stack(stack.as_ref()?, &catalog.items) else { return None };
                saved.insert("Slot".into(), Tag::Byte(slot));
                Some(Tag::Compound(saved))
            };
            saved.insert("Items".into(), Tag::List((0..).zip(&entity.slots).filter_map(in_slot).collect()));
        }
        entity.data.save(catalog, &mut saved);
        Some(saved)
    }

    /// Applies the keys that `changes` has to the block entity at a position, and tells the comparators that read it,
    /// as `/data merge` does. Says whether there is one.
    pub fn merge_block_entity(&mut self, pos: BlockPos, changes: &Compound) -> bool {
        let is_there = self.load_block_entity(pos, changes);
        if is_there {
            self.alert_comparators(pos);
        }
        is_there
    }

    /// Applies the keys that `saved` has to the block entity at a position. No neighbor hears of it. Says whether there
    /// is one.
    pub fn load_block_entity(&mut self, pos: BlockPos, saved: &Compound) -> bool {
        let (keys, catalog) = (Keys(saved), self.states.catalog());
        let Some(entity) = self.block_entities.all.get_mut(&pos) else { return false };
        if keys.list("Items").is_some() {
            entity.slots.fill(None);
        }
        for stack in keys.compounds("Items") {
            if let Some(slot) = entity.slots.get_mut(stack.int("Slot").unwrap_or(0) as usize) {
                *slot = stack.as_stack(&catalog.items);
            }
        }
        entity.data.load(catalog, keys);
        behavior_of(self.block(pos)).on_data_loaded(self, pos);
        true
    }

    /// The discs in jukeboxes.
    pub(crate) fn discs(&self) -> impl Iterator<Item = &ItemStack> {
        self.block_entities.all.values().filter_map(|entity| match &entity.data {
            BlockData::Jukebox(song) => song.disc.as_ref(),
            _ => None,
        })
    }

    pub(crate) fn block_entity(&self, pos: BlockPos) -> Option<&BlockEntity> {
        self.block_entities.all.get(&pos)
    }

    pub(crate) fn block_entity_mut(&mut self, pos: BlockPos) -> Option<&mut BlockEntity> {
        self.block_entities.all.get_mut(&pos)
    }

    /// The places of all block entities, in the order in which they were created.
    pub(crate) fn block_entity_positions(&self, is_wanted: impl Fn(BlockPos) -> bool) -> Vec<BlockPos> {
        let mut found: Vec<_> = self.block_entities.all.keys().copied().filter(|&pos| is_wanted(pos)).collect();
        found.sort_by_key(|pos| self.block_entities.all[pos].serial);
        found
    }

    /// Removes the block entity of the `old` block at `pos`, unless the block that is there now takes it over.
    pub(super) fn replace_block_entity(&mut self, pos: BlockPos, old: BlockState, flags: UpdateFlags) {
        if self.catalog().blocks[old.block()].block_entity.is_none() || shares_block_entity(old, self.block(pos)) {
            return;
        }
        let Some(entity) = self.block_entities.all.swap_remove(&pos) else { return };
        if flags.has(UpdateFlags::SKIP_BLOCK_ENTITY_SIDE_EFFECTS) {
            entity.slots.iter().flatten().for_each(|stack| self.level.book(stack, Fate::Lost));
        } else {
            behavior_of(old).on_block_entity_removed(self, pos, entity);
        }
    }

    /// Gives the block at `pos` its block entity, if it keeps any state and lacks that.
    pub(super) fn create_block_entity(&mut self, pos: BlockPos) {
        let state = self.block(pos);
        let info = &self.catalog().blocks[state.block()];
        if info.block_entity.is_none() || self.block_entities.all.contains_key(&pos) {
            return;
        }
        let (slots, data) = (vec![None; info.slots.into()], behavior_of(state).new_data());
        let store = &mut self.block_entities;
        store.created += 1;
        store.tickers.extend(data.ticks().then_some((pos, store.created)));
        store.all.insert(pos, BlockEntity { serial: store.created, slots, data });
    }

    /// One that is created on the way first ticks in the next tick.
    pub(crate) fn tick_block_entities(&mut self) {
        let is_there = |all: &IndexMap<_, BlockEntity, _>, (pos, serial): (BlockPos, u64)| {
            all.get(&pos).is_some_and(|entity| entity.serial == serial)
        };
        let mut has_stale = false;
        for index in 0..self.block_entities.tickers.len() {
            let ticker @ (pos, _) = self.block_entities.tickers[index];
            if is_there(&self.block_entities.all, ticker) {
                let state = self.block(pos);
                behavior_of(state).tick_block_entity(self, pos, state);
            } else {
                has_stale = true;
            }
        }
        if has_stale {
            let BlockEntities { all, tickers, .. } = &mut self.block_entities;
            tickers.retain(|&ticker| is_there(all, ticker));
        }
    }
}

/// A copper chest or statue keeps its block entity when it weathers or is waxed.
fn shares_block_entity(old: BlockState, new: BlockState) -> bool {
    let are_both = |family| old.is_a(family) && new.is_a(family);
    old.block() == new.block() || are_both(Family::CopperChest) || are_both(Family::CopperGolemStatue)
}
