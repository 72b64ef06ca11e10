//! When a block last changed near each chunk.

use brain_body::REVISION_REACH;
use brain_host::BlockPos;

/// The table repeats after so many chunks, which only makes bodies look at their blocks again sooner.
const SIDE: usize = 64;

#[derive(Debug)]
pub(super) struct LocalRevisions {
    changes: u64,
    by_chunk: Box<[u64; SIDE * SIDE]>,
}

impl LocalRevisions {
    pub(super) fn note(&mut self, pos: BlockPos) {
        const { assert!(2 * REVISION_REACH <= 16, "the corners must reach every chunk between them") };
        self.changes += 1;
        for x in [-REVISION_REACH, REVISION_REACH] {
            for z in [-REVISION_REACH, REVISION_REACH] {
                self.by_chunk[index(pos.offset(x, 0, z))] = self.changes;
            }
        }
    }

    #[inline]
    pub(super) fn near(&self, pos: BlockPos) -> u64 {
        self.by_chunk[index(pos)]
    }
}

impl Default for LocalRevisions {
    fn default() -> Self {
        Self { changes: 0, by_chunk: Box::new([0; SIDE * SIDE]) }
    }
}

#[inline]
fn index(pos: BlockPos) -> usize {
    (pos.x >> 4) as usize % SIDE * SIDE + (pos.z >> 4) as usize % SIDE
}
