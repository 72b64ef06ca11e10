//! Finding and following paths.

use brain_core::vanilla::{BlockPos, EntityId, PathProgress};

/// The body's navigation. Paths stay on the host's side. `brain-nav` has an implementation to delegate to.
pub trait Navigation {
    /// Searches for a path without following it. A path that ends short of the target is still a path.
    fn find_path(&mut self, request: &PathRequest<'_>) -> Option<PathInfo>;

    /// Follows the result of this call's last search, at a multiple of the movement speed. False, and the present
    /// path is dropped, if that search found none; false also if nothing is left of the path.
    fn follow(&mut self, speed: f64) -> bool;

    /// Forgets the path.
    fn stop(&mut self);

    /// Changes the speed on the present path.
    fn set_speed(&mut self, speed: f64);

    /// Where it has got to.
    fn state(&self) -> NavState;

    /// Whether this kind of navigation can end a walk in the block. On the ground: it lies on an opaque full cube.
    fn is_stable(&mut self, pos: BlockPos) -> bool;

    /// What walking into one block would be like for this body.
    fn footing(&mut self, pos: BlockPos) -> Footing;

    /// A node of the present path, from 0 at its start. Zombies look along it for a door to break.
    fn node(&self, index: usize) -> Option<BlockPos> {
        let _ = index;
        None
    }

    /// How many nodes of the present path it has passed.
    fn nodes_passed(&self) -> usize {
        0
    }

    /// A node of the result of this call's last search, from 0 at its start.
    fn found_node(&self, index: usize) -> Option<BlockPos> {
        let _ = index;
        None
    }

    /// Sets whether searches plan through shut doors that open by hand, as a zombie in a village does.
    fn set_opens_doors(&mut self, opens_doors: bool) {
        let _ = opens_doors;
    }

    /// One tick of following the path, between the goals and the brain. Leave it empty if the host does this itself
    /// before the mind thinks.
    fn advance(&mut self) {}
}

/// A search for a path.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PathRequest<'a> {
    /// Any one of these will do. Among equals, the earlier wins.
    pub targets: &'a [BlockPos],
    /// The path reaches a target when it ends within this Manhattan distance.
    pub reach: u32,
    /// A limit to use in place of the mob's own, in blocks.
    pub max_length: Option<f32>,
    /// Whether a walker first moves its single target out of the air or a solid block, onto the surface.
    pub snaps_target: bool,
    /// How many blocks the mob will drop.
    pub largest_drop: u32,
    /// Asks for another mob of the same kind, from where it stands, and leaves the body's navigation as it is. In the
    /// game it is a search by that mob's navigation, which a host may also leave as it is.
    pub on_behalf_of: Option<EntityId>,
}

impl<'a> PathRequest<'a> {
    /// To one block, which is snapped to the surface.
    pub const fn to(target: &'a BlockPos, reach: u32) -> Self {
        Self { snaps_target: true, ..Self::to_any(std::slice::from_ref(target), reach) }
    }

    /// To any of several blocks, as they are.
    pub const fn to_any(targets: &'a [BlockPos], reach: u32) -> Self {
        Self { targets, reach, max_length: None, snaps_target: false, largest_drop: 3, on_behalf_of: None }
    }
}

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PathInfo {
    /// Tells this path from every other of the same mob.
    pub serial: u64,
    /// The target that it heads for, after any snapping.
    pub target: BlockPos,
    /// Its last node.
    pub end: BlockPos,
    /// Whether it comes within the request's reach.
    pub reaches: bool,
}

impl PathInfo {
    /// A path that reaches its target, and ends in `end`.
    pub const fn reaching(serial: u64, target: BlockPos, end: BlockPos) -> Self {
        Self { serial, target, end, reaches: true }
    }

    /// The best effort of a search that failed.
    pub const fn partial(serial: u64, target: BlockPos, end: BlockPos) -> Self {
        Self { serial, target, end, reaches: false }
    }

    /// The Manhattan distance from its end to its target.
    pub fn distance_left(&self) -> u32 {
        self.end.manhattan(self.target)
    }
}

/// Where a navigation has got to. The default is one with no path.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct NavState {
    /// The present path. A finished one stays until it is stopped or replaced.
    pub path: Option<PathInfo>,
    /// The node last passed. `None` at the start.
    pub previous: Option<BlockPos>,
    /// The node being walked to. `None` at the end, and with no path.
    pub next: Option<BlockPos>,
    /// It last gave up because the body was not getting anywhere.
    pub is_stuck: bool,
}

impl NavState {
    /// Whether nothing is left to walk.
    pub const fn is_done(&self) -> bool {
        self.next.is_none()
    }

    /// The value for the `path` memory.
    pub fn progress(&self) -> Option<PathProgress> {
        self.path.map(|path| PathProgress::new(path.serial, self.previous, self.next))
    }
}

/// One block as a walker sees it, whatever the body's size or way of moving.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Footing {
    /// The body's cost for entering it. Below 0 it may not.
    pub penalty: f32,
    /// Its path type is `trapdoor`, as a lily pad's is too.
    pub is_trapdoor: bool,
}

impl Footing {
    /// A block that is no trapdoor.
    pub const fn new(penalty: f32) -> Self {
        Self { penalty, is_trapdoor: false }
    }
}
