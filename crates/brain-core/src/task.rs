//! An entry of a table: a behavior of any kind, with its modifiers.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::behavior::{Behavior, State};
use crate::context::Context;
use crate::erased::{Action, Hooks, Typed, embed_hooks};
use crate::game::{Embeds, Game};
use crate::memory::{AnyMemory, Condition};

/// A behavior of any kind, ready to go into an activity or a gate. `brain-behaviors` has handier ways to make one.
pub struct Task<G: Game> {
    pub(crate) name: &'static str,
    pub(crate) conditions: Vec<Condition>,
    /// Triggers that must all succeed before the conditions are tested.
    pub(crate) guards: Vec<Task<G>>,
    pub(crate) modifiers: Vec<(Moment, Action<G>)>,
    pub(crate) erases: Vec<AnyMemory>,
    pub(crate) supplies: Vec<AnyMemory>,
    /// As declared by a timed behavior, or set by `run_for`.
    pub(crate) duration: Option<RangeInclusive<i32>>,
    pub(crate) times_out: bool,
    /// The test of an `only_if`, which bears the name of the behavior that it guards.
    pub(crate) is_test: bool,
    pub(crate) body: Body<G>,
}

/// Whatever can go into a table: a [`Task`], any [`Behavior`], or a struct of named arguments that makes a task.
///
/// `Kind` only keeps the implementations apart. Leave it out when implementing the trait.
pub trait IntoTask<G: Game, Kind = ()> {
    /// The task, which takes modifiers.
    fn into_task(self) -> Task<G>;
}

impl<G: Game> IntoTask<G> for Task<G> {
    fn into_task(self) -> Self {
        self
    }
}

impl<G: Game, B: Behavior<G>> IntoTask<G, (B,)> for B {
    fn into_task(self) -> Task<G> {
        Task::timed(self)
    }
}

pub(crate) enum Body<G: Game> {
    OneShot(Action<G>),
    Timed(Arc<dyn Hooks<G>>),
    Gate(Gate, Vec<(u32, Task<G>)>),
}

/// When a modifier is called.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Moment {
    Started,
    /// Before each tick. Returning true stops the behavior.
    Continuing,
    Stopped,
}

/// How a gate treats its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gate {
    /// In which order it tries them.
    pub order: Order,
    /// How many it starts.
    pub policy: Policy,
    /// Whether it stays running with them.
    pub kind: GateKind,
}

/// The order in which a gate tries its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// As declared. Weights play no part.
    Ordered,
    /// Shuffled at each start, a child coming first in proportion to its weight.
    Shuffled,
}

/// How many children a gate starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// The first that will.
    RunOne,
    /// All that will.
    TryAll,
}

/// The two kinds of gate. Either starts whenever its own conditions hold, even if no child does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GateKind {
    /// It runs until no child does, and registers its children's memories.
    Running,
    /// It is a one-shot over one-shots, and registers none of their memories.
    Trigger,
}

impl<G: Game> Task<G> {
    /// A behavior that runs for a while.
    pub fn timed(behavior: impl Behavior<G>) -> Self {
        let declared = behavior.declare();
        let task = Self::new(declared.name, Body::Timed(Arc::new(Typed(behavior)))).when(declared.conditions);
        Self { duration: Some(declared.duration), times_out: declared.times_out, supplies: declared.supplies, ..task }
    }

    /// A behavior that does all its work when it is tried, on every tick, and says whether it succeeded.
    pub fn one_shot(name: &'static str, run: impl Fn(&mut Context<G>) -> bool + Send + Sync + 'static) -> Self {
        Self::one_shot_with(name, move |(): &mut (), cx| run(cx))
    }

    /// A one-shot that keeps a state for each brain.
    pub fn one_shot_with<S: State>(
        name: &'static str,
        run: impl Fn(&mut S, &mut Context<G>) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self::new(name, Body::OneShot(Action::new(run)))
    }

    /// A gate over children, each with its weight.
    pub fn gate(name: &'static str, gate: Gate, children: impl IntoIterator<Item = (u32, Self)>) -> Self {
        Self::new(name, Body::Gate(gate, children.into_iter().collect()))
    }

    fn new(name: &'static str, body: Body<G>) -> Self {
        let (conditions, guards, modifiers, erases, supplies) = Default::default();
        Self {
            name,
            conditions,
            guards,
            modifiers,
            erases,
            supplies,
            duration: None,
            times_out: false,
            is_test: false,
            body,
        }
    }

