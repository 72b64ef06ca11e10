//! Sky light and block light, worked out for a 16 by 16 column when first asked for, and kept until a block near it
//! changes how it shines or shades.

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use brain_body::LightLevels;
use brain_data::{BlockState, BlockTrait, Blocks};
use brain_host::{BlockPos, Direction};
use rustc_hash::FxHashMap;

use super::grid::{Grid, MAX_Y, MIN_Y};

const FULL: u8 = 15;
/// Light is spent after this many steps, so blocks further from a column cannot matter to it.
const REACH: i32 = FULL as i32;
const SIDE: usize = 16 + 2 * REACH as usize;
const LAYER: usize = SIDE * SIDE;

/// The columns that have blocks in or beside them. All others are open air.
#[derive(Clone, Debug, Default)]
pub(super) struct Lighting {
    columns: FxHashMap<(i32, i32), Column>,
}

#[derive(Clone, Debug)]
struct Column {
    /// Bounds on the heights of the blocks that matter to this column, in it and beside it.
    lowest: i32,
    highest: i32,
    lit: OnceLock<Lit>,
}

/// Layers of 16 by 16, shared between clones of the terrain.
#[derive(Clone, Debug)]
struct Lit {
    bottom: i32,
    levels: Arc<[LightLevels]>,
}

impl Lighting {
    pub(super) fn at(&self, pos: BlockPos, grid: &Grid, blocks: &Blocks) -> LightLevels {
        let Some(column) = self.columns.get(&(pos.x >> 4, pos.z >> 4)) else { return LightLevels::OPEN_AIR };
        let lit = column.lit.get_or_init(|| {
            let corner = BlockPos::new(pos.x & !15, column.lowest, pos.z & !15).offset(-REACH, -REACH, -REACH);
            Flood::new(corner, column.highest + 1, grid, blocks).finish()
        });
        // Out of reach below the lowest block, every layer is lit alike.
        let layer = pos.y.saturating_sub(lit.bottom).clamp(0, MAX_Y - MIN_Y + 3 * REACH) as usize;
        let cell = ((pos.z & 15) << 4 | pos.x & 15) as usize;
        lit.levels.get(layer << 8 | cell).copied().unwrap_or(LightLevels::OPEN_AIR)
    }

    /// A range that holds every block at `x` and `z` that blocks motion or holds fluid.
    pub(super) fn built_heights(&self, x: i32, z: i32) -> RangeInclusive<i32> {
        let (lowest, highest) = self.columns.get(&(x >> 4, z >> 4)).map_or((MAX_Y, MIN_Y), |c| (c.lowest, c.highest));
        lowest..=highest
    }

    pub(super) fn note(&mut self, pos: BlockPos, old: BlockState, new: BlockState, blocks: &Blocks) {
        let optics = |state: BlockState| (blocks[state].glow, blocks[state].opacity, blocks.shading_faces(state));
        let relight = optics(old) != optics(new);
        let first_obstacle = blocks[new].is(BlockTrait::BlocksMotion) && !blocks[old].is(BlockTrait::BlocksMotion);
        if !relight && !first_obstacle {
            return;
        }
        for x in (pos.x >> 4) - 1..=(pos.x >> 4) + 1 {
            for z in (pos.z >> 4) - 1..=(pos.z >> 4) + 1 {
                let column = self.columns.entry((x, z)).or_insert(Column {
                    lowest: pos.y,
                    highest: pos.y,
                    lit: OnceLock::new(),
                });
                column.lowest = column.lowest.min(pos.y);
                column.highest = column.highest.max(pos.y);
                if relight {
                    column.lit.take();
                }
            }
        }
    }
}

/// For each cell of a flood, the least of the levels in it and on its six sides. Most have nowhere to shine.
fn darkest_neighbors(levels: &[u8]) -> Vec<u8> {
    let mut darkest = levels.to_vec();
    let darken = |(own, &other): (&mut u8, &u8)| *own = other.min(*own);
    for step in [1, SIDE, LAYER] {
        darkest.iter_mut().zip(&levels[step..]).for_each(darken);
        darkest[step..].iter_mut().zip(levels).for_each(darken);
    }
    darkest
}

