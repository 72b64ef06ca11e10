//! The declarative builder of one-shots.

use std::fmt;
use std::marker::PhantomData;

use brain_core::{Condition, Context, Game, Memories, Memory, MemoryValue, State, Task};

/// Builds a one-shot from conditions on memories and a body, which gets their values as typed arguments.
///
/// [`present`](Self::present) adds an argument `T`, [`registered`](Self::registered) an `Option<T>`, and the other
/// conditions none. The arguments are copies from the moment of the test. The body writes through its context.
///
/// ```
/// use brain_behaviors::OneShot;
/// use brain_core::{Game, Memory, Task};
///
/// const HUNGER: Memory<i32> = Memory::new("hunger");
/// const MEALS: Memory<i32> = Memory::new("meals");
/// const ASLEEP: Memory<()> = Memory::new("asleep");
///
/// fn eat<G: Game>() -> Task<G> {
///     OneShot::<G>::new("Eat").present(HUNGER).registered(MEALS).absent(ASLEEP).run(|cx, hunger, meals| {
///         if hunger < 10 {
///             return cx.refuse("is not hungry");
///         }
///         cx.erase(HUNGER);
///         cx.set(MEALS, meals.unwrap_or(0) + 1);
///         true
///     })
/// }
/// ```
pub struct OneShot<G, Arguments = ()> {
    name: &'static str,
    conditions: Vec<Condition>,
    arguments: Arguments,
    game: PhantomData<G>,
}

impl<G: Game> OneShot<G> {
    /// A one-shot with no conditions yet.
    pub fn new(name: &'static str) -> Self {
        Self { name, conditions: Vec::new(), arguments: (), game: PhantomData }
    }
}

impl<G: Game, Arguments> OneShot<G, Arguments> {
    /// Needs a memory to be empty.
    pub fn absent<T>(self, memory: Memory<T>) -> Self {
        self.when(memory.absent())
    }

    /// Needs a memory to hold a value, without copying it: for lists, which the body can borrow.
    pub fn needs<T>(self, memory: Memory<T>) -> Self {
        self.when(memory.present())
    }

    /// Registers a memory that the body writes, without reading it.
    pub fn writes<T>(self, memory: Memory<T>) -> Self {
        self.when(memory.registered())
    }

    /// Adds any conditions, and no argument.
    pub fn when(mut self, conditions: impl IntoIterator<Item = Condition>) -> Self {
        self.conditions.extend(conditions);
        self
    }

    fn map<More>(self, grow: impl FnOnce(Arguments) -> More) -> OneShot<G, More> {
        OneShot { name: self.name, conditions: self.conditions, arguments: grow(self.arguments), game: PhantomData }
    }
}

/// How one argument of a body is read.
pub trait Argument: Send + Sync + 'static {
    /// What the body gets.
    type Value;
    /// `None` if the condition behind it does not hold.
    fn read(&self, memories: &Memories) -> Option<Self::Value>;
}

/// The argument of [`OneShot::present`].
#[derive(Debug)]
pub struct Present<T>(Memory<T>);

impl<T: MemoryValue> Argument for Present<T> {
    type Value = T;

    #[inline]
    fn read(&self, memories: &Memories) -> Option<T> {
        memories.get(self.0).cloned()
    }
}

/// The argument of [`OneShot::registered`].
#[derive(Debug)]
pub struct Registered<T>(Memory<T>);

impl<T: MemoryValue> Argument for Registered<T> {
    type Value = Option<T>;

    #[inline]
    fn read(&self, memories: &Memories) -> Option<Option<T>> {
        Some(memories.get(self.0).cloned())
    }
}

macro_rules! with_arguments {
    ($($Kind:ident $argument:ident),*) => {
        impl<G: Game, $($Kind: Argument),*> OneShot<G, ($($Kind,)*)> {
            /// Needs a memory to hold a value, and hands that to the body.
            pub fn present<T: MemoryValue>(self, memory: Memory<T>) -> OneShot<G, ($($Kind,)* Present<T>,)> {
                self.when(memory.present()).map(|($($argument,)*)| ($($argument,)* Present(memory),))
            }

            /// Registers a memory, and hands the body its value if it has one.
            pub fn registered<T: MemoryValue>(self, memory: Memory<T>) -> OneShot<G, ($($Kind,)* Registered<T>,)> {
                self.when(memory.registered()).map(|($($argument,)*)| ($($argument,)* Registered(memory),))
            }

            /// Finishes it with a body, which says whether it succeeded.
            pub fn run(
                self,
                body: impl Fn(&mut Context<G>, $($Kind::Value),*) -> bool + Send + Sync + 'static,
            ) -> Task<G> {
                self.run_with(move |(): &mut (), cx, $($argument),*| body(cx, $($argument),*))
            }

            /// Finishes it with a body that keeps a state for each brain.
            pub fn run_with<S: State>(
                self,
                body: impl Fn(&mut S, &mut Context<G>, $($Kind::Value),*) -> bool + Send + Sync + 'static,
            ) -> Task<G> {
                let ($($argument,)*) = self.arguments;
                let run = move |state: &mut S, cx: &mut Context<G>| {
                    $(let Some($argument) = $argument.read(cx.memories) else { return false };)*
                    body(state, cx, $($argument),*)
                };
                Task::one_shot_with(self.name, run).when(self.conditions)
            }
        }
    };
}

with_arguments!();
with_arguments!(A a);
with_arguments!(A a, B b);
with_arguments!(A a, B b, C c);
with_arguments!(A a, B b, C c, D d);
with_arguments!(A a, B b, C c, D d, E e);
with_arguments!(A a, B b, C c, D d, E e, F f);

impl<G, Arguments> fmt::Debug for OneShot<G, Arguments> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OneShot").field("name", &self.name).field("conditions", &self.conditions).finish()
    }
}
