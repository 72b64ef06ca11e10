//! Drawing the blocks of a box one by one, the far ones likelier first.

use std::hint::select_unpredictable;

use brain_host::{BlockPos, Random, Reach};

const GREATEST_REACH: u8 = 16;

/// The blocks not yet drawn, each weighted by its squared distance from the middle.
///
/// A draw takes the first block, with x changing fastest, whose running total of weights exceeds a random number. The
/// totals are a Fenwick tree, since a mob on open ground draws every one of some thousand blocks in one tick.
#[derive(Clone, Debug, Default)]
pub(super) struct Candidates {
    center: BlockPos,
    level: i32,
    vertical: i32,
    /// Entry `i - 1` is the sum of the weights of the `i & -i` blocks that end with block `i - 1`.
    sums: Vec<i32>,
    total: i32,
}

impl Candidates {
    pub(super) fn fill(&mut self, center: BlockPos, reach: Reach) {
        let reach =
            Reach { horizontal: reach.horizontal.min(GREATEST_REACH), vertical: reach.vertical.min(GREATEST_REACH) };
        (self.center, self.level, self.vertical) = (center, reach.horizontal.into(), reach.vertical.into());
        self.sums.clear();
        for z in -self.level..=self.level {
            for y in -self.vertical..=self.vertical {
                self.sums.extend((-self.level..self.level + 1).map(|x| weight(BlockPos::new(x, y, z))));
            }
        }
        self.total = self.sums.iter().sum();
        for half in (0..self.sums.len().ilog2()).map(|power| 1 << power) {
            self.sums.chunks_exact_mut(2 * half).for_each(|span| span[2 * half - 1] += span[half - 1]);
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.total == 0
    }

    pub(super) fn draw(&mut self, random: &mut dyn Random) -> Option<BlockPos> {
        if self.is_empty() {
            return None;
        }
        let mut rest = random.int_below(self.total).clamp(0, self.total - 1);
        let mut index = 0;
        for step in (0..=self.sums.len().ilog2()).rev().map(|power| 1 << power) {
            let sum = self.sums.get(index + step - 1).copied().unwrap_or(i32::MAX);
            (rest, index) = select_unpredictable(sum <= rest, (rest - sum, index + step), (rest, index));
        }
        let offset = self.offset(index as i32);
        self.total -= weight(offset);
        let mut end = index + 1;
        while let Some(sum) = self.sums.get_mut(end - 1) {
            *sum -= weight(offset);
            end += lowest_bit(end);
        }
        Some(self.center.offset(offset.x, offset.y, offset.z))
    }

    fn offset(&self, index: i32) -> BlockPos {
        let (width, height) = (2 * self.level + 1, 2 * self.vertical + 1);
        let row = index / width;
        BlockPos::new(index % width - self.level, row % height - self.vertical, row / height - self.level)
    }
}

fn weight(offset: BlockPos) -> i32 {
    offset.x * offset.x + offset.y * offset.y + offset.z * offset.z
}

fn lowest_bit(number: usize) -> usize {
    number & number.wrapping_neg()
}

#[cfg(test)]
mod tests {
    use brain_core::SeededRandom;

    use super::*;

    #[test]
    fn draws_are_those_of_a_plain_list() {
        for (seed, reach) in
            [Reach::cube(5), Reach { horizontal: 4, vertical: 2 }, Reach::cube(0)].into_iter().enumerate()
        {
            let center = BlockPos::default();
            let mut candidates = Candidates::default();
            candidates.fill(center, reach);
            let mut plain: Vec<_> = reach.x_fastest(center).filter(|&pos| pos != center).collect();
            let [mut random, mut plain_random] = [(); 2].map(|()| SeededRandom::new(seed as u64));
            while !plain.is_empty() {
                let mut rest = plain_random.int_below(plain.iter().copied().map(weight).sum());
                let is_drawn = |&pos: &BlockPos| {
                    rest -= weight(pos);
                    rest < 0
                };
                let index = plain.iter().position(is_drawn).unwrap();
                assert_eq!(candidates.draw(&mut random), Some(plain.remove(index)));
            }
            assert_eq!(candidates.draw(&mut random), None);
        }
    }
}
