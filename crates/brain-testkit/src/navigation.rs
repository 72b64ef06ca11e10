//! A navigation whose answers a test writes.

use std::collections::BTreeMap;

use brain_host::{BlockPos, EntityId, Footing, NavState, PathInfo, PathRequest};

/// A straight path that would be longer ends here, short of its target.
const MOST_NODES: usize = 1024;

/// One body's navigation. It searches nothing: paths are straight lines, and a test says which of them arrive.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TestNavigation {
    /// How a search ends.
    pub answer: PathAnswer,
    /// Replaces `answer` for single targets. Of several targets, the nearest with the best answer wins.
    pub answers: BTreeMap<BlockPos, PathAnswer>,
    /// Nodes to use for every path found, in place of a straight line.
    pub route: Option<Vec<BlockPos>>,
    /// Whether the body is moved one node along its path at each [`advance`](brain_host::Navigation::advance).
    pub walks: bool,
    /// What [`NavState::is_stuck`] says.
    pub is_stuck: bool,
    /// Replaces the rule that a block is stable if it lies on an opaque cube.
    pub stable: BTreeMap<BlockPos, bool>,
    /// Replaces the rule that solid and dangerous blocks are barred, and that water and its banks cost 8.
    pub footings: BTreeMap<BlockPos, Footing>,
    /// Every search that this body has asked for.
    pub requests: Vec<PathAsked>,
    /// The speed of every call to follow a path.
    pub follows: Vec<f64>,
    /// How often it has been told to stop.
    pub stops: usize,
    /// The speed on the present path.
    pub speed: f64,
    /// The index of the node being walked to. Past the last node, the path is done.
    pub next_node: usize,
    pub(crate) searches: u64,
    pub(crate) found: Option<Path>,
    followed: Option<Path>,
}

/// How a search for a path ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum PathAnswer {
    /// The path comes within reach of the target.
    #[default]
    Reaches,
    /// The path ends halfway.
    Partial,
    /// There is no path at all.
    NoPath,
}

/// The record of a [`PathRequest`], whose fields these are.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PathAsked {
    /// Any one of these would do.
    pub targets: Vec<BlockPos>,
    /// How near the path had to come.
    pub reach: u32,
    /// The limit used in place of the mob's own.
    pub max_length: Option<f32>,
    /// Whether the target was to be moved onto the surface. The test navigation never moves it.
    pub snaps_target: bool,
    /// How many blocks the mob would drop.
    pub largest_drop: u32,
    /// The other mob that it was for.
    pub on_behalf_of: Option<EntityId>,
}

impl From<&PathRequest<'_>> for PathAsked {
    fn from(request: &PathRequest<'_>) -> Self {
        let PathRequest { targets, reach, max_length, snaps_target, largest_drop, on_behalf_of, .. } = *request;
        Self { targets: targets.to_vec(), reach, max_length, snaps_target, largest_drop, on_behalf_of }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Path {
    pub(crate) info: PathInfo,
    pub(crate) nodes: Vec<BlockPos>,
}

impl TestNavigation {
    /// Where it has got to.
    pub fn state(&self) -> NavState {
        let mut state = NavState::default();
        state.path = self.followed.as_ref().map(|path| path.info);
        state.previous = self.next_node.checked_sub(1).and_then(|index| self.nodes().get(index)).copied();
        state.next = self.nodes().get(self.next_node).copied();
        state.is_stuck = self.is_stuck;
        state
    }

    /// The nodes of the present path, from the block that it began in.
    pub fn nodes(&self) -> &[BlockPos] {
        self.followed.as_ref().map_or(&[], |path| &path.nodes)
    }

    /// Passes the next node, if one is left, and returns it. The body does not move.
    pub fn pass_node(&mut self) -> Option<BlockPos> {
        let passed = *self.nodes().get(self.next_node)?;
        self.next_node += 1;
        Some(passed)
    }

    /// Passes all remaining nodes. The body does not move.
    pub fn finish(&mut self) {
        self.next_node = self.nodes().len();
    }

    pub(crate) fn search(&self, start: BlockPos, request: &PathRequest<'_>, serial: u64) -> Option<Path> {
        let answer_for = |target: BlockPos| self.answers.get(&target).copied().unwrap_or(self.answer);
        let targets = request.targets.iter().copied();
        let target = targets.min_by_key(|&target| (answer_for(target), start.manhattan(target)))?;
        let mut nodes = straight_line(start, target, request.reach);
        let mut arrives = nodes.len() < MOST_NODES;
        match answer_for(target) {
            PathAnswer::Reaches => {}
            PathAnswer::Partial => {
                nodes.truncate(nodes.len().div_ceil(2));
                arrives = false;
            }
            PathAnswer::NoPath => return None,
        }
        let nodes = self.route.clone().unwrap_or(nodes);
        let end = nodes.last().copied().unwrap_or(start);
        let info =
            if arrives { PathInfo::reaching(serial, target, end) } else { PathInfo::partial(serial, target, end) };
        Some(Path { info, nodes })
    }

    pub(crate) fn follow(&mut self, speed: f64) -> bool {
        self.follows.push(speed);
        (self.followed, self.next_node, self.speed) = (self.found.clone(), 0, speed);
        !self.nodes().is_empty()
    }

    pub(crate) fn stop(&mut self) {
        self.stops += 1;
        (self.followed, self.next_node) = (None, 0);
    }
}

fn straight_line(start: BlockPos, target: BlockPos, reach: u32) -> Vec<BlockPos> {
    let towards = |from: i32, to: i32| to.cmp(&from) as i32;
    let step = |at: &BlockPos| {
        let is_short = at.manhattan(target) > reach;
        is_short.then(|| at.offset(towards(at.x, target.x), towards(at.y, target.y), towards(at.z, target.z)))
    };
    std::iter::successors(Some(start), step).take(MOST_NODES).collect()
}
