//! What players do to mobs.

use brain_host::{EntityId, Vec3};
use brain_world::{Click, Store, World};
use valence::event_loop::PacketEvent;
use valence::inventory::DropItemStackEvent;
use valence::prelude::*;
use valence::protocol::packets::play::{PlayerInputC2s, VehicleMoveC2s};

use crate::level::{Mob, Mobs};
use crate::names::{FromValence, our_stack};

/// The game's servers refuse a click at a box that is farther from the eyes.
const REACH: f64 = 6.0;

fn as_player(levels: &mut Query<&mut Mobs>, client: Entity, act: impl FnOnce(&mut World, EntityId)) {
    if let Some((player, mut mobs)) = levels.iter_mut().find_map(|mobs| Some((mobs.player(client)?, mobs))) {
        act(&mut mobs.world, player);
    }
}

pub(crate) fn click(mut clicks: EventReader<InteractEntityEvent>, targets: Query<&Mob>, mut levels: Query<&mut Mobs>) {
    let mut taken = None;
    for event in clicks.iter() {
        let Ok(target) = targets.get(event.entity) else { continue };
        let Ok(mut mobs) = levels.get_mut(target.layer) else { continue };
        let Some(player) = mobs.player(event.client).filter(|&it| reaches(&mobs.world, it, target.id)) else {
            continue;
        };
        mobs.world.set_sneaking(player, event.sneaking);
        match event.interact {
            EntityInteraction::Attack => _ = mobs.world.attack(player, target.id),
            EntityInteraction::Interact(Hand::Main) => {
                taken = mobs.world.click_entity(Click::main_hand(player), target.id).then_some(event.client);
            }
            // A client that cannot tell that its first hand did something tries the other too.
            EntityInteraction::Interact(Hand::Off) if taken != Some(event.client) => {
                mobs.world.click_entity(Click::off_hand(player), target.id);
            }
            _ => {}
        }
    }
}

fn reaches(world: &World, player: EntityId, target: EntityId) -> bool {
    world.entity(player).zip(world.entity(target)).is_some_and(|(player, target)| {
        let (eyes, bounds) = (player.facts.eyes(), target.facts.bounds());
        let [at, min, max] = [eyes, bounds.min, bounds.max].map(Vec3::to_array);
        Vec3::from([0, 1, 2].map(|axis| at[axis].max(min[axis]).min(max[axis]))).closer_than(eyes, REACH)
    })
}

pub(crate) fn throw(mut drops: EventReader<DropItemStackEvent>, mut levels: Query<&mut Mobs>) {
    for event in drops.iter() {
        as_player(&mut levels, event.client, |world, player| {
            our_stack(&world.catalog().items, &event.stack).and_then(|stack| world.throw_item(player, stack));
        });
    }
}

pub(crate) fn ride(
    mut packets: EventReader<PacketEvent>,
    mut jumps: EventReader<JumpWithHorseEvent>,
    mut levels: Query<&mut Mobs>,
) {
    for packet in packets.iter() {
        if let Some(moved) = packet.decode::<VehicleMoveC2s>() {
            as_player(&mut levels, packet.client, |world, player| {
                _ = world.steer(player, moved.position.ours(), moved.yaw, moved.pitch)
            });
        } else if let Some(input) = packet.decode::<PlayerInputC2s>() {
            as_player(&mut levels, packet.client, |world, player| match input {
                _ if input.flags.unmount() => world.dismount(player),
                _ if input.forward > 0.0 => world.urge_on(player),
                _ => {}
            });
        }
    }
    for jump in jumps.iter().filter(|jump| matches!(jump.state, JumpWithHorseState::Start { .. })) {
        as_player(&mut levels, jump.client, |world, player| _ = world.dash(player));
    }
}
