//! The moves of mobs that walk, amphibians included.

use std::f32::consts::SQRT_2;

use brain_host::{Aabb, BlockPos, Vec3};

use super::grid::{CellKey, LEVEL_STEPS};
use super::nodes::{Node, NodeId, Nodes, Offers};
use super::survey::Survey;
use crate::profile::Travel;
use crate::shapes;
use crate::terrain::{BlockFacts, PathType, Terrain};

const JUMP_HEIGHT: f64 = 1.125;
/// The largest value of the `step_height` attribute.
const MAX_STEP_HEIGHT: f32 = 10.0;
const SHALLOW_DEPTH: i32 = 10;
/// Enough for a slide of 50 blocks by the smallest mob.
const MAX_SLIDE_STEPS: f64 = 256.0;

/// The expansion of one node.
pub(super) struct Walk<'a, 'b, T: ?Sized> {
    survey: &'a mut Survey<'b, T>,
    nodes: &'a mut Nodes,
    largest_drop: u32,
    from: BlockPos,
    key: CellKey,
    from_type: PathType,
    /// The highest floor that a move from here can reach.
    highest_floor: f64,
    /// Just above that, in [`BlockFacts::UNIT`]s from this cell's bottom. Below all floors if no move from here may
    /// take a ready node.
    ceiling: i16,
    /// The node is in a fence or shut door, so the mob may be on the wrong side of it.
    from_barrier: bool,
    amphibious: bool,
}

/// The sides that a diagonal move may pass, one bit each.
#[derive(Clone, Copy, Default)]
struct Flanks {
    open: u8,
    /// Fence posts, of which it takes two.
    posts: u8,
}

/// How many cells a probe may still climb. The full allowance needs more blocks read, and few probes use it.
#[derive(Clone, Copy)]
enum Allowance {
    Full,
    FullLessOne,
    Left(u32),
}

impl<'a, 'b, T: Terrain + ?Sized> Walk<'a, 'b, T> {
    #[inline]
    pub(super) fn new(survey: &'a mut Survey<'b, T>, nodes: &'a mut Nodes, from: BlockPos, largest_drop: u32) -> Self {
        let highest_floor = survey.floor(from) + JUMP_HEIGHT.max(survey.mover.step_height.into());
        let from_type = survey.node_type(from);
        let from_barrier = is_barrier(from_type);
        let amphibious = survey.profile.travel == Travel::Amphibious;
        let rise = (highest_floor - f64::from(from.y)) * f64::from(BlockFacts::UNIT);
        let ceiling = if from_barrier { i16::MIN } else { (rise as i16).saturating_add(1) };
        let key = CellKey::of(from);
        Self { survey, nodes, largest_drop, from, key, from_type, highest_floor, ceiling, from_barrier, amphibious }
    }

    /// Each direction has its own copy of the code, in which its step is a constant.
    #[inline]
    pub(super) fn offer(mut self, current: NodeId, offers: &mut Offers) {
        let mut flanks = Flanks::default();
        self.offer_side::<0>(current, &mut flanks, offers);
        self.offer_side::<1>(current, &mut flanks, offers);
        self.offer_side::<2>(current, &mut flanks, offers);
        self.offer_side::<3>(current, &mut flanks, offers);
        self.offer_corner::<0>(flanks, offers);
        self.offer_corner::<1>(flanks, offers);
        self.offer_corner::<2>(flanks, offers);
        self.offer_corner::<3>(flanks, offers);
        if self.amphibious {
            self.offer_swimming(current, offers);
        }
    }

    #[inline(always)]
    fn offer_side<const SIDE: usize>(&mut self, current: NodeId, flanks: &mut Flanks, offers: &mut Offers) {
        let (x, z) = LEVEL_STEPS[SIDE];
        // A ready node is on this level, may be entered, and is neither door nor fence.
        if let Some(head) = self.nodes.ready(self.key.offset(x, 0, z), self.ceiling) {
            offers.push_step_if(head.id, 1.0, !head.closed);
            flanks.open |= u8::from(!(self.survey.mover.width > 1.0 && self.nodes[head.id].penalty > 0.0)) << SIDE;
        } else if let Some(id) = self.probe(self.from.offset(x, 0, z), (x, z), Allowance::Full) {
            offers.push_if(id, self.can_step_to(id, current));
            let node = &self.nodes[id];
            flanks.open |= u8::from(self.can_cut_past(node)) << SIDE;
            flanks.posts |= u8::from(self.can_squeeze_past(node)) << SIDE;
        }
    }

