//! The blocks that have changed.

use std::collections::{BTreeMap, BTreeSet};

use brain_host::BlockPos;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::catalog::BlockState;
use crate::scene::Command;
use crate::terrain::Region;
use crate::trace::format::{self, Cell, Line, rounded};
use crate::world::World;

const SIDE: i32 = 16;
/// No entity puts a block into empty air further from itself than this.
const REACH: i32 = 4;

/// The blocks as the trace has them, by section. The world's log says which states were replaced, and only the
/// sections that held one of those are compared.
#[derive(Debug, Default)]
pub(super) struct Blocks {
    sections: BTreeMap<Cell, Section>,
    /// The sections to compare next.
    suspects: BTreeSet<Cell>,
    /// The trace's number for each state that it has defined.
    ids: FxHashMap<BlockState, u16>,
}

#[derive(Debug)]
struct Section {
    /// In the order of [`Region::positions`].
    states: Vec<BlockState>,
    ever_held: FxHashSet<BlockState>,
}

impl Blocks {
    pub(super) fn expect(&mut self, command: &Command) {
        match command {
            Command::Fill { fill, .. } => self.suspect(fill.region),
            Command::Place(placement) => self.suspects.extend(placement.blocks.iter().map(|&(pos, _)| section_of(pos))),
            _ => {}
        }
    }

    pub(super) fn changes(&mut self, world: &World<'_>, replaced: &FxHashSet<BlockState>, lines: &mut Vec<Line>) {
        if replaced.contains(&BlockState::AIR) {
            for pos in world.entities.order().iter().map(|&id| world.entities.facts(id).block()) {
                self.suspect(Region::between(pos.offset(-REACH, -REACH, -REACH), pos.offset(REACH, REACH, REACH)));
            }
        }
        if !replaced.is_empty() {
            let touched = self.sections.iter().filter(|(_, section)| !section.ever_held.is_disjoint(replaced));
            self.suspects.extend(touched.map(|(&at, _)| at));
        }
        while let Some(at) = self.suspects.pop_first() {
            let rows = self.compare(world, at);
            let with_id =
                |(pos, length, state): (BlockPos, u8, _)| (pos.x, pos.y, pos.z, length, self.id(world, state, lines));
            let rows: Vec<_> = rows.into_iter().map(with_id).collect();
            if !rows.is_empty() {
                lines.push(Line::Blocks { rows });
            }
        }
    }

    fn suspect(&mut self, region: Region) {
        let [min, max] = [region.min, region.max].map(section_of).map(|[x, y, z]| BlockPos::new(x, y, z));
        self.suspects.extend(Region::between(min, max).positions().map(|at| [at.x, at.y, at.z]));
    }

    /// Brings a section up to date, and gives its changes as rows of one state towards the east.
    fn compare(&mut self, world: &World<'_>, at: Cell) -> Vec<(BlockPos, u8, BlockState)> {
        let corner = BlockPos::new(at[0] * SIDE, at[1] * SIDE, at[2] * SIDE);
        let region = Region::between(corner, corner.offset(SIDE - 1, SIDE - 1, SIDE - 1));
        let is_empty = || region.positions().all(|pos| world.terrain.get(pos) == BlockState::AIR);
        let mut rows: Vec<(BlockPos, u8, BlockState)> = Vec::new();
        if !self.sections.contains_key(&at) && is_empty() {
            return rows;
        }
        let section = self.sections.entry(at).or_insert_with(|| Section {
            states: vec![BlockState::AIR; region.volume() as usize],
            ever_held: [BlockState::AIR].into_iter().collect(),
        });
        for (pos, known) in region.positions().zip(&mut section.states) {
            let state = world.terrain.get(pos);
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
        section.ever_held.extend(rows.iter().map(|&(.., state)| state));
        rows
    }

    /// Defines a state when it is first used.
    fn id(&mut self, world: &World<'_>, state: BlockState, lines: &mut Vec<Line>) -> u16 {
        let (id, blocks) = (self.ids.len() as u16, &world.book.catalog.blocks);
        *self.ids.entry(state).or_insert_with(|| {
            let shape = blocks.shape(state).iter().map(|part| (part.min, part.max));
            lines.push(Line::BlockState(format::BlockState {
                id,
                name: blocks.name(state).into(),
                properties: blocks.properties(state).map(|(name, value)| (name.into(), value.into())).collect(),
                shape: shape.map(|(min, max)| [min.x, min.y, min.z, max.x, max.y, max.z].map(rounded)).collect(),
            }));
            id
        })
    }
}

fn section_of(pos: BlockPos) -> Cell {
    [pos.x, pos.y, pos.z].map(|coordinate| coordinate.div_euclid(SIDE))
}
