//! The level as it stands between ticks. Every thread reads it, and none can write to it.

use brain_body::species::ItemEntity;
use brain_body::{BlockGetter, Group};
use brain_data::{BlockState, Catalog, EntityTypeId, ItemStack, entity_types};
use brain_host::{Aabb, BlockPos, Class, EntityId, Summary, Vec3};
use brain_nav::PoiIndex;
use rustc_hash::FxHashMap;

use crate::blocks::Blocks;
use crate::facts::Facts;

#[derive(Debug, Default)]
pub(crate) struct Snapshot {
    pub(crate) time: i64,
    pub(crate) blocks: Blocks,
    pub(crate) pois: PoiIndex,
    pub(crate) entities: FxHashMap<EntityId, Facts>,
    pub(crate) summaries: FxHashMap<EntityId, Summary>,
    /// How many more minds the level takes.
    pub(crate) room: u32,
    /// The entities whose feet are in each cell, in the order of their arrival.
    cells: FxHashMap<Cell, Vec<EntityId>>,
    last_id: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Cell {
    x: i32,
    z: i32,
    is_for_items: bool,
}

const CELL_BITS: i32 = 6;
/// No box reaches further than this from its entity's feet.
const WIDEST: f64 = 0.75;

impl Snapshot {
    pub(crate) fn catalog(&self) -> &Catalog {
        self.blocks.catalog()
    }

    pub(crate) fn add(&mut self, kind: EntityTypeId, at: Vec3, seed: u64) -> EntityId {
        self.last_id += 1;
        let id = EntityId(self.last_id);
        let facts = Facts { since: self.time, ..Facts::new(&self.catalog().entities[kind], at, seed) };
        self.cells.entry(Cell::of(&facts)).or_default().push(id);
        self.entities.insert(id, facts);
        id
    }

    pub(crate) fn add_item(&mut self, stack: ItemStack, at: Vec3) {
        let id = self.add(entity_types::ITEM, at, 0);
        if let Some(item) = self.entities.get_mut(&id).and_then(|facts| facts.body.own.get_mut::<ItemEntity>()) {
            item.stack = Some(stack);
        }
    }

    pub(crate) fn update(&mut self, id: EntityId, facts: Facts) {
        let Some(old) = self.entities.get_mut(&id) else { return };
        if Cell::of(old) != Cell::of(&facts) {
            self.cells.entry(Cell::of(old)).or_default().retain(|&other| other != id);
            self.cells.entry(Cell::of(&facts)).or_default().push(id);
        }
        *old = facts;
    }

    pub(crate) fn remove(&mut self, id: EntityId) -> Option<Facts> {
        let facts = self.entities.remove(&id)?;
        self.cells.entry(Cell::of(&facts)).or_default().retain(|&other| other != id);
        self.summaries.remove(&id);
        Some(facts)
    }

    pub(crate) fn set_block(&mut self, pos: BlockPos, state: BlockState) {
        self.blocks.set(pos, state);
        self.pois.set(pos, self.blocks.info(pos).poi);
    }

    pub(crate) fn find(&self, bounds: Aabb, class: Class, found: &mut Vec<EntityId>) {
        if !matches!(class, Class::Living | Class::Items) {
            return;
        }
        let (reach, is_for_items) = (bounds.grown(WIDEST, 0.0), class == Class::Items);
        let (min, max) = (reach.min.block(), reach.max.block());
        for z in min.z >> CELL_BITS..=max.z >> CELL_BITS {
            for x in min.x >> CELL_BITS..=max.x >> CELL_BITS {
                let there = self.cells.get(&Cell { x, z, is_for_items }).into_iter().flatten();
                found.extend(there.filter(|id| self.entities[id].body.facts.bounds().intersects(bounds)));
            }
        }
    }
}

impl Cell {
    fn of(facts: &Facts) -> Self {
        let block = facts.body.facts.block();
        Self { x: block.x >> CELL_BITS, z: block.z >> CELL_BITS, is_for_items: facts.body.group() == Group::Items }
    }
}
