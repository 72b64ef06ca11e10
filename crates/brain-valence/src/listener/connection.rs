//! A playing client's packets, between its threads and the server's tick.

use std::io::Write;
use std::net::{Shutdown, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{Receiver, Sender, SyncSender, TryRecvError, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use valence::client::{ClientConnection, ReceivedPacket};
use valence::protocol::anyhow::{Result, anyhow, ensure};
use valence::protocol::bytes::BytesMut;
use valence::protocol::decode::PacketFrame;

/// With more waiting, a client is not read until the server has caught up.
const MOST_PACKETS_IN: usize = 64;
/// With more waiting, a client is too slow, and is dropped.
const MOST_BYTES_OUT: usize = 64 << 20;

pub(super) struct Connection {
    incoming: Mutex<Receiver<ReceivedPacket>>,
    packets_in: Arc<AtomicUsize>,
    outgoing: Sender<BytesMut>,
    bytes_out: Arc<AtomicUsize>,
}

/// The end of a connection that the reading thread holds.
pub(super) struct Inbox(SyncSender<ReceivedPacket>, Arc<AtomicUsize>);

impl Connection {
    pub(super) fn over(mut stream: TcpStream) -> (Self, Inbox) {
        let ((inbox, incoming), (outgoing, outbox)) = (sync_channel(MOST_PACKETS_IN), channel::<BytesMut>());
        let (packets_in, bytes_out) = <(Arc<AtomicUsize>, Arc<AtomicUsize>)>::default();
        let (inbox, unsent) = (Inbox(inbox, Arc::clone(&packets_in)), Arc::clone(&bytes_out));
        thread::spawn(move || {
            _ = outbox
                .iter()
                .try_for_each(|bytes| stream.write_all(&bytes).map(|()| _ = unsent.fetch_sub(bytes.len(), SeqCst)));
            _ = stream.shutdown(Shutdown::Both);
        });
        (Self { incoming: Mutex::new(incoming), packets_in, outgoing, bytes_out }, inbox)
    }
}

impl Inbox {
    pub(super) fn deliver(&self, PacketFrame { id, body }: PacketFrame) -> Result<()> {
        self.1.fetch_add(1, SeqCst);
        let packet = ReceivedPacket { timestamp: Instant::now(), id, body: body.freeze() };
        self.0.send(packet).map_err(|_| anyhow!("the server has dropped the client"))
    }
}

impl ClientConnection for Connection {
    fn try_send(&mut self, bytes: BytesMut) -> Result<()> {
        ensure!(self.bytes_out.fetch_add(bytes.len(), SeqCst) < MOST_BYTES_OUT, "the client does not keep up");
        self.outgoing.send(bytes).map_err(|_| anyhow!("the client has left"))
    }

    fn try_recv(&mut self) -> Result<Option<ReceivedPacket>> {
        match self.incoming.get_mut().map_err(|_| anyhow!("a thread has panicked"))?.try_recv() {
            Ok(packet) => {
                self.packets_in.fetch_sub(1, SeqCst);
                Ok(Some(packet))
            }
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(anyhow!("the client has left")),
        }
    }

    fn len(&self) -> usize {
        self.packets_in.load(SeqCst)
    }
}
