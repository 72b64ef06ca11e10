//! Where in a brain each sensor and behavior keeps what it needs.

use crate::record::{Field, Record};

/// The size of a brain's state.
pub(crate) struct Storage {
    pub(crate) cells: usize,
    pub(crate) first_record: Record,
    /// Every end time in the record.
    pub(crate) ends: Box<[Field<i32>]>,
}
