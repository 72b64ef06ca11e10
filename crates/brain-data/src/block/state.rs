//! Blocks and block states.

use std::fmt;

use super::layout::{BlockLayout, LAYOUT};
use super::property::{Property, Value};
use crate::ids::Family;
use crate::names::{self, UnknownName, bare};

/// A block, whatever its state, such as [`blocks::OAK_DOOR`](crate::blocks::OAK_DOOR).
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockId(pub(crate) u16);

/// A block with a value for each of its properties. It parses from and prints as `oak_door[facing=north,...]`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct BlockState(pub(super) u16);

impl BlockId {
    /// The block with this id, which may leave out `minecraft:`.
    pub fn named(name: &str) -> Result<Self, UnknownName> {
        names::find(&LAYOUT.blocks, "block", name).map(Self)
    }

    /// The block with this id, without the search for a suggestion that a miss costs [`named`](Self::named).
    pub fn find(name: &str) -> Option<Self> {
        LAYOUT.blocks.get_index_of(bare(name)).map(|index| Self(index as u16))
    }

    /// Every block, in the order of their indices.
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..LAYOUT.blocks.len() as u16).map(Self)
    }

    /// A dense number, for tables by block. It may change between versions.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Its id, without namespace.
    pub fn name(self) -> &'static str {
        LAYOUT.blocks.keys()[self.index()]
    }

    /// The rules that it follows.
    #[inline]
    pub fn family(self) -> Family {
        self.layout().family
    }

    /// The state that it has when no property is given.
    #[inline]
    pub fn default_state(self) -> BlockState {
        self.layout().default
    }

    /// All of its states.
    pub fn states(self) -> impl Iterator<Item = BlockState> {
        let layout = self.layout();
        (layout.first..layout.first + layout.count).map(BlockState)
    }

    #[inline]
    pub(super) fn layout(self) -> &'static BlockLayout {
        &LAYOUT.blocks[self.index()]
    }
}

impl BlockState {
    /// Plain air.
    pub const AIR: Self = Self(0);

    /// Every state, in the order of their indices.
    pub fn all() -> impl ExactSizeIterator<Item = Self> {
        (0..LAYOUT.owners.len() as u16).map(Self)
    }

    /// A dense number, for tables by state. It is not the protocol's, and may change between versions.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The block that it is a state of.
    #[inline]
    pub fn block(self) -> BlockId {
        LAYOUT.owners[self.index()]
    }

    /// Its block's id, without namespace.
    pub fn name(self) -> &'static str {
        self.block().name()
    }

    /// Whether its block is of this family, or of one that extends it.
    #[inline]
    pub fn is_a(self, family: Family) -> bool {
        self.block().family().is_a(family)
    }

    /// The value of a property, if its block has that.
    #[inline]
    pub fn get<T: Value>(self, property: Property<T>) -> Option<T> {
        let layout = self.block().layout();
        let digit = layout.digits.iter().find(|digit| digit.typed == Some(property.number))?;
        Some(T::from_code(digit.codes[layout.read_digit(self, digit)]))
    }

    /// Whether it has a property, with the value true.
    #[inline]
    pub fn is(self, property: Property<bool>) -> bool {
        self.get(property) == Some(true)
    }

    /// The state with one property changed. It is unchanged if its block has no such property or value.
    #[must_use]
    pub fn with<T: Value>(self, property: Property<T>, value: T) -> Self {
        let (layout, code) = (self.block().layout(), value.code());
        let Some(digit) = layout.digits.iter().find(|digit| digit.typed == Some(property.number)) else { return self };
        digit.codes.iter().position(|&known| known == code).map_or(self, |value| layout.write_digit(self, digit, value))
    }

    /// Each property and its value, as commands spell them.
    pub fn properties(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let layout = self.block().layout();
        layout.digits.iter().map(move |digit| (digit.name, digit.values[layout.read_digit(self, digit)]))
    }

    /// The value of a property, both as commands spell them.
    pub fn get_named(self, property: &str) -> Option<&'static str> {
        self.properties().find_map(|(name, value)| (name == property).then_some(value))
    }

    /// The state with one property changed, both as commands spell them. It is unchanged if its block has no such
    /// property or value.
    #[must_use]
    pub fn with_named(self, property: &str, value: &str) -> Self {
        let layout = self.block().layout();
        let Some(digit) = layout.digit_named(property) else { return self };
        digit
            .values
            .iter()
            .position(|&known| known == value)
            .map_or(self, |value| layout.write_digit(self, digit, value))
    }
}

impl From<BlockId> for BlockState {
    #[inline]
    fn from(block: BlockId) -> Self {
        block.default_state()
    }
}

impl From<BlockState> for BlockId {
    #[inline]
    fn from(state: BlockState) -> Self {
        state.block()
    }
}

impl fmt::Display for BlockState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: Vec<_> = self.properties().map(|(name, value)| format!("{name}={value}")).collect();
        if pairs.is_empty() { f.write_str(self.name()) } else { write!(f, "{}[{}]", self.name(), pairs.join(",")) }
    }
}

impl fmt::Debug for BlockState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Debug for BlockId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
