//! The nodes of one search, one for each cell that it has considered.

use std::ops::{Index, IndexMut};

use brain_host::BlockPos;

use super::grid::{self, CellKey, SLOTS};
use crate::terrain::PathType;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct NodeId(pub(super) u32);

impl NodeId {
    pub(super) const NONE: Self = Self(u32::MAX);

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Node {
    pub(super) pos: BlockPos,
    pub(super) path_type: PathType,
    pub(super) penalty: f32,
    pub(super) closed: bool,
    pub(super) queued: bool,
    pub(super) cost: f32,
    /// The weighted distance to the nearest target, once queued.
    pub(super) estimate: f32,
    pub(super) walked: f32,
    pub(super) parent: NodeId,
    next_in_slot: NodeId,
}

/// The latest node of a slot, with all that a move asks of it, so that most moves read no node.
#[derive(Clone, Copy)]
pub(super) struct Head {
    key: CellKey,
    pub(super) id: NodeId,
    /// The floor of a [ready](Nodes::ready) node, in parts of a block above its bottom.
    ready_floor: i16,
    /// Kept up to date only while it is ready.
    pub(super) closed: bool,
}

/// Above every floor.
const NOT_READY: i16 = i16::MAX;

#[derive(Clone)]
pub(super) struct Nodes {
    all: Vec<Node>,
    heads: Box<[Head; SLOTS]>,
}

impl Head {
    fn new(key: CellKey, id: NodeId) -> Self {
        Self { key, id, ready_floor: NOT_READY, closed: false }
    }
}

impl Nodes {
    pub(super) fn new() -> Self {
        Self { all: Vec::new(), heads: grid::table(Head::new(CellKey::default(), NodeId::NONE)) }
    }

    pub(super) fn clear(&mut self) {
        for node in self.all.drain(..) {
            self.heads[CellKey::of(node.pos).slot()] = Head::new(CellKey::default(), NodeId::NONE);
        }
    }

    /// The cell's node, which is made if it has none.
    #[inline]
    pub(super) fn at(&mut self, pos: BlockPos) -> NodeId {
        let key = CellKey::of(pos);
        let head = &mut self.heads[key.slot()];
        let mut id = head.id;
        while let Some(node) = self.all.get(id.index()) {
            if node.pos == pos {
                return id;
            }
            id = node.next_in_slot;
        }
        let id = NodeId(self.all.len() as u32);
        self.all.push(Node {
            pos,
            path_type: PathType::Blocked,
            penalty: 0.0,
            closed: false,
            queued: false,
            cost: 0.0,
            estimate: 0.0,
            walked: 0.0,
            parent: NodeId::NONE,
            next_in_slot: std::mem::replace(head, Head::new(key, id)).id,
        });
        id
    }

    /// The node that any move into this cell ends on unchanged, if an earlier move has shown that and its floor is
    /// below `ceiling`. Most cells are looked at from all sides, and this spares every look but the first.
    #[inline(always)]
    pub(super) fn ready(&self, key: CellKey, ceiling: i16) -> Option<&Head> {
        Some(&self.heads[key.slot()]).filter(|head| (head.key == key) & (head.ready_floor < ceiling))
    }

    /// A node that another has pushed from the head of its slot cannot become ready.
    #[inline]
    pub(super) fn set_ready(&mut self, id: NodeId, floor: i16) {
        let Node { pos, closed, .. } = self[id];
        let head = &mut self.heads[CellKey::of(pos).slot()];
        if head.id == id {
            (head.ready_floor, head.closed) = (floor, closed);
        }
    }

    #[inline]
    pub(super) fn close(&mut self, id: NodeId) {
        self[id].closed = true;
        let head = &mut self.heads[CellKey::of(self.all[id.index()].pos).slot()];
        head.closed |= head.id == id;
    }

    /// The cell's node, given this type and at least this penalty.
    #[inline]
    pub(super) fn settle(&mut self, pos: BlockPos, path_type: PathType, penalty: f32) -> NodeId {
        let id = self.at(pos);
        let node = &mut self[id];
        node.path_type = path_type;
        if penalty > node.penalty {
            node.penalty = penalty;
        }
        id
    }

    /// The cell's node, given this type and exactly this penalty.
    pub(super) fn mark(&mut self, pos: BlockPos, path_type: PathType, penalty: f32) -> NodeId {
        let id = self.at(pos);
        (self[id].path_type, self[id].penalty) = (path_type, penalty);
        self.set_ready(id, NOT_READY);
        id
    }

    #[cfg(test)]
    pub(super) fn outcome(&self) -> Vec<Node> {
        self.all.clone()
    }

    /// A node and its ancestors, back to the start.
    pub(super) fn trail(&self, end: NodeId) -> impl Iterator<Item = &Node> {
        std::iter::successors(self.all.get(end.index()), |node| self.all.get(node.parent.index()))
    }
}

impl Index<NodeId> for Nodes {
    type Output = Node;
    #[inline]
    fn index(&self, id: NodeId) -> &Node {
        &self.all[id.index()]
    }
}

impl IndexMut<NodeId> for Nodes {
    #[inline]
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.all[id.index()]
    }
}

/// The neighbors that one expansion offers, in order.
pub(super) struct Offers {
    /// Each with the length of the step to it, or 0 if that is not known.
    ids: [(NodeId, f32); Self::MOST],
    len: usize,
}

impl Offers {
    /// A flier's 26, rounded up so that an index needs no test.
    const MOST: usize = 32;

    pub(super) fn new() -> Self {
        Self { ids: [(NodeId::NONE, 0.0); Self::MOST], len: 0 }
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    /// Takes the condition, as a branch on it would be mispredicted half of the time.
    #[inline]
    pub(super) fn push_if(&mut self, id: NodeId, condition: bool) {
        self.push_step_if(id, 0.0, condition);
    }

    /// Offers a node a step of this length away.
    #[inline]
    pub(super) fn push_step_if(&mut self, id: NodeId, step: f32, condition: bool) {
        self.ids[self.len % Self::MOST] = (id, step);
        self.len += usize::from(condition);
    }

    #[inline]
    pub(super) fn as_slice(&self) -> &[(NodeId, f32)] {
        &self.ids[..self.len]
    }
}
