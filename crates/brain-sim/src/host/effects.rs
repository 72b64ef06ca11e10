//! Carrying out what a mind asks for.

use brain_host::{BodyFlag, Effect, EntityId, Friction, Key, Removal};

use super::BodyHost;
use crate::catalog::ItemStack;
use crate::rulebook::Noise;
use crate::scene::ActiveEffect;
use crate::world::{ItemUse, World};

impl BodyHost<'_, '_> {
    /// Sounds, particles, fireworks and advancements are for clients, and there are none.
    pub(super) fn carry_out(&mut self, effect: Effect) {
        let (world, id) = (&mut *self.world, self.id);
        // A warden that has dug away is gone for the rest of its own call.
        if world.entities.get(id).is_some() && !(steer(world, id, effect) || change_body(world, id, effect)) {
            change_others(world, effect);
            change_world(world, id, effect);
        }
    }
}

/// False if the effect is not one of the controls.
#[inline]
fn steer(world: &mut World<'_>, id: EntityId, effect: Effect) -> bool {
    let is_a_move = matches!(effect, Effect::Strafe { .. } | Effect::Steer { .. } | Effect::StopSteering);
    let id = if is_a_move { world.driven(id) } else { id };
    let (facts, actor) = world.entities.parts(id);
    match (effect, actor.pilot.as_mut().map(|pilot| &mut pilot.controls)) {
        (Effect::LookAt(point), Some(controls)) => controls.look.look_at(point),
        (Effect::LookAtQuickly { point, yaw_rate, pitch_rate }, Some(controls)) => {
            controls.look.look_at_rates(point, yaw_rate, pitch_rate);
        }
        (Effect::Jump, Some(controls)) => controls.jump(),
        (Effect::Strafe { forward, sideways }, Some(controls)) => controls.movement.strafe(forward, sideways),
        (Effect::Steer { to, speed }, Some(controls)) => controls.movement.move_to(to, speed),
        (Effect::StopSteering, Some(controls)) => controls.movement.wait(),
        (Effect::Halt, _) => actor.steering.release(),
        (Effect::Face(point), _) => actor.face_towards(facts.eyes(), point),
        (Effect::SetYaw(yaw), _) => actor.steering.yaw = yaw,
        (Effect::SetPitch(pitch), _) => actor.steering.pitch = pitch,
        (Effect::SetVelocity(velocity), _) => actor.steering.velocity = velocity,
        (Effect::SetFriction(friction), _) => actor.motion.is_frictionless = friction == Friction::Off,
        _ => return false,
    }
    true
}

/// False if the effect is not about the body itself.
fn change_body(world: &mut World<'_>, id: EntityId, effect: Effect) -> bool {
    let actor = &mut world.entities[id];
    match effect {
        Effect::Show(shown) => world.display(id, shown),
        Effect::SetDropChance(slot, chance) => actor.belongings.drop_chances[slot.index()] = chance,
        Effect::SetHome(home) => actor.home = Some(home),
        Effect::SetPersistent => actor.flags.set(BodyFlag::Persistent, true),
        Effect::DropHorn(horn, toss) => world.drop_horn(id, horn, toss),
        Effect::Duplicate(birth) => world.duplicate(id, birth),
        Effect::ClearLove => world.set_love(id, 0),
        Effect::UseItem(hand) if actor.belongings.equipped(hand).is_some() && actor.item_use.is_none() => {
            actor.item_use = Some(ItemUse { hand, ticks: 0 });
            actor.stabbed.clear();
        }
        Effect::Mount(vehicle) => world.mount(id, vehicle),
        Effect::Dismount => world.dismount(id),
        Effect::EjectPassengers => actor.ride.passengers.clone().into_iter().for_each(|rider| world.dismount(rider)),
        Effect::Shoot(shot) => world.shoot(id, shot),
        Effect::ReleaseItem | Effect::StopUsingItem => {
            if actor.item_use.take().is_some() {
                world.emit_from(id, Noise::ItemInteractFinish);
            }
        }
        _ => return false,
    }
    true
}

fn change_others(world: &mut World<'_>, effect: Effect) {
    match effect {
        Effect::Push(other, push) => world.change_velocity(other, |velocity| velocity + push),
        Effect::Fling(other, velocity) => world.change_velocity(other, |_| velocity),
        Effect::Knockback { victim, strength, heading } if world.entities.get(victim).is_some() => {
            world.knock_back(victim, strength, heading);
        }
        Effect::AddStatus(other, key, status) if world.entities.get(other).is_some() => {
            let given =
                ActiveEffect { effect: world.book.effect(key), amplifier: status.amplifier, ticks: status.ticks_left };
            world.give_effect(other, given);
        }
        Effect::RemoveStatus(other, key) if world.entities.get(other).is_some() => {
            world.clear_effects(other, Some(world.book.effect(key)));
        }
        Effect::Remove(other, Removal::Killed | Removal::Discarded) if world.entities.get(other).is_some() => {
            world.discard(other);
        }
        _ => {}
    }
}

fn change_world(world: &mut World<'_>, id: EntityId, effect: Effect) {
    let book = world.book;
    match effect {
        Effect::OpenDoor(pos) | Effect::CloseDoor(pos) => {
            let opens = matches!(effect, Effect::OpenDoor(_));
            if world.terrain.set_door_open(pos, opens) {
                world.emit(if opens { Noise::BlockOpen } else { Noise::BlockClose }, pos.center(), Some(id));
            }
            world.notice_block_changes();
        }
        Effect::GameEvent(point, event) => {
            Noise::named(event.path()).into_iter().for_each(|noise| world.emit(noise, point, Some(id)));
        }
        Effect::PlaceBlock(pos, key) => {
            if let Some(state) = book.block(key) {
                world.terrain.set(pos, state);
                world.notice_block_changes();
            }
        }
        Effect::ThrowLoot(table, toss) => {
            if let Some(stack) = book.catalog.loot.roll(table, &mut world.random) {
                world.throw_item(toss, stack);
            }
        }
        Effect::DropLoot(table, point) => {
            if let Some(stack) = book.catalog.loot.roll(table, &mut world.random) {
                world.drop_item(point, stack);
            }
        }
        Effect::DropItem(key, point) => {
            book.item(key).into_iter().for_each(|item| world.drop_item(point, ItemStack::new(item, 1)));
        }
        Effect::Breed { partner, child } if world.entities.get(partner).is_some() => world.breed(id, partner, child),
        _ => {}
    }
}
