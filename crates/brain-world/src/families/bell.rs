//! Bells.

use brain_body::aim::BlockHit;
use brain_body::{Group, Milestone, Store, minds, sounds, vibrations};
use brain_data::property::{ATTACHMENT, BellAttachment, FACING, POWERED};
use brain_data::{BlockId, BlockState, Sturdiness, blocks};
use brain_host::{Aabb, BlockPos, Direction, EntityId, Event, GameEvent, SoundCategory};

use super::fence::crosses;
use super::{BlockBehavior, BlockData, support};
use crate::blocks::{BlockEvent, ShapeUpdate};
use crate::world::World;

const SEARCH_RADIUS: f64 = 48.0;
const SEARCH_INTERVAL: i64 = 60;
const EARSHOT: f64 = 32.0;
/// The height of the bar that it hangs from.
const BAR: f64 = 0.8124;

pub(super) struct Bell;

/// Who was near a bell when it last looked, and when that was.
#[derive(Clone, Debug, Default)]
pub(crate) struct Listeners {
    near: Vec<EntityId>,
    looked_at: Option<i64>,
}

/// Rings the bell at a position, if there is one. It is heard with the next block events.
pub(crate) fn ring(world: &mut World, pos: BlockPos, ringer: Option<EntityId>) {
    if world.block(pos).block() == blocks::BELL {
        world.post_block_event(pos, BlockEvent::Ring);
        sounds::play_at(world, pos.center(), "block.bell.use", SoundCategory::Blocks, 2.0, 1.0);
        vibrations::emit(world, GameEvent::BlockChange, pos.center(), ringer);
    }
}

impl BlockBehavior for Bell {
    fn new_data(&self) -> BlockData {
        BlockData::Bell(Listeners::default())
    }

    fn support_side(&self, state: BlockState) -> Option<Direction> {
        match state.get(ATTACHMENT)? {
            BellAttachment::Floor => Some(Direction::Down),
            BellAttachment::Ceiling => Some(Direction::Up),
            BellAttachment::SingleWall => state.get(FACING),
            BellAttachment::DoubleWall => None,
        }
    }

    fn can_survive(&self, world: &World, pos: BlockPos, state: BlockState) -> bool {
        match self.support_side(state) {
            Some(Direction::Up) => support::has_ceiling(&world.states, pos),
            side => side.is_none_or(|side| support::is_held(&world.states, pos, side, Sturdiness::Full)),
        }
    }

    /// One that hangs between two walls keeps to the other when one goes, and takes hold of a second that comes.
    fn update_shape(&self, world: &mut World, state: BlockState, update: ShapeUpdate) -> BlockState {
        let ShapeUpdate { side, neighbor, .. } = update;
        let Some(facing) = state.get(FACING).filter(|&facing| !crosses(facing, side)) else { return state };
        let is_sturdy = |face| world.mechanics(neighbor).is_sturdy(face, Sturdiness::Full);
        match state.get(ATTACHMENT) {
            // The game asks here for the wall's far face.
            Some(BellAttachment::DoubleWall) if !is_sturdy(side) => {
                state.with(ATTACHMENT, BellAttachment::SingleWall).with(FACING, side.opposite())
            }
            Some(BellAttachment::SingleWall) if side != facing && is_sturdy(facing) => {
                state.with(ATTACHMENT, BellAttachment::DoubleWall)
            }
            _ => state,
        }
    }

    fn neighbor_changed(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockId) {
        let has_power = world.has_neighbor_signal(pos);
        if has_power && !state.is(POWERED) {
            ring(world, pos, None);
        }
        world.set_block(pos, state.with(POWERED, has_power));
    }

    fn on_event(&self, world: &mut World, pos: BlockPos, _: BlockState, _: BlockEvent) {
        let Some(BlockData::Bell(kept)) = world.block_entity_mut(pos).map(|entity| &mut entity.data) else { return };
        let (mut listeners, now) = (std::mem::take(kept), world.level.info.time);
        if listeners.looked_at.is_none_or(|time| now > time + SEARCH_INTERVAL) {
            listeners.looked_at = Some(now);
            listeners.near.clear();
            let around = Aabb::of_block(pos).grown(SEARCH_RADIUS, SEARCH_RADIUS);
            world.for_each_overlapping(Group::Living, around, |id| listeners.near.push(id));
        }
        for &id in &listeners.near {
            if world.is_alive(id) && pos.center().closer_than(world.facts(id).position, EARSHOT) {
                minds::tell(world, id, Event::BellHeard);
                world.level.note(id, Milestone::HeardBell);
            }
        }
        if let Some(entity) = world.block_entity_mut(pos) {
            entity.data = BlockData::Bell(listeners);
        }
    }

    fn use_block(&self, world: &mut World, state: BlockState, player: EntityId, hit: BlockHit) -> bool {
        strike(world, state, hit, Some(player))
    }

    fn projectile_hit(&self, world: &mut World, state: BlockState, _: EntityId, hit: BlockHit) {
        strike(world, state, hit, None);
    }

    fn gust(&self, world: &mut World, pos: BlockPos, _: BlockState) {
        ring(world, pos, None);
    }
}

/// A bell rings when it is struck from a side that it can swing to, below its bar. Says whether it did.
fn strike(world: &mut World, state: BlockState, hit: BlockHit, ringer: Option<EntityId>) -> bool {
    let is_head_on = state.get(FACING).is_some_and(|facing| hit.face == facing || hit.face == facing.opposite());
    let can_swing = match state.get(ATTACHMENT) {
        Some(BellAttachment::Floor) => is_head_on,
        Some(BellAttachment::Ceiling) => true,
        _ => !is_head_on,
    };
    let swings = can_swing && Direction::HORIZONTAL.contains(&hit.face) && hit.point.y - f64::from(hit.pos.y) <= BAR;
    if swings {
        ring(world, hit.pos, ringer);
    }
    swings
}
