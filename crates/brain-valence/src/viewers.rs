//! Telling each client of the equipment, riders and leads of the entities that it sees.

use brain_host::EntityId;
use brain_world::Store;
use valence::prelude::*;
use valence::protocol::packets::play::entity_equipment_update_s2c::EquipmentEntry;
use valence::protocol::packets::play::{EntityAttachS2c, EntityEquipmentUpdateS2c, EntityPassengersSetS2c};
use valence::protocol::{VarInt, WritePacket};

use crate::level::Mobs;
use crate::mirror::{Attachments, Mirror};
use crate::names::shown_stack;
use crate::players::Player;

/// Comes after Valence has sent the entities that enter a view, and follows the same rule for which those are.
pub(crate) fn introduce(
    mut levels: Query<(Entity, &mut Mobs)>,
    mut clients: Query<(&mut Client, View, &VisibleEntityLayers)>,
) {
    for (layer, mobs) in &mut levels {
        let mobs = mobs.into_inner();
        for viewer in &mobs.players {
            let Ok((mut client, view, layers)) = clients.get_mut(viewer.client) else { continue };
            let view = layers.0.contains(&layer).then(|| view.get());
            let mut due = Vec::new();
            for (&id, mirror) in &mut mobs.mirrors {
                let sees = view.is_some_and(|view| view.contains(mirror.chunk()));
                match (sees, mirror.viewers.contains(&viewer.client)) {
                    (true, false) => {
                        mirror.viewers.push(viewer.client);
                        due.extend((mirror.attachments != Attachments::default()).then_some(id));
                    }
                    (true, true) => due.extend(mirror.is_reattached.then_some(id)),
                    (false, true) => mirror.viewers.retain(|&client| client != viewer.client),
                    (false, false) => {}
                }
            }
            due.into_iter().for_each(|id| send_attachments(mobs, viewer, &mobs.mirrors[&id], &mut client));
        }
    }
}

fn send_attachments(mobs: &Mobs, viewer: &Player, mirror: &Mirror, client: &mut Client) {
    let (items, number) = (&mobs.world.catalog().items, |id: &EntityId| mobs.number_for(viewer, *id));
    let Attachments { equipment, vehicle, lead_holder, .. } = &mirror.attachments;
    let entry = |(slot, stack): (i8, &Option<_>)| EquipmentEntry {
        slot,
        item: stack.as_ref().map(|it| shown_stack(items, it)),
    };
    let equipment = (0..).zip(equipment).map(entry).collect();
    client.write_packet(&EntityEquipmentUpdateS2c { entity_id: VarInt(mirror.number), equipment });
    // A rider may come into view after its vehicle.
    let vehicle = vehicle.filter(|vehicle| number(vehicle).is_some()).and_then(|vehicle| mobs.mirrors.get(&vehicle));
    for seats in [mirror].into_iter().chain(vehicle) {
        let passengers = seats.attachments.passengers.iter().filter_map(number).map(VarInt).collect();
        client.write_packet(&EntityPassengersSetS2c { entity_id: VarInt(seats.number), passengers });
    }
    // To a client, the holder 0 means none. So it cannot be shown its own lead.
    let holding_entity_id = lead_holder.as_ref().and_then(number).unwrap_or(0);
    client.write_packet(&EntityAttachS2c { attached_entity_id: mirror.number, holding_entity_id });
}
