//! Where a mob looks and walks.

use super::entity::EntityId;
use super::space::{BlockPos, Vec3};

/// Something to look at or walk to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tracker {
    /// A block, aimed at in its center.
    Block(BlockPos),
    /// An exact point.
    Point(Vec3),
    /// An entity, wherever it goes.
    Entity(EntityId, Aim),
}

/// Which part of an entity a [`Tracker`] follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Look at its feet, and walk to the block that they are in.
    Feet,
    /// Look at its eyes, and walk to the block that its feet are in.
    Eyes,
    /// Look at its eyes, and walk to the block that they are in.
    Head,
}

impl Tracker {
    /// Tracks an entity by [`Aim::Feet`].
    pub const fn feet(entity: EntityId) -> Self {
        Self::Entity(entity, Aim::Feet)
    }

    /// Tracks an entity by [`Aim::Eyes`].
    pub const fn eyes(entity: EntityId) -> Self {
        Self::Entity(entity, Aim::Eyes)
    }

    /// The entity that it follows, if any.
    pub const fn entity(self) -> Option<EntityId> {
        match self {
            Self::Entity(entity, _) => Some(entity),
            _ => None,
        }
    }
}

impl From<BlockPos> for Tracker {
    fn from(block: BlockPos) -> Self {
        Self::Block(block)
    }
}

/// Where a mob wants to go.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WalkTarget {
    /// The goal.
    pub tracker: Tracker,
    /// A multiple of the mob's movement speed.
    pub speed: f32,
    /// It has arrived within this Manhattan distance of the goal's block.
    pub close_enough: u32,
}

impl WalkTarget {
    /// A walk right into the goal's block. To walk to a point, pass its block.
    pub fn new(goal: impl Into<Tracker>, speed: f32) -> Self {
        Self { tracker: goal.into(), speed, close_enough: 0 }
    }

    /// This walk, ending so many blocks short of its goal.
    #[must_use]
    pub const fn within(self, close_enough: u32) -> Self {
        Self { close_enough, ..self }
    }
}

/// How far a mob has come along a path. The path itself stays with the host.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PathProgress {
    /// Tells this path from every other of the same mob.
    pub serial: u64,
    /// The node last passed. `None` at the start.
    pub previous: Option<BlockPos>,
    /// The node being walked to. `None` at the end.
    pub next: Option<BlockPos>,
}

impl PathProgress {
    /// Progress along the path of that serial.
    pub const fn new(serial: u64, previous: Option<BlockPos>, next: Option<BlockPos>) -> Self {
        Self { serial, previous, next }
    }

    /// The previous and next node, if the mob is past the start and short of the end.
    pub fn between(self) -> Option<[BlockPos; 2]> {
        Some([self.previous?, self.next?])
    }
}

/// The stage of a piglin's attack with a spear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SpearStatus {
    /// Closing in.
    Approach,
    /// Running at the target.
    Charging,
    /// Gaining distance for the next run.
    Retreat,
}
