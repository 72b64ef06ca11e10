//! What a memory can hold, and the type-erased cell that holds it.

use std::any::Any;
use std::fmt::Debug;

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

/// Holds a value of any type. It allocates at the first write, and later writes reuse that allocation.
#[derive(Debug, Default)]
pub(crate) struct Cell(Option<Box<Held<dyn Stored>>>);

#[derive(Debug)]
struct Held<T: ?Sized> {
    /// Something to read that lies beside the value, whatever its type.
    handle: u8,
    value: T,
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
    #[inline]
    pub(crate) fn any(&self) -> Option<&dyn Any> {
        self.0.as_deref().map(|held| &held.value as &dyn Any)
    }

    pub(crate) fn debug(&self) -> Option<&dyn Debug> {
        self.0.as_deref().map(|held| &held.value as &dyn Debug)
    }

    #[inline]
    pub(crate) fn get<T: Any>(&self) -> Option<&T> {
        self.any()?.downcast_ref()
    }

    #[inline]
    pub(crate) fn get_mut<T: Any>(&mut self) -> Option<&mut T> {
        (&mut self.0.as_deref_mut()?.value as &mut dyn Any).downcast_mut()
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
        self.0 = Some(Box::new(Held { handle: 0, value }));
    }

    /// Reads a byte, which brings the value into the processor's cache.
    #[inline]
    pub(crate) fn touch(&self) -> u8 {
        self.0.as_ref().map_or(0, |held| held.handle)
    }
}

impl Clone for Cell {
    fn clone(&self) -> Self {
        let mut copy = Self::default();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        match &source.0 {
            Some(held) => held.value.copy_to(self),
            None => self.0 = None,
        }
    }
}
