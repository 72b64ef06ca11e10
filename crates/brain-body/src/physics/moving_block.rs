//! The shape of a block that a piston moves.

use brain_data::property::{EXTENDED, FACING, SHORT};
use brain_data::{BlockState, Blocks, Family, blocks};
use brain_host::{Aabb, BlockPos, Direction, Vec3};

use super::for_each_cell;
use crate::blocks::BlockGetter;

/// What a `moving_piston` carries into its cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MovingBlock {
    /// The state that will land.
    pub carried: BlockState,
    /// The way that the piston faces.
    pub facing: Direction,
    /// It is pushed, and not pulled.
    pub is_extending: bool,
    /// It is the piston's own head or base.
    pub is_source: bool,
    /// How much of the way it has come, from 0 to 1.
    pub progress: f32,
}

impl MovingBlock {
    /// The way that it goes.
    pub fn motion(self) -> Direction {
        if self.is_extending { self.facing } else { self.facing.opposite() }
    }

    /// Where it is, from its cell.
    pub fn offset(self) -> Vec3 {
        self.motion().vector((self.progress - 1.0).into())
    }

    /// The state whose shape moves bodies. For a retracting base, that is its head.
    pub fn pushing_state(self) -> BlockState {
        if self.is_retracting_base() { self.head().with(SHORT, self.progress > 0.25) } else { self.carried }
    }

    /// Its collision boxes, from its cell's low corner. For a body that a piston is moving along `shove`, what slides
    /// the same way is no obstacle.
    pub fn boxes(self, blocks: &Blocks, shove: Option<Direction>) -> impl Iterator<Item = Aabb> {
        let standing = if self.is_retracting_base() { self.carried.with(EXTENDED, true) } else { BlockState::AIR };
        let sliding = match self.is_source {
            _ if self.progress < 1.0 && shove == Some(self.motion()) => BlockState::AIR,
            true => self.head().with(SHORT, self.is_extending != (self.progress > 0.75)),
            false => self.carried,
        };
        let sliding = blocks.shape(sliding).iter().map(move |part| part.moved(self.offset()));
        blocks.shape(standing).iter().copied().chain(sliding)
    }

    fn is_retracting_base(self) -> bool {
        self.is_source && !self.is_extending && self.carried.is_a(Family::PistonBase)
    }

    fn head(self) -> BlockState {
        blocks::PISTON_HEAD.default_state().with(FACING, self.facing)
    }
}

/// Shows `visit` each box of a moving block that overlaps `region`, with that block's cell. `shove` is as for
/// [`MovingBlock::boxes`].
#[inline]
pub(crate) fn for_each_moving_box(
    terrain: &impl BlockGetter,
    region: Aabb,
    shove: Option<Direction>,
    mut visit: impl FnMut(Aabb, BlockPos),
) {
    if !terrain.has_moving_blocks() {
        return;
    }
    for_each_cell(region.grown(1.0, 1.0), |pos| {
        if terrain.info(pos).family == Family::MovingPiston
            && let Some(block) = terrain.moving_block(pos)
        {
            let parts = block.boxes(&terrain.catalog().blocks, shove).map(|part| part.moved(pos.corner()));
            parts.filter(|part| part.intersects(region)).for_each(|part| visit(part, pos));
        }
    });
}
