//! Blocks, their properties, and the way from names to states and back.

use brain_host::{Aabb, Direction};
use brain_nav::BlockFacts;
use smallvec::SmallVec;

use super::names::{self, Table, UnknownName};
use super::shape::Faces;
use super::state::{BlockId, BlockState, Shape, StateInfo, Support};

/// All blocks and their states. Index it by a [`BlockState`] or a [`BlockId`].
#[derive(Debug)]
pub(crate) struct Blocks {
    pub(super) states: Vec<StateInfo>,
    /// Apart from the other facts, so that a path search reads little memory.
    pub(super) path_facts: Vec<BlockFacts>,
    pub(super) blocks: Table<BlockInfo>,
    pub(super) shapes: Vec<Shape>,
}

/// The facts that all states of a block share.
#[derive(Debug)]
pub(crate) struct BlockInfo {
    /// The id, without namespace.
    pub(crate) name: &'static str,
    /// The state that it has when no property is given.
    pub(crate) default: BlockState,
    /// The number of item slots, or 0 if it is no container.
    pub(crate) slots: u8,
    /// What it breaks without.
    pub(crate) needs: Option<Support>,
    pub(super) first: u16,
    pub(super) properties: Vec<Property>,
}

/// One digit of a state's number within its block.
#[derive(Clone, Debug)]
pub(super) struct Property {
    pub(super) name: &'static str,
    pub(super) values: Vec<&'static str>,
    pub(super) stride: u16,
}

impl Property {
    pub(super) fn digit(&self, offset: u16) -> u16 {
        offset / self.stride % self.values.len() as u16
    }

    pub(super) fn value(&self, offset: u16) -> &'static str {
        self.values[usize::from(self.digit(offset))]
    }
}

/// A block with some of its properties spelled out, like `oak_door[facing=north]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BlockPattern {
    /// The state, with default values for the other properties.
    pub(crate) state: BlockState,
    /// The properties that were given, with their values.
    pub(crate) given: SmallVec<[(&'static str, &'static str); 2]>,
}

impl From<BlockState> for BlockPattern {
    fn from(state: BlockState) -> Self {
        Self { state, given: SmallVec::new() }
    }
}

/// Why some text is no block state.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StateError {
    /// There is no such block, property or value.
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    /// The part in brackets is not a list of `property=value`.
    #[error("expected `[property=value,...]`, found `{0}`")]
    Malformed(String),
    /// A property is given twice.
    #[error("the property `{0}` is given twice")]
    Repeated(String),
}

impl Blocks {
    /// The block with this id.
    pub(crate) fn named(&self, name: &str) -> Result<BlockId, UnknownName> {
        names::find(&self.blocks, "block", name).map(BlockId)
    }

    /// Like [`named`](Self::named), without the search for a suggestion.
    pub(crate) fn find(&self, name: &str) -> Option<BlockId> {
        self.blocks.get_index_of(names::bare(name)).map(|index| BlockId(index as u16))
    }

    /// Reads text like `minecraft:oak_door[facing=north, open=true]`.
    pub(crate) fn parse(&self, text: &str) -> Result<BlockPattern, StateError> {
        let (name, properties) = split_state(text)?;
        self.pattern(self.named(name)?, properties)
    }

    /// A block with these properties and values.
    pub(crate) fn pattern<'a>(
        &self,
        id: BlockId,
        properties: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<BlockPattern, StateError> {
        let block = &self[id];
        let mut pattern = BlockPattern::from(block.default);
        for (name, value) in properties {
            let property = block.properties.iter().find(|property| property.name == name).ok_or_else(|| {
                UnknownName::new(&format!("{} property", block.name), name, block.properties.iter().map(|p| p.name))
            })?;
            let value = property.values.iter().find(|&&known| known == value).ok_or_else(|| {
                let what = format!("{name} ({})", property.values.join(", "));
                UnknownName::new(&what, value, property.values.iter().copied())
            })?;
            if pattern.given.iter().any(|&(given, _)| given == name) {
                return Err(StateError::Repeated(name.to_owned()));
            }
            pattern.state = self.with(pattern.state, name, value);
            pattern.given.push((property.name, value));
        }
        Ok(pattern)
    }