    /// Its name.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// This behavior, for a game that embeds this one.
    pub fn embed<Outer: Embeds<G>>(self) -> Task<Outer> {
        let Self { name, conditions, guards, modifiers, erases, supplies, duration, times_out, is_test, body } = self;
        let guards = guards.into_iter().map(Self::embed).collect();
        let modifiers = modifiers.into_iter().map(|(moment, action)| (moment, action.embed())).collect();
        let body = match body {
            Body::OneShot(action) => Body::OneShot(action.embed()),
            Body::Timed(hooks) => Body::Timed(embed_hooks(hooks)),
            Body::Gate(gate, children) => {
                Body::Gate(gate, children.into_iter().map(|(weight, child)| (weight, child.embed())).collect())
            }
        };
        Task { name, conditions, guards, modifiers, erases, supplies, duration, times_out, is_test, body }
    }

    pub(crate) fn is_one_shot(&self) -> bool {
        matches!(self.body, Body::OneShot(_) | Body::Gate(Gate { kind: GateKind::Trigger, .. }, _))
    }

    /// Whether it has any work after its start. For a plain one-shot, being running could never be noticed.
    pub(crate) fn stays_running(&self) -> bool {
        !self.is_one_shot() || !self.erases.is_empty() || self.modifiers.iter().any(|(at, _)| *at != Moment::Started)
    }
}

/// Modifiers, which fit a behavior of any kind and chain.
impl<G: Game> Task<G> {
    /// Renames it.
    pub fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// Adds conditions for starting. Their memories become registered.
    pub fn when(mut self, conditions: impl IntoIterator<Item = Condition>) -> Self {
        self.conditions.extend(conditions);
        self
    }

    /// Tries it only when `test` passes. The test comes before the conditions, and before earlier guards.
    pub fn only_if(self, test: impl Fn(&mut Context<G>) -> bool + Send + Sync + 'static) -> Self {
        let name = self.name;
        self.after(Self { is_test: true, ..Self::one_shot(name, test) })
    }

    /// Tries it only when the one-shot `first` has just succeeded. The memories of `first` are not registered.
    pub fn after(mut self, first: Self) -> Self {
        self.guards.insert(0, first);
        self
    }

    /// Runs `hook` after it has started, or, for a one-shot, succeeded.
    pub fn on_start(self, hook: impl Fn(&mut Context<G>) + Send + Sync + 'static) -> Self {
        self.hooked(Moment::Started, hook)
    }

    /// Runs `hook` after it has stopped. A one-shot stops at the end of the tick in which it succeeded.
    pub fn on_stop(self, hook: impl Fn(&mut Context<G>) + Send + Sync + 'static) -> Self {
        self.hooked(Moment::Stopped, hook)
    }

    /// Stops it, in place of its tick, when `test` passes.
    pub fn stop_if(mut self, test: impl Fn(&mut Context<G>) -> bool + Send + Sync + 'static) -> Self {
        self.modifiers.push((Moment::Continuing, Action::new(move |(): &mut (), cx| test(cx))));
        self
    }

    /// Times it out after a duration drawn from `ticks`. This replaces a timed behavior's own duration.
    pub fn run_for(self, ticks: RangeInclusive<i32>) -> Self {
        Self { duration: Some(ticks), times_out: true, ..self }
    }

    /// Erases a memory whenever it stops. This does not register the memory.
    pub fn erasing(mut self, memory: impl Into<AnyMemory>) -> Self {
        self.erases.push(memory.into());
        self
    }

    /// Says that it is what writes a memory, so that an explanation of that memory's lack leads on to it. This does not
    /// register the memory.
    pub fn supplying(mut self, memory: impl Into<AnyMemory>) -> Self {
        self.supplies.push(memory.into());
        self
    }

    fn hooked(mut self, moment: Moment, hook: impl Fn(&mut Context<G>) + Send + Sync + 'static) -> Self {
        let action = Action::new(move |(): &mut (), cx| {
            hook(cx);
            false
        });
        self.modifiers.push((moment, action));
        self
    }
}

impl<G: Game> Clone for Task<G> {
    fn clone(&self) -> Self {
        Self {
            conditions: self.conditions.clone(),
            guards: self.guards.clone(),
            modifiers: self.modifiers.clone(),
            erases: self.erases.clone(),
            supplies: self.supplies.clone(),
            duration: self.duration.clone(),
            body: match &self.body {
                Body::OneShot(action) => Body::OneShot(action.clone()),
                Body::Timed(hooks) => Body::Timed(Arc::clone(hooks)),
                Body::Gate(gate, children) => Body::Gate(*gate, children.clone()),
            },
            ..*self
        }
    }
}

impl<G: Game> fmt::Debug for Task<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Task").field("name", &self.name).field("conditions", &self.conditions).finish_non_exhaustive()
    }
}
