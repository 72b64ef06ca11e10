//! Closed sets of named keys, and bit sets of them.

use std::fmt;
use std::marker::PhantomData;

/// A member of a closed set, such as the block tags that brains ask about.
///
/// Only this project's crates implement it.
pub trait Key: SealedKey + Copy + Eq + fmt::Debug + 'static {
    /// Every member. Later versions may add more.
    const ALL: &'static [Self];

    /// Its place in [`ALL`](Self::ALL), which suits a host's lookup table. It may change between versions.
    fn index(self) -> usize;

    /// Its resource name, like `minecraft:bell` or `#minecraft:undead`; for a flag, its name in snake case.
    fn name(self) -> &'static str;

    /// The member of that name. `minecraft:` may be left out.
    fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|key| key.name() == name || key.path() == name)
    }

    /// Its name without `minecraft:`, if it is not a tag.
    fn path(self) -> &'static str {
        self.name().strip_prefix("minecraft:").unwrap_or(self.name())
    }
}

/// Keeps [`Key`] to [`closed_set`], which other crates of this project call.
#[doc(hidden)]
pub trait SealedKey {}

/// Declares a closed set. It serves this project's crates, and is not part of the stable API.
#[doc(hidden)]
#[macro_export]
macro_rules! closed_set {
    ($(#[$meta:meta])* $set:ident { $($(#[$doc:meta])* $key:ident = $name:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum $set {
            $($(#[$doc])* #[doc = concat!("`", $name, "`")] $key,)*
        }

        impl $crate::vanilla::SealedKey for $set {}

        impl $crate::vanilla::Key for $set {
            const ALL: &'static [Self] = &[$(Self::$key),*];

            #[inline]
            fn index(self) -> usize {
                self as usize
            }

            fn name(self) -> &'static str {
                match self {
                    $(Self::$key => $name,)*
                }
            }
        }
    };
}

/// A set of keys, in one word.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct KeySet<K> {
    bits: u64,
    key: PhantomData<K>,
}

impl<K: Key> KeySet<K> {
    /// No keys.
    pub const EMPTY: Self = Self { bits: 0, key: PhantomData };

    /// The keys whose [name](Key::name) passes a test. A host binds its blocks, items and entity types with this, once.
    pub fn matching(mut test: impl FnMut(&'static str) -> bool) -> Self {
        K::ALL.iter().copied().filter(|key| test(key.name())).collect()
    }

    /// Whether it holds `key`.
    #[inline]
    pub fn contains(self, key: K) -> bool {
        self.bits & Self::bit(key) != 0
    }

    /// Whether it holds any of `keys`.
    #[inline]
    pub fn intersects(self, keys: impl Into<Self>) -> bool {
        self.bits & keys.into().bits != 0
    }

    /// Whether it holds no key.
    pub fn is_empty(self) -> bool {
        self.bits == 0
    }

    /// This set and `key`.
    #[inline]
    #[must_use]
    pub fn with(self, key: K) -> Self {
        Self { bits: self.bits | Self::bit(key), ..self }
    }

    /// The keys of both sets.
    #[inline]
    #[must_use]
    pub fn union(self, other: Self) -> Self {
        Self { bits: self.bits | other.bits, ..self }
    }

    /// Adds or removes `key`.
    #[inline]
    pub fn set(&mut self, key: K, is_member: bool) {
        self.bits = if is_member { self.bits | Self::bit(key) } else { self.bits & !Self::bit(key) };
    }

    /// Its keys, in the order of [`Key::ALL`].
    pub fn iter(self) -> impl Iterator<Item = K> {
        K::ALL.iter().copied().filter(move |&key| self.contains(key))
    }

    #[inline]
    fn bit(key: K) -> u64 {
        const { assert!(K::ALL.len() <= 64, "this closed set has outgrown KeySet") };
        1 << key.index()
    }
}

impl<K: Key> Default for KeySet<K> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<K: Key> FromIterator<K> for KeySet<K> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = K>>(keys: I) -> Self {
        keys.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<K: Key> From<K> for KeySet<K> {
    #[inline]
    fn from(key: K) -> Self {
        Self::EMPTY.with(key)
    }
}

impl<K: Key, const N: usize> From<[K; N]> for KeySet<K> {
    #[inline]
    fn from(keys: [K; N]) -> Self {
        keys.into_iter().collect()
    }
}

impl<K: Key> fmt::Debug for KeySet<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
