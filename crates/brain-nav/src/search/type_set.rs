//! A set of path types in one word.

use crate::terrain::PathType;

/// Iterates in the types' order.
#[derive(Clone, Copy, Default)]
pub(super) struct TypeSet(u32);

impl TypeSet {
    #[inline]
    pub(super) fn insert(&mut self, kind: PathType) {
        self.0 |= 1 << kind as u32;
    }

    #[inline]
    pub(super) fn contains(self, kind: PathType) -> bool {
        self.0 & 1 << kind as u32 != 0
    }

    #[inline]
    pub(super) fn replace(&mut self, old: PathType, new: PathType) {
        if self.contains(old) {
            self.0 ^= 1 << old as u32;
            self.insert(new);
        }
    }

    #[inline]
    pub(super) fn only(mut self) -> Option<PathType> {
        self.next().filter(|_| self.0 == 0)
    }
}

impl Iterator for TypeSet {
    type Item = PathType;

    #[inline]
    fn next(&mut self) -> Option<PathType> {
        let kind = *PathType::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(kind)
    }
}
