//! The blocks that have changed.

use std::collections::{BTreeMap, BTreeSet};

use brain_data::BlockState;
use brain_host::BlockPos;
use brain_world::Region;
use brain_world::{Store, World};
use rustc_hash::FxHashMap;

use crate::trace::format::{self, Cell, Line, rounded};

const SIDE: i32 = 16;

/// The blocks as the trace has them. Only the sections in which something has changed are compared.
#[derive(Debug, Default)]
pub(super) struct Blocks {
    /// Each in the order of [`Region::positions`].
    sections: BTreeMap<Cell, Vec<BlockState>>,
    /// The trace's number for each state that it has defined.
    ids: FxHashMap<BlockState, u16>,
}

impl Blocks {
    pub(super) fn changes(&mut self, world: &World, changed: &[BlockPos], lines: &mut Vec<Line>) {
        for at in changed.iter().map(|&pos| section_of(pos)).collect::<BTreeSet<_>>() {
            let rows = self.compare(world, at);
            let with_id =
                |(pos, length, state): (BlockPos, u8, _)| (pos.x, pos.y, pos.z, length, self.id(world, state, lines));
            let rows: Vec<_> = rows.into_iter().map(with_id).collect();
            if !rows.is_empty() {
                lines.push(Line::Blocks { rows });
            }
        }
    }

    /// Brings a section up to date, and gives its changes as rows of one state towards the east.
    fn compare(&mut self, world: &World, at: Cell) -> Vec<(BlockPos, u8, BlockState)> {
        let corner = BlockPos::new(at[0] * SIDE, at[1] * SIDE, at[2] * SIDE);
        let region = Region::between(corner, corner.offset(SIDE - 1, SIDE - 1, SIDE - 1));
        let mut rows: Vec<(BlockPos, u8, BlockState)> = Vec::new();
        let section = self.sections.entry(at).or_insert_with(|| vec![BlockState::AIR; region.volume() as usize]);
        for (pos, known) in region.positions().zip(section) {
            let state = world.block(pos);
            if std::mem::replace(known, state) == state {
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
    fn id(&mut self, world: &World, state: BlockState, lines: &mut Vec<Line>) -> u16 {
        let (id, blocks) = (self.ids.len() as u16, &world.catalog().blocks);
        *self.ids.entry(state).or_insert_with(|| {
            let shape = blocks.shape(state).iter().map(|part| (part.min, part.max));
            lines.push(Line::BlockState(format::BlockState {
                id,
                name: state.name().into(),
                properties: state.properties().map(|(name, value)| (name.into(), value.into())).collect(),
                shape: shape.map(|(min, max)| [min.x, min.y, min.z, max.x, max.y, max.z].map(rounded)).collect(),
            }));
            id
        })
    }
}

fn section_of(pos: BlockPos) -> Cell {
    [pos.x, pos.y, pos.z].map(|coordinate| coordinate.div_euclid(SIDE))
}
