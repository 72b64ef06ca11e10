//! Chests: their two halves, and who has one open.

use brain_body::aim::BlockHit;
use brain_body::species::Cat;
use brain_body::{BlockGetter, Group, Store, vibrations};
use brain_core::Random;
use brain_data::property::{CHEST_TYPE, ChestType, FACING};
use brain_data::{BlockState, BlockTrait, Family};
use brain_host::{Aabb, BlockPos, Chest, Direction, EntityId, EntityKey, GameEvent, MindQueries};

use super::{BlockBehavior, container, readings, trapped_chest};
use crate::blocks::ShapeUpdate;
use crate::world::World;

/// A player's chest shuts when the player is further from it than this.
const PLAYER_RANGE: f64 = 8.5;

pub(super) struct ChestBlock;

impl BlockBehavior for ChestBlock {
    fn update_shape(
        &self,
        _: &mut World,
        state: BlockState,
        ShapeUpdate { side, neighbor, .. }: ShapeUpdate,
    ) -> BlockState {
        let is_akin = neighbor.block() == state.block()
            || (state.is_a(Family::CopperChest) && neighbor.is_a(Family::CopperChest));
        let partner = partner_side(state);
        if !is_akin {
            return if partner == Some(side) { state.with(CHEST_TYPE, ChestType::Single) } else { state };
        }
        let is_invited = partner_side(neighbor) == Some(side.opposite()) && state.get(FACING) == neighbor.get(FACING);
        if partner.is_some() || !is_invited {
            return state;
        }
        state.with(
            CHEST_TYPE,
            if neighbor.get(CHEST_TYPE) == Some(ChestType::Left) { ChestType::Right } else { ChestType::Left },
        )
    }

    /// One that cannot be opened reads as empty.
    fn comparator_reading(&self, world: &World, pos: BlockPos, state: BlockState) -> u8 {
        let mut halves = [Some(pos), other_half(world, pos)];
        if state.get(CHEST_TYPE) == Some(ChestType::Left) {
            halves.reverse();
        }
        if halves.iter().flatten().any(|&half| is_held_shut(world, half)) {
            return 0;
        }
        readings::of_fullness(world, halves.into_iter().filter_map(|half| world.container(half?)).flatten())
    }

    fn use_block(&self, world: &mut World, _: BlockState, player: EntityId, hit: BlockHit) -> bool {
        open(world, player, hit.pos);
        container::alert_guards(world, player);
        true
    }
}

fn is_held_shut(world: &World, pos: BlockPos) -> bool {
    let mut has_cat = false;
    world.for_each_overlapping(Group::Living, Aabb::of_block(pos.above()), |id| {
        has_cat |= world.body(id).own.get::<Cat>().is_some_and(|cat| cat.is_sitting);
    });
    has_cat || world.is_conductor(pos.above())
}

pub(crate) fn is_chest(state: BlockState) -> bool {
    state.is_a(Family::Chest)
}

/// What a mind is told of the chest at a position.
pub(crate) fn facts(world: &World, pos: BlockPos) -> Option<Chest> {
    let serial = world.block_entity(pos).filter(|_| is_chest(world.block(pos)))?.serial;
    let shape = world.catalog().blocks.shape(world.block(pos)).first()?;
    let mut chest = Chest::new(serial, shape.moved(pos.corner()));
    chest.other_half = other_half(world, pos);
    chest.slots *= 1 + u8::from(chest.other_half.is_some());
    chest.is_blocked = world.states.info(pos.above()).is(BlockTrait::OpaqueCube);
    chest.has_openers = is_open(world, pos);
    Some(chest)
}

/// The block and the place in it of a container's slot. Those of a double chest are counted through both halves, the
/// right one first.
pub(crate) fn locate_slot(world: &World, pos: BlockPos, slot: u8) -> Option<(BlockPos, usize)> {
    let (slot, slots) = (usize::from(slot), world.container(pos)?.len());
    let Some(other) = other_half(world, pos) else { return Some((pos, slot)) };
    let halves = if world.block(pos).get(CHEST_TYPE) == Some(ChestType::Right) { [pos, other] } else { [other, pos] };
    Some((*halves.get(slot / slots)?, slot % slots))
}

/// Nobody has two chests open.
pub(crate) fn open(world: &mut World, opener: EntityId, pos: BlockPos) {
    if !is_open(world, pos) {
        move_lid(world, opener, pos, GameEvent::ContainerOpen);
    }
    world.block_entities.opened_chests.insert(opener, pos);
    count_viewers(world, pos);
}

pub(crate) fn close(world: &mut World, opener: EntityId, pos: BlockPos) {
    if world.block_entities.opened_chests.get(&opener) == Some(&pos) {
        world.block_entities.opened_chests.remove(&opener);
        count_viewers(world, pos);
        if !is_open(world, pos) {
            move_lid(world, opener, pos, GameEvent::ContainerClose);
        }
    }
}

fn move_lid(world: &mut World, opener: EntityId, pos: BlockPos, event: GameEvent) {
    let _pitch = world.level.random.float();
    vibrations::emit(world, event, pos.center(), Some(opener));
}

fn count_viewers(world: &mut World, pos: BlockPos) {
    [Some(pos), other_half(world, pos)]
        .into_iter()
        .flatten()
        .for_each(|half| trapped_chest::count_viewers(world, half));
}

fn is_open(world: &World, pos: BlockPos) -> bool {
    openers(world, pos).next().is_some()
}

/// Who holds either half open. A golem can walk off without closing it, and a player shuts it only by leaving.
pub(super) fn openers(world: &World, pos: BlockPos) -> impl Iterator<Item = EntityId> {
    let halves = [Some(pos), other_half(world, pos)];
    let openers = world.block_entities.opened_chests.iter().filter(move |&(_, &half)| halves.contains(&Some(half)));
    let still_there = openers.filter(|&(&id, &half)| match world.get(id).filter(|body| body.facts.is_alive()) {
        Some(body) if body.facts.is(EntityKey::Player) => {
            Aabb::of_block(half).grown(PLAYER_RANGE, PLAYER_RANGE).intersects(body.facts.bounds())
        }
        Some(body) => body.summary().is_none_or(|summary| summary.opened_chest() == Some(half)),
        None => false,
    });
    still_there.map(|(&id, _)| id)
}

/// A half whose partner does not match it, as a command can leave one, is a chest by itself.
pub(crate) fn other_half(world: &World, pos: BlockPos) -> Option<BlockPos> {
    let state = world.block(pos);
    let side = partner_side(state)?;
    let other = world.block(side.step(pos, 1));
    let is_match = other.block() == state.block()
        && other.get(FACING) == state.get(FACING)
        && partner_side(other) == Some(side.opposite());
    is_match.then(|| side.step(pos, 1))
}

/// The side on which a double chest has its other half.
fn partner_side(state: BlockState) -> Option<Direction> {
    let right = state.get(FACING)?.clockwise();
    match state.get(CHEST_TYPE)? {
        ChestType::Left => Some(right),
        ChestType::Right => Some(right.opposite()),
        ChestType::Single => None,
    }
}
