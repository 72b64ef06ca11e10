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

    /// A stream that all brains share for shuffling lists, if the host has one.
    fn shuffle_random<'b>(host: &'b mut Self::Host<'_>) -> Option<&'b mut dyn Random> {
        let _ = host;
        None
    }

    /// Hears that a gate of an observed brain has drawn one float for each of its children. Gates are numbered in the
    /// order of their first shuffles.
    fn on_gate_shuffled(host: &mut Self::Host<'_>, gate: u16, children: usize) {
        let _ = (host, gate, children);
    }

    /// What `schedule` asks for now. Override this if schedules follow a clock other than the time.
    fn scheduled(host: &mut Self::Host<'_>, cache: &Self::Cache, schedule: &Schedule, now: i64) -> Activity {
        let _ = (host, cache);
        schedule.at(now)
    }
}

/// A game whose host can stand in for `Inner`'s, so that it can run `Inner`'s behaviors beside its own.
///
/// Ask for it in bounds. To get it, implement [`Embedding`].
pub trait Embeds<Inner: Game>: Game<Cache = Inner::Cache> {
    /// The host, as `Inner` sees it.
    fn inner<'b>(host: &'b mut Self::Host<'_>) -> &'b mut Inner::Host<'b>;
}

/// A game that is another game with a larger host: a server that gives its own data to its own behaviors.
///
/// This is all that it implements. It is then a [`Game`] that [`Embeds`] the inner one, with that one's time, chance,
/// cache and schedules.
///
/// ```
/// use brain_core::{Embedding, Task};
/// # use brain_core::{Game, Random, SeededRandom, Stream};
/// # struct Yard(SeededRandom);
/// # struct Cats;
/// # impl Game for Cats {
/// #     type Host<'a> = Yard;
/// #     type Cache = ();
/// #     fn enter(_: &mut Yard, _: &mut ()) -> i64 { 0 }
/// #     fn random<'b>(yard: &'b mut Self::Host<'_>, _: Stream) -> &'b mut dyn Random { &mut yard.0 }
/// # }
///
/// struct Cafe<'a> {
///     yard: Yard,
///     tips: &'a mut u32,
/// }
///
/// struct CatCafe;
/// impl Embedding for CatCafe {
///     type Inner = Cats;
///     type Host<'a> = Cafe<'a>;
///     fn inner_host<'b>(cafe: &'b mut Cafe<'_>) -> &'b mut Yard { &mut cafe.yard }
/// }
///
/// let purr = Task::<Cats>::one_shot("Purr", |_| true);
/// let for_tips = purr.embed::<CatCafe>().on_start(|cx| *cx.host.tips += 1);
/// ```
pub trait Embedding: Sized + 'static {
    /// The game whose behaviors it runs beside its own.
    type Inner: Game;

    /// The world as its own behaviors see it, borrowed for one call.
    type Host<'a>: ?Sized;

    /// The part of the host that the inner game sees.
    fn inner_host<'b>(host: &'b mut Self::Host<'_>) -> &'b mut <Self::Inner as Game>::Host<'b>;
}

impl<E: Embedding> Game for E {
    type Host<'a> = <E as Embedding>::Host<'a>;
    type Cache = <E::Inner as Game>::Cache;

    #[inline]
    fn enter(host: &mut Self::Host<'_>, cache: &mut Self::Cache) -> i64 {
        E::Inner::enter(E::inner_host(host), cache)
    }

    #[inline]
    fn random<'b>(host: &'b mut Self::Host<'_>, stream: Stream) -> &'b mut dyn Random {
        E::Inner::random(E::inner_host(host), stream)
    }

    fn shuffle_random<'b>(host: &'b mut Self::Host<'_>) -> Option<&'b mut dyn Random> {
        E::Inner::shuffle_random(E::inner_host(host))
    }

    fn on_gate_shuffled(host: &mut Self::Host<'_>, gate: u16, children: usize) {
        E::Inner::on_gate_shuffled(E::inner_host(host), gate, children);
    }

    fn scheduled(host: &mut Self::Host<'_>, cache: &Self::Cache, schedule: &Schedule, now: i64) -> Activity {
        E::Inner::scheduled(E::inner_host(host), cache, schedule, now)
    }
}

impl<E: Embedding> Embeds<E::Inner> for E {
    #[inline]
    fn inner<'b>(host: &'b mut <E as Game>::Host<'_>) -> &'b mut <E::Inner as Game>::Host<'b> {
        E::inner_host(host)
    }
}
