//! Light flowing through the blocks in and around one column.

use std::ops::RangeInclusive;

use brain_body::LightLevels;
use brain_data::{BlockState, Blocks};
use brain_host::{BlockPos, Direction};

use crate::blocks::grid::Grid;

const FULL: u8 = 15;
/// Light is spent after this many steps, so blocks further from a column cannot matter to it.
const REACH: usize = FULL as usize;
const SIDE: usize = 16 + 2 * REACH;
const LAYER: usize = SIDE * SIDE;
/// A step off the side lands in the far margin, from where no light can reach the column.
const STEPS: [(Direction, isize); 6] = [
    (Direction::West, -1),
    (Direction::East, 1),
    (Direction::North, -(SIDE as isize)),
    (Direction::South, SIDE as isize),
    (Direction::Down, -(LAYER as isize)),
    (Direction::Up, LAYER as isize),
];

/// The cells that have yet to shine, by their level.
type Waiting = [Vec<usize>; FULL as usize + 1];

/// The blocks of a column and their light, with a margin as wide as light can travel.
#[derive(Debug)]
pub(super) struct Flood {
    corner: BlockPos,
    /// The heights at which there can be blocks.
    built: RangeInclusive<i32>,
    /// It has room above its blocks for their glow.
    has_headroom: bool,
    states: Vec<BlockState>,
    sky: Vec<u8>,
    block: Vec<u8>,
}

/// What light passes through.
#[derive(Clone, Copy)]
struct Medium<'a> {
    blocks: &'a Blocks,
    states: &'a [BlockState],
}

impl Flood {
    /// That of the column which holds `pos`.
    pub(super) fn new(pos: BlockPos, built: RangeInclusive<i32>, grid: &Grid, blocks: &Blocks) -> Self {
        let margin = -(REACH as i32);
        let corner = BlockPos::new(pos.x & !15, *built.start(), pos.z & !15).offset(margin, margin, margin);
        let layers = built.end() + 2 - corner.y;
        let mut states = Vec::with_capacity(LAYER * layers as usize);
        for y in 0..layers {
            for z in 0..SIDE as i32 {
                grid.read_row(corner.offset(0, y, z), SIDE, &mut states);
            }
        }
        // Above the highest block the sky is clear, and only a glow needs more room.
        let has_headroom = states.iter().any(|&state| state != BlockState::AIR && blocks[state].glow > 0);
        if has_headroom {
            states.resize(states.len() + LAYER * REACH, BlockState::AIR);
        }
        let medium = Medium { blocks, states: &states };
        let sky = medium.spread(medium.sunlit());
        let glows = || states.iter().map(|&state| blocks[state].glow).collect();
        let block = if has_headroom { medium.spread(glows()) } else { vec![0; states.len()] };
        Self { corner, built, has_headroom, states, sky, block }
    }

    /// The height of its first layer.
    pub(super) fn bottom(&self) -> i32 {
        self.corner.y
    }

    /// The light of the column without its margin, by x, then z, then y.
    pub(super) fn column(&self) -> impl Iterator<Item = LightLevels> {
        let cells = 0..self.states.len() / LAYER * 256;
        cells.filter_map(|cell| self.in_column(cell & 15, cell >> 8, cell >> 4 & 15))
    }

    #[inline]
    pub(super) fn in_column(&self, x: usize, layer: usize, z: usize) -> Option<LightLevels> {
        let cell = layer * LAYER + (z + REACH) * SIDE + x + REACH;
        Some(LightLevels { sky: *self.sky.get(cell)?, block: self.block[cell] })
    }

