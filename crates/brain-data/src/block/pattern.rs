//! From text to block states.

use std::str::FromStr;

use smallvec::SmallVec;

use super::state::{BlockId, BlockState};
use crate::names::UnknownName;

/// A block with some of its properties spelled out. It parses from text like `oak_door[facing=north]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockPattern {
    /// The state, with default values for the other properties.
    pub state: BlockState,
    /// The properties that were given, with their values.
    pub given: SmallVec<[(&'static str, &'static str); 2]>,
}

/// A test like `#doors[open=true]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockFilter {
    /// The blocks that can pass.
    pub blocks: Vec<BlockId>,
    /// The values that their properties must have.
    pub properties: Vec<(String, String)>,
}

/// Why some text is no block state.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StateError {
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

impl BlockPattern {
    /// A block with these properties and values.
    pub fn new<'a>(
        block: BlockId,
        properties: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, StateError> {
        let (layout, mut pattern) = (block.layout(), Self::from(block.default_state()));
        for (name, value) in properties {
            let digit = layout.digit_named(name).ok_or_else(|| {
                UnknownName::new(&format!("{} property", block.name()), name, layout.digits.iter().map(|it| it.name))
            })?;
            let value = digit.values.iter().find(|&&known| known == value).ok_or_else(|| {
                UnknownName::new(&format!("{name} ({})", digit.values.join(", ")), value, digit.values.iter().copied())
            })?;
            if pattern.given.iter().any(|&(given, _)| given == name) {
                return Err(StateError::Repeated(name.to_owned()));
            }
            pattern.state = pattern.state.with_named(name, value);
            pattern.given.push((digit.name, value));
        }
        Ok(pattern)
    }

    /// A state with the properties that were given laid over it.
    pub fn impose_on(&self, state: BlockState) -> BlockState {
        self.given.iter().fold(state, |state, (name, value)| state.with_named(name, value))
    }
}

impl BlockFilter {
    /// Whether a state passes.
    pub fn accepts(&self, state: BlockState) -> bool {
        self.blocks.contains(&state.block())
            && self.properties.iter().all(|(name, value)| state.get_named(name) == Some(value))
    }
}

impl From<BlockState> for BlockPattern {
    fn from(state: BlockState) -> Self {
        Self { state, given: SmallVec::new() }
    }
}

impl From<BlockId> for BlockPattern {
    fn from(block: BlockId) -> Self {
        block.default_state().into()
    }
}

impl FromStr for BlockPattern {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        let (name, properties) = split_state(text)?;
        Self::new(BlockId::named(name)?, properties)
    }
}

impl FromStr for BlockState {
    type Err = StateError;

    fn from_str(text: &str) -> Result<Self, StateError> {
        text.parse().map(|pattern: BlockPattern| pattern.state)
    }
}

type Pairs<'a> = Vec<(&'a str, &'a str)>;

/// Splits `name[a=b,c=d]` into the name and its pairs, without looking any of them up.
pub fn split_state(text: &str) -> Result<(&str, Pairs<'_>), StateError> {
    let Some(open) = text.find('[') else { return Ok((text, Vec::new())) };
    let malformed = || StateError::Malformed(text[open..].to_owned());
    let inner = text[open + 1..].strip_suffix(']').ok_or_else(malformed)?;
    let pairs = inner.split(',').filter(|pair| !pair.trim().is_empty()).map(|pair| {
        let (name, value) = pair.split_once('=').ok_or_else(malformed)?;
        Ok((name.trim(), value.trim().trim_matches('"')))
    });
    Ok((&text[..open], pairs.collect::<Result<_, StateError>>()?))
}
