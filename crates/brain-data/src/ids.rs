//! A constant for each id and tag of the game. `cargo xtask codegen` writes the lists.

/// Declares one constant for each row of a table, numbered in order.
macro_rules! ids {
    ($id:ty, $make:expr; $($constant:ident = $name:literal)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "named like the constants that it numbers")]
        enum Row { $($constant,)* }

        $(
            #[doc = concat!("`minecraft:", $name, "`")]
            pub const $constant: $id = $make(Row::$constant as _);
        )*

        #[allow(dead_code, reason = "blocks are found through their layout")]
        pub(crate) const NAMES: &[&str] = &[$($name),*];
    };
}

/// Declares one constant for each tag of a registry, numbered in order.
macro_rules! tags {
    ($member:ty; $($constant:ident = $name:literal)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "named like the constants that it numbers")]
        enum Row { $($constant,)* }

        $(
            #[doc = concat!("`#minecraft:", $name, "`")]
            pub const $constant: crate::Tag<$member> = crate::Tag::new(Row::$constant as u16);
        )*

        pub(crate) const NAMES: &[&str] = &[$($name),*];
    };
}

/// Declares the families of blocks, each with the one that it extends.
macro_rules! families {
    ($($family:ident = $name:literal $(: $parent:ident)?,)*) => {
        /// Blocks that follow the same rules. As in the game, a family extends another: a carrot is a crop, and a crop
        /// is vegetation.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize)]
        #[non_exhaustive]
        pub enum Family {
            $(#[doc = concat!("`", $name, "`")] #[serde(rename = $name)] $family,)*
        }

        impl Family {
            /// Every family.
            pub const ALL: &[Self] = &[$(Self::$family),*];

            /// The family that it extends. All lead to [`Plain`](Self::Plain), which has none.
            pub const fn parent(self) -> Option<Self> {
                match self {
                    $(Self::$family => families!(@parent $($parent)?),)*
                }
            }

            /// Whether it is `ancestor`, or extends it.
            pub fn is_a(self, ancestor: Self) -> bool {
                self.lineage().any(|family| family == ancestor)
            }

            /// This family, and then each that it extends.
            pub fn lineage(self) -> impl Iterator<Item = Self> {
                std::iter::successors(Some(self), |family| family.parent())
            }
        }
    };
    (@parent) => { None };
    (@parent $parent:ident) => { Some(Self::$parent) };
}

/// The game's blocks.
pub mod blocks {
    include!("../generated/block_ids.rs");
}

/// The game's items.
pub mod items {
    include!("../generated/item_ids.rs");
}

/// The game's entity types.
pub mod entity_types {
    include!("../generated/entity_types.rs");
}

/// The game's damage types.
pub mod damage_types {
    include!("../generated/damage_types.rs");
}

/// The loot tables that blocks, bodies and minds roll.
pub mod loot_tables {
    include!("../generated/loot_tables.rs");
}

/// The game's block tags.
pub mod block_tags {
    include!("../generated/block_tags.rs");
}

/// The game's item tags.
pub mod item_tags {
    include!("../generated/item_tags.rs");
}

/// The game's entity type tags.
pub mod entity_type_tags {
    include!("../generated/entity_type_tags.rs");
}

/// The game's damage type tags.
pub mod damage_type_tags {
    include!("../generated/damage_type_tags.rs");
}

include!("../generated/families.rs");
