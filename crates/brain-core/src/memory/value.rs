//! What a memory can hold, and the type-erased cell that holds it.

use std::any::Any;
use std::fmt::Debug;

use crate::prefetch::Prefetch;

/// A type that a memory can hold. For most types the whole implementation is `impl MemoryValue for Mine {}`.
pub trait MemoryValue: Clone + Debug + Send + Sync + 'static {
    /// Whether writing this value erases the memory instead, as an empty list does.
    fn is_nothing(&self) -> bool {
        false
    }
}

macro_rules! plain_values {
    ($($value:ty),*) => { $(impl MemoryValue for $value {})* };
}

plain_values!((), bool, i8, i16, i32, i64, u8, u16, u32, u64, usize, f32, f64, String, &'static str);

impl<T: MemoryValue> MemoryValue for Option<T> {}

impl<T: Clone + Debug + Send + Sync + 'static> MemoryValue for Vec<T> {
    fn is_nothing(&self) -> bool {
        self.is_empty()
    }
}

/// Holds a value of any type. Markers, flags and counts lie in the cell itself. Anything else is allocated at the
/// first write, and later writes reuse that allocation.
#[derive(Debug)]
pub(crate) struct Cell(Content);

#[derive(Debug)]
enum Content {
    Small(Small),
    Boxed(Box<dyn Stored>),
}

/// An enum of its own, so that it fits beside the box's null pointer and a cell stays two words long.
#[derive(Debug)]
enum Small {
    Empty,
    Marker(()),
    Flag(bool),
    Count(i32),
}

trait Stored: Any + Debug + Send + Sync {
    fn copy_to(&self, cell: &mut Cell);
}

impl<T: Any + Clone + Debug + Send + Sync> Stored for T {
    fn copy_to(&self, cell: &mut Cell) {
        match cell.get_mut::<T>() {
            Some(value) => value.clone_from(self),
            None => cell.fill(self.clone()),
        }
    }
}

impl Cell {
    pub(crate) fn any(&self) -> Option<&dyn Any> {
        self.stored().map(|value| value as &dyn Any)
    }

    pub(crate) fn debug(&self) -> Option<&dyn Debug> {
        self.stored().map(|value| value as &dyn Debug)
    }

    fn stored(&self) -> Option<&dyn Stored> {
        Some(match &self.0 {
            Content::Small(Small::Empty) => return None,
            Content::Small(Small::Marker(value)) => value,
            Content::Small(Small::Flag(value)) => value,
            Content::Small(Small::Count(value)) => value,
            Content::Boxed(held) => &**held,
        })
    }

    /// Each arm casts for itself, so that the compiler drops those of other types.
    #[inline(always)]
    pub(crate) fn get<T: Any>(&self) -> Option<&T> {
        match &self.0 {
            Content::Small(Small::Empty) => None,
            Content::Small(Small::Marker(value)) => <dyn Any>::downcast_ref(value),
            Content::Small(Small::Flag(value)) => <dyn Any>::downcast_ref(value),
            Content::Small(Small::Count(value)) => <dyn Any>::downcast_ref(value),
            Content::Boxed(held) => <dyn Any>::downcast_ref(&**held),
        }
    }

    #[inline(always)]
    pub(crate) fn get_mut<T: Any>(&mut self) -> Option<&mut T> {
        match &mut self.0 {
            Content::Small(Small::Empty) => None,
            Content::Small(Small::Marker(value)) => <dyn Any>::downcast_mut(value),
            Content::Small(Small::Flag(value)) => <dyn Any>::downcast_mut(value),
            Content::Small(Small::Count(value)) => <dyn Any>::downcast_mut(value),
            Content::Boxed(held) => <dyn Any>::downcast_mut(&mut **held),
        }
    }

    #[inline]
    pub(crate) fn set<T: Any + Clone + Debug + Send + Sync>(&mut self, value: T) {
        match self.get_mut() {
            Some(held) => *held = value,
            None => self.fill(value),
        }
    }

    #[cold]
    pub(crate) fn fill<T: Any + Clone + Debug + Send + Sync>(&mut self, value: T) {
        let any: &dyn Any = &value;
        let small = (any.downcast_ref().copied().map(Small::Marker))
            .or_else(|| any.downcast_ref().copied().map(Small::Flag))
            .or_else(|| any.downcast_ref().copied().map(Small::Count));
        self.0 = small.map_or_else(|| Content::Boxed(Box::new(value)), Content::Small);
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, cache: &mut impl Prefetch) {
        if let Content::Boxed(held) = &self.0 {
            let start = std::ptr::from_ref(&**held).cast::<u8>();
            // Most values are about this long, and many straddle two lines.
            cache.line(start);
            cache.line(start.wrapping_add(39));
        }
    }
}

impl Default for Cell {
    fn default() -> Self {
        Self(Content::Small(Small::Empty))
    }
}

impl Clone for Cell {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        match source.stored() {
            Some(value) => value.copy_to(self),
            None => *self = Self::default(),
        }
    }
}