    /// The diagonal move between a side and the next.
    #[inline(always)]
    fn offer_corner<const SIDE: usize>(&mut self, flanks: Flanks, offers: &mut Offers) {
        let next = (SIDE + 1) % 4;
        let both = 1 << SIDE | 1 << next;
        if flanks.open & both != both && flanks.posts & both != both {
            return;
        }
        let (first, second) = (LEVEL_STEPS[SIDE], LEVEL_STEPS[next]);
        let (x, z) = (first.0 + second.0, first.1 + second.1);
        if let Some(head) = self.nodes.ready(self.key.offset(x, 0, z), self.ceiling) {
            offers.push_step_if(head.id, SQRT_2, !head.closed);
        } else if let Some(id) = self.probe(self.from.offset(x, 0, z), first, Allowance::Full) {
            let node = &self.nodes[id];
            offers.push_if(id, !node.closed & (node.path_type != PathType::WalkableDoor) & (node.penalty >= 0.0));
        }
    }

    #[inline]
    fn offer_swimming(&mut self, current: NodeId, offers: &mut Offers) {
        let up = self.probe_straight(1, self.ceiling.saturating_sub(BlockFacts::UNIT), Allowance::FullLessOne);
        let down = self.probe_straight(-1, self.ceiling, Allowance::Full);
        let down = down.filter(|_| self.from_type != PathType::Trapdoor);
        let mut offer = |id: NodeId| {
            offers.push_if(id, self.can_step_to(id, current) & (self.nodes[id].path_type == PathType::Water));
        };
        up.into_iter().for_each(&mut offer);
        down.into_iter().for_each(offer);
        if self.survey.profile.keeps_to_shallows {
            let lowest = self.survey.heights.sea_level - SHALLOW_DEPTH;
            for &(id, _) in offers.as_slice() {
                let node = &mut self.nodes[id];
                if node.path_type == PathType::Water && node.pos.y < lowest {
                    node.penalty += 1.0;
                }
            }
        }
    }

    #[inline]
    fn can_step_to(&self, id: NodeId, current: NodeId) -> bool {
        let node = &self.nodes[id];
        !node.closed & ((node.penalty >= 0.0) | (self.nodes[current].penalty < 0.0))
    }

    /// Whether a diagonal move may have this node on one side.
    #[inline]
    fn can_cut_past(&self, flank: &Node) -> bool {
        (flank.pos.y <= self.from.y)
            & (flank.path_type != PathType::WalkableDoor)
            & !((self.survey.mover.width > 1.0) & (flank.penalty > 0.0))
            & ((flank.penalty >= 0.0) | (flank.pos.y < self.from.y))
    }

    /// Whether a diagonal move may have nodes like this on both sides: the smallest mobs fit between fence posts.
    #[inline]
    fn can_squeeze_past(&self, flank: &Node) -> bool {
        flank.path_type == PathType::Fence && self.survey.mover.width < 0.5 && flank.pos.y <= self.from.y
    }

    #[inline(always)]
    fn probe_straight(&mut self, rise: i32, ceiling: i16, allowance: Allowance) -> Option<NodeId> {
        let ready = self.nodes.ready(self.key.offset(0, rise, 0), ceiling);
        ready.map(|head| head.id).or_else(|| self.probe(self.from.offset(0, rise, 0), (0, 0), allowance))
    }

    /// The node that a move by `step` into the cell `pos` ends on.
    #[inline(never)]
    fn probe(&mut self, pos: BlockPos, step: (i32, i32), allowance: Allowance) -> Option<NodeId> {
        let (floor, kind) = self.survey.place_below(pos, self.highest_floor)?;
        let penalty = self.survey.penalty(kind);
        let mut candidate = (penalty >= 0.0).then(|| self.nodes.settle(pos, kind, penalty));
        if self.from_barrier && candidate.is_some() && !self.can_slide_to(pos) {
            candidate = None;
        }
        let ends_here = match kind {
            PathType::Walkable => true,
            PathType::Water => self.amphibious,
            PathType::WaterBorder => candidate.is_some(),
            _ => false,
        };
        if ends_here {
            if let Some(id) = candidate.filter(|_| self.survey.takes_shortcuts()) {
                self.nodes.set_ready(id, floor);
            }
            return candidate;
        }
        self.probe_up_or_down(pos, step, allowance, kind, candidate)
    }

