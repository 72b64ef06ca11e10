//! Which blocks a piston moves, and which it breaks.

use brain_body::{BlockGetter, Store};
use brain_data::property::EXTENDED;
use brain_data::{BlockState, BlockTrait, Family, PushReaction, blocks};
use brain_host::{BlockPos, Direction};
use smallvec::SmallVec;

use super::Stroke;
use crate::blocks::{MAX_Y, MIN_Y};
use crate::families::fence::crosses;
use crate::world::World;

pub(super) const MOST_MOVED: usize = 12;
const WORLD_BORDER: u32 = 29_999_984;

/// What one stroke acts on, in the order in which it was found.
pub(super) struct Structure {
    pub(super) motion: Direction,
    pub(super) moved: SmallVec<[BlockPos; MOST_MOVED]>,
    pub(super) broken: SmallVec<[BlockPos; MOST_MOVED]>,
    piston: BlockPos,
}

/// Each step of the search gives `None` if the piston cannot move.
impl Structure {
    pub(super) fn find(world: &World, piston: BlockPos, facing: Direction, stroke: Stroke) -> Option<Self> {
        let (motion, distance) = if stroke == Stroke::Extend { (facing, 1) } else { (facing.opposite(), 2) };
        let start = facing.step(piston, distance);
        let mut found = Self { motion, moved: SmallVec::new(), broken: SmallVec::new(), piston };
        if !is_movable(world, start, motion, facing) {
            found.broken.push(start);
            return (stroke == Stroke::Extend && is_fragile(world, start)).then_some(found);
        }
        found.add_line(world, start, motion)?;
        let mut index = 0;
        while index < found.moved.len() {
            found.branch(world, found.moved[index])?;
            index += 1;
        }
        Some(found)
    }

    /// `reached_by` is the way from the block that pushes or holds `start`.
    fn add_line(&mut self, world: &World, start: BlockPos, reached_by: Direction) -> Option<()> {
        if !self.can_join(world, start, reached_by) || self.moved.contains(&start) {
            return Some(());
        }
        let (back, first) = (self.motion.opposite(), self.moved.len());
        let mut last = start;
        self.append(start)?;
        while holds(world.block(last), world.block(back.step(last, 1))) {
            last = back.step(last, 1);
            if !self.can_join(world, last, back) {
                break;
            }
            self.append(last)?;
        }
        self.moved[first..].reverse();
        self.add_what_is_ahead(world, start, first)
    }

    /// The line so far is the end of the list, from the index `first`.
    fn add_what_is_ahead(&mut self, world: &World, mut pos: BlockPos, first: usize) -> Option<()> {
        loop {
            pos = self.motion.step(pos, 1);
            if let Some(met) = self.moved.iter().position(|&listed| listed == pos) {
                let length = self.moved.len() - first;
                self.moved[met..].rotate_right(length);
                return (0..=met + length).try_for_each(|index| self.branch(world, self.moved[index]));
            }
            if is_air(world, pos) {
                return is_within_world(world, pos).then_some(());
            }
            if is_fragile(world, pos) {
                self.broken.push(pos);
                return Some(());
            }
            if pos == self.piston || !is_movable(world, pos, self.motion, self.motion) {
                return None;
            }
            self.append(pos)?;
        }
    }

    /// Adds a line from each block that a sticky one holds across the motion.
    fn branch(&mut self, world: &World, pos: BlockPos) -> Option<()> {
        let state = world.block(pos);
        for side in Direction::ALL {
            if crosses(side, self.motion) && holds(state, world.block(side.step(pos, 1))) {
                self.add_line(world, side.step(pos, 1), side)?;
            }
        }
        Some(())
    }

    fn can_join(&self, world: &World, pos: BlockPos, reached_by: Direction) -> bool {
        !is_air(world, pos) && pos != self.piston && is_movable(world, pos, self.motion, reached_by)
    }

    fn append(&mut self, pos: BlockPos) -> Option<()> {
        (self.moved.len() < MOST_MOVED).then(|| self.moved.push(pos))
    }
}

/// `reached_by` is the way from the block that pushes or holds it. Air is movable.
pub(super) fn is_movable(world: &World, pos: BlockPos, motion: Direction, reached_by: Direction) -> bool {
    let state = world.block(pos);
    if !is_within_world(world, pos) || is_air(world, pos) {
        return is_within_world(world, pos);
    }
    let is_anchored = matches!(
        state.block(),
        blocks::OBSIDIAN | blocks::CRYING_OBSIDIAN | blocks::RESPAWN_ANCHOR | blocks::REINFORCED_DEEPSLATE
    );
    let info = &world.catalog().blocks[state.block()];
    if is_anchored || info.hardness < 0.0 || !(MIN_Y..=MAX_Y).contains(&motion.step(pos, 1).y) {
        return false;
    }
    match world.mechanics(state).push_reaction {
        _ if state.is_a(Family::PistonBase) => !state.is(EXTENDED),
        PushReaction::Normal => info.block_entity.is_none(),
        PushReaction::PushOnly => motion == reached_by,
        PushReaction::Block | PushReaction::Destroy => false,
    }
}

pub(super) fn is_air(world: &World, pos: BlockPos) -> bool {
    world.states.info(pos).is(BlockTrait::Air)
}

/// A block that was pushed into a chunk which is not loaded would be lost.
fn is_within_world(world: &World, pos: BlockPos) -> bool {
    (MIN_Y..=MAX_Y).contains(&pos.y)
        && pos.x.unsigned_abs().max(pos.z.unsigned_abs()) <= WORLD_BORDER
        && world.states.is_loaded(pos)
}

fn is_fragile(world: &World, pos: BlockPos) -> bool {
    world.mechanics(world.block(pos)).push_reaction == PushReaction::Destroy
}

fn is_sticky(state: BlockState) -> bool {
    matches!(state.block(), blocks::SLIME_BLOCK | blocks::HONEY_BLOCK)
}

/// Slime and honey hold anything but each other.
fn holds(holder: BlockState, other: BlockState) -> bool {
    is_sticky(holder) && (!is_sticky(other) || other.block() == holder.block())
}
