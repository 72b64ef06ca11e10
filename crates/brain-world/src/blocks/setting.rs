//! The one way in which a block is set, and all that follows from it.

use std::ops::BitOr;

use brain_body::{BlockGetter, Change, Cue, Store, loot, stacks, vibrations};
use brain_core::Random;
use brain_data::{BlockState, BlockTrait, Family, FluidKind, ItemStack, Mechanic, block_tags, blocks};
use brain_host::{BlockPos, EntityId, GameEvent, Vec3};

use super::grid::{MAX_Y, MIN_Y};
use crate::families::behavior_of;
use crate::world::World;

/// How far the shape updates of one change may ripple.
pub(crate) const DEEPEST: u16 = 512;

/// What a write sets off. These are the game's flags, and combine with `|`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UpdateFlags(u16);

impl UpdateFlags {
    /// The neighbors are notified, and the old block hears that it was removed.
    pub const NEIGHBORS: Self = Self(1);
    /// Mobs reconsider their paths. In the game, clients are told too.
    pub const CLIENTS: Self = Self(2);
    /// The neighbors get no shape updates.
    pub const KNOWN_SHAPE: Self = Self(16);
    /// A piston does it.
    pub const MOVE_BY_PISTON: Self = Self(64);
    /// The old block entity goes quietly: a container does not spill.
    pub const SKIP_BLOCK_ENTITY_SIDE_EFFECTS: Self = Self(256);
    /// The new block does not hear that it was placed.
    pub const SKIP_ON_PLACE: Self = Self(512);
    /// An ordinary write.
    pub const ALL: Self = Self(3);
    /// No block reacts at all, as under a command's `strict`.
    pub const STRICT: Self = Self(2 | 16 | 256 | 512);

    /// Whether it has any of `flags`.
    pub const fn has(self, flags: Self) -> bool {
        self.0 & flags.0 != 0
    }

    /// The `|` of constants.
    pub(crate) const fn and(self, flags: Self) -> Self {
        Self(self.0 | flags.0)
    }

    const fn without(self, flags: Self) -> Self {
        Self(self.0 & !flags.0)
    }
}

impl BitOr for UpdateFlags {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// What a destroyed block leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Drops {
    Loot,
    Nothing,
}

impl World {
    /// The state at a position. It is air outside the build height, and in a chunk that is not loaded.
    #[inline]
    pub fn block(&self, pos: BlockPos) -> BlockState {
        self.states.state(pos)
    }

    /// Sets a block, with all the usual updates. Says whether it changed.
    pub fn set_block(&mut self, pos: BlockPos, state: impl Into<BlockState>) -> bool {
        self.set_block_with(pos, state.into(), UpdateFlags::ALL)
    }

    /// Sets a block, with the updates that `flags` ask for. Says whether it changed. Nothing is written outside the
    /// build height, or in a chunk that is not loaded.
    pub fn set_block_with(&mut self, pos: BlockPos, state: BlockState, flags: UpdateFlags) -> bool {
        self.write(pos, state, flags, DEEPEST)
    }

    /// Breaks a block with its drops, and leaves any water that it held. Says whether it changed.
    pub fn break_block(&mut self, pos: BlockPos) -> bool {
        self.destroy_block(pos, Drops::Loot, None)
    }

    pub(crate) fn destroy_block(&mut self, pos: BlockPos, drops: Drops, breaker: Option<EntityId>) -> bool {
        self.destroy(pos, drops, breaker, DEEPEST)
    }

    /// Drops a stack from somewhere near the middle of a block.
    pub(crate) fn pop_out(&mut self, pos: BlockPos, stack: ItemStack) {
        let point = self.scattered_in(pos);
        stacks::drop_item(self, point, stack);
    }

    fn scattered_in(&mut self, pos: BlockPos) -> Vec3 {
        const SCATTER: f64 = 0.5;
        const HALF_AN_ITEM: f64 = 0.125;
        let mut scatter = || self.level.random.double() * SCATTER - SCATTER / 2.0;
        (pos.center() + Vec3::new(scatter(), scatter(), scatter())).up(-HALF_AN_ITEM)
    }

    /// Keeps a state and what is derived from it. No block reacts, and no change is reported.
    pub(crate) fn store_quietly(&mut self, pos: BlockPos, new: BlockState) {
        let old = self.block(pos);
        if old != new {
            self.store(pos, old, new);
            self.replace_block_entity(pos, old, UpdateFlags::STRICT);
            self.create_block_entity(pos);
            self.pois.set(pos, self.states.info(pos).poi);
        }
    }

    /// Takes a block away with no drops and no game event, and leaves any water that it held.
    pub(crate) fn remove_block(&mut self, pos: BlockPos) -> bool {
        self.set_block(pos, self.remains_at(pos))
    }

