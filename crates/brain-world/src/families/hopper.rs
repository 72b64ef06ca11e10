//! Hoppers.

use brain_body::saving::Keys;
use brain_body::{BlockGetter, Group, Store, stacks};
use brain_core::{Compound, Tag};
use brain_data::property::{ENABLED, FACING};
use brain_data::{BlockId, BlockState, BlockTrait, block_tags};
use brain_host::{Aabb, BlockPos, Direction, EntityId, Slot, Vec3};

use super::inventory::{Delivery, Inventory};
use super::{BlockBehavior, BlockData};
use crate::blocks::UpdateFlags;
use crate::world::World;

const COOLDOWN: i32 = 8;
/// Items that overlap this are taken in: from the floor of the bowl to the top of the block above.
const INTAKE: Aabb = Aabb::new(Vec3::new(0.0, 11.0 / 16.0, 0.0), Vec3::new(1.0, 2.0, 1.0));

pub(super) struct Hopper;

/// When a hopper takes its next turn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Timing {
    cooldown: i32,
    /// The game time of its last tick.
    ticked_at: i64,
}

impl Timing {
    pub(super) fn save(self, saved: &mut Compound) {
        saved.insert("TransferCooldown".into(), Tag::Int(self.cooldown));
    }

    pub(super) fn load(&mut self, keys: Keys<'_>) {
        self.cooldown = keys.int("TransferCooldown").unwrap_or(self.cooldown);
    }
}

impl BlockBehavior for Hopper {
    fn new_data(&self) -> BlockData {
        BlockData::Hopper(Timing { cooldown: -1, ticked_at: 0 })
    }

    fn on_place(&self, world: &mut World, pos: BlockPos, state: BlockState, old: BlockState) {
        if old.block() != state.block() {
            heed_power(world, pos, state);
        }
    }

    fn neighbor_changed(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockId) {
        heed_power(world, pos, state);
    }

    fn tick_block_entity(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        let now = world.level.info.time;
        let Some(timing) = timing_at(world, pos) else { return };
        *timing = Timing { cooldown: timing.cooldown.max(1) - 1, ticked_at: now };
        if timing.cooldown == 0 {
            take_turn(world, pos, state, |world| pull(world, pos));
        }
    }

    /// An item in the bowl gives it a turn at once, whatever is above.
    fn entity_inside(&self, world: &mut World, pos: BlockPos, state: BlockState, id: EntityId) {
        let body = world.body(id);
        if body.dropped_stack().is_some()
            && body.facts.bounds().moved(-pos.corner()).intersects(INTAKE)
            && timing_at(world, pos).is_some_and(|timing| timing.cooldown <= 0)
        {
            take_turn(world, pos, state, |world| swallow(world, Inventory::Block(pos), id));
        }
    }
}

/// An empty hopper that receives something waits before it passes that on, equally long in whatever order it and its
/// giver tick.
pub(super) fn on_slot_filled(world: &mut World, pos: BlockPos, giver: Option<BlockPos>) {
    let giver = giver.and_then(|giver| timing_at(world, giver).copied());
    let was_empty = world.container(pos).is_some_and(|slots| slots.iter().flatten().count() == 1);
    if let Some(timing) = timing_at(world, pos).filter(|timing| was_empty && timing.cooldown <= COOLDOWN) {
        let has_ticked = giver.is_some_and(|giver| timing.ticked_at >= giver.ticked_at);
        timing.cooldown = COOLDOWN - i32::from(has_ticked);
    }
}

fn heed_power(world: &mut World, pos: BlockPos, state: BlockState) {
    let is_enabled = !world.has_neighbor_signal(pos);
    if is_enabled != state.is(ENABLED) {
        world.set_block_with(pos, state.with(ENABLED, is_enabled), UpdateFlags::CLIENTS);
    }
}

