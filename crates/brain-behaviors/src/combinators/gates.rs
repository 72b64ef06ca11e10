//! Behaviors made of other behaviors.

use brain_core::{Condition, Context, Game, Gate, GateKind, IntoTask, Order, Policy, Task};

/// Runs one of its children, chosen by weight from those that will start, and chooses again when that one ends.
#[derive(Debug)]
pub struct RunOne<G: Game>(Parts<G>);

impl<G: Game> RunOne<G> {
    /// A choice with nothing to choose from yet.
    pub fn new() -> Self {
        Self(Parts::new("RunOne", Gate { order: Order::Shuffled, policy: Policy::RunOne, kind: GateKind::Running }))
    }
}

impl<G: Game> Default for RunOne<G> {
    fn default() -> Self {
        Self::new()
    }
}

/// Starts its children in an order and by a policy, and runs until none of them does.
///
/// It starts whenever its own conditions hold, even if no child will. It then stops in the same tick, and still
/// [erases](Task::erasing) what it erases.
#[derive(Debug)]
pub struct GateBehavior<G: Game>(Parts<G>);

impl<G: Game> GateBehavior<G> {
    /// A gate with no children yet.
    pub fn new(order: Order, policy: Policy) -> Self {
        Self(Parts::new("GateBehavior", Gate { order, policy, kind: GateKind::Running }))
    }
}

/// A one-shot that tries other one-shots, and always succeeds. It registers none of their memories.
#[derive(Debug)]
pub struct TriggerGate<G: Game>(Parts<G>);

impl<G: Game> TriggerGate<G> {
    /// A gate with no children yet.
    pub fn new(order: Order, policy: Policy) -> Self {
        Self(Parts::new("TriggerGate", Gate { order, policy, kind: GateKind::Trigger }))
    }

    /// The usual form: shuffled, and ending at the first that succeeds.
    pub fn one_shuffled() -> Self {
        Self::new(Order::Shuffled, Policy::RunOne)
    }
}

#[derive(Debug)]
struct Parts<G: Game> {
    name: &'static str,
    gate: Gate,
    conditions: Vec<Condition>,
    children: Vec<(u32, Task<G>)>,
}

impl<G: Game> Parts<G> {
    fn new(name: &'static str, gate: Gate) -> Self {
        Self { name, gate, conditions: Vec::new(), children: Vec::new() }
    }
}

macro_rules! gate_builders {
    ($($builder:ident),*) => {$(
        impl<G: Game> $builder<G> {
            /// Adds a child with a weight.
            pub fn or<Kind>(mut self, weight: u32, child: impl IntoTask<G, Kind>) -> Self {
                self.0.children.push((weight, child.into_task()));
                self
            }

            /// Adds conditions of its own.
            pub fn when(mut self, conditions: impl IntoIterator<Item = Condition>) -> Self {
                self.0.conditions.extend(conditions);
                self
            }
        }

        impl<G: Game> IntoTask<G> for $builder<G> {
            fn into_task(self) -> Task<G> {
                Task::gate(self.0.name, self.0.gate, self.0.children).when(self.0.conditions)
            }
        }
    )*};
}

gate_builders!(RunOne, GateBehavior, TriggerGate);

/// Tries `second` only when the one-shot `first` has just succeeded. Only the memories of `second` are registered.
pub fn sequence<G: Game, A, B>(first: impl IntoTask<G, A>, second: impl IntoTask<G, B>) -> Task<G> {
    second.into_task().after(first.into_task())
}

/// A one-shot that does nothing but succeed when `test` passes. To guard another behavior, use [`Task::only_if`].
pub fn trigger_if<G: Game>(test: impl Fn(&mut Context<G>) -> bool + Send + Sync + 'static) -> Task<G> {
    Task::one_shot("TriggerIf", test)
}
