//! Letting clients in over one TCP socket, without accounts.

mod connection;
mod login;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread;

use valence::ServerSettings;
use valence::client::{ClientBundle, ClientBundleArgs, SpawnClientsSet};
use valence::prelude::*;

const MOST_CONNECTIONS: usize = 64;

/// A plugin that lets up to 64 clients in under any name, for a server on one's own machine. Add it before
/// Valence's `DefaultPlugins`.
///
/// It takes the place of Valence's `NetworkPlugin`, which listens on every interface unless it is told otherwise, and
/// opens a UDP socket on all of them even then. A public server needs that one, for accounts and encryption.
#[derive(Debug)]
pub struct Listener(Arc<TcpListener>);

impl Listener {
    /// Where a client looks for the server `localhost`.
    pub const LOCALHOST: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 25565);

    /// Opens the socket. Clients are let in once the app runs.
    ///
    /// # Errors
    /// The address is in use, or is not this machine's.
    pub fn bind(address: SocketAddr) -> io::Result<Self> {
        let named = |error: io::Error| io::Error::new(error.kind(), format!("cannot listen on {address}: {error}"));
        TcpListener::bind(address).map(Arc::new).map(Self).map_err(named)
    }

    /// The address that it has, with the port that the system chose for the port 0.
    ///
    /// # Errors
    /// The system does not tell.
    pub fn address(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }
}

impl Plugin for Listener {
    fn build(&self, app: &mut App) {
        let compression = app.world.get_resource::<Server>().and_then(Server::compression_threshold);
        assert!(compression.is_none(), "add `Listener` before `DefaultPlugins`, so that it can switch compression off");
        app.world.get_resource_or_insert_with(ServerSettings::default).compression_threshold = None;
        let ((arrivals, arrived), socket) = (channel(), Arc::clone(&self.0));
        let arrived = Mutex::new(arrived);
        let start = move || {
            let (socket, arrivals) = (Arc::clone(&socket), arrivals.clone());
            thread::spawn(move || accept(&socket, &arrivals));
        };
        let spawn = move |world: &mut World| {
            for client in arrived.lock().iter().flat_map(|arrived| arrived.try_iter()) {
                world.spawn(ClientBundle::new(client));
            }
        };
        app.add_systems(PostStartup, start).add_systems(PreUpdate, spawn.in_set(SpawnClientsSet));
    }
}

fn accept(socket: &TcpListener, arrivals: &Sender<ClientBundleArgs>) {
    let seats = Arc::new(());
    for stream in socket.incoming().flatten().filter(|_| Arc::strong_count(&seats) <= MOST_CONNECTIONS) {
        let (seat, arrivals) = (Arc::clone(&seats), arrivals.clone());
        thread::spawn(move || {
            if let Err(error) = login::serve(stream, &arrivals) {
                tracing::debug!("a connection has ended: {error:#}");
            }
            drop(seat);
        });
    }
}
