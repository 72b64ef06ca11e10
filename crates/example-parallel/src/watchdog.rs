//! Telling a deadlock from a long run.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;
use std::{panic, thread};

/// Runs `work` on a thread of its own, and gives it a heartbeat to call. If that stops for longer than `patience`, the
/// thread is left behind and the error is the number of beats.
pub(crate) fn watch<R: Send + 'static>(
    patience: Duration,
    work: impl FnOnce(&(dyn Fn() + Sync)) -> R + Send + 'static,
) -> Result<R, u32> {
    let (heart, pulse) = channel();
    let worker = thread::spawn(move || work(&|| _ = heart.send(())));
    let mut beats = 0;
    loop {
        match pulse.recv_timeout(patience) {
            Ok(()) => beats += 1,
            Err(RecvTimeoutError::Timeout) => return Err(beats),
            Err(RecvTimeoutError::Disconnected) => {
                return Ok(worker.join().unwrap_or_else(|it| panic::resume_unwind(it)));
            }
        }
    }
}

#[test]
fn work_that_waits_for_a_held_lock_is_reported() {
    let mutex = std::sync::Arc::new(std::sync::Mutex::new(()));
    let (_held, wanted) = (mutex.lock(), mutex.clone());
    assert_eq!(watch(Duration::from_millis(10), move |_| drop(wanted.lock())), Err(0));
}
