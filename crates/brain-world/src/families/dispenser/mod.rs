//! Droppers and dispensers.

mod uses;
mod vehicles;

use brain_body::species::item;
use brain_body::state::split_off;
use brain_body::{Fate, Store, stacks, vibrations};
use brain_core::Random;
use brain_data::property::{FACING, TRIGGERED};
use brain_data::{BlockId, BlockState, ItemStack, blocks};
use brain_host::{BlockPos, Direction, GameEvent, Toss, Vec3};

use self::uses::Outcome;
pub(crate) use self::uses::lacks_use;
use super::BlockBehavior;
use super::inventory::{Delivery, Inventory};
use crate::blocks::UpdateFlags;
use crate::world::World;

const DELAY: i32 = 4;

pub(super) struct Dispenser;

/// The slot that fires, and the way that it does.
#[derive(Clone, Copy)]
struct Shot {
    pos: BlockPos,
    facing: Direction,
    slot: usize,
}

impl BlockBehavior for Dispenser {
    fn neighbor_changed(&self, world: &mut World, pos: BlockPos, state: BlockState, _: BlockId) {
        let is_powered = world.has_neighbor_signal(pos) || world.has_neighbor_signal(pos.above());
        if is_powered != state.is(TRIGGERED) {
            if is_powered {
                world.schedule_tick(pos, state.block(), DELAY);
            }
            world.set_block_with(pos, state.with(TRIGGERED, is_powered), UpdateFlags::CLIENTS);
        }
    }

    fn tick(&self, world: &mut World, pos: BlockPos, state: BlockState) {
        let (Some(facing), is_dropper) = (state.get(FACING), state.block() == blocks::DROPPER) else { return };
        let Some((slot, one)) = pick(world, pos) else {
            if !is_dropper {
                vibrations::emit(world, GameEvent::BlockActivate, pos.center(), None);
            }
            return;
        };
        let shot = Shot { pos, facing, slot };
        let outcome = if is_dropper { hand_on(world, shot, &one) } else { uses::apply(world, shot, &one) };
        shot.conclude(world, one, outcome);
        world.alert_comparators(pos);
    }
}

/// A slot at random among the filled, with one of its items.
fn pick(world: &mut World, pos: BlockPos) -> Option<(usize, ItemStack)> {
    let (mut filled, mut picked) = (0, 0);
    for slot in 0..world.container(pos)?.len() {
        if world.container(pos)?[slot].is_some() {
            filled += 1;
            if world.level.random.one_in(filled) {
                picked = slot;
            }
        }
    }
    Some((picked, ItemStack { count: 1, ..world.container(pos)?[picked].clone()? }))
}

fn hand_on(world: &mut World, shot: Shot, one: &ItemStack) -> Outcome {
    let Some(target) = Inventory::at(world, shot.target()) else { return Outcome::Thrown };
    let delivery = Delivery { face: shot.facing.opposite(), giver: Some(shot.pos) };
    if target.insert(world, one, delivery) > 0 { Outcome::HandedOn } else { Outcome::Kept }
}

impl Shot {
    fn target(self) -> BlockPos {
        self.facing.step(self.pos, 1)
    }

    fn way(self) -> Vec3 {
        self.target().corner() - self.pos.corner()
    }

    fn conclude(self, world: &mut World, one: ItemStack, outcome: Outcome) -> Option<()> {
        let held = world.block_entity_mut(self.pos)?.slots.get_mut(self.slot)?;
        match outcome {
            Outcome::Kept => {}
            Outcome::Worn(wear) => self.wear_out(world, one, wear)?,
            Outcome::HandedOn => _ = split_off(held, 1),
            Outcome::Thrown => {
                split_off(held, 1);
                self.throw(world, one);
            }
            Outcome::UsedUp(remainder) => {
                split_off(held, 1);
                world.level.book(&one, Fate::UsedUp);
                self.keep(world, remainder?);
            }
        }
        Some(())
    }

    /// What an item has turned into takes its slot, or else the first that has room.
    fn keep(self, world: &mut World, stack: ItemStack) {
        world.level.book(&stack, Fate::Made);
        let Some(entity) = world.block_entity_mut(self.pos) else { return };
        if entity.slots[self.slot].is_none() {
            entity.slots[self.slot] = Some(stack);
        } else if Inventory::Block(self.pos).insert(world, &stack, Delivery { face: self.facing, giver: None }) == 0 {
            self.throw(world, stack);
        }
    }

    fn wear_out(self, world: &mut World, tool: ItemStack, amount: u32) -> Option<()> {
        let worn = stacks::worn(world, tool.clone(), amount);
        let held = world.block_entity_mut(self.pos)?.slots.get_mut(self.slot)?;
        if let Some(worn) = worn {
            held.as_mut()?.components = worn.components;
        } else {
            split_off(held, 1);
            world.level.book(&tool, Fate::UsedUp);
        }
        Some(())
    }

    fn throw(self, world: &mut World, stack: ItemStack) {
        const MUZZLE: f64 = 0.7;
        const SPREAD: f64 = 0.017_227_5 * 6.0;
        const LIFT: f64 = 0.2;
        let way = self.way();
        let from = (self.pos.center() + way * MUZZLE).up(if way.y == 0.0 { -0.156_25 } else { -0.125 });
        let random = &mut world.level.random;
        let power = random.double() * 0.1 + 0.2;
        let velocity = Vec3::from([way.x * power, LIFT, way.z * power].map(|mean| random.triangle(mean, SPREAD)));
        let id = stacks::throw_item(world, Toss { from, velocity }, stack);
        item::set_pickup_delay(world.body_mut(id), 0);
    }
}
