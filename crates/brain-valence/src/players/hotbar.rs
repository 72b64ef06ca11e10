//! Letting Valence hear which slot of the hotbar a player has chosen.

use valence::ecs::event::ManualEventReader;
use valence::event_loop::PacketEvent;
use valence::prelude::*;
use valence::protocol::Packet;
use valence::protocol::packets::play::UpdateSelectedSlotC2s;

/// Clients send the slot in two bytes. Valence expects one and drops the packet, so no player could ever hold anything
/// but the first slot. This hands it the packet again in its own form, before the client's next one.
pub(crate) fn repeat_choice(world: &mut World, mut reader: Local<ManualEventReader<PacketEvent>>) {
    let is_choice = |packet: &&PacketEvent| packet.id == UpdateSelectedSlotC2s::ID && matches!(packet.data[..], [0, _]);
    let shortened = |packet: &PacketEvent| PacketEvent { data: packet.data.slice(1..), ..packet.clone() };
    let choices = Vec::from_iter(reader.iter(world.resource()).filter(is_choice).map(shortened));
    if !choices.is_empty() {
        world.send_event_batch(choices);
        world.run_schedule(EventLoopPreUpdate);
    }
}
