//! Sky light and block light, worked out for a 16 by 16 column when first asked for, and kept until a block near it
//! changes how it shines or shades. Where that happens again and again, as beside a clock, the light is mended in place.

mod flood;

use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use brain_body::LightLevels;
use brain_data::{BlockState, BlockTrait, Blocks};
use brain_host::BlockPos;
use rustc_hash::FxHashMap;

use self::flood::Flood;
use super::grid::{Grid, MAX_Y, MIN_Y};

/// After so many changes with no look at the light, it is cheaper to work it out anew when it is next asked for.
const MOST_UNSEEN_CHANGES: u8 = 64;

/// The columns that have blocks in or beside them. All others are open air.
#[derive(Debug, Default)]
pub(super) struct Lighting {
    columns: FxHashMap<(i32, i32), Column>,
}

#[derive(Debug)]
struct Column {
    /// Bounds on the heights of the blocks that matter to this column, in it and beside it.
    lowest: i32,
    highest: i32,
    lit: OnceLock<Lit>,
    /// Its light has been out of date before.
    is_restless: bool,
}

#[derive(Debug)]
enum Lit {
    /// Layers of 16 by 16.
    Still { bottom: i32, levels: Box<[LightLevels]> },
    /// It takes sixteen times the memory, and can be mended.
    Restless { flood: Box<Flood>, unseen_changes: AtomicU8 },
}

impl Lighting {
    pub(super) fn at(&self, pos: BlockPos, grid: &Grid, blocks: &Blocks) -> LightLevels {
        let Some(column) = self.columns.get(&(pos.x >> 4, pos.z >> 4)) else { return LightLevels::OPEN_AIR };
        let lit = column.lit.get_or_init(|| {
            let flood = Flood::new(pos, column.lowest..=column.highest, grid, blocks);
            if column.is_restless {
                Lit::Restless { flood: Box::new(flood), unseen_changes: AtomicU8::new(0) }
            } else {
                Lit::Still { bottom: flood.bottom(), levels: flood.column().collect() }
            }
        });
        // Out of reach below the lowest block, every layer is lit alike.
        let layer = |bottom| pos.y.saturating_sub(bottom).clamp(0, 2 * (MAX_Y - MIN_Y)) as usize;
        let (x, z) = ((pos.x & 15) as usize, (pos.z & 15) as usize);
        let light = match lit {
            Lit::Still { bottom, levels } => levels.get(layer(*bottom) << 8 | z << 4 | x).copied(),
            Lit::Restless { flood, unseen_changes } => {
                unseen_changes.store(0, Relaxed);
                flood.in_column(x, layer(flood.bottom()), z)
            }
        };
        light.unwrap_or(LightLevels::OPEN_AIR)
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
                    is_restless: false,
                });
                column.lowest = column.lowest.min(pos.y);
                column.highest = column.highest.max(pos.y);
                if relight {
                    column.relight(pos, new, blocks);
                }
            }
        }
    }
}

impl Column {
    fn relight(&mut self, pos: BlockPos, new: BlockState, blocks: &Blocks) {
        if let Some(Lit::Restless { flood, unseen_changes }) = self.lit.get_mut() {
            *unseen_changes.get_mut() += 1;
            if *unseen_changes.get_mut() < MOST_UNSEEN_CHANGES && flood.mend(pos, new, blocks) {
                return;
            }
        }
        self.is_restless |= self.lit.take().is_some();
    }
}
