//! Where the blocks stand. `brain-data` knows what each state is like.

use std::sync::Arc;

use brain_body::{BlockGetter, Marks};
use brain_data::{BlockState, Catalog};
use brain_host::{BlockPos, Section};
use rustc_hash::FxHashMap;

/// Every block is loaded, and is air until it is set.
#[derive(Debug)]
pub(crate) struct Blocks {
    catalog: Arc<Catalog>,
    sections: FxHashMap<Section, Box<[BlockState; 4096]>>,
    /// Of all that was ever placed. With them, bodies and minds skip their searches for what is nowhere.
    marks: Marks,
}

impl Default for Blocks {
    fn default() -> Self {
        Self { catalog: Catalog::vanilla(), sections: FxHashMap::default(), marks: Marks::default() }
    }
}

impl Blocks {
    pub(crate) fn set(&mut self, pos: BlockPos, state: BlockState) {
        self.sections.entry(Section::of(pos)).or_insert_with(|| Box::new([BlockState::AIR; 4096]))[index(pos)] = state;
        self.marks = self.marks | Marks::of(&self.catalog.blocks[state], pos.y);
    }
}

impl BlockGetter for Blocks {
    fn catalog(&self) -> &Arc<Catalog> {
        &self.catalog
    }

    #[inline]
    fn state(&self, pos: BlockPos) -> BlockState {
        self.sections.get(&Section::of(pos)).map_or(BlockState::AIR, |section| section[index(pos)])
    }

    fn has_any(&self, marks: Marks) -> bool {
        self.marks.intersects(marks)
    }

    fn may_hold(&self, _: BlockPos, _: BlockPos, marks: Marks) -> bool {
        self.has_any(marks)
    }
}

fn index(pos: BlockPos) -> usize {
    ((pos.y & 15) << 8 | (pos.z & 15) << 4 | pos.x & 15) as usize
}
