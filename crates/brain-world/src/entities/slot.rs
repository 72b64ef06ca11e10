//! The two parts of an entity's id: a serial number above a slot number.

use brain_host::EntityId;

/// Leaves room for 2^40 serials.
pub(super) const SLOT_BITS: u32 = 24;

pub(crate) fn serial_of(id: EntityId) -> u64 {
    id.0 >> SLOT_BITS
}

/// The small number under which an entity is kept. Another entity may get it later.
#[inline]
pub(super) fn slot_of(id: EntityId) -> usize {
    (id.0 & ((1 << SLOT_BITS) - 1)) as usize
}
