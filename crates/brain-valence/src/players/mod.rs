//! Clients as the players of a level.

mod actions;
mod hotbar;
mod inventory;
mod respawning;

use brain_host::EntityId;
use brain_world::{Store, World};
use valence::ecs::query::WorldQuery;
use valence::entity::entity::Flags;
use valence::entity::living::Health;
use valence::inventory::HeldItem;
use valence::prelude::*;
use valence::protocol::packets::play::{HealthUpdateS2c, WorldTimeUpdateS2c};
use valence::protocol::{VarInt, WritePacket};

pub(crate) use self::actions::{click, ride, throw};
pub(crate) use self::hotbar::repeat_choice;
use self::inventory::SyncedInventory;
pub(crate) use self::respawning::respawn;
use crate::level::Mobs;
use crate::names::{FromValence, ToValence};

#[derive(Debug)]
pub(crate) struct Player {
    pub(crate) client: Entity,
    pub(crate) id: EntityId,
    /// The number by which other clients know it.
    pub(crate) number: i32,
    /// Where it entered the layer.
    entrance: DVec3,
    mode: GameMode,
    inventory: SyncedInventory,
    is_riding: bool,
    /// It was sent back into the level in the previous tick, and has yet to be put in its place.
    is_respawning: bool,
    sent_health: Option<f32>,
    sent_clock: Option<i64>,
}

#[derive(WorldQuery)]
pub(crate) struct ClientState {
    entity: Entity,
    number: &'static valence::entity::EntityId,
    name: &'static Username,
    layer: &'static EntityLayerId,
    position: &'static Position,
    look: &'static Look,
    mode: &'static GameMode,
    flags: &'static Flags,
    inventory: &'static Inventory,
    held: &'static HeldItem,
}

impl Player {
    fn join(world: &mut World, client: &ClientStateItem<'_>) -> Self {
        Self {
            client: client.entity,
            id: world.add_player(&client.name.0, client.position.0.ours()),
            number: client.number.get(),
            entrance: client.position.0,
            mode: GameMode::Survival,
            inventory: SyncedInventory::default(),
            is_riding: false,
            is_respawning: false,
            sent_health: None,
            sent_clock: None,
        }
    }

    fn read(&mut self, world: &mut World, client: &ClientStateItem<'_>) {
        self.number = client.number.get();
        if !world.is_alive(self.id) {
            return;
        }
        let feet = if self.is_riding { world.facts(self.id).position } else { client.position.0.ours() };
        world.move_player(self.id, feet, client.look.yaw, client.look.pitch);
        world.set_sneaking(self.id, client.flags.sneaking());
        if std::mem::replace(&mut self.mode, *client.mode) != self.mode {
            world.set_game_mode(self.id, self.mode.ours());
        }
        self.inventory.read(world, self.id, client.inventory, client.held);
    }

    fn write_health(&mut self, world: &World, client: &mut Client, shown: &mut Mut<'_, Health>) {
        const FULL_STOMACH: VarInt = VarInt(20);
        let health = world.entity(self.id).map_or(0.0, |body| body.health());
        if self.sent_health.replace(health) != Some(health) {
            shown.0 = health;
            client.write_packet(&HealthUpdateS2c { health, food: FULL_STOMACH, food_saturation: 0.0 });
            if health <= 0.0 {
                client.kill("");
            }
        }
    }

    /// A client runs its clock on by itself.
    fn write_time(&mut self, world: &World, client: &mut Client) {
        const INTERVAL: i64 = 20;
        let info = world.info();
        let has_jumped = self.sent_clock.replace(info.clock).is_none_or(|last| info.clock.abs_diff(last) > 1);
        if has_jumped || info.time % INTERVAL == 0 {
            // A negative time of day stands still.
            let time_of_day = if world.level().rules.advance_time { info.clock } else { -info.clock.max(1) };
            client.write_packet(&WorldTimeUpdateS2c { world_age: info.time, time_of_day });
        }
    }
}

pub(crate) fn read(
    mut levels: Query<(Entity, &mut Mobs)>,
    clients: Query<ClientState, (With<Client>, Without<Despawned>)>,
) {
    for (layer, mobs) in &mut levels {
        let Mobs { world, players, mirrors, .. } = mobs.into_inner();
        let is_here = |client| clients.get(client).is_ok_and(|client| client.layer.0 == layer);
        for gone in players.extract_if(.., |player| !is_here(player.client)) {
            world.remove(gone.id);
            mirrors.values_mut().for_each(|mirror| mirror.viewers.retain(|&viewer| viewer != gone.client));
        }
        for client in clients.iter().filter(|client| client.layer.0 == layer) {
            let index = players.iter().position(|player| player.client == client.entity).unwrap_or(players.len());
            if index == players.len() {
                players.push(Player::join(world, &client));
            }
            players[index].read(world, &client);
        }
    }
}

pub(crate) fn write(
    mut levels: Query<&mut Mobs>,
    mut clients: Query<(&mut Client, &mut Health, &mut Inventory, &mut Position)>,
) {
    for mobs in &mut levels {
        let Mobs { world, players, .. } = mobs.into_inner();
        for player in players {
            let Ok((mut client, mut health, mut inventory, mut position)) = clients.get_mut(player.client) else {
                continue;
            };
            player.write_health(world, &mut client, &mut health);
            player.write_time(world, &mut client);
            let Some(body) = world.entity(player.id) else { continue };
            player.inventory.write(world, &mut inventory);
            let was_riding = std::mem::replace(&mut player.is_riding, body.ride.vehicle().is_some());
            if was_riding && !player.is_riding {
                position.0 = body.facts.position.shown();
            }
        }
    }
}
