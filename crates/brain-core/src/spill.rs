//! Room for what only very large tables need.

use std::ops::{Deref, DerefMut};

/// A slice that takes one word of a brain, where a box would take two. It is nearly always empty.
#[derive(Clone, Debug)]
pub(crate) struct Spill<T>(Option<Box<Box<[T]>>>);

impl<T: Default> Spill<T> {
    pub(crate) fn new(length: usize) -> Self {
        Self((length > 0).then(|| Box::new((0..length).map(|_| T::default()).collect())))
    }
}

impl<T> Deref for Spill<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        self.0.as_deref().map_or(&[], |items| items)
    }
}

impl<T> DerefMut for Spill<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        self.0.as_deref_mut().map_or(&mut [], |items| items)
    }
}