    /// Follows a change of one block. Says whether it could, which it cannot if it would have to grow.
    pub(super) fn mend(&mut self, pos: BlockPos, new: BlockState, blocks: &Blocks) -> bool {
        let [x, z] = [pos.x - self.corner.x, pos.z - self.corner.z].map(|offset| offset as usize);
        if x >= SIDE || z >= SIDE {
            return true;
        }
        if !self.built.contains(&pos.y) || blocks[new].glow > 0 && !self.has_headroom {
            return false;
        }
        let cell = (pos.y - self.corner.y) as usize * LAYER + z * SIDE + x;
        let old = std::mem::replace(&mut self.states[cell], new);
        let medium = Medium { blocks, states: &self.states };
        medium.reflow(&mut self.block, &[(cell, blocks[new].glow)], |cell| blocks[medium.states[cell]].glow);
        let shade = |state: BlockState| (blocks[state].opacity, blocks.shading_faces(state));
        if shade(old) != shade(new) {
            let sources = medium.sunlight_from(cell, &self.sky);
            medium.reflow(&mut self.sky, &sources, |_| 0);
        }
        true
    }
}

impl Medium<'_> {
    /// Full light for every cell that the sky reaches straight down.
    fn sunlit(self) -> Vec<u8> {
        let mut levels = vec![FULL; self.states.len()];
        for cell in (0..levels.len() - LAYER).rev() {
            let above = cell + LAYER;
            let clear = levels[above] == FULL && self.loss(above, Direction::Down, cell) == 0;
            levels[cell] = if clear { FULL } else { 0 };
        }
        levels
    }

    /// A changed cell, and those below it that the sky has begun or ceased to reach, each with the light that it gets
    /// straight down. No other sky light is full.
    fn sunlight_from(self, changed: usize, sky: &[u8]) -> Vec<(usize, u8)> {
        let (mut sources, mut is_clear) = (Vec::new(), sky[changed + LAYER] == FULL);
        for cell in (0..=changed).rev().step_by(LAYER) {
            is_clear &= self.loss(cell + LAYER, Direction::Down, cell) == 0;
            if cell != changed && is_clear == (sky[cell] == FULL) {
                break;
            }
            sources.push((cell, if is_clear { FULL } else { 0 }));
        }
        sources
    }

    /// Lets each cell's light flow to its neighbors.
    fn spread(self, mut levels: Vec<u8>) -> Vec<u8> {
        let mut waiting = Waiting::default();
        for (cell, darkest) in darkest_neighbors(&levels).into_iter().enumerate() {
            if levels[cell] > darkest + 1 {
                self.shine(cell, &mut levels, &mut waiting);
            }
        }
        self.drain(&mut levels, waiting);
        levels
    }

    /// Gives some cells a new light of their own. All light that may have come through them is put out, and flows back
    /// in from around. `glow` gives the own light of any other cell that is put out.
    fn reflow(self, levels: &mut [u8], sources: &[(usize, u8)], glow: impl Fn(usize) -> u8) {
        let (mut waiting, mut relit) = (Waiting::default(), sources.to_vec());
        let mut darkened: Vec<_> = sources.iter().map(|&(cell, _)| (cell, std::mem::take(&mut levels[cell]))).collect();
        while let Some((cell, former)) = darkened.pop() {
            for next in STEPS.map(|(_, step)| cell.wrapping_add_signed(step)) {
                match levels.get(next).copied().unwrap_or(0) {
                    0 => {}
                    level if level < former => {
                        levels[next] = 0;
                        darkened.push((next, level));
                        relit.extend(Some((next, glow(next))).filter(|&(_, own)| own > 0));
                    }
                    level => waiting[usize::from(level)].push(next),
                }
            }
        }
        for (cell, own) in relit {
            levels[cell] = own;
            waiting[usize::from(own)].push(cell);
        }
        self.drain(levels, waiting);
    }

    /// The brightest shine first.
    fn drain(self, levels: &mut [u8], mut waiting: Waiting) {
        for level in (2..=FULL).rev() {
            while let Some(cell) = waiting[usize::from(level)].pop() {
                if levels[cell] == level {
                    self.shine(cell, levels, &mut waiting);
                }
            }
        }
    }

    #[inline]
    fn shine(self, cell: usize, levels: &mut [u8], waiting: &mut Waiting) {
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
    fn loss(self, from: usize, side: Direction, to: usize) -> u8 {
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