fn take_turn(world: &mut World, pos: BlockPos, state: BlockState, pull: impl FnOnce(&mut World) -> bool) {
    let Some(facing) = state.get(FACING).filter(|_| state.is(ENABLED)) else { return };
    let is_empty = world.container(pos).is_none_or(|slots| slots.iter().all(Option::is_none));
    let has_pushed = !is_empty && push(world, pos, facing);
    let has_pulled = (is_empty || !Inventory::Block(pos).is_full(world, Direction::Up)) && pull(world);
    if let Some(timing) = timing_at(world, pos).filter(|_| has_pushed || has_pulled) {
        timing.cooldown = COOLDOWN;
        world.alert_comparators(pos);
    }
}

fn push(world: &mut World, pos: BlockPos, facing: Direction) -> bool {
    let delivery = Delivery { face: facing.opposite(), giver: Some(pos) };
    let target = Inventory::at(world, facing.step(pos, 1)).filter(|target| !target.is_full(world, delivery.face));
    target.is_some_and(|target| move_one(world, Inventory::Block(pos), target, delivery))
}

fn pull(world: &mut World, pos: BlockPos) -> bool {
    let above = pos.above();
    if let Some(source) = Inventory::at(world, above) {
        let delivery = Delivery { face: Direction::Up, giver: Some(above) };
        let has_moved = move_one(world, source, Inventory::Block(pos), delivery);
        if has_moved {
            source.announce(world);
        }
        return has_moved;
    }
    let lid = world.states.info(above);
    if lid.is(BlockTrait::FullCube) && !world.catalog().is(lid.id, block_tags::DOES_NOT_BLOCK_HOPPERS) {
        return false;
    }
    world.with_nearby(Group::Items, INTAKE.moved(pos.corner()), |world, items| {
        items.iter().any(|&item| swallow(world, Inventory::Block(pos), item))
    })
}

/// A hopper minecart pulls in every tick, through any block above it, and takes in what it touches too.
pub(crate) fn pull_into_cart(world: &mut World, id: EntityId) {
    let (cart, facts) = (Inventory::Vehicle(id), *world.facts(id));
    let above = facts.position.up(1.5);
    let source = Inventory::of_block(world, above.block())
        .or_else(|| Inventory::of_vehicle_in(world, Aabb::new(above, above).grown(0.5, 0.5)));
    let swallow_in = |world: &mut World, bounds| {
        world.with_nearby(Group::Items, bounds, |world, items| items.iter().any(|&item| swallow(world, cart, item)))
    };
    let has_pulled = match source {
        Some(source) => move_one(world, source, cart, Delivery { face: Direction::Up, giver: None }),
        None => swallow_in(world, INTAKE.moved(facts.position - Vec3::new(0.5, 0.0, 0.5))),
    };
    if !has_pulled {
        swallow_in(world, facts.bounds().grown(0.25, 0.0));
    } else if let Some(source) = source {
        source.announce(world);
    }
}

/// Each item is taken out before it is known to fit, which comparators can notice.
fn move_one(world: &mut World, source: Inventory, target: Inventory, delivery: Delivery) -> bool {
    for slot in source.slots(world, Direction::Down) {
        let Some(item) = source.take_one(world, slot) else { continue };
        if target.insert(world, &item, delivery) > 0 {
            return true;
        }
        source.put_back(world, slot, item);
    }
    false
}

/// Takes in as much of a dropped stack as fits. Only all of it counts as a success.
fn swallow(world: &mut World, hopper: Inventory, item: EntityId) -> bool {
    let Some(stack) = stacks::stack(world, Slot::Dropped(item)).cloned() else { return false };
    let moved = hopper.insert(world, &stack, Delivery { face: Direction::Up, giver: None });
    stacks::take(world, Slot::Dropped(item), moved);
    moved == stack.count
}

fn timing_at(world: &mut World, pos: BlockPos) -> Option<&mut Timing> {
    if let BlockData::Hopper(timing) = &mut world.block_entity_mut(pos)?.data { Some(timing) } else { None }
}
