//! Closed sets of named keys, and bit sets of them.

use std::fmt;
use std::marker::PhantomData;

/// A member of a closed set, such as the block tags that brains ask about.
///
/// [`closed_set!`](crate::closed_set) implements it.
pub trait Key: Copy + Eq + fmt::Debug + 'static {
    /// Every member that the game has. Later versions may add more.
    const ALL: &'static [Self];

    /// [`ALL`](Self::ALL), and then any members that the program has defined, such as its own sounds.
    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }

    /// Its place in [`all`](Self::all), which suits a host's lookup table. It may change between versions.
    fn index(self) -> usize;

    /// Its resource name, like `minecraft:bell` or `#minecraft:undead`; for a flag, its name in snake case.
    fn name(self) -> &'static str;

    /// The member of that name. `minecraft:` may be left out.
    fn named(name: &str) -> Option<Self> {
        Self::all().find(|key| key.name() == name || key.path() == name)
    }

    /// Its name without `minecraft:`, if it is not a tag.
    fn path(self) -> &'static str {
        self.name().strip_prefix("minecraft:").unwrap_or(self.name())
    }
}

/// Declares an enum of named keys that implements [`Key`], so that up to 64 of them fit in a [`KeySet`].
///
/// ```
/// use brain_core::vanilla::{Key, KeySet};
///
/// brain_core::closed_set! {
///     /// What a cat may feel.
///     Mood {
///         Hungry = "hungry",
///         Sleepy = "sleepy",
///     }
/// }
///
/// assert!(KeySet::from(Mood::Hungry).contains(Mood::named("hungry").unwrap()));
/// ```
#[macro_export]
macro_rules! closed_set {
    ($(#[$meta:meta])* $set:ident { $($(#[$doc:meta])* $key:ident = $name:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum $set {
            $($(#[$doc])* #[doc = concat!("`", $name, "`")] $key,)*
        }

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
        K::all().filter(|key| test(key.name())).collect()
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

    /// Its keys, in the order of [`Key::all`].
    pub fn iter(self) -> impl Iterator<Item = K> {
        K::all().filter(move |&key| self.contains(key))
    }

    #[inline]
    fn bit(key: K) -> u64 {
        const { assert!(K::ALL.len() <= 64, "this closed set has outgrown KeySet") };
        1_u64.unbounded_shl(key.index() as u32)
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
