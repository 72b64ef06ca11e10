//! How states are numbered: each block has a run of numbers, in which each of its properties is one digit.

use std::sync::LazyLock;

use super::file::FILE;
use super::property;
use super::state::{BlockId, BlockState};
use crate::ids::Family;
use crate::names::Table;

/// No data pack changes it, so states can be read and changed without a catalog at hand.
pub(super) static LAYOUT: LazyLock<Layout> = LazyLock::new(Layout::new);

pub(super) struct Layout {
    pub(super) blocks: Table<BlockLayout>,
    /// By state.
    pub(super) owners: Vec<BlockId>,
}

pub(super) struct BlockLayout {
    pub(super) family: Family,
    pub(super) first: u16,
    pub(super) count: u16,
    pub(super) default: BlockState,
    pub(super) digits: Vec<Digit>,
}

/// One property of one block.
pub(super) struct Digit {
    pub(super) name: &'static str,
    pub(super) values: Vec<&'static str>,
    /// The typed property that it is, if any, and the code of each value in that type.
    pub(super) typed: Option<u8>,
    pub(super) codes: Vec<u8>,
    stride: u16,
}

impl Layout {
    fn new() -> Self {
        let (mut blocks, mut owners) = (Table::default(), Vec::new());
        for (id, rows) in (0..).map(BlockId).zip(FILE.blocks()) {
            let first = u16::try_from(owners.len()).expect("states fit in 16 bits");
            let layout = BlockLayout::read(rows.model.properties, first, rows.model.family.unwrap_or(Family::Plain));
            owners.extend(std::iter::repeat_n(id, layout.count.into()));
            blocks.insert(rows.name, layout);
        }
        Self { blocks, owners }
    }
}

impl BlockLayout {
    /// Reads `facing=*north|south open=true|*false`, where a star marks the default.
    fn read(text: &'static str, first: u16, family: Family) -> Self {
        let (mut digits, mut default, mut stride) = (Vec::new(), first, 1);
        for (name, values) in text.split(' ').filter_map(|property| property.split_once('=')) {
            default += stride * values.split('|').position(|value| value.starts_with('*')).unwrap_or(0) as u16;
            let values: Vec<_> = values.split('|').map(|value| value.trim_start_matches('*')).collect();
            let (typed, codes) = property::bind(name, &values).unzip();
            let count = values.len() as u16;
            digits.push(Digit { name, values, typed, codes: codes.unwrap_or_default(), stride });
            stride *= count;
        }
        Self { family, first, count: stride, default: BlockState(default), digits }
    }

    pub(super) fn digit_named(&self, name: &str) -> Option<&Digit> {
        self.digits.iter().find(|digit| digit.name == name)
    }

    /// Which of a property's values a state of this block has.
    #[inline]
    pub(super) fn read_digit(&self, state: BlockState, digit: &Digit) -> usize {
        usize::from((state.0 - self.first) / digit.stride) % digit.values.len()
    }

    #[inline]
    pub(super) fn write_digit(&self, state: BlockState, digit: &Digit, value: usize) -> BlockState {
        BlockState(state.0 - self.read_digit(state, digit) as u16 * digit.stride + value as u16 * digit.stride)
    }
}
