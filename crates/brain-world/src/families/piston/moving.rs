//! Blocks on their way from one cell to the next.

use brain_body::physics::MovingBlock;
use brain_body::saving::Keys;
use brain_core::{Compound, Tag};
use brain_data::property::WATERLOGGED;
use brain_data::{BlockId, BlockState};
use brain_host::{BlockPos, Direction};

use super::entities;
use super::shifting::QUIETLY;
use crate::blocks::UpdateFlags;
use crate::families::{BlockBehavior, BlockData};
use crate::world::World;

/// How far a block gets in one tick.
pub(super) const STEP: f32 = 0.5;

pub(crate) struct MovingPiston;

/// The block entity of a `moving_piston`. One that a command has set with no data carries nothing, and stays.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Transit {
    block: Option<MovingBlock>,
    /// The progress at the start of its last tick.
    earlier_progress: f32,
    ticked_at: Option<i64>,
}

impl Transit {
    pub(crate) fn save(&self, saved: &mut Compound) {
        let Some(block) = self.block else { return };
        let properties = block.carried.properties().map(|(name, value)| (name, Tag::String(value.into())));
        let name = Tag::String(format!("minecraft:{}", block.carried.name()));
        let keys = [
            ("blockState", Tag::compound([("id", name), ("properties", Tag::compound(properties))])),
            ("facing", Tag::Byte(block.facing as i8)),
            ("progress", Tag::Float(self.earlier_progress)),
            ("extending", Tag::Byte(block.is_extending.into())),
            ("source", Tag::Byte(block.is_source.into())),
        ];
        saved.extend(keys.map(|(key, value)| (key.into(), value)));
    }

    pub(crate) fn load(&mut self, keys: Keys<'_>) {
        let Some(carried) = keys.compound("blockState").and_then(read_state) else { return };
        let progress = keys.float("progress").filter(|progress| (0.0..=1.0).contains(progress)).unwrap_or(0.0);
        let block = MovingBlock {
            carried,
            facing: keys.direction("facing").unwrap_or(Direction::Down),
            is_extending: keys.flag("extending").unwrap_or(false),
            is_source: keys.flag("source").unwrap_or(false),
            progress,
        };
        *self = Self { block: Some(block), earlier_progress: progress, ticked_at: None };
    }
}

/// Before 26.3 the keys were `Name` and `Properties`.
fn read_state(keys: Keys<'_>) -> Option<BlockState> {
    let plain = BlockId::find(keys.text("id").or(keys.text("Name"))?)?.default_state();
    let Some(given) = keys.compound("properties").or(keys.compound("Properties")) else { return Some(plain) };
    Some(
        plain
            .properties()
            .fold(plain, |state, (name, usual)| state.with_named(name, given.text(name).unwrap_or(usual))),
    )
}

impl BlockBehavior for MovingPiston {
    fn new_data(&self) -> BlockData {
        BlockData::Moving(Transit::default())
    }

    fn on_data_loaded(&self, world: &mut World, pos: BlockPos) {
        keep(world, pos, transit_at(world, pos));
    }

    fn tick_block_entity(&self, world: &mut World, pos: BlockPos, _: BlockState) {
        let Some(block) = transit_at(world, pos).block else { return };
        if block.progress >= 1.0 {
            return land(world, pos, block.carried);
        }
        let ticking =
            Transit { block: Some(block), earlier_progress: block.progress, ticked_at: Some(world.level.info.time) };
        keep(world, pos, ticking);
        entities::sweep(world, pos, block);
        keep(
            world,
            pos,
            Transit { block: Some(MovingBlock { progress: (block.progress + STEP).min(1.0), ..block }), ..ticking },
        );
    }
}

/// Gives the `moving_piston` at `pos` what it carries.
pub(super) fn set_off(world: &mut World, pos: BlockPos, block: MovingBlock) {
    keep(world, pos, Transit { block: Some(block), ..Transit::default() });
}

/// Whether a piston that faces this way is pushing a block into `pos`.
pub(super) fn is_going_out(world: &World, pos: BlockPos, facing: Direction) -> bool {
    transit_at(world, pos).block.is_some_and(|block| block.is_extending && block.facing == facing)
}

/// Whether a block that is being pushed into `pos` is too early on its way to be pulled back.
pub(super) fn has_just_set_off(world: &World, pos: BlockPos, facing: Direction) -> bool {
    let Transit { earlier_progress, ticked_at, .. } = transit_at(world, pos);
    let now = Some(world.level.info.time);
    is_going_out(world, pos, facing) && (earlier_progress < STEP || ticked_at == now || world.are_events_still_due())
}

/// Lands a block at once, with any water that it holds. A piston's own head or base vanishes.
pub(super) fn finish_early(world: &mut World, pos: BlockPos) {
    let Some(block) = transit_at(world, pos).block else { return };
    keep(world, pos, Transit::default());
    let landed = if block.is_source { BlockState::AIR } else { world.fit(pos, block.carried) };
    world.set_block(pos, landed);
    world.notify(pos, landed.block());
}

fn land(world: &mut World, pos: BlockPos, carried: BlockState) {
    keep(world, pos, Transit::default());
    let landed = world.fit(pos, carried).with(WATERLOGGED, false);
    if landed == BlockState::AIR && carried != BlockState::AIR {
        world.set_block_with(pos, carried, QUIETLY | UpdateFlags::MOVE_BY_PISTON);
        world.break_block(pos);
    } else {
        world.set_block_with(pos, landed, UpdateFlags::ALL | UpdateFlags::MOVE_BY_PISTON);
        world.notify(pos, landed.block());
    }
}

fn transit_at(world: &World, pos: BlockPos) -> Transit {
    match world.block_entity(pos).map(|entity| &entity.data) {
        Some(&BlockData::Moving(transit)) => transit,
        _ => Transit::default(),
    }
}

/// Stores a transit in its block entity. Bodies see only the block states, so those get a copy of what it carries.
fn keep(world: &mut World, pos: BlockPos, transit: Transit) {
    if let Some(BlockData::Moving(kept)) = world.block_entity_mut(pos).map(|entity| &mut entity.data) {
        *kept = transit;
        world.states.set_moving_block(pos, transit.block);
    }
}
