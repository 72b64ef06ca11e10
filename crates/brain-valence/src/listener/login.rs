//! A connection's first packets: the server list's query, or a login.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::mpsc::Sender;
use std::time::Duration;

use valence::client::ClientBundleArgs;
use valence::prelude::{Text, UniqueId};
use valence::protocol::anyhow::{Result, anyhow, ensure};
use valence::protocol::decode::PacketFrame;
use valence::protocol::packets::handshaking::HandshakeC2s;
use valence::protocol::packets::handshaking::handshake_c2s::HandshakeNextState;
use valence::protocol::packets::login::{LoginDisconnectS2c, LoginHelloC2s, LoginSuccessS2c};
use valence::protocol::packets::status::{QueryPingC2s, QueryPongS2c, QueryRequestC2s, QueryResponseS2c};
use valence::protocol::{Encode, Packet, PacketDecoder, PacketEncoder};
use valence::{MINECRAFT_VERSION, PROTOCOL_VERSION};

use super::connection::Connection;

/// A client that plays answers Valence's keep-alive well within this.
const PATIENCE: Duration = Duration::from_secs(30);
const LONGEST_NAME: usize = 16;

struct Wire {
    stream: TcpStream,
    decoder: PacketDecoder,
}

impl Wire {
    fn receive(&mut self) -> Result<PacketFrame> {
        let mut buffer = [0; 4096];
        loop {
            if let Some(frame) = self.decoder.try_next_packet()? {
                return Ok(frame);
            }
            let count = self.stream.read(&mut buffer)?;
            ensure!(count > 0, "the client has left");
            self.decoder.queue_slice(&buffer[..count]);
        }
    }

    fn send(&mut self, packet: &(impl Packet + Encode)) -> Result<()> {
        let mut encoder = PacketEncoder::new();
        encoder.append_packet(packet)?;
        Ok(self.stream.write_all(&encoder.take())?)
    }
}

/// Returns when the connection ends.
pub(super) fn serve(stream: TcpStream, arrivals: &Sender<ClientBundleArgs>) -> Result<()> {
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    let mut wire = Wire { stream, decoder: PacketDecoder::new() };
    let first = wire.receive()?;
    let handshake: HandshakeC2s = first.decode()?;
    if handshake.next_state == HandshakeNextState::Status {
        return answer_query(&mut wire);
    }
    let username = wire.receive()?.decode::<LoginHelloC2s>().map(|hello| hello.username.to_owned()).unwrap_or_default();
    if let Some(refusal) = refusal(handshake.protocol_version.0, &username) {
        return wire.send(&LoginDisconnectS2c { reason: Text::text(refusal).into() });
    }
    let UniqueId(uuid) = UniqueId::default();
    wire.send(&LoginSuccessS2c { uuid, username: &username, properties: Vec::new().into() })?;
    let (connection, inbox) = Connection::over(wire.stream.try_clone()?);
    let (ip, conn) = (wire.stream.peer_addr()?.ip(), Box::new(connection));
    let client = ClientBundleArgs { username, uuid, ip, properties: Vec::new(), conn, enc: PacketEncoder::new() };
    arrivals.send(client).map_err(|_| anyhow!("the server has stopped"))?;
    loop {
        inbox.deliver(wire.receive()?)?;
    }
}

fn refusal(protocol: i32, name: &str) -> Option<String> {
    let is_plain = name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    if protocol != PROTOCOL_VERSION {
        Some(format!("This server needs Minecraft {MINECRAFT_VERSION}."))
    } else if !is_plain || !(1..=LONGEST_NAME).contains(&name.len()) {
        Some(format!("A name has 1 to {LONGEST_NAME} letters, digits or underscores."))
    } else {
        None
    }
}

fn answer_query(wire: &mut Wire) -> Result<()> {
    wire.receive()?.decode::<QueryRequestC2s>()?;
    let status = serde_json::json!({
        "version": { "name": MINECRAFT_VERSION, "protocol": PROTOCOL_VERSION },
        "description": { "text": "Valence, with mobs" },
    });
    wire.send(&QueryResponseS2c { json: &status.to_string() })?;
    let QueryPingC2s { payload } = wire.receive()?.decode()?;
    wire.send(&QueryPongS2c { payload })
}
