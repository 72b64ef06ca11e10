//! Bringing a player back whom mobs have killed.

use brain_world::Store;
use valence::prelude::*;
use valence::status::RequestRespawnEvent;

use crate::level::Mobs;
use crate::names::FromValence;

type Respawning<'a> =
    (&'a Username, &'a mut Position, &'a mut RespawnPosition, &'a mut VisibleChunkLayer, &'a mut Inventory);

/// It takes two ticks, since Valence sends a new position ahead of the respawn that would undo it.
pub(crate) fn respawn(
    mut requests: EventReader<RequestRespawnEvent>,
    mut levels: Query<&mut Mobs>,
    mut clients: Query<Respawning<'_>>,
) {
    let requests = Vec::from_iter(requests.iter().map(|request| request.client));
    for mobs in &mut levels {
        let Mobs { world, players, .. } = mobs.into_inner();
        for player in players {
            let Ok((name, mut position, mut home, mut layer, mut inventory)) = clients.get_mut(player.client) else {
                continue;
            };
            if std::mem::take(&mut player.is_respawning) {
                let set_home =
                    (*home != RespawnPosition::default()).then(|| home.pos.ours().bottom_center().to_array().into());
                // Valence sends no position that equals the last, and the client waits for one.
                position.0 = set_home.unwrap_or(player.entrance)
                    + DVec3::Y * if position.0.y.fract() == 0.0 { 0.01 } else { 0.0 };
                home.set_changed();
                for index in 0..inventory.slot_count() {
                    let stack = inventory.replace_slot(index, None);
                    inventory.set_slot(index, stack);
                }
                world.remove(player.id);
                (player.id, player.mode) = (world.add_player(&name.0, position.0.ours()), GameMode::Survival);
            } else if requests.contains(&player.client) && !world.is_alive(player.id) {
                layer.set_changed();
                player.is_respawning = true;
            }
        }
    }
}
