//! The value of `visible_mobs`.

use super::entity::{EntityId, EntityType};

/// The living entities that a scan found, nearest first as of that scan.
///
/// Whether one is visible is worked out when that is first asked, and kept until the next scan. `brain-sensors` has
/// the queries.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct VisibleEntities {
    /// Each entity, with what is known of it.
    pub sightings: Vec<Sighting>,
}

/// One entity of [`VisibleEntities`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sighting {
    /// Which one.
    pub id: EntityId,
    /// Its type, kept here so that a search by type need not ask the host.
    pub kind: EntityType,
    /// `None` until it is first asked.
    pub is_visible: Option<bool>,
}

impl Sighting {
    /// An entity that has not been asked about.
    pub const fn new(id: EntityId, kind: EntityType) -> Self {
        Self { id, kind, is_visible: None }
    }
}
