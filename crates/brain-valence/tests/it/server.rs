//! An app with one chunk of lawn, and clients whose packets a test reads and writes.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use brain_valence::{Mobs, MobsPlugin};
use valence::client::{ClientBundle, ClientBundleArgs, ClientConnection, ReceivedPacket};
use valence::ecs::schedule::ExecutorKind;
use valence::prelude::*;
use valence::protocol::anyhow::Result;
use valence::protocol::bytes::BytesMut;
use valence::protocol::decode::PacketFrame;
use valence::protocol::packets::play::{PlayerPositionLookS2c, TeleportConfirmC2s};
use valence::protocol::{Decode, Encode, Packet, PacketDecoder, PacketEncoder};

pub(crate) const MIDDLE: [f64; 3] = [8.5, 64.0, 8.5];

pub(crate) struct TestServer {
    pub(crate) app: App,
    pub(crate) layer: Entity,
}

pub(crate) fn lawn() -> UnloadedChunk {
    const GROUND: u32 = 63 + 64;
    let mut chunk = UnloadedChunk::with_height(384);
    (0..256).for_each(|cell| _ = chunk.set_block_state(cell % 16, GROUND, cell / 16, BlockState::GRASS_BLOCK));
    chunk
}

impl TestServer {
    pub(crate) fn new() -> Self {
        let mut app = App::new();
        app.insert_resource(valence::ServerSettings { compression_threshold: None, ..Default::default() });
        app.add_plugins((DefaultPlugins, MobsPlugin)).add_systems(Update, despawn_disconnected_clients);
        app.edit_schedule(PostUpdate, |schedule| _ = schedule.set_executor_kind(ExecutorKind::SingleThreaded));
        app.update();
        let world = &mut app.world;
        let mut layer = LayerBundle::new(ident!("overworld"), world.resource(), world.resource(), world.resource());
        layer.chunk.insert_chunk([0, 0], lawn());
        let layer = world.spawn((layer, Mobs::new(1))).id();
        app.update();
        Self { app, layer }
    }

    pub(crate) fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.app.update());
    }

    pub(crate) fn get<C: Component>(&mut self, entity: Entity) -> &mut C {
        self.app.world.get_mut::<C>(entity).expect("the entity has the component").into_inner()
    }

    pub(crate) fn mobs(&mut self) -> &mut Mobs {
        self.get(self.layer)
    }

    pub(crate) fn blocks(&mut self) -> &mut ChunkLayer {
        self.get(self.layer)
    }

    pub(crate) fn join(&mut self, position: [f64; 3]) -> TestClient {
        let wire = Wire::default();
        let mut client = ClientBundle::new(ClientBundleArgs {
            username: "Alex".into(),
            uuid: UniqueId::default().0,
            ip: [127, 0, 0, 1].into(),
            properties: Vec::new(),
            conn: Box::new(wire.clone()),
            enc: PacketEncoder::new(),
        });
        (client.player.layer.0, client.visible_chunk_layer.0) = (self.layer, self.layer);
        client.visible_entity_layers.0.insert(self.layer);
        client.player.position.set(position);
        let mut client = TestClient { entity: self.app.world.spawn(client).id(), wire, frames: Vec::new() };
        self.run(1);
        for teleport in client.all::<PlayerPositionLookS2c>().iter().map(|it| it.teleport_id).collect::<Vec<_>>() {
            client.send(&TeleportConfirmC2s { teleport_id: teleport });
        }
        self.run(1);
        client
    }
}

#[derive(Clone, Default)]
struct Wire(Arc<Mutex<(PacketDecoder, VecDeque<ReceivedPacket>)>>);

impl ClientConnection for Wire {
    fn try_send(&mut self, bytes: BytesMut) -> Result<()> {
        self.0.lock().unwrap().0.queue_bytes(bytes);
        Ok(())
    }

    fn try_recv(&mut self) -> Result<Option<ReceivedPacket>> {
        Ok(self.0.lock().unwrap().1.pop_front())
    }

    fn len(&self) -> usize {
        self.0.lock().unwrap().1.len()
    }
}

pub(crate) struct TestClient {
    pub(crate) entity: Entity,
    wire: Wire,
    frames: Vec<PacketFrame>,
}

impl TestClient {
    pub(crate) fn send<P: Packet + Encode>(&self, packet: &P) {
        let mut body = Vec::new();
        packet.encode(&mut body).unwrap();
        self.send_body(P::ID, body);
    }

    pub(crate) fn send_body(&self, id: i32, body: Vec<u8>) {
        self.wire.0.lock().unwrap().1.push_back(ReceivedPacket { timestamp: Instant::now(), id, body: body.into() });
    }

    /// The packets of one type that it has been sent so far.
    pub(crate) fn all<'a, P: Packet + Decode<'a>>(&'a mut self) -> Vec<P> {
        self.frames.extend(std::iter::from_fn(|| self.wire.0.lock().unwrap().0.try_next_packet().unwrap()));
        self.frames.iter().filter(|frame| frame.id == P::ID).map(|frame| frame.decode().unwrap()).collect()
    }
}
