//! A test world's blocks, points of interest, chests and raids.

use std::collections::BTreeSet;

use brain_host::{
    Aabb, Block, BlockFlag, BlockPos, Chest, GlobalPos, Poi, PoiKind, Raid, RaidId, RaidStage, Section, Stack,
};
use brain_nav::PoiIndex;

use super::{TestChest, TestWorld};
use crate::palette::blocks;
use crate::terrain::blocks_between;

/// Blocks and what stands in them.
impl TestWorld {
    /// The block at a position, loaded or not.
    pub fn block_at(&self, pos: BlockPos) -> Block {
        let ground = || self.floor.filter(|floor| (self.info.min_y..=floor.top).contains(&pos.y));
        self.blocks.get(&pos).copied().or_else(|| Some(ground()?.block)).unwrap_or_else(Block::air)
    }

    /// Sets a block. Points of interest stay as they are.
    pub fn set_block(&mut self, pos: BlockPos, block: Block) {
        self.blocks.insert(pos, block);
    }

    /// Sets every block from one corner to the other, both included.
    pub fn fill(&mut self, from: BlockPos, to: BlockPos, block: Block) {
        self.blocks.extend(blocks_between(from, to).map(|pos| (pos, block)));
    }

    /// Adds a point of interest with all its tickets free, and a block that suits it.
    pub fn add_poi(&mut self, pos: BlockPos, kind: PoiKind) -> GlobalPos {
        let block = match kind {
            PoiKind::Home => blocks::bed(),
            PoiKind::Meeting => blocks::bell(),
            PoiKind::Farmer => blocks::composter(0),
            _ => blocks::stone(),
        };
        self.set_block(pos, block);
        self.local_pois().restore(Poi::new(pos, kind));
        self.here(pos)
    }

    /// Like [`add_poi`](Self::add_poi), with one ticket taken.
    pub fn add_claimed_poi(&mut self, pos: BlockPos, kind: PoiKind) -> GlobalPos {
        let site = self.add_poi(pos, kind);
        self.local_pois().take(pos);
        site
    }

    /// Removes a point of interest and its block.
    pub fn remove_poi(&mut self, pos: BlockPos) {
        self.set_block(pos, Block::air());
        self.local_pois().set(pos, None);
    }

    /// The point of interest at a position of this world's dimension.
    pub fn poi(&self, pos: BlockPos) -> Option<Poi> {
        self.pois.get(&self.info.dimension)?.at(pos)
    }

    /// Adds a single chest with these stacks in its first slots, and its block.
    pub fn add_chest(&mut self, pos: BlockPos, stacks: impl IntoIterator<Item = Stack>) {
        let serial = self.chests.values().map(|chest| chest.facts.serial + 1).max().unwrap_or(0);
        let facts = Chest::new(serial, Aabb::of_block(pos));
        let mut stacks: Vec<_> = stacks.into_iter().map(Some).collect();
        stacks.resize(facts.slots.into(), None);
        self.chests.insert(pos, TestChest { facts, stacks, openers: BTreeSet::new() });
        self.set_block(pos, blocks::chest());
    }

    /// Starts a raid at a center, or moves the one that is there on to a stage.
    pub fn set_raid(&mut self, center: BlockPos, stage: RaidStage) {
        match self.raids.iter_mut().find(|(at, _)| *at == center) {
            Some((_, raid)) => raid.stage = stage,
            None => self.raids.push((center, Raid::new(RaidId(self.raids.len() as u32), stage))),
        }
    }

    pub(crate) fn local_pois(&mut self) -> &mut PoiIndex {
        self.pois.entry(self.info.dimension).or_default()
    }

    pub(crate) fn is_loaded(&self, pos: BlockPos) -> bool {
        !self.unloaded.contains(&Section::of(pos))
    }

    pub(crate) fn set_flag(&mut self, pos: BlockPos, flag: BlockFlag, is_set: bool) {
        if let Some(block) = self.blocks.get_mut(&pos) {
            block.flags.set(flag, is_set);
        }
    }
}