    /// The id of a state's block, without namespace.
    pub(crate) fn name(&self, state: BlockState) -> &'static str {
        self.block_of(state).name
    }

    /// The block that a state belongs to.
    pub(crate) fn block_of(&self, state: BlockState) -> &BlockInfo {
        &self[self[state].id]
    }

    /// The state as a command would give it, with all its properties.
    #[cfg(test)]
    pub(crate) fn describe(&self, state: BlockState) -> String {
        let pairs: Vec<_> = self.properties(state).map(|(name, value)| format!("{name}={value}")).collect();
        let name = self.name(state);
        if pairs.is_empty() { name.to_owned() } else { format!("{name}[{}]", pairs.join(",")) }
    }

    /// Each property of a state, with its value.
    pub(crate) fn properties(&self, state: BlockState) -> impl Iterator<Item = (&'static str, &'static str)> {
        let block = self.block_of(state);
        block.properties.iter().map(move |property| (property.name, property.value(state.0 - block.first)))
    }

    /// The value of a property, if the block has it.
    pub(crate) fn get(&self, state: BlockState, property: &str) -> Option<&'static str> {
        let block = self.block_of(state);
        Some(block.properties.iter().find(|known| known.name == property)?.value(state.0 - block.first))
    }

    /// The value of a numeric property, such as `age`.
    pub(crate) fn number(&self, state: BlockState, property: &str) -> Option<u8> {
        self.get(state, property)?.parse().ok()
    }

    /// The value of the `facing` property.
    pub(crate) fn facing(&self, state: BlockState) -> Option<Direction> {
        let value = self.get(state, "facing")?;
        Direction::ALL.into_iter().find(|&side| side_name(side) == value)
    }

    /// The state with one property changed. It is unchanged if it has no such property or value.
    pub(crate) fn with(&self, state: BlockState, property: &str, value: &str) -> BlockState {
        self.with_first(state, property, |known| known == value)
    }

    /// Like [`with`](Self::with), for a numeric property.
    pub(crate) fn with_number(&self, state: BlockState, property: &str, value: u8) -> BlockState {
        self.with_first(state, property, |known| known.parse() == Ok(value))
    }

    /// Like [`with`](Self::with), for a property that is true or false.
    pub(crate) fn with_flag(&self, state: BlockState, property: &str, value: bool) -> BlockState {
        self.with(state, property, if value { "true" } else { "false" })
    }

    fn with_first(&self, state: BlockState, property: &str, wanted: impl Fn(&str) -> bool) -> BlockState {
        let block = self.block_of(state);
        let Some(property) = block.properties.iter().find(|known| known.name == property) else { return state };
        let Some(digit) = property.values.iter().position(|value| wanted(value)) else { return state };
        BlockState(state.0 - property.digit(state.0 - block.first) * property.stride + digit as u16 * property.stride)
    }

    /// The collision boxes, relative to the block's low corner.
    #[inline]
    pub(crate) fn shape(&self, state: BlockState) -> &[Aabb] {
        &self.shapes[usize::from(self[state].shape)].boxes
    }

    /// What the collision shape covers of each face.
    #[inline]
    pub(crate) fn faces(&self, state: BlockState) -> Faces {
        self.shapes[usize::from(self[state].shape)].faces
    }

    /// What paths, controls and rays need to know of a state.
    #[inline]
    pub(crate) fn path_facts(&self, state: BlockState) -> BlockFacts {
        self.path_facts[state.index()]
    }

    /// Every state, in the order of their indices.
    pub(crate) fn states(&self) -> impl ExactSizeIterator<Item = BlockState> + use<> {
        (0..self.states.len() as u16).map(BlockState)
    }
}

impl std::ops::Index<BlockState> for Blocks {
    type Output = StateInfo;
    #[inline]
    fn index(&self, state: BlockState) -> &StateInfo {
        &self.states[state.index()]
    }
}

impl std::ops::Index<BlockId> for Blocks {
    type Output = BlockInfo;
    #[inline]
    fn index(&self, id: BlockId) -> &BlockInfo {
        &self.blocks[id.index()]
    }
}

/// A direction as block properties spell it.
pub(crate) fn side_name(side: Direction) -> &'static str {
    match side {
        Direction::Down => "down",
        Direction::Up => "up",
        Direction::North => "north",
        Direction::South => "south",
        Direction::West => "west",
        Direction::East => "east",
    }
}

type Pairs<'a> = Vec<(&'a str, &'a str)>;

/// Splits `name[a=b,c=d]` into the name and its pairs.
pub(crate) fn split_state(text: &str) -> Result<(&str, Pairs<'_>), StateError> {
    let Some(open) = text.find('[') else { return Ok((text, Vec::new())) };
    let malformed = || StateError::Malformed(text[open..].to_owned());
    let inner = text[open + 1..].strip_suffix(']').ok_or_else(malformed)?;
    let pairs = inner.split(',').filter(|pair| !pair.trim().is_empty()).map(|pair| {
        let (name, value) = pair.split_once('=').ok_or_else(malformed)?;
        Ok((name.trim(), value.trim().trim_matches('"')))
    });
    Ok((&text[..open], pairs.collect::<Result<_, StateError>>()?))
}