    #[inline(never)]
    fn probe_up_or_down(
        &mut self,
        pos: BlockPos,
        step: (i32, i32),
        allowance: Allowance,
        kind: PathType,
        candidate: Option<NodeId>,
    ) -> Option<NodeId> {
        let climbable = match kind {
            PathType::Trapdoor | PathType::PowderSnow | PathType::UnpassableRail => false,
            PathType::Fence => self.survey.profile.climbs_fences,
            _ => true,
        };
        if climbable
            && candidate.is_none()
            && let Some(left) = self.cells_of(allowance).checked_sub(1)
        {
            let upper = self.probe(pos.above(), step, Allowance::Left(left))?;
            return self.has_headroom(pos, step, upper).then_some(upper);
        }
        match kind {
            PathType::Water if !self.survey.profile.floats => self.sink_from(pos).or(candidate),
            PathType::Open => Some(self.fall_from(pos)),
            _ if candidate.is_none() && is_barrier(kind) => {
                let id = self.nodes.mark(pos, kind, kind.default_penalty());
                self.nodes.close(id);
                Some(id)
            }
            _ => candidate,
        }
    }

    fn cells_of(&mut self, allowance: Allowance) -> u32 {
        match allowance {
            Allowance::Left(cells) => cells,
            Allowance::Full => self.full_allowance(),
            Allowance::FullLessOne => self.full_allowance().saturating_sub(1),
        }
    }

    fn full_allowance(&mut self) -> u32 {
        let above = self.survey.node_type(self.from.above());
        if self.survey.penalty(above) < 0.0 || self.from_type == PathType::StickyHoney {
            return 0;
        }
        (self.survey.mover.step_height.clamp(1.0, MAX_STEP_HEIGHT) as u32).max(1)
    }

    /// The lowest node of the water below `pos`, if there is any.
    fn sink_from(&mut self, pos: BlockPos) -> Option<NodeId> {
        let penalty = self.survey.penalty(PathType::Water);
        let mut lowest = None;
        let mut cell = pos.below();
        while cell.y > self.survey.heights.min_y && self.survey.node_type(cell) == PathType::Water {
            lowest = Some(self.nodes.settle(cell, PathType::Water, penalty));
            cell = cell.below();
        }
        lowest
    }

    fn fall_from(&mut self, pos: BlockPos) -> NodeId {
        for y in (self.survey.heights.min_y..pos.y).rev() {
            let cell = BlockPos { y, ..pos };
            if pos.y.abs_diff(y) > self.largest_drop {
                return self.blocked(cell);
            }
            let kind = self.survey.node_type(cell);
            if kind != PathType::Open {
                let penalty = self.survey.penalty(kind);
                return if penalty >= 0.0 { self.nodes.settle(cell, kind, penalty) } else { self.blocked(cell) };
            }
        }
        self.blocked(pos)
    }

    fn blocked(&mut self, pos: BlockPos) -> NodeId {
        self.nodes.mark(pos, PathType::Blocked, -1.0)
    }

    /// Whether a narrow mob can rise, one step back from `pos`, to the height of `upper`.
    fn has_headroom(&mut self, pos: BlockPos, step: (i32, i32), upper: NodeId) -> bool {
        let (width, height) = self.survey.mover.size();
        let upper = self.nodes[upper];
        if width >= 1.0 || !matches!(upper.path_type, PathType::Open | PathType::Walkable) {
            return true;
        }
        let take_off = pos.offset(-step.0, 1, -step.1);
        let feet = self.survey.floor(take_off) + 0.001;
        let head = f64::from(height) + self.survey.floor(upper.pos) - 0.002;
        let (Vec3 { x, z, .. }, half) = (take_off.center(), f64::from(width) / 2.0);
        let shaft = Aabb {
            min: Vec3::new(x - half, feet.min(head), z - half),
            max: Vec3::new(x + half, feet.max(head), z + half),
        };
        !shapes::collides(self.survey.terrain, shaft)
    }

    /// Whether the body's box can go straight from where it really is to a cell.
    #[cold]
    fn can_slide_to(&self, pos: BlockPos) -> bool {
        let mover = self.survey.mover;
        let mut bounds = mover.bounds();
        let slide = pos.corner() - mover.position + (bounds.max - bounds.min) * 0.5;
        let steps = (slide.length() / mover.mean_extent()).ceil().min(MAX_SLIDE_STEPS);
        let stride = slide * f64::from(1.0 / steps as f32);
        (0..steps as u32).all(|_| {
            bounds = bounds.moved(stride);
            !shapes::collides(self.survey.terrain, bounds)
        })
    }
}

#[inline]
fn is_barrier(kind: PathType) -> bool {
    matches!(kind, PathType::Fence | PathType::DoorWoodClosed | PathType::DoorIronClosed)
}
