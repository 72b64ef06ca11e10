//! Chests.

use brain_core::vanilla::BlockPos;

use crate::geometry::Aabb;

/// The level's chests. Their stacks are [`Slot::Container`](crate::Slot::Container)s.
pub trait Containers {
    /// Appends the chests in a box, in a stable order.
    fn chests(&mut self, bounds: Aabb, found: &mut Vec<BlockPos>);

    /// The chest at a position.
    fn chest(&mut self, pos: BlockPos) -> Option<Chest>;

    /// The body opens a chest. It may walk off without closing it: it stops counting as an opener once it has a summary
    /// whose `opened_chest` is not this chest.
    fn open(&mut self, pos: BlockPos);

    /// The body closes a chest that it opened.
    fn close(&mut self, pos: BlockPos);
}

/// A chest, or one half of a double chest.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chest {
    /// Changes when the chest is replaced.
    pub serial: u64,
    /// Its other half.
    pub other_half: Option<BlockPos>,
    /// The slots of both halves together.
    pub slots: u8,
    /// It needs a key.
    pub is_locked: bool,
    /// A block or a cat keeps its lid shut.
    pub is_blocked: bool,
    /// Someone has it open.
    pub has_openers: bool,
    /// Its collision box, in the level's coordinates.
    pub bounds: Aabb,
}

impl Chest {
    /// A single chest that is free to open.
    pub const fn new(serial: u64, bounds: Aabb) -> Self {
        Self { serial, other_half: None, slots: 27, is_locked: false, is_blocked: false, has_openers: false, bounds }
    }
}
