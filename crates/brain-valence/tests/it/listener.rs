//! Logins on a socket of the test's own.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};

use brain_valence::Listener;
use valence::PROTOCOL_VERSION;
use valence::prelude::*;
use valence::protocol::PacketEncoder;
use valence::protocol::packets::handshaking::HandshakeC2s;
use valence::protocol::packets::handshaking::handshake_c2s::HandshakeNextState;
use valence::protocol::packets::login::LoginHelloC2s;

fn login(protocol: i32, username: &str) -> Vec<u8> {
    let (mut encoder, next_state) = (PacketEncoder::new(), HandshakeNextState::Login);
    encoder
        .append_packet(&HandshakeC2s {
            protocol_version: protocol.into(),
            server_address: "",
            server_port: 0,
            next_state,
        })
        .unwrap();
    encoder.append_packet(&LoginHelloC2s { username, profile_id: None }).unwrap();
    encoder.take().to_vec()
}

/// All that the server says before it hangs up.
fn answer(address: SocketAddr, bytes: &[u8]) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(address).unwrap(), Vec::new());
    stream.write_all(bytes).unwrap();
    stream.read_to_end(&mut answer).unwrap();
    String::from_utf8_lossy(&answer).into()
}

#[test]
fn a_wrong_version_a_bad_name_and_garbage_are_turned_away() {
    let listener = Listener::bind(([127, 0, 0, 1], 0).into()).unwrap();
    let (address, mut app) = (listener.address().unwrap(), App::new());
    assert!(Listener::bind(address).unwrap_err().to_string().starts_with(&format!("cannot listen on {address}: ")));
    app.add_plugins((listener, DefaultPlugins)).update();
    assert!(answer(address, &login(PROTOCOL_VERSION + 1, "Alex")).contains("needs Minecraft 1.20.1"));
    assert!(answer(address, &login(PROTOCOL_VERSION, "\u{1b}[2J")).contains("A name has 1 to 16"));
    assert_eq!(answer(address, &[0xFF; 8]), "");
    app.update();
    assert_eq!(app.world.query::<&Client>().iter(&app.world).count(), 0);
}
