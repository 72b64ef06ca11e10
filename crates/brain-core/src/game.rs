//! What the kernel asks of the game that it runs in.

use std::fmt::Debug;

use crate::activity::Activity;
use crate::random::{Random, Stream};
use crate::schedule::Schedule;

/// A game: the host that its behaviors borrow, and where time and chance come from.
///
/// The implementing type is only a name, and is never made.
pub trait Game: Sized + 'static {
    /// The world as one creature sees it, borrowed for one call. It may be a `dyn Trait + 'a`.
    type Host<'a>: ?Sized;

    /// What each brain keeps for the game's own use, outside its memories. It is never saved. Often `()`.
    type Cache: Default + Clone + Debug + Send + Sync + 'static;

    /// Begins a call on a brain, and gives the time in ticks. Facts that a call reads often can be cached here.
    fn enter(host: &mut Self::Host<'_>, cache: &mut Self::Cache) -> i64;

    /// One of the host's random streams. Both may be the same one.
    fn random<'b>(host: &'b mut Self::Host<'_>, stream: Stream) -> &'b mut dyn Random;

    /// What `schedule` asks for now. Override this if schedules follow a clock other than the time.
    fn scheduled(host: &mut Self::Host<'_>, cache: &Self::Cache, schedule: &Schedule, now: i64) -> Activity {
        let _ = (host, cache);
        schedule.at(now)
    }
}

/// A game whose host can stand in for `Inner`'s, so that it can run `Inner`'s behaviors beside its own.
pub trait Embeds<Inner: Game>: Game<Cache = Inner::Cache> {
    /// The same host, as `Inner` sees it.
    fn inner<'b>(host: &'b mut Self::Host<'_>) -> &'b mut Inner::Host<'b>;
}
