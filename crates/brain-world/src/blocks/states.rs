//! The block states of a level, with what is derived from them alone.

use std::sync::Arc;

use brain_body::physics::MovingBlock;
use brain_body::{BlockGetter, LightLevels, Marks};
use brain_data::{BlockState, Catalog, Family};
use brain_host::BlockPos;
use rustc_hash::{FxHashMap, FxHashSet};

use super::grid::{Grid, MIN_Y, VOLUME};
use super::light::Lighting;
use super::local_revisions::LocalRevisions;
use super::path_changes::PathChanges;
use crate::chunk::ChunkPos;

/// The block states of a level and their light. Read them through [`BlockGetter`].
#[derive(Debug)]
pub struct BlockStates {
    catalog: Arc<Catalog>,
    grid: Grid,
    lighting: Lighting,
    path_changes: PathChanges,
    revisions: LocalRevisions,
    unloaded: FxHashSet<ChunkPos>,
    /// What each `moving_piston` carries.
    moving: FxHashMap<BlockPos, MovingBlock>,
    /// Its dimension has no light from the sky.
    pub(crate) is_skyless: bool,
}

impl BlockStates {
    pub(crate) fn new(catalog: Arc<Catalog>) -> Self {
        Self {
            is_skyless: false,
            catalog,
            grid: Grid::new(),
            lighting: Lighting::default(),
            path_changes: PathChanges::default(),
            revisions: LocalRevisions::default(),
            unloaded: FxHashSet::default(),
            moving: FxHashMap::default(),
        }
    }

    /// `pos` must be within the build height.
    pub(super) fn store(&mut self, pos: BlockPos, old: BlockState, new: BlockState) {
        let blocks = &self.catalog.blocks;
        self.grid.set(pos, new, Marks::of(&blocks[new], pos.y));
        self.revisions.note(pos);
        if blocks.path_facts(old) != blocks.path_facts(new) {
            self.path_changes.note(pos);
        }
        self.lighting.note(pos, old, new, blocks);
        if old.block() != new.block() && blocks[old].family == Family::MovingPiston {
            self.set_moving_block(pos, None);
        }
    }

    pub(crate) fn set_moving_block(&mut self, pos: BlockPos, block: Option<MovingBlock>) {
        match block {
            Some(block) => _ = self.moving.insert(pos, block),
            None => _ = self.moving.remove(&pos),
        }
    }

    /// The states of the section that holds `pos`, unless it was never written.
    pub(crate) fn section(&self, pos: BlockPos) -> Option<&[BlockState; VOLUME]> {
        self.grid.section(pos)
    }

    /// Gives memory to the section that holds `pos`, which was never written.
    pub(super) fn open_section(&mut self, pos: BlockPos) {
        self.grid.set(pos, BlockState::AIR, Marks::default());
    }

    /// Frees a section that is all air.
    pub(crate) fn release_section(&mut self, pos: BlockPos) {
        self.grid.release(pos);
    }

    pub(crate) fn mark_unloaded(&mut self, chunk: ChunkPos) {
        if self.unloaded.insert(chunk) {
            self.path_changes.note_everywhere();
        }
    }

    pub(crate) fn mark_loaded(&mut self, chunk: ChunkPos) {
        if self.unloaded.remove(&chunk) {
            self.path_changes.note_everywhere();
        }
    }

    #[inline]
    pub(crate) fn prefetch(&self, pos: BlockPos, cache: &mut impl brain_core::Prefetch) {
        cache.line(std::ptr::from_ref(self.grid.cell(pos)).cast());
    }

    #[inline]
    pub(crate) fn is_all_loaded(&self) -> bool {
        self.unloaded.is_empty()
    }
}

impl BlockGetter for BlockStates {
    #[inline]
    fn catalog(&self) -> &Arc<Catalog> {
        &self.catalog
    }

    #[inline]
    fn state(&self, pos: BlockPos) -> BlockState {
        self.grid.get(pos)
    }

    #[inline]
    fn is_loaded(&self, pos: BlockPos) -> bool {
        self.is_all_loaded() || !self.unloaded.contains(&ChunkPos::of(pos))
    }

    fn light(&self, pos: BlockPos) -> LightLevels {
        let light = self.lighting.at(pos, &self.grid, &self.catalog.blocks);
        if self.is_skyless { LightLevels { sky: 0, ..light } } else { light }
    }

    fn surface(&self, x: i32, z: i32) -> i32 {
        let mut heights = self.lighting.built_heights(x, z).rev();
        heights.find(|&y| self.is_surface(BlockPos::new(x, y, z))).map_or(MIN_Y, |y| y + 1)
    }

    #[inline]
    fn has_any(&self, marks: Marks) -> bool {
        self.grid.has_any(marks)
    }

    #[inline]
    fn may_hold(&self, low: BlockPos, high: BlockPos, marks: Marks) -> bool {
        self.grid.has_any(marks) && self.grid.marks_between(low, high).intersects(marks)
    }

    #[inline]
    fn has_moving_blocks(&self) -> bool {
        !self.moving.is_empty()
    }

    fn moving_block(&self, pos: BlockPos) -> Option<MovingBlock> {
        self.moving.get(&pos).copied()
    }

    fn revision(&self) -> Option<u64> {
        Some(self.path_changes.revision())
    }

    #[inline]
    fn revision_near(&self, pos: BlockPos) -> Option<u64> {
        Some(self.revisions.near(pos))
    }

    fn changes_since(&self, revision: u64) -> Option<&[BlockPos]> {
        self.path_changes.since(revision)
    }
}
