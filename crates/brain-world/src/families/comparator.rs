//! Comparators.

use brain_body::aim::BlockHit;
use brain_body::saving::Keys;
use brain_body::species::ItemFrame;
use brain_body::{Group, Store};
use brain_core::{Compound, Tag};
use brain_data::property::{COMPARATOR_MODE, ComparatorMode, POWERED};
use brain_data::{BlockId, BlockState, blocks};
use brain_host::{Aabb, BlockPos, Direction, EntityId};

use super::{BlockBehavior, BlockData, diode, dust};
use crate::blocks::{FULL_SIGNAL, SavedTick, UpdateFlags};
use crate::world::World;

const DELAY: i32 = 2;

pub(super) struct Comparator;

/// The level that a comparator emits while it is `powered`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Output(u8);

impl Output {
    pub(super) fn save(self, saved: &mut Compound) {
        saved.insert("OutputSignal".into(), Tag::Int(self.0.into()));
    }

    pub(super) fn load(&mut self, keys: Keys<'_>) {
        if let Some(level) = keys.int("OutputSignal") {
            self.0 = level.clamp(0, FULL_SIGNAL.into()) as u8;
        }
    }
}

impl BlockBehavior for Comparator {
    fn new_data(&self) -> BlockData {
        BlockData::Comparator(Output::default())
    }

    fn support_side(&self, _: BlockState) -> Option<Direction> {
        Some(Direction::Down)
    }

    fn can_survive(&self, world: &World, pos: BlockPos, _: BlockState) -> bool {
        diode::is_supported(world, pos)
    }

    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockState) {
        diode::notify_output(world, pos, state);
    }

    fn on_remove(&self, world: &mut World, pos: BlockPos, state: BlockState, flags: UpdateFlags) {
        if !flags.has(UpdateFlags::MOVE_BY_PISTON) {
            diode::notify_output(world, pos, state);
        }
    }

    fn neighbor_changed(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockId) {
        if !diode::is_supported(world, pos) {
            return diode::fall_off(world, pos, state);
        }
        if world.scheduled.is_imminent(pos, state.block()) {
            return;
        }
        let due = due_output(world, pos, state);
        if due != output_at(world, pos) || state.is(POWERED) != (due.0 > 0) {
            let priority = -i8::from(diode::is_chained(world, pos, state));
            world.schedule(SavedTick { pos, block: state.block(), delay: DELAY, priority });
        }
    }

    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        let (old, due) = (output_at(world, pos), due_output(world, pos, state));
        if let Some(entity) = world.block_entity_mut(pos) {
            entity.data = BlockData::Comparator(due);
        }
        if due != old || !subtracts(state) {
            world.set_block_with(pos, state.with(POWERED, due.0 > 0), UpdateFlags::CLIENTS);
            diode::notify_output(world, pos, state);
        }
    }

    fn use_block(&self, world: &mut World, state: BlockState, _: EntityId, hit: BlockHit) -> bool {
        let mode = if subtracts(state) { ComparatorMode::Compare } else { ComparatorMode::Subtract };
        let switched = state.with(COMPARATOR_MODE, mode);
        world.set_block_with(hit.pos, switched, UpdateFlags::CLIENTS);
        if world.block(hit.pos) == switched {
            self.tick(world, hit.pos, switched);
        }
        true
    }

    fn weak_signal(&self, world: &World, pos: BlockPos, state: BlockState, towards: Direction) -> u8 {
        if state.is(POWERED) && towards == diode::output_side(state) { output_at(world, pos).0 } else { 0 }
    }

    fn strong_signal(&self, world: &World, pos: BlockPos, state: BlockState, towards: Direction) -> u8 {
        self.weak_signal(world, pos, state, towards)
    }
}

fn subtracts(state: BlockState) -> bool {
    state.get(COMPARATOR_MODE) == Some(ComparatorMode::Subtract)
}

fn output_at(world: &World, pos: BlockPos) -> Output {
    match world.block_entity(pos).map(|entity| &entity.data) {
        Some(&BlockData::Comparator(output)) => output,
        _ => Output(0),
    }
}

fn due_output(world: &World, pos: BlockPos, state: BlockState) -> Output {
    let rear = rear_level(world, pos, state);
    let side = diode::flanks(state).into_iter().map(|side| side_level(world, pos, side)).fold(0, u8::max);
    Output(if subtracts(state) || side > rear { rear.saturating_sub(side) } else { rear })
}

/// A reading replaces the power from behind. It may come through a conductor, unless that gives full power.
fn rear_level(world: &World, pos: BlockPos, state: BlockState) -> u8 {
    let back = diode::input_side(state);
    let (behind, beyond) = (back.step(pos, 1), back.step(pos, 2));
    if let Some(reading) = world.comparator_reading(behind) {
        return reading;
    }
    let input = diode::rear_input(world, pos, state);
    if input == FULL_SIGNAL || !world.is_conductor(behind) {
        return input;
    }
    world.comparator_reading(beyond).max(frame_reading(world, beyond, back)).unwrap_or(input)
}

/// The reading of the item frame in a cell that faces this way, if there is exactly one.
fn frame_reading(world: &World, pos: BlockPos, facing: Direction) -> Option<u8> {
    let (mut frames, mut reading) = (0, None);
    world.for_each_overlapping(Group::Others, Aabb::of_block(pos), |id| {
        let body = world.body(id);
        if let Some(frame) = body.own.get::<ItemFrame>().filter(|frame| frame.facing() == facing)
            && body.facts.block() == pos
        {
            (frames, reading) = (frames + 1, Some(frame.reading()));
        }
    });
    reading.filter(|_| frames == 1)
}

fn side_level(world: &World, pos: BlockPos, side: Direction) -> u8 {
    let beside = side.step(pos, 1);
    match world.block(beside) {
        state if state.block() == blocks::REDSTONE_BLOCK => FULL_SIGNAL,
        state if dust::is_dust(state) => dust::power_of(state),
        _ => world.direct_signal(beside, side.opposite()),
    }
}
