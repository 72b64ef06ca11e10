//! How minds meet: by reading summaries and posting messages, which a host stores and routes without looking inside.

use std::marker::PhantomData;
use std::sync::Arc;

use brain_core::vanilla::{BlockPos, Dimension, EntityId, GlobalPos, Uuid};
use brain_core::{Memories, Memory, MemoryValue, Snapshot};

/// What a mind lets others read: its shared memories, as of its last call. Cloning it is cheap.
#[derive(Clone, Debug, Default)]
pub struct Summary(Arc<Snapshot>);

impl Summary {
    /// A copy of the value of a shared memory.
    #[inline]
    pub fn get<T: MemoryValue + Copy>(&self, memory: Memory<T>) -> Option<T> {
        self.0.get(memory).copied()
    }

    /// The value of a shared memory.
    #[inline]
    pub fn get_ref<T: MemoryValue>(&self, memory: Memory<T>) -> Option<&T> {
        self.0.get(memory)
    }

    /// This summary, with a value added or replaced. Tests make up peers this way.
    #[must_use]
    pub fn with<T: MemoryValue>(mut self, memory: Memory<T>, value: T) -> Self {
        Arc::make_mut(&mut self.0).insert(memory, value);
        self
    }

    /// Makes this a summary of `memories`. If no clone of it is left, its allocations are reused.
    pub fn refresh(&mut self, memories: &mut Memories) {
        memories.share_into(Arc::make_mut(&mut self.0));
    }
}

/// A note from one mind to another. It is `Copy`, so posting one allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Message {
    kind: &'static str,
    words: Words,
}

impl Message {
    /// The name of its kind.
    pub const fn name(&self) -> &'static str {
        self.kind
    }

    /// What it carries, if it is of this kind.
    pub fn read<P: Payload>(&self, kind: MessageKind<P>) -> Option<P> {
        (self.kind == kind.name).then(|| P::from_words(self.words))
    }
}

/// The key of a kind of message that carries a `P`. Two are the same when their names are.
#[derive(Clone, Copy, Debug)]
pub struct MessageKind<P> {
    name: &'static str,
    payload: PhantomData<P>,
}

impl<P: Payload> MessageKind<P> {
    /// A kind of one's own: `const FOLLOW: MessageKind<EntityId> = MessageKind::new("mymod:follow");`
    pub const fn new(name: &'static str) -> Self {
        Self { name, payload: PhantomData }
    }

    /// A message of this kind.
    pub fn with(self, payload: P) -> Message {
        Message { kind: self.name, words: payload.to_words() }
    }
}

/// The room that a message has for its payload.
pub type Words = [u64; 4];

/// What a [`Message`] can carry.
pub trait Payload: Copy {
    /// Packs it.
    fn to_words(self) -> Words;
    /// Unpacks what [`to_words`](Self::to_words) gave.
    fn from_words(words: Words) -> Self;
}

impl Payload for () {
    fn to_words(self) -> Words {
        [0; 4]
    }

    fn from_words(_: Words) {}
}

impl Payload for EntityId {
    fn to_words(self) -> Words {
        [self.0, 0, 0, 0]
    }

    fn from_words([id, ..]: Words) -> Self {
        Self(id)
    }
}

impl Payload for Uuid {
    fn to_words(self) -> Words {
        self.to_ints().map(|int| int as u64)
    }

    fn from_words(words: Words) -> Self {
        Self::from_ints(words.map(|word| word as i32))
    }
}

impl Payload for GlobalPos {
    fn to_words(self) -> Words {
        [self.dimension.0.into(), self.pos.x as u64, self.pos.y as u64, self.pos.z as u64]
    }

    fn from_words([dimension, x, y, z]: Words) -> Self {
        Self::new(Dimension(dimension as u32), BlockPos::new(x as i32, y as i32, z as i32))
    }
}
