//! The result of a search.

use brain_host::BlockPos;

use crate::terrain::PathType;

/// Waypoints from a mob's own place to a target, or to the nearest place to it that was found.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    pub(crate) nodes: Vec<PathNode>,
    pub(crate) target: BlockPos,
    pub(crate) reaches: bool,
}

/// One waypoint.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PathNode {
    /// The lowest, north-western cell of the body there.
    pub pos: BlockPos,
    /// What the place is to the whole body.
    pub path_type: PathType,
    /// What entering it cost.
    pub penalty: f32,
}

impl Path {
    /// The waypoints. The first is where the search began.
    pub fn nodes(&self) -> &[PathNode] {
        &self.nodes
    }

    /// The target that it heads for, out of those that were asked.
    pub fn target(&self) -> BlockPos {
        self.target
    }

    /// Whether the search came within reach of the target. If not, the path is partial.
    pub fn reaches(&self) -> bool {
        self.reaches
    }

    /// The last waypoint.
    pub fn end(&self) -> BlockPos {
        self.nodes.last().map_or(self.target, |node| node.pos)
    }

    /// The Manhattan distance from the last waypoint to the target.
    pub fn distance_left(&self) -> u32 {
        self.end().manhattan(self.target)
    }

    /// Becomes a copy of `other` without giving up its buffer.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        /// Nearly all paths are shorter, so that the buffer is made once and seldom grows.
        const USUAL_ROOM: usize = 32;
        self.nodes.clear();
        self.nodes.reserve(other.nodes.len().max(USUAL_ROOM));
        self.nodes.extend_from_slice(&other.nodes);
        (self.target, self.reaches) = (other.target, other.reaches);
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = BlockPos> {
        self.nodes.iter().map(|node| node.pos)
    }
}
