//! The blocks that have changed.

use std::collections::BTreeMap;

use brain_data::{BlockState, Catalog};
use brain_host::{Aabb, BlockPos};
use brain_world::Region;
use rustc_hash::FxHashMap;

use crate::trace::check::{MOST_SECTIONS, is_in_a_world};
use crate::trace::format::{self, Cell, Line, cell, rounded};

const SIDE: i32 = 16;

/// The blocks as the trace has them.
#[derive(Debug, Default)]
pub(super) struct Blocks {
    /// Each from the bottom up, in rows towards the east.
    sections: BTreeMap<Cell, Vec<BlockState>>,
    /// The trace's number for each state that it has defined.
    ids: FxHashMap<BlockState, u16>,
}

impl Blocks {
    /// Compares a region, or says why a trace cannot hold it.
    pub(super) fn changes(
        &mut self,
        catalog: &Catalog,
        region: Region,
        mut state_at: impl FnMut(BlockPos) -> BlockState,
        lines: &mut Vec<Line>,
    ) -> Result<(), String> {
        for section in self.sections_of(region)? {
            let rows = self.compare(section, region, &mut state_at);
            let with_id =
                |(pos, length, state): (BlockPos, u8, _)| (pos.x, pos.y, pos.z, length, self.id(catalog, state, lines));
            let rows: Vec<_> = rows.into_iter().map(with_id).collect();
            if !rows.is_empty() {
                lines.push(Line::Blocks { rows });
            }
        }
        Ok(())
    }

    fn sections_of(&self, region: Region) -> Result<Vec<Cell>, String> {
        let Region { min, max, .. } = region;
        if !is_in_a_world(cell(min)) || !is_in_a_world(cell(max)) {
            return Err(format!("the blocks from {min} to {max} are outside any world"));
        }
        let [low, high] = [min, max].map(section_of).map(|[x, y, z]| BlockPos::new(x, y, z));
        let all: Vec<_> = Region::between(low, high).positions().map(cell).take(MOST_SECTIONS + 1).collect();
        if self.sections.len() + all.iter().filter(|at| !self.sections.contains_key(*at)).count() > MOST_SECTIONS {
            return Err(format!("the blocks from {min} to {max} would make more than {MOST_SECTIONS} cubes of 16"));
        }
        Ok(all)
    }

    /// Brings a region's part of a section up to date, and gives its changes as rows of one state towards the east.
    fn compare(
        &mut self,
        section: Cell,
        region: Region,
        state_at: &mut impl FnMut(BlockPos) -> BlockState,
    ) -> Vec<(BlockPos, u8, BlockState)> {
        let cube = cube_of(section);
        let low =
            BlockPos::new(cube.min.x.max(region.min.x), cube.min.y.max(region.min.y), cube.min.z.max(region.min.z));
        let high =
            BlockPos::new(cube.max.x.min(region.max.x), cube.max.y.min(region.max.y), cube.max.z.min(region.max.z));
        let known = self.sections.entry(section).or_insert_with(|| vec![BlockState::AIR; cube.volume() as usize]);
        let mut rows: Vec<(BlockPos, u8, BlockState)> = Vec::new();
        for pos in Region::between(low, high).positions() {
            let ([x, y, z], state) = (cell(pos).map(|coordinate| coordinate.rem_euclid(SIDE)), state_at(pos));
            if std::mem::replace(&mut known[((y * SIDE + z) * SIDE + x) as usize], state) == state {
                continue;
            }
            match rows.last_mut() {
                Some((start, length, same)) if *same == state && start.offset((*length).into(), 0, 0) == pos => {
                    *length += 1
                }
                _ => rows.push((pos, 1, state)),
            }
        }
        rows
    }

    /// Defines a state when it is first used.
    fn id(&mut self, catalog: &Catalog, state: BlockState, lines: &mut Vec<Line>) -> u16 {
        let id = self.ids.len() as u16;
        *self.ids.entry(state).or_insert_with(|| {
            let shape = corners(catalog.blocks.shape(state));
            lines.push(Line::BlockState(format::BlockState {
                id,
                name: state.name().into(),
                properties: state.properties().map(|(name, value)| (name.into(), value.into())).collect(),
                outline: if shape.is_empty() { corners(catalog.blocks.outline(state)) } else { Vec::new() },
                shape,
            }));
            id
        })
    }
}

fn corners(boxes: &[Aabb]) -> Vec<[f64; 6]> {
    boxes.iter().map(|Aabb { min, max }| [min.x, min.y, min.z, max.x, max.y, max.z].map(rounded)).collect()
}

/// The cube of 16 that a block is in.
pub(in crate::trace) fn section_of(pos: BlockPos) -> Cell {
    cell(pos).map(|coordinate| coordinate.div_euclid(SIDE))
}

/// The blocks of such a cube.
pub(in crate::trace) fn cube_of([x, y, z]: Cell) -> Region {
    let corner = BlockPos::new(x * SIDE, y * SIDE, z * SIDE);
    Region::between(corner, corner.offset(SIDE - 1, SIDE - 1, SIDE - 1))
}
