//! Memory keys, and conditions on them.

use std::any::{Any, TypeId};
use std::fmt;
use std::marker::PhantomData;

use super::value::{Cell, MemoryValue};
use crate::hash::name_hash;
use crate::save::{Loading, Names, Persist, Tag};

/// The key of a memory that holds a `T`. Keys are constants, and two are the same when their names are.
///
/// ```
/// use brain_core::Memory;
///
/// const NAPS_TODAY: Memory<i32> = Memory::saved("cats:naps_today");
/// # fn nap(memories: &mut brain_core::Memories) {
/// memories.set(NAPS_TODAY, 3);
/// # }
/// ```
///
/// A value of another type does not compile:
///
/// ```compile_fail,E0308
/// # const NAPS_TODAY: brain_core::Memory<i32> = brain_core::Memory::saved("cats:naps_today");
/// # fn nap(memories: &mut brain_core::Memories) {
/// memories.set(NAPS_TODAY, true);
/// # }
/// ```
pub struct Memory<T> {
    any: AnyMemory,
    value: PhantomData<fn() -> T>,
}

impl<T: MemoryValue> Memory<T> {
    /// A memory that is lost when the brain is saved or rebuilt.
    pub const fn new(name: &'static str) -> Self {
        Self::of(name, const { &Traits { value: TypeId::of::<T>, codec: None, is_state: false } })
    }

    /// State kept beside the brain and reached like a memory. It survives clearing and rebuilding, and is not saved.
    pub const fn state(name: &'static str) -> Self {
        Self::of(name, const { &Traits { value: TypeId::of::<T>, codec: None, is_state: true } })
    }
}

impl<T: MemoryValue + Persist> Memory<T> {
    /// A memory that is saved with its time to live, and survives a rebuild.
    pub const fn saved(name: &'static str) -> Self {
        Self::of(name, const { &Traits { value: TypeId::of::<T>, codec: Some(Codec::of::<T>()), is_state: false } })
    }

    /// Like [`state`](Self::state), and saved beside the brain under exactly this name.
    pub const fn saved_state(name: &'static str) -> Self {
        Self::of(name, const { &Traits { value: TypeId::of::<T>, codec: Some(Codec::of::<T>()), is_state: true } })
    }
}

impl<T> Memory<T> {
    const fn of(name: &'static str, traits: &'static Traits) -> Self {
        Self { any: AnyMemory { name, id: name_hash(name), traits }, value: PhantomData }
    }

    /// Its name.
    pub const fn name(self) -> &'static str {
        self.any.name
    }

    /// This key without its type, for lists of mixed keys.
    #[inline]
    pub const fn any(self) -> AnyMemory {
        self.any
    }

    /// The condition that it holds a value.
    pub const fn present(self) -> Condition {
        Condition { memory: self.any, presence: Presence::Present }
    }

    /// The condition that it is registered and empty.
    pub const fn absent(self) -> Condition {
        Condition { memory: self.any, presence: Presence::Absent }
    }

    /// The condition that it is registered. A behavior declares the memories that it writes this way.
    pub const fn registered(self) -> Condition {
        Condition { memory: self.any, presence: Presence::Registered }
    }
}

impl<T> Clone for Memory<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Memory<T> {}

impl<T> fmt::Debug for Memory<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A memory key without its type.
#[derive(Clone, Copy)]
pub struct AnyMemory {
    name: &'static str,
    pub(crate) id: u64,
    traits: &'static Traits,
}

struct Traits {
    value: fn() -> TypeId,
    codec: Option<Codec>,
    is_state: bool,
}

impl AnyMemory {
    /// Its name.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Whether it is saved.
    pub const fn is_saved(self) -> bool {
        self.traits.codec.is_some()
    }

    /// Whether it is [state beside the brain](Memory::state).
    pub const fn is_state(self) -> bool {
        self.traits.is_state
    }

    pub(crate) fn codec(self) -> Option<&'static Codec> {
        self.traits.codec.as_ref()
    }

    /// Whether two keys of one identity were declared alike.
    pub(crate) fn agrees_with(self, other: Self) -> bool {
        let declared = |key: Self| (key.name, (key.traits.value)(), key.is_saved(), key.is_state());
        declared(self) == declared(other)
    }
}

impl<T> From<Memory<T>> for AnyMemory {
    #[inline]
    fn from(memory: Memory<T>) -> Self {
        memory.any
    }
}

impl PartialEq for AnyMemory {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for AnyMemory {}

impl fmt::Debug for AnyMemory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// Saves and loads a cell without knowing its type.
pub(crate) struct Codec {
    pub(crate) save: fn(&dyn Any, &dyn Names) -> Option<Tag>,
    pub(crate) is_nothing: fn(&dyn Any) -> bool,
    /// Gives `None` for a value that counts as nothing.
    pub(crate) load: fn(&Tag, &mut Loading<'_>) -> Result<Option<Cell>, String>,
}

impl Codec {
    const fn of<T: MemoryValue + Persist>() -> Self {
        Self {
            save: |value, names| value.downcast_ref::<T>().map(|value| value.save(names)),
            is_nothing: |value| value.downcast_ref().is_none_or(T::is_nothing),
            load: |tag, loading| {
                let value = T::load(tag, loading)?;
                Ok((!value.is_nothing()).then(|| {
                    let mut cell = Cell::default();
                    cell.set(value);
                    cell
                }))
            },
        }
    }
}

/// A test of whether a memory holds a value. An unregistered memory fails every such test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Condition {
    /// The memory tested.
    pub memory: AnyMemory,
    /// What it must be.
    pub presence: Presence,
}

/// So that whatever takes a list of conditions takes a single one too.
impl IntoIterator for Condition {
    type Item = Self;
    type IntoIter = std::iter::Once<Self>;

    fn into_iter(self) -> Self::IntoIter {
        std::iter::once(self)
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.memory.name, self.presence.name())
    }
}

/// What a [`Condition`] asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// It holds a value.
    Present,
    /// It holds none.
    Absent,
    /// Either.
    Registered,
}

impl Presence {
    /// In lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Present => "present",
            Self::Absent => "absent",
            Self::Registered => "registered",
        }
    }
}
