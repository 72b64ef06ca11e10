//! Behaviors and sensors with their state types erased, so that one table can hold them all.

use std::sync::Arc;

use crate::behavior::{Behavior, State};
use crate::context::Context;
use crate::game::{Embeds, Game};
use crate::memory::Cells;

/// The states of one brain's sensors and behaviors.
pub(crate) type States = Cells<32>;

/// Where a behavior or sensor keeps its state. One that has none never looks.
pub(crate) struct Seat<'a> {
    pub(crate) states: &'a mut States,
    pub(crate) number: usize,
}

impl Seat<'_> {
    /// Lends the state, which is made on first use.
    #[inline]
    fn with<S: State, R>(self, borrower: impl FnOnce(&mut S) -> R) -> R {
        if size_of::<S>() == 0 {
            return borrower(&mut S::default());
        }
        let cell = self.states.entry(self.number);
        loop {
            match cell.get_mut() {
                Some(state) => return borrower(state),
                None => cell.fill(S::default()),
            }
        }
    }
}

/// A one-shot, a sensor's scan or a modifier's hook.
pub(crate) struct Action<G: Game> {
    pub(crate) call: Arc<Call<G>>,
    pub(crate) has_state: bool,
}

pub(crate) type Call<G> = dyn Fn(Seat, &mut Context<G>) -> bool + Send + Sync;

impl<G: Game> Action<G> {
    pub(crate) fn new<S: State>(call: impl Fn(&mut S, &mut Context<G>) -> bool + Send + Sync + 'static) -> Self {
        Self { call: Arc::new(move |seat, cx| seat.with(|state| call(state, cx))), has_state: size_of::<S>() > 0 }
    }

    pub(crate) fn embed<Outer: Embeds<G>>(self) -> Action<Outer> {
        let Self { call, has_state } = self;
        Action { call: Arc::new(move |seat, cx| call(seat, &mut cx.inner::<G>())), has_state }
    }
}

impl<G: Game> Clone for Action<G> {
    fn clone(&self) -> Self {
        Self { call: Arc::clone(&self.call), has_state: self.has_state }
    }
}

/// The hooks of a [`Behavior`].
pub(crate) trait Hooks<G: Game>: Send + Sync {
    fn has_state(&self) -> bool;
    fn can_start(&self, seat: Seat, cx: &mut Context<G>) -> bool;
    fn start(&self, seat: Seat, cx: &mut Context<G>);
    /// Ticks it if it can continue, and says whether it could.
    fn advance(&self, seat: Seat, cx: &mut Context<G>) -> bool;
    fn stop(&self, seat: Seat, cx: &mut Context<G>);
}

pub(crate) struct Typed<B>(pub(crate) B);

impl<G: Game, B: Behavior<G>> Hooks<G> for Typed<B> {
    fn has_state(&self) -> bool {
        size_of::<B::State>() > 0
    }

    fn can_start(&self, seat: Seat, cx: &mut Context<G>) -> bool {
        seat.with(|state| self.0.can_start(state, cx))
    }

    fn start(&self, seat: Seat, cx: &mut Context<G>) {
        seat.with(|state| self.0.start(state, cx));
    }

    fn advance(&self, seat: Seat, cx: &mut Context<G>) -> bool {
        seat.with(|state| {
            let continues = self.0.can_continue(state, cx);
            if continues {
                self.0.tick(state, cx);
            }
            continues
        })
    }

    fn stop(&self, seat: Seat, cx: &mut Context<G>) {
        seat.with(|state| self.0.stop(state, cx));
    }
}

pub(crate) fn embed_hooks<G: Game, Outer: Embeds<G>>(hooks: Arc<dyn Hooks<G>>) -> Arc<dyn Hooks<Outer>> {
    Arc::new(Embedded(hooks))
}

struct Embedded<G: Game>(Arc<dyn Hooks<G>>);

impl<G: Game, Outer: Embeds<G>> Hooks<Outer> for Embedded<G> {
    fn has_state(&self) -> bool {
        self.0.has_state()
    }

    fn can_start(&self, seat: Seat, cx: &mut Context<Outer>) -> bool {
        self.0.can_start(seat, &mut cx.inner())
    }

    fn start(&self, seat: Seat, cx: &mut Context<Outer>) {
        self.0.start(seat, &mut cx.inner());
    }

    fn advance(&self, seat: Seat, cx: &mut Context<Outer>) -> bool {
        self.0.advance(seat, &mut cx.inner())
    }

    fn stop(&self, seat: Seat, cx: &mut Context<Outer>) {
        self.0.stop(seat, &mut cx.inner());
    }
}
