//! Sets of the game's keys to which a program can add its own.

use std::fmt;
use std::sync::OnceLock;

/// A sound, loot table, kind of point of interest or profession that a program has defined.
///
/// Like an entry of the game's registries, it lasts as long as the program. Its [index](crate::Key::index) follows
/// those of the game's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct OwnKey(u8);

/// Why a key of one's own cannot be defined.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DefineError {
    /// The name has no namespace, or the game's.
    NoNamespace(String),
    /// The name is defined already, with other facts.
    Taken(String),
    /// The set has no room for more than this many.
    Full(usize),
    /// The workstation is one of the game's, or another profession has it.
    WorkstationTaken(&'static str),
}

impl fmt::Display for DefineError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoNamespace(name) => write!(f, "`{name}` needs a namespace of your own, as in `mymod:name`"),
            Self::Taken(name) => write!(f, "`{name}` is defined already, in another way"),
            Self::Full(room) => write!(f, "no more than {room} of these can be defined"),
            Self::WorkstationTaken(name) => write!(f, "`{name}` is the game's, or another profession's workstation"),
        }
    }
}

impl std::error::Error for DefineError {}

/// The keys that have been added to one set, with their facts. Reading takes no lock.
pub(crate) struct OwnKeys<F, const ROOM: usize>([OnceLock<(String, F)>; ROOM]);

impl<F: Copy + PartialEq, const ROOM: usize> OwnKeys<F, ROOM> {
    pub(crate) const fn new() -> Self {
        assert!(ROOM <= 1 << u8::BITS);
        Self([const { OnceLock::new() }; ROOM])
    }

    /// The same name and facts give the same key again, so a program can reload its definitions.
    pub(crate) fn define(&self, name: &str, facts: F) -> Result<OwnKey, DefineError> {
        if name.split_once(':').is_none_or(|(namespace, path)| matches!(namespace, "" | "minecraft") || path.is_empty())
        {
            return Err(DefineError::NoNamespace(name.to_owned()));
        }
        for (number, entry) in self.0.iter().enumerate() {
            let (known, known_facts) = entry.get_or_init(|| (name.to_owned(), facts));
            if known == name {
                let agrees = *known_facts == facts;
                return agrees.then_some(OwnKey(number as u8)).ok_or_else(|| DefineError::Taken(name.to_owned()));
            }
        }
        Err(DefineError::Full(ROOM))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (OwnKey, F)> {
        (0..=u8::MAX).zip(&self.0).map_while(|(number, entry)| Some((OwnKey(number), entry.get()?.1)))
    }

    /// Empty for the key of another set.
    pub(crate) fn name(&self, key: OwnKey) -> &str {
        self.entry(key).map_or("", |(name, _)| name)
    }

    pub(crate) fn facts(&self, key: OwnKey) -> Option<F> {
        self.entry(key).map(|&(_, facts)| facts)
    }

    fn entry(&self, key: OwnKey) -> Option<&(String, F)> {
        self.0.get(key.number())?.get()
    }
}

impl OwnKey {
    /// How many were added to its set before it.
    pub const fn number(self) -> usize {
        self.0 as usize
    }
}

/// Declares a set like `closed_set!`, with a last variant for the keys in the static [`OwnKeys`] that it names.
macro_rules! open_set {
    ($(#[$meta:meta])* $set:ident and $own:ident { $($key:ident = $name:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum $set {
            $(#[doc = concat!("`", $name, "`")] $key,)*
            /// One that the program has [defined](Self::define).
            Own($crate::OwnKey),
        }

        impl $crate::Key for $set {
            const ALL: &'static [Self] = &[$(Self::$key),*];

            fn all() -> impl Iterator<Item = Self> {
                Self::ALL.iter().copied().chain($own.iter().map(|(key, _)| Self::Own(key)))
            }

            #[inline]
            fn index(self) -> usize {
                enum Place { $($key),* }
                match self {
                    $(Self::$key => Place::$key as usize,)*
                    Self::Own(key) => Self::ALL.len() + key.number(),
                }
            }

            fn name(self) -> &'static str {
                match self {
                    $(Self::$key => $name,)*
                    Self::Own(key) => $own.name(key),
                }
            }
        }
    };
}

pub(crate) use open_set;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_defined_once_and_in_a_namespace() {
        let keys = OwnKeys::<u8, 2>::new();
        assert_eq!(
            [keys.define("a:x", 1), keys.define("a:y", 1), keys.define("a:x", 1)],
            [0, 1, 0].map(OwnKey).map(Ok)
        );
        assert_eq!(keys.define("a:x", 2), Err(DefineError::Taken("a:x".into())));
        assert_eq!(keys.define("a:z", 1), Err(DefineError::Full(2)));
        for name in ["x", "minecraft:x", ":x", "a:"] {
            assert_eq!(keys.define(name, 1), Err(DefineError::NoNamespace(name.into())));
        }
    }
}
