//! Carrying out what a mind asks for.

use brain_core::Random;
use brain_data::property::{DOUBLE_BLOCK_HALF, DoubleBlockHalf, OPEN};
use brain_data::{Family, ItemStack, blocks, items};
use brain_host::{
    BlockPos, BodyFlag, Breakage, Effect, EntityId, EquipmentSlot, Friction, GameEvent, ItemKey, Key, LootTable,
    Removal, Slot,
};

use crate::blocks::BlockGetter;
use crate::change::Milestone;
use crate::species::{Goat, Sheep};
use crate::state::{ActiveEffect, ItemUse, SURE_DROP};
use crate::store::Store;
use crate::{
    age, damage, effects, loot, moving, riding, shape, sounds, spawning, stacks, surroundings, vibrations, weapons,
};

/// Sounds, particles, fireworks and advancements change nothing here. Clients hear of them among the level's changes.
#[inline]
pub(super) fn carry_out(store: &mut impl Store, id: EntityId, effect: Effect) {
    // A warden that has dug away is gone for the rest of its own call.
    if store.get(id).is_some() && !(steer(store, id, effect) || change_body(store, id, effect)) {
        change_others(store, effect);
        change_level(store, id, effect);
    }
}

/// False if the effect is not one of the controls.
#[inline]
fn steer(store: &mut impl Store, id: EntityId, effect: Effect) -> bool {
    let is_a_move = matches!(effect, Effect::Strafe { .. } | Effect::Steer { .. } | Effect::StopSteering);
    let body = store.body_mut(if is_a_move { riding::driven(store, id) } else { id });
    if let Effect::Face(point) = effect {
        body.face_towards(body.facts.eyes(), point);
        return true;
    }
    let pilot = body.living.as_mut().and_then(|living| living.pilot.as_mut());
    pilot.is_some_and(|pilot| pilot.controls.obey(effect, &mut body.steering, body.facts.eyes()))
}

/// False if the effect is not about the body itself.
fn change_body(store: &mut impl Store, id: EntityId, effect: Effect) -> bool {
    let body = store.body_mut(id);
    let Some(living) = &mut body.living else { return false };
    match effect {
        Effect::Show(shown) => shape::show(store, id, shown),
        Effect::SetFriction(friction) => body.motion.is_frictionless = friction == Friction::Off,
        Effect::SetDropChance(slot, chance) => living.belongings.drop_chances[slot.index()] = chance,
        Effect::SetFallDistance(distance) => body.motion.fall_distance = distance,
        Effect::Graze => Sheep::digest(store, id),
        Effect::SetHome(home) => living.home = Some(home),
        Effect::SetPersistent => body.flags.set(BodyFlag::Persistent, true),
        Effect::DropHorn(horn, toss) => Goat::drop_horn(store, id, horn, toss),
        Effect::Duplicate(birth) => age::duplicate(store, id, birth),
        Effect::ClearLove => age::set_love(body, 0),
        Effect::UseItem(hand) if living.belongings.equipped(hand).is_some() && living.item_use.is_none() => {
            living.item_use = Some(ItemUse { hand, ticks: 0 });
            living.stabbed.clear();
        }
        Effect::ReleaseItem | Effect::StopUsingItem => {
            if let Some(used) = living.item_use.take() {
                let item = living.belongings.equipped(used.hand).map(|stack| stack.item);
                if effect == Effect::ReleaseItem && item == Some(items::CROSSBOW) {
                    let pitch = 1.0 / (store.level_mut().random.float() * 0.5 + 1.0) + 0.2;
                    sounds::play_with(store, id, "item.crossbow.loading_end", 1.0, pitch);
                }
                vibrations::emit_from(store, id, GameEvent::ItemInteractFinish);
            }
        }
        Effect::Mount(vehicle) => riding::mount(store, id, vehicle),
        Effect::Dismount => riding::dismount(store, id),
        Effect::EjectPassengers => body.ride.passengers.clone().into_iter().for_each(|it| riding::dismount(store, it)),
        Effect::Shoot(shot) => weapons::shoot(store, id, shot),
        _ => return false,
    }
    true
}