    /// Drops what a state leaves when it breaks. The cell stays as it is.
    pub(crate) fn drop_loot(&mut self, pos: BlockPos, state: BlockState) {
        self.drop_loot_for(pos, state, None);
    }

    /// The places of the stacks are drawn even if blocks drop nothing.
    fn drop_loot_for(&mut self, pos: BlockPos, state: BlockState, breaker: Option<EntityId>) {
        for stack in loot::roll_block(self, pos, state, breaker) {
            let point = self.scattered_in(pos);
            if stack.count > 0 && self.level.rules.block_drops {
                let stack = stacks::made(self, stack);
                stacks::drop_item(self, point, stack);
            }
        }
    }

    /// The block form of a cell's fluid.
    fn remains_at(&self, pos: BlockPos) -> BlockState {
        match self.states.info(pos) {
            info if info.family == Family::Liquid => self.block(pos),
            info if info.holds(FluidKind::Water) => blocks::WATER.into(),
            _ => BlockState::AIR,
        }
    }

    pub(super) fn destroy(&mut self, pos: BlockPos, drops: Drops, breaker: Option<EntityId>, depth: u16) -> bool {
        let (old, info) = (self.block(pos), *self.states.info(pos));
        if info.is(BlockTrait::Air) {
            return false;
        }
        // A player's client shows its own digging.
        if !breaker.is_some_and(|breaker| self.level.players().contains(&breaker)) {
            self.level.cue(Cue::Broken(pos, old));
        }
        if drops == Drops::Loot {
            self.drop_loot_for(pos, old, breaker);
        }
        let remains = self.remains_at(pos);
        let is_destroyed = self.write(pos, remains, UpdateFlags::ALL, depth);
        if is_destroyed && !self.catalog().is(old, block_tags::DAMPENS_VIBRATIONS) {
            vibrations::emit(self, GameEvent::BlockDestroy, pos.center(), breaker);
        }
        is_destroyed
    }

    pub(super) fn write(&mut self, pos: BlockPos, new: BlockState, flags: UpdateFlags, depth: u16) -> bool {
        let old = self.block(pos);
        if old == new || !(MIN_Y..=MAX_Y).contains(&pos.y) || !self.states.is_loaded(pos) {
            return false;
        }
        self.as_one_edit(|world| world.replace(pos, old, new, flags, depth))
    }

    fn replace(&mut self, pos: BlockPos, old: BlockState, new: BlockState, flags: UpdateFlags, depth: u16) -> bool {
        self.store(pos, old, new);
        self.level.changes.push(Change::Block { pos, old, new });
        self.replace_block_entity(pos, old, flags);
        let is_replaced = old.block() != new.block() || new.is_a(Family::BaseRail);
        if is_replaced && flags.has(UpdateFlags::NEIGHBORS | UpdateFlags::MOVE_BY_PISTON) {
            behavior_of(old).on_remove(self, pos, old, flags);
        }
        if self.block(pos).block() != new.block() {
            return false;
        }
        if !flags.has(UpdateFlags::SKIP_ON_PLACE) {
            behavior_of(new).on_place(self, pos, new, old);
        }
        self.create_block_entity(pos);
        if self.block(pos) == new {
            self.spread(pos, old, flags, depth);
        }
        let poi = self.states.info(pos).poi;
        if self.catalog().blocks[old].poi != poi {
            self.pois.set(pos, poi);
        }
        true
    }

    fn spread(&mut self, pos: BlockPos, old: BlockState, flags: UpdateFlags, depth: u16) {
        let (new, facts) = (self.block(pos), &self.states.catalog().blocks);
        if flags.has(UpdateFlags::CLIENTS) && facts.shape(old) != facts.shape(new) {
            self.tell_walkers(pos);
        }
        if flags.has(UpdateFlags::NEIGHBORS) {
            self.notify_around(pos, old.block());
            if self.mechanics(new).is(Mechanic::ComparatorReading) {
                self.alert_comparators(pos);
            }
        }
        if !flags.has(UpdateFlags::KNOWN_SHAPE) && depth > 0 {
            let (flags, depth) = (flags.without(UpdateFlags::NEIGHBORS), depth - 1);
            behavior_of(old).update_diagonal_shapes(self, pos, old, flags, depth);
            self.update_neighbor_shapes(pos, new, flags, depth);
            behavior_of(new).update_diagonal_shapes(self, pos, new, flags, depth);
        }
    }

    fn store(&mut self, pos: BlockPos, old: BlockState, new: BlockState) {
        self.states.store(pos, old, new);
        self.random_ticks.note(pos, old, new, &self.states.catalog().blocks);
    }
}