/// The blocks of a column, with a margin as wide as light can travel.
struct Flood<'a> {
    blocks: &'a Blocks,
    bottom: i32,
    states: Vec<BlockState>,
}

impl<'a> Flood<'a> {
    fn new(corner: BlockPos, top: i32, grid: &Grid, blocks: &'a Blocks) -> Self {
        let mut states = Vec::with_capacity(LAYER * (top - corner.y + 1) as usize);
        for y in 0..=top - corner.y {
            for z in 0..SIDE as i32 {
                states.extend((0..SIDE as i32).map(|x| grid.get(corner.offset(x, y, z))));
            }
        }
        // Above the highest block the sky is clear, and only a glow needs more room.
        if states.iter().any(|&state| blocks[state].glow > 0) {
            states.resize(states.len() + LAYER * REACH as usize, BlockState::AIR);
        }
        Self { blocks, bottom: corner.y, states }
    }

    fn finish(&self) -> Lit {
        let sky = self.spread(self.sunlit());
        let block = self.spread(self.states.iter().map(|&state| self.blocks[state].glow).collect());
        let inner = REACH as usize..REACH as usize + 16;
        let rows = (0..self.states.len() / SIDE).filter(|row| inner.contains(&(row % SIDE)));
        let cells = rows.flat_map(|row| inner.clone().map(move |x| row * SIDE + x));
        Lit {
            bottom: self.bottom,
            levels: cells.map(|cell| LightLevels { sky: sky[cell], block: block[cell] }).collect(),
        }
    }

    /// Full light for every cell that the sky reaches straight down.
    fn sunlit(&self) -> Vec<u8> {
        let mut levels = vec![FULL; self.states.len()];
        for cell in (0..levels.len() - LAYER).rev() {
            let above = cell + LAYER;
            let clear = levels[above] == FULL && self.loss(above, Direction::Down, cell) == 0;
            levels[cell] = if clear { FULL } else { 0 };
        }
        levels
    }

    /// Lets each cell's light flow to its neighbors, the brightest first.
    fn spread(&self, mut levels: Vec<u8>) -> Vec<u8> {
        let mut waiting: [Vec<usize>; FULL as usize + 1] = Default::default();
        for (cell, darkest) in darkest_neighbors(&levels).into_iter().enumerate() {
            if levels[cell] > darkest + 1 {
                self.shine(cell, &mut levels, &mut waiting);
            }
        }
        for level in (2..FULL as usize).rev() {
            while let Some(cell) = waiting[level].pop() {
                self.shine(cell, &mut levels, &mut waiting);
            }
        }
        levels
    }

    /// A step off the side lands in the far margin, from where no light can reach the column.
    #[inline]
    fn shine(&self, cell: usize, levels: &mut [u8], waiting: &mut [Vec<usize>]) {
        const STEPS: [(Direction, isize); 6] = [
            (Direction::West, -1),
            (Direction::East, 1),
            (Direction::North, -(SIDE as isize)),
            (Direction::South, SIDE as isize),
            (Direction::Down, -(LAYER as isize)),
            (Direction::Up, LAYER as isize),
        ];
        let level = levels[cell];
        for (side, step) in STEPS {
            let next = cell.wrapping_add_signed(step);
            if levels.get(next).is_some_and(|&there| there + 1 < level) {
                let arriving = level.saturating_sub(self.loss(cell, side, next).max(1));
                if arriving > levels[next] {
                    levels[next] = arriving;
                    waiting[usize::from(arriving)].push(next);
                }
            }
        }
    }

    #[inline]
    fn loss(&self, from: usize, side: Direction, to: usize) -> u8 {
        let (from, to) = (self.states[from], self.states[to]);
        if from == BlockState::AIR && to == BlockState::AIR {
            0
        } else if self.blocks.shading_faces(from).seals(side, self.blocks.shading_faces(to)) {
            FULL
        } else {
            self.blocks[to].opacity
        }
    }
}