fn change_others(store: &mut impl Store, effect: Effect) {
    match effect {
        Effect::Push(other, push) => moving::change_velocity(store, other, |velocity| velocity + push),
        Effect::Fling(other, velocity) => moving::change_velocity(store, other, |_| velocity),
        Effect::Knockback { victim, strength, heading } if store.get(victim).is_some() => {
            damage::knock(store, victim, strength, heading);
        }
        Effect::AddStatus(other, effect, status) if store.get(other).is_some() => {
            effects::give(store, other, ActiveEffect { effect, amplifier: status.amplifier, ticks: status.ticks_left });
        }
        Effect::SetAlight(other, ticks) if store.get(other).is_some() => {
            surroundings::ignite(store.body_mut(other), ticks.try_into().unwrap_or(i32::MAX));
        }
        Effect::Gift { to, slot, item } if store.get(to).is_some() => give(store, to, slot, item),
        Effect::RemoveStatus(other, effect) if store.get(other).is_some() => effects::clear(store, other, Some(effect)),
        Effect::Remove(other, Removal::Killed | Removal::Discarded) if store.get(other).is_some() => {
            spawning::discard(store, other);
        }
        _ => {}
    }
}

fn change_level(store: &mut impl Store, id: EntityId, effect: Effect) {
    match effect {
        Effect::OpenDoor(pos) => swing_door(store, id, pos, GameEvent::BlockOpen),
        Effect::CloseDoor(pos) => swing_door(store, id, pos, GameEvent::BlockClose),
        Effect::GameEvent(point, event) => vibrations::emit(store, event, point, Some(id)),
        Effect::PlaceBlock(pos, key) => {
            if let Some(block) = store.catalog().blocks.keyed(key) {
                store.set_block(pos, block.into());
            }
        }
        Effect::RemoveBlock(pos, breakage) => {
            let left = if store.blocks().info(pos).fluid.is_some() { blocks::WATER } else { blocks::AIR };
            if store.set_block(pos, left.into()) && breakage == Breakage::Destroyed {
                vibrations::emit(store, GameEvent::BlockDestroy, pos.center(), None);
            }
        }
        Effect::ThrowLoot(table, toss) => {
            for stack in loot::roll_for(store, id, table.into()) {
                stacks::throw_item(store, toss, stack);
            }
            if table == LootTable::PiglinBartering {
                store.level_mut().note(id, Milestone::Bartered);
            }
        }
        Effect::DropLoot(table, point) => {
            for stack in loot::roll_for(store, id, table.into()) {
                stacks::drop_item(store, point, stack);
            }
        }
        Effect::DropItem(key, point) => {
            if let Some(item) = store.catalog().items.keyed(key) {
                let stack = stacks::made(store, ItemStack::new(item, 1));
                stacks::drop_item(store, point, stack);
            }
        }
        Effect::Breed { partner, child } if store.get(partner).is_some() => age::breed(store, id, partner, child),
        _ => {}
    }
}

fn give(store: &mut impl Store, to: EntityId, slot: EquipmentSlot, item: ItemKey) {
    let Some(item) = store.catalog().items.keyed(item).filter(|_| store.body(to).equipped(slot).is_none()) else {
        return;
    };
    let gift = stacks::made(store, ItemStack::new(item, 1));
    stacks::put(store, Slot::Equipment(to, slot), &gift);
    if let Some(living) = &mut store.body_mut(to).living {
        living.belongings.drop_chances[slot.index()] = SURE_DROP;
    }
}

/// Sets both halves, for a store whose blocks do not follow each other.
fn swing_door(store: &mut impl Store, id: EntityId, pos: BlockPos, swing: GameEvent) {
    let (door, opens) = (store.blocks().state(pos), swing == GameEvent::BlockOpen);
    if door.is_a(Family::Door) && store.set_block_unannounced(pos, door.with(OPEN, opens)) {
        let other = if door.get(DOUBLE_BLOCK_HALF) == Some(DoubleBlockHalf::Lower) { pos.above() } else { pos.below() };
        if store.blocks().state(other).block() == door.block() {
            store.set_block(other, store.blocks().state(other).with(OPEN, opens));
        }
        sounds::creak(store, pos, door, Some(id));
        vibrations::emit(store, swing, pos.center(), Some(id));
    }
}
