//! The latest changes of blocks that matter to paths.

use brain_host::BlockPos;

/// After more changes than this, it is cheaper for a search to start afresh.
const REMEMBERED: usize = 256;

/// Each change makes a new revision.
#[derive(Debug, Default)]
pub(super) struct PathChanges {
    /// The revision before the first of `blocks`.
    oldest: u64,
    blocks: Vec<BlockPos>,
}

impl PathChanges {
    pub(super) fn revision(&self) -> u64 {
        self.oldest + self.blocks.len() as u64
    }

    pub(super) fn since(&self, revision: u64) -> Option<&[BlockPos]> {
        self.blocks.get(usize::try_from(revision.checked_sub(self.oldest)?).ok()?..)
    }

    pub(super) fn note(&mut self, pos: BlockPos) {
        if self.blocks.len() == 2 * REMEMBERED {
            self.blocks.drain(..REMEMBERED);
            self.oldest += REMEMBERED as u64;
        }
        self.blocks.push(pos);
    }

    pub(super) fn note_everywhere(&mut self) {
        self.oldest = self.revision() + 1;
        self.blocks.clear();
    }
}
