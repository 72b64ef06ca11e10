//! The records that one mob has lately looked up.

use std::sync::atomic::{AtomicU64, Ordering};

use brain_host::{BlockPos, Poi};

use super::PoiIndex;

/// The table repeats after so many chunks, which only makes mobs look their records up again sooner.
const SIDE: usize = 32;

/// When a record last changed in each chunk.
#[derive(Clone, Debug, Default)]
pub(super) struct Revisions(Box<[[u64; SIDE]; SIDE]>);

/// A villager asks for the same two sites in every tick. Among thousands, each look-up in the index would wait for
/// memory, while a copy that is kept with the mob is at hand.
#[derive(Clone, Copy, Debug, Default)]
pub struct RecentPois([Option<(Poi, u64)>; 2]);

impl Revisions {
    /// No number is used twice, so that a copy from one index never passes for another's.
    pub(super) fn note(&mut self, pos: BlockPos) {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        let [x, z] = place(pos);
        self.0[x][z] = NEXT.fetch_add(1, Ordering::Relaxed);
    }

    #[inline]
    fn at(&self, pos: BlockPos) -> u64 {
        let [x, z] = place(pos);
        self.0[x][z]
    }
}

impl RecentPois {
    /// The record at a block, if its copy here is still true.
    #[inline]
    pub fn recall(&self, index: &PoiIndex, pos: BlockPos) -> Option<Poi> {
        let (poi, revision) = self.0.iter().flatten().find(|(poi, _)| poi.pos == pos)?;
        (*revision == index.revisions.at(pos)).then_some(*poi)
    }

    /// [`PoiIndex::at`], which keeps a copy in place of the oldest.
    pub fn look_up(&mut self, index: &PoiIndex, pos: BlockPos) -> Option<Poi> {
        let poi = index.at(pos)?;
        let other = self.0.into_iter().flatten().find(|(other, _)| other.pos != pos);
        self.0 = [Some((poi, index.revisions.at(pos))), other];
        Some(poi)
    }
}

#[inline]
fn place(pos: BlockPos) -> [usize; 2] {
    [pos.x, pos.z].map(|at| (at >> 4) as usize % SIDE)
}

#[cfg(test)]
mod tests {
    use brain_core::{Random, SeededRandom};
    use brain_host::PoiKind;

    use super::*;

    #[test]
    fn what_is_recalled_is_what_the_index_has() {
        let (mut index, mut recent, mut random) = (PoiIndex::new(), RecentPois::default(), SeededRandom::new(1));
        let mut recalled = 0;
        for _ in 0..5000 {
            let pos = BlockPos::new([-1, 0, 1, 16 * SIDE as i32][random.index(4).unwrap()], 64, 0);
            match random.int_below(200) {
                0 => index = PoiIndex::new(),
                1..5 => index.set(pos, None),
                5..20 => index.set(pos, Some(if random.boolean() { PoiKind::Home } else { PoiKind::Meeting })),
                20..25 => _ = index.take(pos),
                25..30 => _ = index.release(pos),
                _ => {}
            }
            let found = recent.recall(&index, pos).inspect(|_| recalled += 1);
            assert_eq!(found.or_else(|| recent.look_up(&index, pos)), index.at(pos));
        }
        assert!(recalled > 1000, "only {recalled} were recalled");
    }
}
