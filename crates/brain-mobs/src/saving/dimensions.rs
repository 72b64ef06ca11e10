//! The names of dimensions, those that the host does not have included.
//!
//! The game loads a position in any dimension, and the mob then behaves as it does about one in another level.

use std::cell::RefCell;
use std::collections::BTreeMap;

use brain_core::{Memory, MemoryValue, Names};
use brain_host::{Dimension, Level};

use super::id;

/// The numbers from here on stand in for dimensions that the host does not have.
const FIRST_STAND_IN: u32 = 1 << 31;

pub(super) const STAND_INS: Memory<StandIns> = Memory::state("unknown_dimensions");

/// The ids that a mind has loaded and its host has no number for, by the number that it gave each.
#[derive(Clone, Debug, Default)]
pub(super) struct StandIns(BTreeMap<u32, String>);

impl MemoryValue for StandIns {
    fn is_nothing(&self) -> bool {
        self.0.is_empty()
    }
}

pub(super) struct LevelNames<'a> {
    level: Option<&'a dyn Level>,
    /// From the load before this save.
    given: Option<&'a StandIns>,
    /// From this load.
    new: RefCell<StandIns>,
}

impl<'a> LevelNames<'a> {
    pub(super) fn new(level: Option<&'a dyn Level>, given: Option<&'a StandIns>) -> Self {
        Self { level, given, new: RefCell::default() }
    }

    pub(super) fn into_stand_ins(self) -> StandIns {
        self.new.into_inner()
    }
}

impl Names for LevelNames<'_> {
    fn namespace(&self) -> Option<&str> {
        Some("minecraft")
    }

    fn name(&self, number: u32) -> Option<&str> {
        let given = self.given.and_then(|given| given.0.get(&number));
        given.map(String::as_str).or_else(|| self.level?.dimension_name(Dimension(number)))
    }

    fn number(&self, name: &str) -> Option<u32> {
        self.level?.dimension_named(name).map(|dimension| dimension.0)
    }

    /// The number comes from the id, so that minds which compare their sites agree on it.
    fn stand_in(&self, name: &str) -> Option<u32> {
        if !id::is_well_formed(name) {
            return None;
        }
        let StandIns(taken) = &mut *self.new.borrow_mut();
        // FNV-1a, with an odd stride from its upper half: ids that share a number do not also share the next.
        let hash = name
            .bytes()
            .fold(0xCBF2_9CE4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3));
        let (start, stride) = (hash as u32, (hash >> 32) as u32 | 1);
        let mut numbers =
            (0..FIRST_STAND_IN).map(|step| start.wrapping_add(step.wrapping_mul(stride)) | FIRST_STAND_IN);
        let number = numbers.find(|number| taken.get(number).is_none_or(|holder| holder == name))?;
        taken.entry(number).or_insert_with(|| name.to_owned());
        Some(number)
    }
}
